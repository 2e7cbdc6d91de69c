#if defined(CLEARWAY_CANDIDATES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CLEARWAY_CANDIDATES_INL_H
#undef CLEARWAY_CANDIDATES_INL_H
#else
#define CLEARWAY_CANDIDATES_INL_H
#endif

#include "core/crowd/perception.h"
#include "core/geometry/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace clearway::HWY_NAMESPACE {

inline Words loadSlots(const Slot* slots) {
    return hn::LoadU(kInts, reinterpret_cast<const std::int32_t*>(slots));
}

inline void storeSlots(Words some, Slot* slots) {
    hn::StoreU(some.value, kInts, reinterpret_cast<std::int32_t*>(slots));
}

/// Where the arrays of some candidates are. The compiler would read that afresh after each vector that is stored.
struct Columns {
    Slot* slots;
    float* squaredRanges;
    float* east;
    float* north;
    float* heights;

    explicit Columns(Candidates& all)
        : slots(all.slots.data()), squaredRanges(all.squaredRanges.data()), east(all.east.data()),
          north(all.north.data()), heights(all.heights.data()) {}
};

/// Some people, one in each lane, as from an eye.
struct Passersby {
    Words slots;
    Lanes squaredRange;
    Vec2Lanes offset;
    Lanes height;
};

/// One person's part of some candidates. It is filled with no branch, for a crowd cannot be foreseen. A whole vector
/// may be read or written past its end.
struct Shortlist {
    std::size_t first = 0;
    std::size_t end = 0;

    [[nodiscard]] std::size_t size() const { return end - first; }

    HWY_INLINE void addRanges(const Columns& all, Mask chosen, const Passersby& some) {
        addSlots(all, chosen, some.slots);
        put(all.squaredRanges, chosen, some.squaredRange);
        end += chosen.count();
    }

    HWY_INLINE void add(const Columns& all, Mask chosen, const Passersby& some) {
        put(all.east, chosen, some.offset.x);
        put(all.north, chosen, some.offset.y);
        put(all.heights, chosen, some.height);
        addRanges(all, chosen, some);
    }

    template <typename Visit>
    HWY_INLINE void forEachVector(const Columns& all, const Visit& visit) const {
        for (std::size_t at = first; at < end; at += kLanes) {
            visit(firstLanes(end - at), Passersby{loadSlots(&all.slots[at]),
                                                  Lanes::loaded(&all.squaredRanges[at]),
                                                  {Lanes::loaded(&all.east[at]), Lanes::loaded(&all.north[at])},
                                                  Lanes::loaded(&all.heights[at])});
        }
    }

    /// Returns the range of the furthest who is kept, or infinity if all are. Spare places in the list hold `self`.
    template <std::size_t Capacity>
    HWY_INLINE float keepNearest(const Columns& all, Slot self, Nearest<Capacity>& list) {
        const float furthest_m = size() > Capacity ? cutDownTo(all, Capacity) : static_cast<float>(kInfinity);
        list.count = static_cast<std::uint32_t>(size());
        for (std::size_t at = 0; at < Capacity; at += kLanes) {
            const Mask isThere = isLess(hn::Iota(kInts, at), list.count);
            const IntVector slots =
                hn::IfThenElse(isThere.forInts(), loadSlots(&all.slots[first + at]).value, Words(self.index()).value);
            hn::StoreN(slots, kInts, reinterpret_cast<std::int32_t*>(&list.people[at]), Capacity - at);
        }
        return furthest_m;
    }

private:
    HWY_INLINE void put(float* figures, Mask chosen, Lanes some) const {
        hn::StoreU(hn::Compress(some.value, chosen.value), kFloats, &figures[end]);
    }

    HWY_INLINE void addSlots(const Columns& all, Mask chosen, Words slots) const {
        storeSlots(hn::Compress(slots.value, chosen.forInts()), &all.slots[end]);
    }

    /// Keeps the slots of the nearest. A key rises with the range and ends in the index, so its rank is the number of
    /// smaller keys. To count those takes more comparisons than a sort, but no branch.
    float cutDownTo(const Columns& all, std::size_t wanted) {
        const std::size_t count = size();
        const auto indexBits = static_cast<std::uint32_t>(std::bit_ceil(count) - 1);
        float* const keys = &all.squaredRanges[first];
        for (std::size_t at = 0; at < count; at += kLanes) {
            const Words key = (Words::bitsOf(Lanes::loaded(keys + at)) & ~indexBits) | hn::Iota(kInts, at);
            choose(firstLanes(count - at), key.asLanes(), kInfinity).store(keys + at);
        }
        end = first;
        Lanes furthest = 0.0;
        for (std::size_t at = 0; at < count; at += kLanes) {
            const Lanes own = Lanes::loaded(keys + at);
            const auto isAfter = [&](std::size_t other) {
                return bitsWhere(isLess(Words::bitsOf(keys[other]), Words::bitsOf(own)), 1U);
            };
            Words rank = 0U;
            for (std::size_t other = 0; other < count; other += 4) {
                rank = rank + ((isAfter(other) + isAfter(other + 1)) + (isAfter(other + 2) + isAfter(other + 3)));
            }
            const Mask isKept = isLess(rank, static_cast<std::uint32_t>(wanted));
            furthest = max(furthest, onlyWhere(isKept, own));
            addSlots(all, isKept, loadSlots(&all.slots[first + at]));
            end += isKept.count();
        }
        return std::sqrt(most(furthest));
    }
};

} // namespace clearway::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
