#pragma once

#include "core/geometry/lanes-inl.h"
#include "core/geometry/shape.h"

#include <optional>

/// Convex rings that run anticlockwise. Fragments are cut far too often for GEOS.
namespace clearway {

/// The part on the left of the line through `cut`. It may be empty.
Ring leftPart(const Ring& convex, const Segment& cut);
Ring rightPart(const Ring& convex, const Segment& cut);

/// The stretch of the segment that lies inside, unless it only grazes the outline.
std::optional<Segment> stretchInside(const Ring& convex, const Segment& segment);

/// Measures from many points to one outline, several edges at a time.
class Gaps {
public:
    void measureTo(const Ring& outline);

    [[nodiscard]] double from(Vec2 point) const {
        using namespace HWY_NAMESPACE;
        const Vec2Lanes place(point - origin_);
        Lanes squared = kInfinity;
        for (const Edges& four : edges_) {
            const Vec2Lanes offset = place - four.from;
            const Lanes share = saturated(dot(offset, four.along) * four.perSquaredLength);
            squared = min(squared, squaredLength(offset - four.along * share));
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

/// The width of a strip, or half that of a square. Zero for an empty ring.
double slenderWidth(const Ring& convex);

/// Cuts off the least corners until at most so many are left, and none is nearly flat or nearly doubled.
Ring withFewerCorners(Ring convex, std::size_t most);

} // namespace clearway
