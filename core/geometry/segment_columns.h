#pragma once

#include "core/geometry/cell_index.h"
#include "core/geometry/lane_targets.h"

namespace clearway {

/// Floats may misplace a segment by less than this, up to 30 km from the origin.
inline constexpr double kColumnRounding_m = 0.01;

/// An index of segments whose lists also hold their ends, in floats and in arrays of their own, for lanes to read.
struct SegmentColumns {
    CellIndex cells;
    std::vector<float> fromEast;
    std::vector<float> fromNorth;
    std::vector<float> toEast;
    std::vector<float> toNorth;

    SegmentColumns() = default;
    SegmentColumns(std::span<const Segment> segments, CellIndex index);

    /// A figure of each segment, in the order of the lists. A whole vector may be read past the end of any list.
    template <typename FigureOf>
    [[nodiscard]] std::vector<float> column(const FigureOf& figureOf) const {
        std::vector<float> figures(cells.lists().size() + kMostLanes);
        std::ranges::transform(cells.lists(), figures.begin(),
                               [&](std::uint32_t number) { return static_cast<float>(figureOf(number)); });
        return figures;
    }

    /// Fetches the first vector of each column in a point's cell, and of any further columns.
    void prefetchList(Vec2 point, const auto&... more) const {
        if (const std::span<const std::uint32_t> list = cells.at(point); list.data() != nullptr) {
            const auto at = static_cast<std::size_t>(list.data() - cells.lists().data());
            prefetch(list.data());
            prefetch(list.data() + std::min(kMostLanes - 1, cells.lists().size() - at));
            for (const std::vector<float>* figures : {&fromEast, &fromNorth, &toEast, &toNorth, &more...}) {
                prefetch(&(*figures)[at]);
                prefetch(&(*figures)[at + kMostLanes - 1]);
            }
        }
    }
};

inline SegmentColumns::SegmentColumns(std::span<const Segment> segments, CellIndex index)
    : cells(std::move(index)), fromEast(column([&](std::uint32_t number) { return segments[number].from.x; })),
      fromNorth(column([&](std::uint32_t number) { return segments[number].from.y; })),
      toEast(column([&](std::uint32_t number) { return segments[number].to.x; })),
      toNorth(column([&](std::uint32_t number) { return segments[number].to.y; })) {}

} // namespace clearway
