#include "core/prepare/parking/bay_stalls.h"

#include "core/geometry/length_index.h"
#include "core/geometry/overlay.h"
#include "core/geometry/polyline.h"

namespace clearway {
namespace {

/// Surveys often map a bay without its gutter and kerbstone, so cars overhang one as narrow as this.
constexpr double kNarrowestBay_m = 1.3;
/// A strip that is wide enough somewhere is meant for cars, so its row runs on where it narrows to this.
constexpr double kNarrowestWaist_m = 1;
/// A strip deeper than this holds more than one row.
constexpr double kDeepestStrip_m = 8;
constexpr double kAisle_m = 6;
/// A car park takes about 25 m2 a stall. With this much, most of it is still empty.
constexpr double kSparse_m2 = 80;
/// How far an unevenly drawn outline may cut into a stall.
constexpr double kDrawingError_m = 0.2;
constexpr double kShrinkStep_m = 0.1;
/// A polygon no longer than this is one space, and its stall's corners may stick out of it by this much more.
constexpr double kLongestSpace_m = 8;
constexpr double kSlantedCorner_m = 0.4;

/// The width of the widest disc that fits, to 2 cm, which is a strip's depth however it bends or tapers.
double depthOf(const Shape& bay) {
    double fits = 0;
    double tooWide = 2 * kDeepestStrip_m;
    while (tooWide - fits > 0.02) {
        const double middle = (fits + tooWide) / 2;
        (buffered(bay, -middle / 2).empty() ? tooWide : fits) = middle;
    }
    return fits;
}

/// The outline, cut at its corners, longest first.
std::vector<Polyline> sidesOf(const Shape& bay) {
    constexpr double kCosineOfCorner = 0.9;
    std::vector<Polyline> sides;
    Vec2 heading;
    forEachEdge(bay, [&](const Segment& edge) {
        const Vec2 next = unit(edge.to - edge.from);
        if (sides.empty() || sides.back().back() != edge.from || dot(heading, next) < kCosineOfCorner) {
            sides.push_back({edge.from});
        }
        sides.back().push_back(edge.to);
        heading = next;
    });
    // Whole centimetres, so that rounding does not choose between the equal sides of a rectangle.
    std::ranges::stable_sort(sides, std::greater{},
                             [](const Polyline& side) { return std::lround(100 * length(side)); });
    return sides;
}

StallSize sizeForStrip(Parking parking, double depth_m, double length_m, const RegionalSizes& sizes) {
    const bool isDeep = depth_m >= kShortestStall_m;
    StallSize size = sizes.stall(parking == Parking::Unknown ? Parking::Perpendicular : parking);
    if (!isDeep || size.angle_deg == 0) {
        size = sizes.parallel;
        size.width_m = std::min(size.width_m, depth_m);
        size.length_m = std::clamp(length_m, kShortestStall_m, size.length_m);
    } else {
        const double fitting_m = (depth_m - size.width_m * size.turn().x) / size.turn().y;
        size.length_m = std::clamp(fitting_m, kShortestStall_m, size.length_m);
    }
    return size;
}

/// Both edges of each aisle that is mapped through the car park.
std::vector<Polyline> kerbsOfAisles(const Shape& park, const StallSpace& space) {
    std::vector<Polyline> kerbs;
    for (const Segment& aisle : space.centreLinesNear(bounds(park))) {
        if (distance(aisle.from, aisle.to) > kAisle_m && contains(park, aisle.at(0.5))) {
            kerbs.push_back(shiftedLeft({aisle.from, aisle.to}, kAisle_m / 2));
            kerbs.push_back(shiftedLeft({aisle.to, aisle.from}, kAisle_m / 2));
        }
    }
    std::ranges::stable_sort(kerbs, std::greater{}, [](const Polyline& kerb) { return std::lround(length(kerb)); });
    return kerbs;
}

/// Rows parallel to the longest side, in the order row, aisle, row, row, aisle.
std::vector<Polyline> kerbsOfPlan(const Shape& park, const Polyline& side, double rowDepth_m, double shift_m) {
    const Vec2 heading = unit(side.back() - side.front(), {1, 0});
    Box span;
    for (const Vec2 corner : park.front().outer) {
        span.add(Vec2{dot(corner - side.front(), heading), cross(heading, corner - side.front())});
    }
    const double period_m = 2 * rowDepth_m + kAisle_m;
    std::vector<Polyline> kerbs;
    for (auto period = std::lround(std::floor(span.low.y / period_m) - 1);
         static_cast<double>(period) * period_m < span.high.y; ++period) {
        for (const double within_m : {0.0, rowDepth_m + kAisle_m}) {
            const double across_m = static_cast<double>(period) * period_m + within_m + shift_m;
            kerbs.push_back({side.front() + rotated({span.low.x, across_m}, heading),
                             side.front() + rotated({span.high.x, across_m}, heading)});
        }
    }
    return kerbs;
}

/// The plan, shifted across its rows so that the most of them fits. An outline is seldom a true rectangle.
std::vector<Polyline> kerbsOfBestPlan(const Shape& park, const Polyline& side, double rowDepth_m) {
    constexpr double kStep_m = 0.5;
    constexpr double kGainWorthAShift = 1.05;
    const LengthIndex inside(park);
    std::vector<Polyline> best;
    double most_m = 0;
    for (int step = 0; step * kStep_m < 2 * rowDepth_m + kAisle_m; ++step) {
        std::vector<Polyline> kerbs = kerbsOfPlan(park, side, rowDepth_m, step * kStep_m);
        double rows_m = 0;
        for (const Polyline& kerb : kerbs) {
            const Polyline near = shiftedLeft(kerb, kDrawingError_m);
            const Polyline far = shiftedLeft(kerb, rowDepth_m - kDrawingError_m);
            rows_m += std::min(inside.lengthInside({near[0], near[1]}), inside.lengthInside({far[0], far[1]}));
        }
        if (rows_m > kGainWorthAShift * most_m) {
            most_m = rows_m;
            best = std::move(kerbs);
        }
    }
    return best;
}

bool blocksAisle(const TurnedBox& stall, const StallSpace& space) {
    return std::ranges::any_of(space.centreLinesNear(stall.bounds()), [&](const Segment& aisle) {
        return TurnedBox::along(aisle, kAisle_m - 2 * kDrawingError_m).overlaps(stall);
    });
}

bool liesIn(const Shape& bay, const TurnedBox& stall) {
    return contains(bay, stall.centre) && !outlineCuts(bay, stall.grown(-kDrawingError_m));
}

/// The stall of a row that runs along `heading`, with another width and its kerb side where it was.
TurnedBox withWidth(TurnedBox stall, Vec2 heading, double width_m) {
    stall.centre += leftOf(heading) * ((width_m - stall.width) / 2);
    stall.width = width_m;
    return stall;
}

/// Where a strip narrows, a parallel stall narrows with it, and then overhangs both its edges.
std::optional<TurnedBox> narrowedToFit(const Shape& strip, const TurnedBox& stall, Vec2 heading, double narrowest_m) {
    for (int step = 0; stall.width - step * kShrinkStep_m >= std::min(narrowest_m, stall.width); ++step) {
        if (TurnedBox narrower = withWidth(stall, heading, stall.width - step * kShrinkStep_m);
            liesIn(strip, narrower)) {
            narrower.width = std::max(narrower.width, kNarrowestStall_m);
            return narrower;
        }
    }
    return std::nullopt;
}

/// Where a strip narrows, a stall that points at the kerb loses its tail.
std::optional<TurnedBox> shortenedToFit(const Shape& strip, TurnedBox stall) {
    while (!liesIn(strip, stall)) {
        stall.length -= kShrinkStep_m;
        stall.centre += stall.axis * (kShrinkStep_m / 2);
        if (stall.length < kShortestStall_m) {
            return std::nullopt;
        }
    }
    return stall;
}

class BayFiller {
public:
    BayFiller(const Shape& shape, StallSpace& space) : shape_(shape), sides_(sidesOf(shape)), space_(space) {}

