#include "core/base/random.h"

#include <cmath>
#include <numbers>

namespace clearway {
namespace {

// The increment and finaliser of SplitMix64 (Steele, Lea and Flood 2014).
constexpr std::uint64_t kGoldenGamma = 0x9e3779b97f4a7c15;

std::uint64_t mixed(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111eb;
    return value ^ (value >> 31U);
}

std::uint64_t absorbed(std::uint64_t state, std::uint64_t value) {
    return mixed(state + kGoldenGamma + mixed(value + kGoldenGamma));
}

} // namespace

Random::Random(RandomKey key, std::string_view purpose, std::uint64_t entity)
    : state_(absorbed(absorbed(0, key.seed), key.replicate)) {
    for (const char letter : purpose) {
        state_ = absorbed(state_, static_cast<unsigned char>(letter));
    }
    state_ = absorbed(state_, entity);
}

std::uint64_t Random::bits() {
    state_ += kGoldenGamma;
    return mixed(state_);
}

double Random::uniform() {
    return static_cast<double>(bits() >> 11U) * 0x1p-53;
}

double Random::uniform(double low, double high) {
    return low + (high - low) * uniform();
}

std::size_t Random::index(std::size_t count) {
    return static_cast<std::size_t>(uniform() * static_cast<double>(count));
}

bool Random::chance(double probability) {
    return uniform() < probability;
}

double Random::normal(double mean, double deviation) {
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    return mean + deviation * radius * std::cos(2 * std::numbers::pi * uniform());
}

} // namespace clearway
