#if defined(CLEARWAY_SEGMENT_COLUMNS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CLEARWAY_SEGMENT_COLUMNS_INL_H
#undef CLEARWAY_SEGMENT_COLUMNS_INL_H
#else
#define CLEARWAY_SEGMENT_COLUMNS_INL_H
#endif

#include "core/geometry/lanes-inl.h"
#include "core/geometry/segment_columns.h"

HWY_BEFORE_NAMESPACE();
namespace clearway::HWY_NAMESPACE {

/// Some segments of one list, one in each lane, as from an eye.
struct SegmentLanes {
    Mask areThere;
    Vec2Lanes from;
    Vec2Lanes to;
    /// The place of the first in the columns.
    std::size_t at;
    const std::uint32_t* numbers;

    /// Visits the numbers of the chosen segments.
    template <typename Visit>
    HWY_INLINE void forEachOf(Mask chosen, const Visit& visit) const {
        forEachLane((areThere & chosen).bits(), [&](std::size_t lane) { visit(numbers[lane]); });
    }
};

template <typename Visit>
HWY_INLINE void forEachVectorOf(const SegmentColumns& columns, std::span<const std::uint32_t> list,
                                const Vec2Lanes& eye, const Visit& visit) {
    for (std::size_t done = 0; done < list.size(); done += kLanes) {
        const auto at = static_cast<std::size_t>(&list[done] - columns.cells.lists().data());
        visit(SegmentLanes{firstLanes(list.size() - done),
                           Vec2Lanes(Lanes::loaded(&columns.fromEast[at]), Lanes::loaded(&columns.fromNorth[at])) - eye,
                           Vec2Lanes(Lanes::loaded(&columns.toEast[at]), Lanes::loaded(&columns.toNorth[at])) - eye, at,
                           &list[done]});
    }
}

} // namespace clearway::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
