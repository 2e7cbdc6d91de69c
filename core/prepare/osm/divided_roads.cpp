#include "core/prepare/osm/divided_roads.h"

#include "core/prepare/osm/cross_sections.h"
#include "core/prepare/osm/street_tags.h"

namespace clearway {
namespace {

/// Between the centre lines of two halves that have one name. Beyond it they are two streets about a park.
constexpr double kWidestDivide_m = 30;
/// Whatever their names, one-way streets with less than this between their kerbs are one road.
constexpr double kNarrowestIsland_m = 3;

bool areHalves(const OsmTags& one, const OsmTags& other, double apart_m) {
    return (one.has("name") && one["name"] == other["name"]) ||
           (one.has("dual_carriageway") && other.has("dual_carriageway")) ||
           apart_m < (estimatedWidth_m(one) + estimatedWidth_m(other)) / 2 + kNarrowestIsland_m;
}

} // namespace

void banInnerKerbs(std::span<Block> blocks, const ShapeIndex& walls) {
    std::vector<Fragment*> halves;
    std::vector<Polyline> lines;
    for (Block& block : blocks) {
        for (Fragment& fragment : block) {
            if (isOneWay(fragment.way->tags) && !isDriveway(fragment.way->tags)) {
                halves.push_back(&fragment);
                lines.push_back(fragment.street.line);
            }
        }
    }
    const SideLines oneWays(lines);
    for (Fragment* half : halves) {
        const std::vector<CrossSection> sections = crossSectionsOf(half->street.line);
        for (const Side side : {Side::Left, Side::Right}) {
            const auto facesOtherHalf = [&](const CrossSection& section) {
                const Vec2 outward = side == Side::Left ? section.left : -section.left;
                const Segment ray{section.centre, section.centre + outward * kWidestDivide_m};
                const std::optional<SideLines::Hit> hit = oneWays.firstHit(ray);
                return hit && hit->distance_m < walls.firstCrossing(ray) * kWidestDivide_m &&
                       areHalves(half->way->tags, halves[hit->line]->way->tags, hit->distance_m);
            };
            Kerb& kerb = half->street.kerb(side);
            if (kerb.parking == Parking::Unknown &&
                2 * std::ranges::count_if(sections, facesOtherHalf) > std::ssize(sections)) {
                kerb = {Parking::No};
            }
        }
    }
}

} // namespace clearway
