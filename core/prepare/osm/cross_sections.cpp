#include "core/prepare/osm/cross_sections.h"

#include "core/geometry/polyline.h"

namespace clearway {

std::vector<CrossSection> crossSectionsOf(const Polyline& line) {
    constexpr int kSections = 15;
    const MeasuredLine measured(line);
    std::vector<CrossSection> sections;
    for (int section = 0; section < kSections; ++section) {
        const double along_m = measured.length() * (section + 0.5) / kSections;
        sections.push_back(
            {measured.at(along_m), leftOf(unit(measured.at(along_m + 1) - measured.at(along_m - 1), {1, 0}))});
    }
    return sections;
}

SideLines::SideLines(std::span<const Polyline> lines) {
    for (std::size_t line = 0; line < lines.size(); ++line) {
        forEachSegment(lines[line], [&](const Segment& segment) {
            segments_.push_back(segment);
            lines_.push_back(line);
        });
    }
    byPlace_ = CellIndex(segments_, 20);
}

std::optional<SideLines::Hit> SideLines::firstHit(const Segment& ray) const {
    constexpr double kSineOfSquare = 0.9;
    constexpr double kOwnLine_m = 0.5;
    const double reach_m = distance(ray.from, ray.to);
    std::optional<Hit> first;
    byPlace_.forEachAlong(ray, [&](std::uint32_t number) {
        const Segment& segment = segments_[number];
        const double distance_m = ray.crossing(segment) * reach_m;
        if (distance_m > kOwnLine_m && distance_m < (first ? first->distance_m : kInfinity) &&
            std::abs(cross(unit(ray.to - ray.from), unit(segment.to - segment.from))) > kSineOfSquare) {
            first = {lines_[number], distance_m};
        }
    });
    return first;
}

} // namespace clearway
