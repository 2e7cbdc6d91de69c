// Sums on 4, 8 or 16 floats at once. Each is rounded as it would be alone, so the width changes no result.
// Highway compiles a file whose name ends in -inl.h once for each instruction set, which is why its guard toggles.
#if defined(CLEARWAY_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CLEARWAY_LANES_INL_H
#undef CLEARWAY_LANES_INL_H
#else
#define CLEARWAY_LANES_INL_H
#endif

#include "core/geometry/lane_targets.h"
#include "core/geometry/vec2.h"

#include <hwy/highway.h>

#include <array>
#include <bit>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace clearway::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<float, kMostLanes> kFloats;
inline constexpr hn::CappedTag<std::int32_t, kMostLanes> kInts;
inline constexpr std::size_t kLanes = hn::MaxLanes(kFloats);
static_assert(kLanes >= 4, "Records go into lanes in blocks of four");

using FloatVector = hn::Vec<decltype(kFloats)>;
using IntVector = hn::Vec<decltype(kInts)>;

/// A truth in each lane.
struct Mask {
    hn::Mask<decltype(kFloats)> value;

    [[nodiscard]] bool any() const { return !hn::AllFalse(kFloats, value); }
    [[nodiscard]] std::size_t count() const { return hn::CountTrue(kFloats, value); }
    [[nodiscard]] unsigned bits() const {
        std::array<std::uint8_t, 8> bytes{};
        hn::StoreMaskBits(kFloats, value, bytes.data());
        return bytes[0] | unsigned{bytes[1]} << 8U;
    }
    [[nodiscard]] auto forInts() const { return hn::RebindMask(kInts, value); }
};

/// A number in each lane.
struct Lanes {
    FloatVector value;

    Lanes() = default;
    Lanes(double all) : value(hn::Set(kFloats, static_cast<float>(all))) {}
    Lanes(FloatVector each) : value(each) {}

    static Lanes loaded(const float* first) { return hn::LoadU(kFloats, first); }
    void store(float* first) const { hn::StoreU(value, kFloats, first); }

    [[nodiscard]] std::array<float, kLanes> each() const {
        std::array<float, kLanes> numbers{};
        store(numbers.data());
        return numbers;
    }

    void set(std::size_t lane, double number) {
        value = hn::IfThenElse(hn::Eq(hn::Iota(kFloats, 0), hn::Set(kFloats, static_cast<float>(lane))),
                               Lanes(number).value, value);
    }
};

/// A name or some bits in each lane.
struct Words {
    IntVector value;

    Words() = default;
    Words(std::uint32_t all) : value(hn::Set(kInts, static_cast<std::int32_t>(all))) {}
    Words(IntVector each) : value(each) {}

    static Words bitsOf(Lanes lanes) { return hn::BitCast(kInts, lanes.value); }
    [[nodiscard]] Lanes asLanes() const { return hn::BitCast(kFloats, value); }

    [[nodiscard]] std::array<std::uint32_t, kLanes> each() const {
        return std::bit_cast<std::array<std::uint32_t, kLanes>>(asLanes().each());
    }
};

// clang-format off
inline Mask operator&(Mask a, Mask b) { return {hn::And(a.value, b.value)}; }
inline Mask operator|(Mask a, Mask b) { return {hn::Or(a.value, b.value)}; }
inline Mask operator~(Mask a) { return {hn::Not(a.value)}; }

inline Lanes operator+(Lanes a, Lanes b) { return hn::Add(a.value, b.value); }
inline Lanes operator-(Lanes a, Lanes b) { return hn::Sub(a.value, b.value); }
inline Lanes operator-(Lanes a) { return hn::Neg(a.value); }
inline Lanes operator*(Lanes a, Lanes b) { return hn::Mul(a.value, b.value); }
inline Lanes operator/(Lanes a, Lanes b) { return hn::Div(a.value, b.value); }
inline Lanes& operator+=(Lanes& a, Lanes b) { return a = a + b; }
inline Mask operator<(Lanes a, Lanes b) { return {hn::Lt(a.value, b.value)}; }
inline Mask operator<=(Lanes a, Lanes b) { return {hn::Le(a.value, b.value)}; }
inline Mask operator>(Lanes a, Lanes b) { return b < a; }
inline Mask operator>=(Lanes a, Lanes b) { return b <= a; }
inline Lanes min(Lanes a, Lanes b) { return hn::Min(a.value, b.value); }
inline Lanes max(Lanes a, Lanes b) { return hn::Max(a.value, b.value); }
inline Lanes abs(Lanes a) { return hn::Abs(a.value); }
inline Lanes sqrt(Lanes a) { return hn::Sqrt(a.value); }
inline Lanes withSignOf(Lanes sign, Lanes size) { return hn::CopySign(size.value, sign.value); }
inline Lanes choose(Mask mask, Lanes chosen, Lanes other) { return hn::IfThenElse(mask.value, chosen.value, other.value); }
inline Lanes onlyWhere(Mask mask, Lanes a) { return hn::IfThenElseZero(mask.value, a.value); }
inline Lanes positivePart(Lanes a) { return max(a, 0.0); }
inline Lanes clamped(Lanes a, Lanes least, Lanes most) { return max(min(a, most), least); }
inline Lanes saturated(Lanes a) { return clamped(a, 0.0, 1.0); }
inline float least(Lanes a) { return hn::GetLane(hn::MinOfLanes(kFloats, a.value)); }
inline float most(Lanes a) { return hn::GetLane(hn::MaxOfLanes(kFloats, a.value)); }

