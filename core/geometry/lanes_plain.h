#pragma once

#include "core/geometry/vec2.h"

#include <array>

/// Four floats at once, for any processor. Each operation rounds as its twin in lanes_sse2.h does.
namespace clearway::plain {

/// One truth for each lane.
struct Mask {
    unsigned value = 0;

    /// The first lane is the lowest bit.
    [[nodiscard]] unsigned bits() const { return value; }
    friend Mask operator&(Mask a, Mask b) { return {a.value & b.value}; }
    friend Mask operator|(Mask a, Mask b) { return {a.value | b.value}; }
};

struct Lanes {
    std::array<float, 4> value;

    Lanes() = default;
    Lanes(double all) { value.fill(static_cast<float>(all)); }
    Lanes(float a, float b, float c, float d) : value{a, b, c, d} {}

    static Lanes loaded(const float* four) { return {four[0], four[1], four[2], four[3]}; }

    /// The four x, and the four y.
    static std::array<Lanes, 2> unzipped(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
        const std::array pairs{a, b, c, d};
        return {made([&](unsigned lane) { return static_cast<float>(pairs[lane].x); }),
                made([&](unsigned lane) { return static_cast<float>(pairs[lane].y); })};
    }

    void store(float* four) const { std::ranges::copy(value, four); }
    [[nodiscard]] std::array<float, 4> each() const { return value; }

    friend Lanes operator+(Lanes a, Lanes b) {
        return made([&](unsigned lane) { return a.value[lane] + b.value[lane]; });
    }
    friend Lanes operator-(Lanes a, Lanes b) {
        return made([&](unsigned lane) { return a.value[lane] - b.value[lane]; });
    }
    friend Lanes operator*(Lanes a, Lanes b) {
        return made([&](unsigned lane) { return a.value[lane] * b.value[lane]; });
    }
    friend Lanes operator/(Lanes a, Lanes b) {
        return made([&](unsigned lane) { return a.value[lane] / b.value[lane]; });
    }
    friend Mask operator<(Lanes a, Lanes b) {
        return tested([&](unsigned lane) { return a.value[lane] < b.value[lane]; });
    }
    friend Mask operator<=(Lanes a, Lanes b) {
        return tested([&](unsigned lane) { return a.value[lane] <= b.value[lane]; });
    }
    friend Lanes min(Lanes a, Lanes b) { return choose(a < b, a, b); }
    friend Lanes max(Lanes a, Lanes b) { return choose(b < a, a, b); }
    friend Lanes sqrt(Lanes a) {
        return made([&](unsigned lane) { return std::sqrt(a.value[lane]); });
    }
    friend Lanes abs(Lanes a) {
        return made([&](unsigned lane) { return std::abs(a.value[lane]); });
    }
    /// Zero elsewhere, even where `a` is not a number.
    friend Lanes onlyWhere(Mask mask, Lanes a) { return choose(mask, a, 0.0); }
    friend Lanes choose(Mask mask, Lanes chosen, Lanes other) {
        return made(
            [&](unsigned lane) { return (mask.value >> lane & 1U) != 0 ? chosen.value[lane] : other.value[lane]; });
    }
    friend double sum(Lanes a) { return (a.value[0] + a.value[2]) + (a.value[1] + a.value[3]); }
    friend double least(Lanes a) { return std::ranges::min(a.value); }

private:
    template <typename Make>
    static Lanes made(const Make& make) {
        return {make(0), make(1), make(2), make(3)};
    }

    template <typename Test>
    static Mask tested(const Test& test) {
        return {(test(0) ? 1U : 0U) | (test(1) ? 2U : 0U) | (test(2) ? 4U : 0U) | (test(3) ? 8U : 0U)};
    }
};

} // namespace clearway::plain
