// Moves fields between records in memory and lanes.
#if defined(CLEARWAY_ROWS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CLEARWAY_ROWS_INL_H
#undef CLEARWAY_ROWS_INL_H
#else
#define CLEARWAY_ROWS_INL_H
#endif

#include "core/crowd/body.h"
#include "core/geometry/lanes-inl.h"

#include <functional>

HWY_BEFORE_NAMESPACE();
namespace clearway::HWY_NAMESPACE {

/// The record of each lane.
template <typename Record>
class Rows {
public:
    Rows() = default;
    HWY_INLINE Rows(IdSpan<Slot, Record> records, Words slots) : first_(reinterpret_cast<Unit*>(records.data())) {
        static_assert(sizeof(Record) % sizeof(Unit) == 0);
        const Words offsets = slots * std::uint32_t{sizeof(Record) / sizeof(Unit)};
        hn::StoreU(offsets.value, kInts, reinterpret_cast<std::int32_t*>(offsets_.data()));
    }

    HWY_INLINE Record* operator[](std::size_t lane) const { return reinterpret_cast<Record*>(first_ + offsets_[lane]); }

private:
    /// The largest step that an address takes at no cost.
    using Unit = std::conditional_t<std::is_const_v<Record>, const std::uint64_t, std::uint64_t>;

    Unit* first_;
    std::array<std::uint32_t, kLanes> offsets_;
};

/// Four floats or words that follow one another in a record, for all lanes.
using Four = std::array<Lanes, 4>;

/// Turns rows into columns, within each block of four lanes.
HWY_INLINE Four transposed(const Four& rows) {
    const hn::Repartition<double, decltype(kFloats)> pairs;
    const auto first = hn::BitCast(pairs, hn::InterleaveLower(kFloats, rows[0].value, rows[1].value));
    const auto second = hn::BitCast(pairs, hn::InterleaveLower(kFloats, rows[2].value, rows[3].value));
    const auto third = hn::BitCast(pairs, hn::InterleaveUpper(kFloats, rows[0].value, rows[1].value));
    const auto fourth = hn::BitCast(pairs, hn::InterleaveUpper(kFloats, rows[2].value, rows[3].value));
    return {hn::BitCast(kFloats, hn::InterleaveLower(pairs, first, second)),
            hn::BitCast(kFloats, hn::InterleaveUpper(pairs, first, second)),
            hn::BitCast(kFloats, hn::InterleaveLower(pairs, third, fourth)),
            hn::BitCast(kFloats, hn::InterleaveUpper(pairs, third, fourth))};
}

/// A vector of 16 bytes from each of the rows `first`, `first + Stride` and so on.
template <std::size_t Stride, typename Tag, typename Record, typename Member>
HWY_INLINE hn::Vec<Tag> loadBlocks(Tag tag, const Rows<Record>& rows, Member member, std::size_t first) {
    constexpr std::size_t blocks = Tag().MaxBytes() / 16;
    if constexpr (blocks == 1) {
        return hn::LoadU(tag, reinterpret_cast<const hn::TFromD<Tag>*>(&std::invoke(member, *rows[first])));
    } else {
        const hn::Half<Tag> half;
        return hn::Combine(tag, loadBlocks<Stride>(half, rows, member, first + Stride * blocks / 2),
                           loadBlocks<Stride>(half, rows, member, first));
    }
}

/// Writes the lower rows last.
template <typename Tag, typename Record, typename Member>
HWY_INLINE void storeBlocks(hn::Vec<Tag> vector, Tag tag, const Rows<Record>& rows, Member member, std::size_t first) {
    constexpr std::size_t blocks = Tag().MaxBytes() / 16;
    if constexpr (blocks == 1) {
        hn::StoreU(vector, tag, reinterpret_cast<float*>(&(rows[first]->*member)));
    } else {
        const hn::Half<Tag> half;
        storeBlocks(hn::UpperHalf(half, vector), half, rows, member, first + 2 * blocks);
        storeBlocks(hn::LowerHalf(half, vector), half, rows, member, first);
    }
}

/// The 16 bytes from a member on, or from what a function refers to. That costs about as much as one float would by
/// itself.
template <typename Record, typename Member>
HWY_INLINE Four loadFour(const Rows<Record>& rows, Member member) {
    return transposed({loadBlocks<4>(kFloats, rows, member, 0), loadBlocks<4>(kFloats, rows, member, 1),
                       loadBlocks<4>(kFloats, rows, member, 2), loadBlocks<4>(kFloats, rows, member, 3)});
}

/// The first lane is written last, so spare lanes may share its record.
template <typename Record, typename Member>
HWY_INLINE void storeFour(const Rows<Record>& rows, Member member, const Four& four) {
    const Four blocks = transposed(four);
    storeBlocks(blocks[3].value, kFloats, rows, member, 3);
    storeBlocks(blocks[2].value, kFloats, rows, member, 2);
    storeBlocks(blocks[1].value, kFloats, rows, member, 1);
    storeBlocks(blocks[0].value, kFloats, rows, member, 0);
}

/// A point in each lane, in doubles. Floats could not tell millimetres apart across a city, but they can in an offset.
class Places {
public:
    template <typename Record, typename Member>
    HWY_INLINE Places(const Rows<Record>& rows, Member member)
        : quarters_{loadBlocks<1>(Doubles(), rows, member, 0), loadBlocks<1>(Doubles(), rows, member, kLanes / 4),
                    loadBlocks<1>(Doubles(), rows, member, kLanes / 2),
                    loadBlocks<1>(Doubles(), rows, member, 3 * kLanes / 4)} {}

    [[nodiscard]] HWY_INLINE Vec2Lanes from(const Places& origins) const {
        const FloatVector lower = hn::Combine(kFloats, offsets(origins, 1), offsets(origins, 0));
        const FloatVector upper = hn::Combine(kFloats, offsets(origins, 3), offsets(origins, 2));
        return {hn::ConcatEven(kFloats, upper, lower), hn::ConcatOdd(kFloats, upper, lower)};
    }

private:
    using Doubles = hn::Repartition<double, decltype(kFloats)>;
    using HalfFloats = hn::Half<decltype(kFloats)>;

    [[nodiscard]] HWY_INLINE hn::Vec<HalfFloats> offsets(const Places& origins, std::size_t quarter) const {
        return hn::DemoteTo(HalfFloats(), hn::Sub(quarters_[quarter], origins.quarters_[quarter]));
    }

    std::array<hn::Vec<Doubles>, 4> quarters_;
};

} // namespace clearway::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