inline Words operator+(Words a, Words b) { return hn::Add(a.value, b.value); }
inline Words operator*(Words a, Words b) { return hn::Mul(a.value, b.value); }
inline Words operator&(Words a, Words b) { return hn::And(a.value, b.value); }
inline Words operator|(Words a, Words b) { return hn::Or(a.value, b.value); }
inline Mask areEqual(Words a, Words b) { return {hn::RebindMask(kFloats, hn::Eq(a.value, b.value))}; }
inline Mask isLess(Words a, Words b) { return {hn::RebindMask(kFloats, hn::Lt(a.value, b.value))}; }
inline Mask hasAny(Words a, Words bits) { return ~areEqual(a & bits, 0U); }
inline Words chooseWords(Mask mask, Words chosen, Words other) { return hn::IfThenElse(mask.forInts(), chosen.value, other.value); }
inline Words bitsWhere(Mask mask, Words bits) { return hn::IfThenElseZero(mask.forInts(), bits.value); }

inline Mask noLanes() { return {hn::FirstN(kFloats, 0)}; }
inline Mask firstLanes(std::size_t count) { return {hn::FirstN(kFloats, std::min(count, kLanes))}; }
// clang-format on

/// Calls `visit` with each lane whose bit is set.
template <typename Visit>
HWY_INLINE void forEachLane(unsigned bits, const Visit& visit) {
    for (; bits != 0; bits &= bits - 1) {
        visit(static_cast<std::size_t>(std::countr_zero(bits)));
    }
}

/// Joins the numbers in registers. To load them as a vector just after they were stored would stall the processor.
template <typename Tag, typename NumberOf>
HWY_INLINE hn::Vec<Tag> joined(Tag tag, const NumberOf& numberOf, std::size_t first) {
    if constexpr (constexpr std::size_t count = hn::MaxLanes(Tag()); count == 4) {
        const auto at = [&](std::size_t lane) { return static_cast<float>(numberOf(first + lane)); };
        return hn::Dup128VecFromValues(tag, at(0), at(1), at(2), at(3));
    } else {
        const hn::Half<Tag> half;
        return hn::Combine(tag, joined(half, numberOf, first + count / 2), joined(half, numberOf, first));
    }
}

template <typename NumberOf>
HWY_INLINE Lanes lanesOf(const NumberOf& numberOf) {
    return joined(kFloats, numberOf, 0);
}

/// Close to exp(-x), and zero from x = 8 on.
inline Lanes decay(Lanes x) {
    const Lanes base = positivePart(1.0 - x * 0.125);
    const Lanes square = base * base;
    const Lanes fourth = square * square;
    return fourth * fourth;
}

/// A vector in each lane.
struct Vec2Lanes {
    Lanes x;
    Lanes y;

    Vec2Lanes() = default;
    Vec2Lanes(Lanes east, Lanes north) : x(east), y(north) {}
    explicit Vec2Lanes(Vec2 all) : x(all.x), y(all.y) {}

    void set(std::size_t lane, Vec2 vector) {
        x.set(lane, vector.x);
        y.set(lane, vector.y);
    }
};

// clang-format off
inline Vec2Lanes operator+(const Vec2Lanes& a, const Vec2Lanes& b) { return {a.x + b.x, a.y + b.y}; }
inline Vec2Lanes operator-(const Vec2Lanes& a, const Vec2Lanes& b) { return {a.x - b.x, a.y - b.y}; }
inline Vec2Lanes operator*(const Vec2Lanes& a, Lanes factor) { return {a.x * factor, a.y * factor}; }
inline Lanes dot(const Vec2Lanes& a, const Vec2Lanes& b) { return a.x * b.x + a.y * b.y; }
inline Lanes cross(const Vec2Lanes& a, const Vec2Lanes& b) { return a.x * b.y - a.y * b.x; }
inline Lanes squaredLength(const Vec2Lanes& a) { return dot(a, a); }
inline Lanes length(const Vec2Lanes& a) { return sqrt(dot(a, a)); }
inline Vec2Lanes leftOf(const Vec2Lanes& a) { return {-a.y, a.x}; }
inline Vec2Lanes unit(const Vec2Lanes& a) { return a * (1.0 / length(a)); }
// clang-format on

inline Vec2Lanes choose(Mask mask, const Vec2Lanes& chosen, const Vec2Lanes& other) {
    return {choose(mask, chosen.x, other.x), choose(mask, chosen.y, other.y)};
}

} // namespace clearway::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
