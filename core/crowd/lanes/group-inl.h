#if defined(CLEARWAY_GROUP_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CLEARWAY_GROUP_INL_H
#undef CLEARWAY_GROUP_INL_H
#else
#define CLEARWAY_GROUP_INL_H
#endif

#include "core/crowd/lanes/rows-inl.h"
#include "core/crowd/stepping.h"

HWY_BEFORE_NAMESPACE();
namespace clearway::HWY_NAMESPACE {

static_assert(offsetof(Body, remaining_m) - offsetof(Body, velocity) == 12);
static_assert(offsetof(Body, way) - offsetof(Body, heading) == 8);
static_assert(offsetof(Body, manner) - offsetof(Body, rank) == 12);
static_assert(offsetof(Body, height_m) - offsetof(Body, pressing) == 8 &&
              sizeof(Body) - offsetof(Body, pressing) == 16);
static_assert(sizeof(Wish) == 16 && sizeof(Delay) == 16 && sizeof(Course) == 16 && sizeof(Lap) == 16);

struct Motion {
    Vec2Lanes velocity;
    Lanes radius;
    /// The rest of their route.
    Lanes remaining;

    static HWY_INLINE Motion of(const Rows<const Body>& bodies) {
        const Four four = loadFour(bodies, &Body::velocity);
        return {{four[0], four[1]}, four[2], four[3]};
    }
};

struct Bearing {
    Vec2Lanes heading;
    Vec2Lanes way;

    static HWY_INLINE Bearing of(const Rows<const Body>& bodies) {
        const Four four = loadFour(bodies, &Body::heading);
        return {{four[0], four[1]}, {four[2], four[3]}};
    }
};

struct Standing {
    Lanes rank;
    Words stream;
    Words cohort;
    Words manner;

    static HWY_INLINE Standing of(const Rows<const Body>& bodies) {
        const Four four = loadFour(bodies, &Body::rank);
        return {four[0], Words::bitsOf(four[1]), Words::bitsOf(four[2]), Words::bitsOf(four[3])};
    }
};

struct Wishes {
    Vec2Lanes way;
    Lanes speed;
    Lanes spacingShare;

    static HWY_INLINE Wishes of(const Rows<Walker>& walkers) {
        const Four four = loadFour(walkers, &Walker::wish);
        return {{four[0], four[1]}, four[2], four[3]};
    }
};

/// The records of some people, one in each lane. Spare lanes repeat the first person.
struct Members {
    /// The place of the first in the turn.
    std::size_t first;
    std::span<const Slot> slots;
    Bodies everybody;
    Rows<Walker> walkers;
    Rows<const Body> bodies;

    /// Those of a turn from one on.
    HWY_INLINE Members(const Turn& whole, std::size_t from, IdSpan<Slot, Walker> allWalkers, Bodies allBodies)
        : first(from), slots(whole.slots.subspan(from, std::min(kLanes, whole.slots.size() - from))),
          everybody(allBodies), walkers(rowsIn(allWalkers)), bodies(rowsIn(allBodies)) {}

    template <typename Record>
    [[nodiscard]] HWY_INLINE Rows<Record> rowsIn(IdSpan<Slot, Record> records) const {
        return {records, hn::LoadNOr(Words(slots[0].index()).value, kInts,
                                     reinterpret_cast<const std::int32_t*>(slots.data()), slots.size())};
    }

    template <typename Visit>
    HWY_INLINE void forEach(const Visit& visit) const {
        for (std::size_t lane = 0; lane < slots.size(); ++lane) {
            visit(lane, *walkers[lane], *bodies[lane]);
        }
    }

    template <typename Visit>
    HWY_INLINE void forEachOf(Mask chosen, const Visit& visit) const {
        forEachLane(chosen.bits() & ((1U << slots.size()) - 1),
                    [&](std::size_t lane) { visit(lane, *walkers[lane], *bodies[lane]); });
    }

    template <typename Of>
    [[nodiscard]] HWY_INLINE Lanes gathered(const Of& of) const {
        return lanesOf([&](std::size_t lane) { return of(*walkers[lane]); });
    }
};

/// The people who look or step together, with their own bodies in lanes. No lane's result depends on another's.
struct Group : Members, Motion, Bearing, Standing {
    Places places;
    Lanes speed;

    HWY_INLINE Group(const Turn& whole, std::size_t from, IdSpan<Slot, Walker> allWalkers, Bodies allBodies)
        : Members(whole, from, allWalkers, allBodies), Motion(Motion::of(bodies)), Bearing(Bearing::of(bodies)),
          Standing(Standing::of(bodies)), places(bodies, &Body::position), speed(length(velocity)) {}
};

/// One list of each of a group, place by place.
template <std::size_t Capacity>
struct Lists {
    Lanes counts;
    std::size_t longest;
    /// Filled only up to `longest`.
    std::array<Words, Capacity> slots;

    template <typename ListOf>
    HWY_INLINE Lists(const Group& group, const ListOf& listOf)
        : counts(hn::ConvertTo(kFloats, Words::bitsOf(loadFour(group.walkers, listOf)[0]).value)),
          longest(static_cast<std::size_t>(most(counts))) {
        static_assert(Capacity % 4 == 0 && offsetof(Nearest<Capacity>, count) == 0);
        for (std::size_t place = 0; place < longest; place += 4) {
            const auto fromThere = [&](const Walker& walker) -> const Slot& { return listOf(walker).people[place]; };
            const Four four = loadFour(group.walkers, fromThere);
            for (std::size_t next = 0; next < four.size(); ++next) {
                slots[place + next] = Words::bitsOf(four[next]);
            }
        }
    }
};

/// For each of a group, the person at one place in a list of theirs.
struct Others : Motion {
    Rows<const Body> bodies;
    /// Whose list is that long.
    Mask areThere;
    Vec2Lanes offset;
    Lanes range;
    /// The sum of the two radii.
    Lanes width;

    template <std::size_t Capacity>
    HWY_INLINE void load(const Group& group, const Lists<Capacity>& lists, std::size_t place) {
        bodies = {group.everybody, lists.slots[place]};
        areThere = lists.counts > static_cast<double>(place);
        offset = Places(bodies, &Body::position).from(group.places);
        static_cast<Motion&>(*this) = Motion::of(bodies);
        range = length(offset);
        width = radius + group.radius;
    }

    [[nodiscard]] Lanes gap() const { return range - width; }
};

/// As `goTogether`.
HWY_INLINE Mask goTogether(const Group& group, const Bearing& bearing, const Standing& standing) {
    return ~(areEqual(group.stream, kNoGroup) | areEqual(standing.stream, kNoGroup)) &
           (areEqual(group.stream, standing.stream) | (dot(group.way, bearing.way) > kSameQueueCosine));
}

} // namespace clearway::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
