#include "core/prepare/osm/osm_tags.h"

#include "core/prepare/parking/stall_sizes.h"
#include "core/text/decimal.h"
#include "core/text/typed_values.h"

#include <charconv>

namespace clearway {
namespace {

/// People pass under what is higher than this.
constexpr double kHeadroom_m = 2.1;
/// A longer `tunnel=yes` is a real tunnel, and not a gateway with the wrong tag.
constexpr double kLongestGateway_m = 60;

/// Assumed where no width is mapped.
constexpr double kLane_m = 3;
constexpr double kPath_m = 2.5;
constexpr double kWidestWay_m = 60;

bool isMotorway(const OsmTags& tags) {
    return tags.is("highway", {"motorway", "motorway_link"});
}

bool carriesTraffic(const OsmTags& tags) {
    return isMotorway(tags) || tags.is("highway", {"trunk", "trunk_link", "primary", "primary_link", "secondary",
                                                   "secondary_link", "tertiary", "tertiary_link", "unclassified",
                                                   "residential", "living_street", "service", "busway", "road"});
}

bool isWay(const OsmElement& element) {
    return !element.lines.empty() && element.tags.has("highway") && !element.tags.has("indoor") &&
           !element.tags.is("highway", {"proposed", "construction", "abandoned", "razed", "corridor", "elevator"});
}

double laneCount(const OsmTags& tags) {
    constexpr double kMostLanes = 12;
    const double usual = tags.has("oneway") && !tags.is("highway", {"motorway", "trunk", "primary"}) ? 1 : 2;
    return std::clamp(parseStoreys(tags["lanes"]).value_or(usual), 1.0, kMostLanes);
}

/// A kerb that nobody has mapped is given room for parallel cars, as most have.
double kerbLane_m(const Kerb& kerb) {
    return kerb.parking == Parking::No
               ? 0
               : kEuropeanSizes.stall(kerb.parking).depth_m() * shareInCarriageway(kerb.position);
}

/// Looks tags up for one side, or else for both.
struct SideTags {
    const OsmTags* tags;
    std::string side;

