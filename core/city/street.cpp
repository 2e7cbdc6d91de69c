#include "core/city/street.h"

#include <array>
#include <utility>

namespace clearway {
namespace {

template <typename Value>
using Word = std::pair<std::string_view, Value>;

/// The first word for each value is the one that is written.
constexpr auto kParkingWords = std::to_array<Word<Parking>>({
    {"", Parking::Unknown},
    {"unknown", Parking::Unknown},
    {"no", Parking::No},
    {"none", Parking::No},
    {"no_parking", Parking::No},
    {"no_standing", Parking::No},
    {"no_stopping", Parking::No},
    {"fire_lane", Parking::No},
    {"separate", Parking::No}, // the bays are polygons of their own, and must not count twice
    {"drawn_separately", Parking::No},
    {"parallel", Parking::Parallel},
    {"inline", Parking::Parallel},
    {"marked", Parking::Parallel},
    {"yes", Parking::Parallel},
    {"angled", Parking::Angled},
    {"diagonal", Parking::Angled},
    {"perpendicular", Parking::Perpendicular},
    {"orthogonal", Parking::Perpendicular},
});

constexpr auto kPositionWords = std::to_array<Word<KerbPosition>>({
    {"lane", KerbPosition::Lane},
    {"on_street", KerbPosition::Lane},
    {"half_on_kerb", KerbPosition::HalfOnKerb},
    {"street_side", KerbPosition::OffStreet},
    {"on_kerb", KerbPosition::OffStreet},
    {"shoulder", KerbPosition::OffStreet},
    {"lay_by", KerbPosition::OffStreet},
    {"layby", KerbPosition::OffStreet},
});

constexpr auto kSideWords = std::to_array<Word<Side>>({{"left", Side::Left}, {"right", Side::Right}});

template <typename Value, std::size_t Count>
std::optional<Value> valueNamed(const std::array<Word<Value>, Count>& words, std::string_view name) {
    for (const auto& [word, value] : words) {
        if (word == name) {
            return value;
        }
    }
    return std::nullopt;
}

} // namespace

Street reversed(Street street) {
    std::ranges::reverse(street.line);
    std::swap(street.left, street.right);
    return street;
}

Address addressOf(const Street& street, Side side) {
    return {street.name, street.blockId.value_or(street.id), side};
}

double shareInCarriageway(KerbPosition position) {
    constexpr std::array kShares{1.0, 0.5, 0.0};
    return kShares.at(static_cast<std::size_t>(position));
}

std::string_view nameOf(Parking parking) {
    return std::ranges::find(kParkingWords, parking, &Word<Parking>::second)->first;
}

std::string_view nameOf(KerbPosition position) {
    return std::ranges::find(kPositionWords, position, &Word<KerbPosition>::second)->first;
}

std::string_view nameOf(Side side) {
    return std::ranges::find(kSideWords, side, &Word<Side>::second)->first;
}

std::optional<Side> sideNamed(std::string_view word) {
    return valueNamed(kSideWords, word);
}

std::optional<Parking> parkingNamed(std::string_view word) {
    return valueNamed(kParkingWords, word);
}

std::optional<KerbPosition> kerbPositionNamed(std::string_view word) {
    return valueNamed(kPositionWords, word);
}

} // namespace clearway
