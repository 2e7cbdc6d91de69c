#pragma once

#include "core/geometry/lanes-inl.h"
#include "core/geometry/shape.h"

namespace clearway {

/// Measures from many points to one outline, several edges at a time.
class Gaps {
public:
    void measureTo(const Ring& outline);

    [[nodiscard]] double from(Vec2 point) const {
        using namespace HWY_NAMESPACE;
        const Vec2Lanes place(point - origin_);
        Lanes squared = kInfinity;
        for (const Edges& some : edges_) {
            const Vec2Lanes offset = place - some.from;
            const Lanes share = saturated(dot(offset, some.along) * some.perSquaredLength);
            squared = min(squared, squaredLength(offset - some.along * share));
        }
        return std::sqrt(least(squared));
    }

private:
    struct Edges {
        HWY_NAMESPACE::Vec2Lanes from;
        HWY_NAMESPACE::Vec2Lanes along;
        HWY_NAMESPACE::Lanes perSquaredLength;
    };

    Vec2 origin_;
    std::vector<Edges> edges_;
};

} // namespace clearway