    [[nodiscard]] std::string_view at(const std::string& prefix, const std::string& suffix = {}) const {
        return tags->firstOf({prefix + side + suffix, prefix + "both" + suffix});
    }
};

bool isBan(std::string_view word) {
    return word.starts_with("no_") && parkingNamed(word) == Parking::No;
}

Kerb kerbOfCurrentScheme(const SideTags& tags) {
    const std::string_view place = tags.at("parking:");
    const Parking orientation = parkingNamed(tags.at("parking:", ":orientation")).value_or(Parking::Unknown);
    const Parking named = parkingNamed(place).value_or(Parking::Unknown);
    if (named == Parking::No || isBan(tags.at("parking:", ":restriction"))) {
        return {Parking::No};
    }
    const std::optional<KerbPosition> position = kerbPositionNamed(place);
    const Parking usual = position ? Parking::Parallel : named;
    return {hasCars(orientation) ? orientation : usual, position.value_or(KerbPosition::Lane)};
}

Kerb kerbOfOldScheme(const SideTags& tags) {
    const std::string word(tags.at("parking:lane:"));
    if (isBan(tags.at("parking:condition:")) && tags.at("parking:condition:", ":time_interval").empty()) {
        return {Parking::No};
    }
    return {parkingNamed(word).value_or(Parking::Unknown),
            kerbPositionNamed(tags.at("parking:lane:", ":" + word)).value_or(KerbPosition::Lane)};
}

} // namespace

std::string_view OsmTags::operator[](std::string_view key) const {
    const auto found = tags_.find(key);
    return found == tags_.end() ? std::string_view() : found->second;
}

std::string_view OsmTags::firstOf(std::initializer_list<std::string_view> keys) const {
    for (const std::string_view key : keys) {
        if (const std::string_view value = (*this)[key]; !value.empty()) {
            return value;
        }
    }
    return {};
}

bool OsmTags::has(std::string_view key) const {
    return !is(key, {"", "no"});
}

bool OsmTags::is(std::string_view key, std::initializer_list<std::string_view> values) const {
    return std::ranges::find(values, (*this)[key]) != values.end();
}

int OsmTags::rank(std::string_view key) const {
    const std::string value((*this)[key]);
    int number = 0;
    std::from_chars(value.data(), value.data() + value.size(), number);
    return number;
}

int OsmTags::topRank(std::string_view key) const {
    const std::string_view value = (*this)[key];
    int top = rank(key);
    for (std::size_t at = 0; at < value.size(); ++at) {
        const auto [number, letters] = leadingDecimal(value.substr(at));
        if (number && std::abs(*number) < kMostStoreys) {
            top = std::max(top, static_cast<int>(std::floor(*number)));
        }
        at += letters;
    }
    return top;
}

bool isUnderground(const OsmTags& tags) {
    if (tags.is("location", {"underground", "underwater"}) || tags.is("parking", {"underground"})) {
        return !parseStoreys(tags["building:levels"]) || tags.rank("layer") < 0;
    }
    // A negative layer alone may only say that something else passes above, as a bridge does over a river.
    const bool rises = parseStoreys(tags["building:levels"]) || parseHeight_m(tags["height"]);
    const bool isSunk = tags.rank("layer") < 0 || tags["building:levels"] == "0";
    if (tags.is("tunnel", {"yes", "culvert", "flooded"})) {
        return true;
    }
    if (tags.has("building") || tags.has("building:part")) {
        const bool isSaid = !tags["level"].empty();
        return !rises && (isSaid ? tags.topRank("level") < 0 : tags.has("building") && isSunk);
    }
    return !rises && tags.rank("level") < 0;
}

bool mayOnlyBeSpanned(const OsmTags& tags) {
    return tags.rank("layer") == -1 &&
           tags.firstOf({"location", "level", "tunnel", "parking", "underground"}).empty() &&
           tags["building:levels"] != "0" && !tags.is("building", {"train_station", "transportation", "bunker"});
}

bool isGroundWay(const OsmElement& element) {
    const OsmTags& tags = element.tags;
    const bool isAloft = (tags.rank("level") > 0 && !tags.has("bridge")) || tags.is("location", {"roof", "rooftop"});
    return isWay(element) && !isAloft && (!isUnderground(tags) || isPassage(element));
}

bool isPassage(const OsmElement& element) {
    const OsmTags& tags = element.tags;
    if (!isWay(element) || element.isArea || tags.rank("level") < 0 || tags.rank("level") > 1 ||
        tags.rank("layer") > 0 || tags.has("bridge")) {
        return false;
    }
    if (tags["tunnel"] == "building_passage") {
        return true;
    }
    const bool isGateway = tags["tunnel"] == "yes" && length(element.lines.front()) < kLongestGateway_m;
    return (isGateway || tags.has("covered")) && tags.rank("layer") == 0 && tags["location"] != "underground";
}

bool isRoofOnly(const OsmTags& tags) {
    const double underside_m = parseHeight_m(tags["min_height"])
                                   .value_or(parseStoreys(tags["building:min_level"]).value_or(0) * kStoreyHeight_m);
    return tags.is("building", {"roof", "carport", "canopy", "bridge"}) || tags["building:part"] == "roof" ||
           underside_m > kHeadroom_m;
}

HeightEvidence heightEvidenceOf(const OsmTags& tags) {
    HeightEvidence evidence;
    for (const std::string_view key : {"height", "building:height", "est_height"}) {
        evidence.typed_m = evidence.typed_m ? evidence.typed_m : parseHeight_m(tags[key]);
    }
    if (const std::optional<double> storeys = parseStoreys(tags["building:levels"])) {
        evidence.storeys = *storeys + parseStoreys(tags["roof:levels"]).value_or(0);
    }
    return evidence;
}

bool isStreet(const OsmElement& element) {
    const OsmTags& tags = element.tags;
    const bool isFlyover = tags.has("bridge") && (isMotorway(tags) || tags.rank("layer") > 1);
    const bool hasParking = hasCars(kerbOf(tags, "left").parking) || hasCars(kerbOf(tags, "right").parking);
    return isGroundWay(element) && !element.isArea && !isFlyover && (carriesTraffic(tags) || hasParking);
}

Kerb kerbOf(const OsmTags& tags, const std::string& side) {
    Kerb kerb = kerbOfCurrentScheme({&tags, side});
    if (kerb.parking == Parking::Unknown) {
        kerb = kerbOfOldScheme({&tags, side});
    }
    const bool isNeverParked = isMotorway(tags) || tags.is("highway", {"busway"}) || tags.has("tunnel") ||
                               tags.is("junction", {"roundabout"}) ||
                               tags.is("service", {"driveway", "parking_aisle", "drive-through", "emergency_access"});
    if (kerb.parking == Parking::Unknown && isNeverParked) {
        kerb.parking = Parking::No;
    }
    return hasCars(kerb.parking) ? kerb : Kerb{kerb.parking};
}

std::optional<double> mappedWidth_m(const OsmTags& tags) {
    for (const std::string_view key : {"width:carriageway", "width", "est_width"}) {
        if (const auto width_m = parseHeight_m(tags[key]); width_m && *width_m <= kWidestWay_m) {
            return width_m;
        }
    }
    return std::nullopt;
}

double estimatedWidth_m(const OsmTags& tags) {
    const Kerb left = kerbOf(tags, "left");
    const Kerb right = kerbOf(tags, "right");
    if (!hasCars(left.parking) && !hasCars(right.parking)) {
        if (tags.is("highway", {"service", "pedestrian", "track"})) {
            return kOneLaneRoad_m;
        }
        if (!carriesTraffic(tags)) {
            return kPath_m;
        }
    }
    return std::max(laneCount(tags) * kLane_m + kerbLane_m(left) + kerbLane_m(right), kOneLaneRoad_m);
}

double leastWidth_m(const OsmTags& tags) {
    double width_m = kLane_m;
    for (const Kerb& kerb : {kerbOf(tags, "left"), kerbOf(tags, "right")}) {
        width_m += hasCars(kerb.parking) ? kerbLane_m(kerb) : 0;
    }
    return width_m;
}

} // namespace clearway
