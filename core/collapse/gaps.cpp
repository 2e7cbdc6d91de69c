#include "core/collapse/gaps.h"

namespace clearway {
namespace {

constexpr double kShortestEdge_m = 1e-6;

} // namespace

void Gaps::measureTo(const Ring& outline) {
    using namespace HWY_NAMESPACE;
    origin_ = outline.front();
    edges_.clear();
    // The last lanes go on round the ring, and an edge may be measured twice.
    const auto cornersFrom = [&](std::size_t first) {
        const auto at = [&](std::size_t corner) { return outline[(first + corner) % outline.size()] - origin_; };
        return Vec2Lanes(lanesOf([&](std::size_t lane) { return at(lane).x; }),
                         lanesOf([&](std::size_t lane) { return at(lane).y; }));
    };
    for (std::size_t first = 0; first < outline.size(); first += kLanes) {
        const Vec2Lanes from = cornersFrom(first);
        const Vec2Lanes along = cornersFrom(first + 1) - from;
        edges_.push_back({from, along, 1.0 / max(squaredLength(along), kShortestEdge_m * kShortestEdge_m)});
    }
}

} // namespace clearway
