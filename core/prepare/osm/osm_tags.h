#pragma once

#include "core/city/street.h"
#include "core/prepare/heights/height_choice.h"

#include <initializer_list>
#include <map>
#include <string>

/// What OpenStreetMap's tags mean for someone on foot, on flat ground.
namespace clearway {

class OsmTags {
public:
    OsmTags() = default;
    OsmTags(std::initializer_list<std::pair<const std::string, std::string>> tags) : tags_(tags) {}

    void set(std::string key, std::string value) { tags_[std::move(key)] = std::move(value); }

    /// Empty where there is no such tag.
    [[nodiscard]] std::string_view operator[](std::string_view key) const;
    /// The value of the first of these keys that is there.
    [[nodiscard]] std::string_view firstOf(std::initializer_list<std::string_view> keys) const;
    /// The key is there, and its value is not `no`.
    [[nodiscard]] bool has(std::string_view key) const;
    [[nodiscard]] bool is(std::string_view key, std::initializer_list<std::string_view> values) const;
    /// The first number of `layer` or `level`, or 0.
    [[nodiscard]] int rank(std::string_view key) const;

    /// The greatest number in a list such as `-1;0;1` or a range such as `-2-3`, or 0.
    [[nodiscard]] int topRank(std::string_view key) const;

private:
    std::map<std::string, std::string, std::less<>> tags_;
};

/// A node, a way or a multipolygon, in local metres.
struct OsmElement {
    /// As `n12`, `w34` or `r56`.
    std::string id;
    OsmTags tags;
    std::optional<Vec2> point;
    /// A way, or the rings of an area.
    std::vector<Polyline> lines;
    /// What a closed way or a multipolygon encloses. Valid and oriented.
    Shape shape;
    /// Its tags say that it is an area, where a closed way could also be a loop.
    bool isArea = false;
};

bool isUnderground(const OsmTags& tags);
/// A building that only `layer=-1` puts underground, which mappers also give to one that a bridge passes over.
bool mayOnlyBeSpanned(const OsmTags& tags);
/// A way that people walk or drive along, not in a tunnel or on an upper floor. Bridges count.
bool isGroundWay(const OsmElement& element);
/// A way at street level that leads through or under a building.
bool isPassage(const OsmElement& element);
/// A building, or a part of one, under which people can walk.
bool isRoofOnly(const OsmTags& tags);
HeightEvidence heightEvidenceOf(const OsmTags& tags);

/// A way with a carriageway for motor traffic.
bool isStreet(const OsmElement& element);
/// Reads both parking schemes, the current one first. `side` is `left` or `right`.
Kerb kerbOf(const OsmTags& tags, const std::string& side);
std::optional<double> mappedWidth_m(const OsmTags& tags);
/// From the lanes and the parking of a street, or the kind of a path.
double estimatedWidth_m(const OsmTags& tags);
/// One lane, and the cars that are mapped.
double leastWidth_m(const OsmTags& tags);
/// Assumed for a road of one lane. A guess under a fire engine's 3.5 m would mark it as shut before any earthquake.
inline constexpr double kOneLaneRoad_m = 4;

} // namespace clearway
