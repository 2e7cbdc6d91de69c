#if defined(CLEARWAY_SCREENS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CLEARWAY_SCREENS_INL_H
#undef CLEARWAY_SCREENS_INL_H
#else
#define CLEARWAY_SCREENS_INL_H
#endif

#include "core/crowd/lanes/candidates-inl.h"
#include "core/crowd/lanes/group-inl.h"
#include "core/geometry/segment_columns-inl.h"

HWY_BEFORE_NAMESPACE();
namespace clearway::HWY_NAMESPACE {

/// Takes those whom a wall hides off the shortlists of a group. Each phase runs for all before the next, so that their
/// waits for memory overlap.
class Screens {
public:
    Screens(const Group& group, Perception& perception, std::array<Shortlist, kLanes>& seen)
        : group_(group), walls_(*perception.world().walls), candidates_(perception.inSector),
          lists_(perception.screenLists), inView_(perception.screensInView), seen_(seen) {}

    HWY_INLINE void dropHidden(unsigned lanes) {
        lists_.clear();
        inView_.clear();
        forEachLane(lanes, [&](std::size_t lane) { measureView(lane); });
        forEachLane(lanes, [&](std::size_t lane) { findLists(lane); });
        for (const Perception::ScreenList& list : lists_) {
            findScreens(list.lane, list.numbers);
        }
        for (const Perception::ScreenInView& screen : inView_) {
            dropBehind(*screen.wall, *group_.bodies[screen.lane], seen_[screen.lane]);
        }
    }

private:
    /// The box round an eye and all in its sector, as from the eye.
    struct View {
        Float2 low;
        Float2 high;
        float lowestSightline_m;
    };

    HWY_INLINE void measureView(std::size_t lane) {
        Vec2Lanes low{0.0, 0.0};
        Vec2Lanes high = low;
        Lanes shortest = kEyeShareOfHeight * group_.bodies[lane]->height_m;
        seen_[lane].forEachVector(candidates_, [&](Mask areThere, const Passersby& some) {
            const Vec2Lanes offset = choose(areThere, some.offset, {0.0, 0.0});
            low = {min(low.x, offset.x), min(low.y, offset.y)};
            high = {max(high.x, offset.x), max(high.y, offset.y)};
            shortest = choose(areThere, min(shortest, some.height), shortest);
        });
        views_[lane] = {Vec2{least(low.x), least(low.y)}, Vec2{most(high.x), most(high.y)}, least(shortest)};
    }

    HWY_INLINE void findLists(std::size_t lane) {
        const Vec2 eye = group_.bodies[lane]->position;
        const SegmentColumns& screens = walls_.bySight();
        screens.cells.forEachListNear({eye + views_[lane].low, eye + views_[lane].high},
                                      [&](auto numbers) { lists_.push_back({lane, numbers}); });
    }

    HWY_INLINE void findScreens(std::size_t lane, std::span<const std::uint32_t> numbers) {
        const View& view = views_[lane];
        const auto weigh = [&](const SegmentLanes& some) {
            const Mask isInView =
                (min(some.from.x, some.to.x) <= view.high.x) & (max(some.from.x, some.to.x) >= view.low.x) &
                (min(some.from.y, some.to.y) <= view.high.y) & (max(some.from.y, some.to.y) >= view.low.y);
            const Mask facesTheEye = cross(some.to, some.from) > 0.0;
            const Mask isTallEnough = Lanes::loaded(&walls_.screenHeights()[some.at]) > view.lowestSightline_m;
            some.forEachOf(isInView & facesTheEye & isTallEnough, [&](std::uint32_t number) {
                inView_.push_back({lane, &walls_.screen(number)});
                prefetchWhole(walls_.screen(number));
            });
        };
        forEachVectorOf(walls_.bySight(), numbers, Vec2Lanes(group_.bodies[lane]->position), weigh);
    }

    /// Somebody is hidden where a wall rises above the line from the eye to the top of their head.
    HWY_INLINE void dropBehind(const Wall& wall, const Body& self, Shortlist& seen) {
        const Vec2Lanes from(wall.line.from - self.position);
        const Vec2Lanes to(wall.line.to - self.position);
        const Lanes depth = cross(to, from);
        const Lanes eye = kEyeShareOfHeight * self.height_m;
        Shortlist kept{seen.first, seen.first};
        bool hasDropped = false;
        seen.forEachVector(candidates_, [&](Mask areThere, const Passersby& some) {
            const Lanes pastOneEnd = cross(some.offset, from);
            const Lanes shortOfTheOther = cross(to, some.offset);
            const Lanes beyond = pastOneEnd + shortOfTheOther;
            const Mask isHidden = areThere & (min(min(pastOneEnd, shortOfTheOther), beyond - depth) >= 0.0) &
                                  (depth * (some.height - eye) < beyond * (wall.height_m - eye));
            hasDropped = hasDropped || isHidden.any();
            if (hasDropped) {
                kept.add(candidates_, areThere & ~isHidden, some);
            } else {
                kept.end += areThere.count();
            }
        });
        seen = kept;
    }

    const Group& group_;
    const Walls& walls_;
    Columns candidates_;
    std::vector<Perception::ScreenList>& lists_;
    std::vector<Perception::ScreenInView>& inView_;
    std::array<Shortlist, kLanes>& seen_;
    std::array<View, kLanes> views_;
};

} // namespace clearway::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
