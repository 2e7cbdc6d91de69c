#include "core/prepare/osm/osm_access.h"

#include <array>
#include <charconv>

namespace clearway {
namespace {

/// `level` may list several floors, as `-1;0`.
bool includesGroundFloor(std::string_view levels) {
    for (std::size_t start = 0; start < levels.size();) {
        const std::size_t end = std::min(levels.find(';', start), levels.size());
        const std::string level(levels.substr(start, end - start));
        int floor = 0;
        std::from_chars(level.data(), level.data() + level.size(), floor);
        if (floor == 0) {
            return true;
        }
        start = end + 1;
    }
    return levels.empty();
}

bool barsOnlyTraffic(const OsmTags& tags) {
    return tags.is("barrier", {"lift_gate", "swing_gate", "bollard", "block", "chain", "cycle_barrier", "cattle_grid"});
}

bool isStileByKind(const OsmTags& tags) {
    return tags.is("barrier", {"stile", "horse_stile", "turnstile", "full-height_turnstile", "kissing_gate",
                               "motorcycle_barrier"});
}

bool isClosed(const OsmTags& tags) {
    return footAccessOf(tags) != FootAccess::Public || tags["access"] == "customers" ||
           tags.is("opening_hours", {"closed", "off"}) || tags.has("disused") || tags.has("abandoned");
}

} // namespace

FootAccess footAccessOf(const OsmTags& tags) {
    const std::string_view key = tags["foot"].empty() || tags["foot"] == "use_sidepath" ? "access" : "foot";
    if (tags["locked"] == "yes" || tags.is(key, {"no", "military", "emergency"})) {
        return FootAccess::Forbidden;
    }
    return tags.is(key, {"private", "permit", "residents"}) ? FootAccess::Private : FootAccess::Public;
}

bool isOnGroundFloor(const OsmTags& tags) {
    return !isUnderground(tags) && !tags.has("indoor") && includesGroundFloor(tags["level"]) &&
           !tags.is("location", {"roof", "rooftop", "indoor", "overhead"});
}

bool isRaised(const OsmTags& tags) {
    return tags.has("bridge") || tags.rank("layer") > 0;
}

bool isMotorwayOrSlipRoad(const OsmTags& tags) {
    return tags.is("highway", {"motorway", "motorway_link"});
}

bool isPublicWay(const OsmElement& element) {
    const OsmTags& tags = element.tags;
    if (!isGroundWay(element) || isMotorwayOrSlipRoad(tags)) {
        return false;
    }
    // On a street in town, `foot=no` only keeps people to its pavements.
    const bool hasPavements = isStreet(element) && !isRaised(tags) && tags["highway"] != "service";
    const FootAccess access = footAccessOf(tags);
    return access == FootAccess::Public ||
           (hasPavements && tags["foot"] == "no" && !tags.is("access", {"no", "private"}));
}

bool isGate(const OsmTags& tags) {
    return tags.has("entrance") || barsOnlyTraffic(tags) || isStileByKind(tags) ||
           tags.is("barrier", {"gate", "entrance", "sliding_gate", "wicket_gate", "hampshire_gate", "sally_port"});
}

FootAccess accessThrough(const OsmTags& gate) {
    return barsOnlyTraffic(gate) && gate["foot"].empty() ? FootAccess::Public : footAccessOf(gate);
}

bool isStile(const OsmTags& tags) {
    return isStileByKind(tags) ? !tags.is("wheelchair", {"yes", "designated"})
                               : tags.has("barrier") && isGate(tags) && tags["wheelchair"] == "no";
}

bool isEarthquakeAssemblyPoint(const OsmTags& tags) {
    constexpr std::array kOtherHazards{"flood",   "tsunami",     "fire",    "landslide",
                                       "tornado", "storm_surge", "volcano", "avalanche"};
    const auto isFor = [&](const std::string& hazard) {
        return tags.has("assembly_point:" + hazard) || tags["assembly_point"].find(hazard) != std::string_view::npos;
    };
    return tags.is("emergency", {"assembly_point", "assembly point"}) && tags["assembly_point:earthquake"] != "no" &&
           (isFor("earthquake") || std::ranges::none_of(kOtherHazards, isFor));
}

bool isOpenSpace(const OsmTags& tags) {
    const bool isPark = tags.is("leisure", {"park", "common"}) || tags["place"] == "square" ||
                        tags.is("landuse", {"recreation_ground", "village_green"});
    return (isPark || isEarthquakeAssemblyPoint(tags)) && tags["assembly_point:earthquake"] != "no" &&
           !tags.has("building") && isOnGroundFloor(tags) && !isClosed(tags);
}

} // namespace clearway