    [[nodiscard]] double longestSide_m() const { return length(sides_.front()); }

    /// No stall is put where the strip is narrower than `narrowest_m`.
    void fillStrip(const StallSize& size, const RegionalSizes& sizes, double narrowest_m) {
        const auto narrowed = [&](const TurnedBox& stall, Vec2 heading) {
            return narrowedToFit(shape_, stall, heading, narrowest_m + kDrawingError_m);
        };
        if (size.angle_deg == 0) {
            fillAlong(sides_, size, narrowed);
            // What is left between two trees, or at the end, may still hold a car that is parked tightly.
            fillAlong(sides_, {sizes.carLength_m, size.width_m, 0}, narrowed);
            return;
        }
        fillAlong(sides_, size, [&](const TurnedBox& stall, Vec2) { return shortenedToFit(shape_, stall); });
        // Where the strip grows too shallow for those, cars stand lengthwise.
        fillAlong(sides_, sizes.parallel, [&](const TurnedBox& stall, Vec2 heading) {
            const bool isDeep = liesIn(shape_, withWidth(stall, heading, kShortestStall_m + kDrawingError_m));
            return isDeep ? std::nullopt : narrowed(stall, heading);
        });
    }

    /// One angled space is often drawn as a parallelogram, in which no stall fits. Its car stands in the middle.
    void fillSlantedSpace(double length_m, double width_m) {
        if (!stalls_.empty() || length_m > kLongestSpace_m) {
            return;
        }
        const Vec2 axis = unit(sides_.front().back() - sides_.front().front(), {1, 0});
        TurnedBox stall{centroid(shape_), axis, length_m, width_m};
        for (; stall.length >= kShortestStall_m && stalls_.empty(); stall.length -= kShrinkStep_m) {
            if (liesIn(shape_, stall.grown(-kSlantedCorner_m)) && space_.isFree(stall)) {
                space_.take(stall);
                stalls_.push_back(stall);
            }
        }
    }

