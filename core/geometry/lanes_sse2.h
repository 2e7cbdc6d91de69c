#pragma once

#include "core/geometry/vec2.h"

#include <array>
#include <emmintrin.h>

/// Four floats at once, in the instructions that every x86-64 has. lanes_plain.h says what each operation means.
namespace clearway::sse2 {

struct Mask {
    __m128 value;

    [[nodiscard]] unsigned bits() const { return static_cast<unsigned>(_mm_movemask_ps(value)); }
    friend Mask operator&(Mask a, Mask b) { return {_mm_and_ps(a.value, b.value)}; }
    friend Mask operator|(Mask a, Mask b) { return {_mm_or_ps(a.value, b.value)}; }
};

struct Lanes {
    __m128 value;

    Lanes() = default;
    Lanes(double all) : value(_mm_set1_ps(static_cast<float>(all))) {}
    Lanes(float a, float b, float c, float d) : value(_mm_setr_ps(a, b, c, d)) {}
    explicit Lanes(__m128 each) : value(each) {}

    static Lanes loaded(const float* four) { return Lanes(_mm_loadu_ps(four)); }

    static std::array<Lanes, 2> unzipped(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
        const auto narrowed = [](Vec2 pair) { return _mm_cvtpd_ps(_mm_setr_pd(pair.x, pair.y)); };
        const __m128 first = _mm_unpacklo_ps(narrowed(a), narrowed(b));
        const __m128 second = _mm_unpacklo_ps(narrowed(c), narrowed(d));
        return {Lanes(_mm_movelh_ps(first, second)), Lanes(_mm_movehl_ps(second, first))};
    }

    void store(float* four) const { _mm_storeu_ps(four, value); }

    [[nodiscard]] std::array<float, 4> each() const {
        std::array<float, 4> floats{};
        _mm_storeu_ps(floats.data(), value);
        return floats;
    }

    friend Lanes operator+(Lanes a, Lanes b) { return Lanes(_mm_add_ps(a.value, b.value)); }
    friend Lanes operator-(Lanes a, Lanes b) { return Lanes(_mm_sub_ps(a.value, b.value)); }
    friend Lanes operator*(Lanes a, Lanes b) { return Lanes(_mm_mul_ps(a.value, b.value)); }
    friend Lanes operator/(Lanes a, Lanes b) { return Lanes(_mm_div_ps(a.value, b.value)); }
    friend Mask operator<(Lanes a, Lanes b) { return {_mm_cmplt_ps(a.value, b.value)}; }
    friend Mask operator<=(Lanes a, Lanes b) { return {_mm_cmple_ps(a.value, b.value)}; }
    friend Lanes min(Lanes a, Lanes b) { return Lanes(_mm_min_ps(a.value, b.value)); }
    friend Lanes max(Lanes a, Lanes b) { return Lanes(_mm_max_ps(a.value, b.value)); }
    friend Lanes sqrt(Lanes a) { return Lanes(_mm_sqrt_ps(a.value)); }
    friend Lanes abs(Lanes a) { return Lanes(_mm_andnot_ps(_mm_set1_ps(-0.0F), a.value)); }
    friend Lanes onlyWhere(Mask mask, Lanes a) { return Lanes(_mm_and_ps(mask.value, a.value)); }

    friend Lanes choose(Mask mask, Lanes chosen, Lanes other) {
        return Lanes(_mm_or_ps(_mm_and_ps(mask.value, chosen.value), _mm_andnot_ps(mask.value, other.value)));
    }

    friend double sum(Lanes a) {
        const __m128 pairs = _mm_add_ps(a.value, _mm_movehl_ps(a.value, a.value));
        return _mm_cvtss_f32(_mm_add_ss(pairs, _mm_shuffle_ps(pairs, pairs, 1)));
    }

    friend double least(Lanes a) {
        const __m128 pairs = _mm_min_ps(a.value, _mm_movehl_ps(a.value, a.value));
        return _mm_cvtss_f32(_mm_min_ss(pairs, _mm_shuffle_ps(pairs, pairs, 1)));
    }
};

} // namespace clearway::sse2
