#if defined(CLEARWAY_SIGHT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CLEARWAY_SIGHT_INL_H
#undef CLEARWAY_SIGHT_INL_H
#else
#define CLEARWAY_SIGHT_INL_H
#endif

#include "core/crowd/lanes/screens-inl.h"

#include <utility>

HWY_BEFORE_NAMESPACE();
namespace clearway::HWY_NAMESPACE {

/// Finds whom each of a group sees and feels. Here the lanes hold one person's neighbours.
class Sight {
public:
    Sight(const Group& group, Perception& perception)
        : group_(group), perception_(perception), world_(perception.world()) {}

    /// Attention goes to the nearest, so in a throng there is no need to scan the whole sector.
    HWY_FLATTEN void findPeople() {
        static_assert(sizeof(Sector) == 16 && offsetof(Sector, attention_m) == 12);
        const auto [range, halfX, halfY, attention] = loadFour(group_.walkers, &Walker::sector);
        const Lanes topSpeeds = group_.gathered([](const Walker& walker) { return walker.legs.topSpeed_ms; });
        const Lanes touch = group_.radius + topSpeeds * world_.lookInterval_s + (world_.othersReach_m + kRounding_m);
        const Lanes furthest = max(touch, range);
        const Lanes wallFree = group_.gathered([](const Walker& walker) { return walker.percept.wallFree_m; });
        Lanes reach = clamped(attention, touch, furthest);
        for (unsigned pending = firstLanes(group_.slots.size()).bits(); pending != 0;) {
            scan(pending, {halfX, halfY}, min(reach, range), touch);
            const unsigned mayLookFurther = (reach < furthest).bits();
            const std::array<float, kLanes> reaches = reach.each();
            const Mask seesAny = lanesOf([&](std::size_t lane) { return static_cast<int>(seen_[lane].size()); }) > 0.0;
            Screens(group_, perception_, seen_).dropHidden(pending & (seesAny & (wallFree < reach)).bits());
            forEachLane(std::exchange(pending, 0), [&](std::size_t lane) {
                if (allOf(seen_[lane].size() < kMostSeen, (mayLookFurther >> lane & 1U) != 0)) {
                    pending |= 1U << lane;
                    return;
                }
                Walker& walker = *group_.walkers[lane];
                const float last_m =
                    seen_[lane].keepNearest(Columns(perception_.inSector), group_.slots[lane], walker.percept.seen);
                walker.sector.attention_m = std::min(reaches[lane], kAttentionBeyond * last_m);
                felt_[lane].keepNearest(Columns(perception_.inTouch), group_.slots[lane], walker.percept.felt);
            });
            reach = min(reach * 2.0, furthest);
        }
    }

private:
    /// A look starts this many times as far out as the furthest of those who were last seen.
    static constexpr float kAttentionBeyond = 1.15F;
    /// The grid holds places as floats.
    static constexpr double kRounding_m = 0.005;
    /// The room past the end of the last shortlist.
    static constexpr std::size_t kSpare = kMostFelt + 2 * kLanes;

    /// `half` is half the angle of each sector, as a turn.
    HWY_INLINE void scan(unsigned lanes, const Vec2Lanes& half, Lanes sight, Lanes touch) {
        // How far the sector, and touch, reach in a direction.
        const auto extent = [&](Lanes along, Lanes across) {
            return max(choose(along >= half.x, 1.0, along * half.x + abs(across) * half.y) * sight, touch).each();
        };
        const Vec2Lanes& heading = group_.heading;
        const auto west = extent(-heading.x, heading.y);
        const auto south = extent(-heading.y, heading.x);
        const auto east = extent(heading.x, heading.y);
        const auto north = extent(heading.y, heading.x);
        std::array<Shortlist, kLanes> inBox;
        std::size_t used = 0;
        forEachLane(lanes, [&](std::size_t lane) {
            const Vec2 eye = group_.bodies[lane]->position;
            inBox[lane] = collect({eye - Vec2{west[lane], south[lane]}, eye + Vec2{east[lane], north[lane]}}, used);
            used = inBox[lane].end + kLanes;
        });
        perception_.inTouch.makeRoom(used + kSpare);
        const auto edges = (half.x * abs(half.x)).each();
        const auto sights = (sight * sight).each();
        const auto touches = (touch * touch).each();
        const Columns sector(perception_.inSector);
        const Columns near(perception_.inTouch);
        forEachLane(lanes, [&](std::size_t lane) {
            const Body& self = *group_.bodies[lane];
            const Vec2Lanes eye(self.position);
            const Vec2Lanes facing{self.heading.x, self.heading.y};
            Shortlist seen{inBox[lane].first, inBox[lane].first};
            Shortlist felt = seen;
            inBox[lane].forEachVector(sector, [&](Mask areThere, Passersby some) {
                some.offset = some.offset - eye;
                const Lanes squared = some.squaredRange = squaredLength(some.offset);
                const Lanes ahead = dot(some.offset, facing);
                const Mask isOther = areThere & (squared > 0.0);
                seen.add(sector, isOther & (squared * edges[lane] <= ahead * abs(ahead)) & (squared <= sights[lane]),
                         some);
                felt.addRanges(near, isOther & (squared < touches[lane]), some);
            });
            seen_[lane] = seen;
            felt_[lane] = felt;
        });
    }

    /// Copies the grid's runs in a box end to end, so that they fill the lanes. Their offsets are from the origin.
    HWY_INLINE Shortlist collect(const Box& box, std::size_t first) {
        std::size_t end = first;
        world_.grid->forEachRun(box, [&](const CrowdGrid::Run& run) {
            perception_.inSector.makeRoom(end + run.count + kSpare);
            const Columns all(perception_.inSector);
            std::size_t at = 0;
            do {
                Lanes::loaded(run.east + at).store(all.east + end + at);
                Lanes::loaded(run.north + at).store(all.north + end + at);
                Lanes::loaded(run.heights + at).store(all.heights + end + at);
                storeSlots(loadSlots(run.slots + at), all.slots + end + at);
                at += kLanes;
            } while (at < run.count);
            end += run.count;
        });
        return {first, end};
    }

    const Group& group_;
    Perception& perception_;
    const Perception::World& world_;
    std::array<Shortlist, kLanes> seen_;
    std::array<Shortlist, kLanes> felt_;
};

} // namespace clearway::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
