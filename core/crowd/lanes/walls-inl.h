#if defined(CLEARWAY_WALLS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CLEARWAY_WALLS_INL_H
#undef CLEARWAY_WALLS_INL_H
#else
#define CLEARWAY_WALLS_INL_H
#endif

#include "core/crowd/prefetch.h"
#include "core/crowd/walls.h"
#include "core/geometry/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace clearway::HWY_NAMESPACE {

/// Floats may misplace a wall by less than this.
inline constexpr double kWallRounding_m = 0.01;

/// Some walls of one list, one in each lane, as from an eye.
struct WallLanes {
    Mask areThere;
    Vec2Lanes from;
    Vec2Lanes to;
    const float* heights;
    const std::uint32_t* numbers;

    /// Visits the numbers of the chosen walls.
    template <typename Visit>
    HWY_INLINE void forEachOf(Mask chosen, const Visit& visit) const {
        forEachLane((areThere & chosen).bits(), [&](std::size_t lane) { visit(numbers[lane]); });
    }
};

/// In a large city the lists are seldom in the cache, and a group should wait for them all at once.
HWY_INLINE void prefetchList(const WallLists& lists, std::span<const std::uint32_t> list) {
    const auto at = static_cast<std::size_t>(list.data() - lists.cells.lists().data());
    for (const std::vector<float>* figures : {&lists.fromEast, &lists.fromNorth, &lists.toEast, &lists.toNorth}) {
        prefetch(&(*figures)[at]);
        prefetch(&(*figures)[at + kLanes - 1]);
    }
}

template <typename Visit>
HWY_INLINE void forEachVectorOf(const WallLists& lists, std::span<const std::uint32_t> list, const Vec2Lanes& eye,
                                const Visit& visit) {
    for (std::size_t done = 0; done < list.size(); done += kLanes) {
        const auto at = static_cast<std::size_t>(&list[done] - lists.cells.lists().data());
        visit(WallLanes{firstLanes(list.size() - done),
                        Vec2Lanes(Lanes::loaded(&lists.fromEast[at]), Lanes::loaded(&lists.fromNorth[at])) - eye,
                        Vec2Lanes(Lanes::loaded(&lists.toEast[at]), Lanes::loaded(&lists.toNorth[at])) - eye,
                        &lists.height_m[at], &list[done]});
    }
}

} // namespace clearway::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
