#pragma once

#if defined(__SSE2__) || defined(_M_X64)
#include "core/geometry/lanes_sse2.h"
#define CLEARWAY_LANES sse2
#else
#include "core/geometry/lanes_plain.h"
#define CLEARWAY_LANES plain
#endif

#include <cstdint>

/// Four neighbours or edges are weighed at a time, one in each lane, with no branch for any of them.
namespace clearway {

using CLEARWAY_LANES::Lanes;
using CLEARWAY_LANES::Mask;

inline constexpr std::size_t kLanes = 4;

inline Mask operator>(Lanes a, Lanes b) {
    return b < a;
}

inline Lanes& operator+=(Lanes& a, Lanes b) {
    return a = a + b;
}

inline Lanes positivePart(Lanes a) {
    return max(a, 0.0);
}

/// Held between 0 and 1.
inline Lanes saturated(Lanes a) {
    return positivePart(min(a, 1.0));
}

/// The lanes before this one.
inline Mask firstLanes(std::ptrdiff_t count) {
    return Lanes(0, 1, 2, 3) < static_cast<double>(count);
}

/// The lanes whose bits are set in a mask, in order.
struct SetLanes {
    std::array<std::uint32_t, kLanes> lanes{};
    std::size_t count = 0;
};

inline constexpr auto kSetLanes = [] {
    std::array<SetLanes, 1U << kLanes> byBits{};
    for (unsigned bits = 0; bits < byBits.size(); ++bits) {
        for (std::uint32_t lane = 0; lane < kLanes; ++lane) {
            byBits[bits].lanes[byBits[bits].count] = lane;
            byBits[bits].count += bits >> lane & 1U;
        }
    }
    return byBits;
}();

/// A vector in each lane.
struct Vec2Lanes {
    Lanes x;
    Lanes y;

    Vec2Lanes() = default;
    Vec2Lanes(Lanes east, Lanes north) : x(east), y(north) {}
    Vec2Lanes(Vec2 all) : x(all.x), y(all.y) {}
    Vec2Lanes(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
        const std::array<Lanes, 2> both = Lanes::unzipped(a, b, c, d);
        x = both[0];
        y = both[1];
    }

    friend Vec2Lanes operator+(const Vec2Lanes& a, const Vec2Lanes& b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2Lanes operator-(const Vec2Lanes& a, const Vec2Lanes& b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2Lanes operator*(const Vec2Lanes& a, Lanes factor) { return {a.x * factor, a.y * factor}; }
    friend Lanes dot(const Vec2Lanes& a, const Vec2Lanes& b) { return a.x * b.x + a.y * b.y; }
    friend Lanes cross(const Vec2Lanes& a, const Vec2Lanes& b) { return a.x * b.y - a.y * b.x; }
    friend Lanes squaredLength(const Vec2Lanes& a) { return dot(a, a); }
};

/// Close to exp(-x), and zero from x = 8 on.
template <typename Number>
Number decay(Number x) {
    using std::max;
    const Number base = max(1.0 - x * 0.125, Number(0.0));
    const Number square = base * base;
    const Number fourth = square * square;
    return fourth * fourth;
}

} // namespace clearway