    void fillCarPark(const StallSize& size, const StallSize& parallel) {
        const auto offAisles = [&](const TurnedBox& stall, Vec2) {
            return liesIn(shape_, stall) && !blocksAisle(stall, space_) ? std::optional(stall) : std::nullopt;
        };
        const auto isSparse = [&] { return static_cast<double>(stalls_.size()) * kSparse_m2 < area(shape_); };
        fillAlong(kerbsOfAisles(shape_, space_), size, offAisles);
        // A mapped aisle often leaves no whole row beside it. Then the rows are planned afresh, and last laid
        // lengthwise.
        if (isSparse()) {
            fillAlong(kerbsOfBestPlan(shape_, sides_.front(), size.depth_m()), size, offAisles);
        }
        if (isSparse()) {
            fillAlong(sides_, parallel, offAisles);
        }
    }

    std::vector<TurnedBox> finish() { return std::move(stalls_); }

private:
    void fillAlong(const std::vector<Polyline>& kerbs, const StallSize& size, const StallSpace::Fit& fit) {
        for (const Polyline& kerb : kerbs) {
            for (const StallSpace::Placed& placed : space_.fill({kerb, size}, fit)) {
                stalls_.push_back(placed.stall);
            }
        }
    }

    const Shape& shape_;
    std::vector<Polyline> sides_;
    StallSpace& space_;
    std::vector<TurnedBox> stalls_;
};

} // namespace

std::vector<TurnedBox> fillBay(const Polygon& bay, Parking parking, const RegionalSizes& sizes, StallSpace& space) {
    const double mapped_m = depthOf({bay});
    if (mapped_m < kNarrowestBay_m) {
        return {};
    }
    const double depth_m = std::max(mapped_m, kNarrowestStall_m);
    const double added_m = depth_m - mapped_m;
    const Shape shape = added_m > 0 ? buffered(Shape{bay}, added_m / 2, Corners::Sharp) : Shape{bay};
    BayFiller filler(shape, space);
    const StallSize size = sizeForStrip(parking, depth_m, filler.longestSide_m(), sizes);
    if (depth_m > kDeepestStrip_m) {
        filler.fillCarPark(size, sizes.parallel);
    } else {
        filler.fillStrip(size, sizes, kNarrowestWaist_m + added_m);
        filler.fillSlantedSpace(area(bay) / mapped_m, size.width_m);
    }
    return filler.finish();
}

} // namespace clearway
