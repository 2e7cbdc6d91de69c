#pragma once

#include "core/geometry/segment_columns.h"

#include <functional>

namespace clearway {

/// Finds which of many short segments a long line crosses. Threads may share it.
class CrossingIndex {
public:
    /// A longer segment is cut into pieces.
    static constexpr double kLongestPiece_m = 3;
    /// A piece may be missed by this much, and is still found.
    static constexpr double kNearMiss_m = 0.03;

    CrossingIndex() = default;
    explicit CrossingIndex(std::span<const Segment> segments);

    /// Visits each piece that the line crosses or nearly does, once, and maybe a few more.
    void forEachAcross(const Segment& line, const std::function<void(const Segment&)>& visit) const;

private:
    std::vector<Segment> pieces_;
    /// Each piece is listed only in the cell of its middle.
    SegmentColumns columns_;
};

} // namespace clearway
