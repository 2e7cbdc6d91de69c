#include "core/geometry/crossing_index.h"

#include "core/base/ranges.h"
#include "core/geometry/polyline.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/geometry/crossing_index.cpp"
#include <hwy/foreach_target.h>

#include "core/geometry/segment_columns-inl.h"

HWY_BEFORE_NAMESPACE();
namespace clearway::HWY_NAMESPACE {
namespace {

HWY_FLATTEN void findAcross(const SegmentColumns& columns, std::span<const Segment> pieces, const Segment& line,
                            const std::function<void(const Segment&)>& visit) {
    const Vec2 run = line.to - line.from;
    const Vec2Lanes way(run);
    const Lanes margin = (CrossingIndex::kNearMiss_m + kColumnRounding_m) * (std::abs(run.x) + std::abs(run.y));
    const Lanes end = margin + squaredLength(run);
    const auto weigh = [&](const SegmentLanes& some) {
        const Lanes before = cross(way, some.from);
        const Lanes after = cross(way, some.to);
        const Lanes first = dot(way, some.from);
        const Lanes last = dot(way, some.to);
        some.forEachOf((min(before, after) <= margin) & (max(before, after) >= -margin) & (min(first, last) <= end) &
                           (max(first, last) >= -margin),
                       [&](std::uint32_t number) { visit(pieces[number]); });
    };
    columns.cells.forEachListAlong(line, CrossingIndex::kLongestPiece_m / 2 + CrossingIndex::kNearMiss_m,
                                   [&](auto list) { forEachVectorOf(columns, list, Vec2Lanes(line.from), weigh); });
}

} // namespace
} // namespace clearway::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace clearway {
namespace {

constexpr double kCell_m = 12;

HWY_EXPORT(findAcross);

} // namespace

CrossingIndex::CrossingIndex(std::span<const Segment> segments) {
    for (const Segment& segment : segments) {
        forEachPiece(segment, kLongestPiece_m, [&](const Segment& piece) { pieces_.push_back(piece); });
        pieces_.back().to = segment.to; // to the last bit, or a line could slip between two edges
    }
    const auto middleOf = [](const Segment& piece) { return boxAround(piece.at(0.5), 0); };
    columns_ = SegmentColumns(pieces_, CellIndex(transformed(pieces_, middleOf), kCell_m));
}

void CrossingIndex::forEachAcross(const Segment& line, const std::function<void(const Segment&)>& visit) const {
    HWY_DYNAMIC_DISPATCH(findAcross)(columns_, pieces_, line, visit);
}

} // namespace clearway
#endif
