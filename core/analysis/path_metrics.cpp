#include "core/analysis/path_metrics.h"

#include "core/base/ranges.h"

#include <boost/math/distributions/students_t.hpp>

#include <ranges>

namespace clearway {
namespace {

constexpr std::size_t kDividersToADoubling = 8;
constexpr double kLongestDividerShare = 0.5;
/// A vertex this near to the line through its neighbours is off it only by the rounding of map coordinates.
constexpr double kStraight_m = 1e-6;
/// Cosines that deviate less than this differ only by rounding.
constexpr double kLeastCosineDeviation = 1e-7;

double meanOf(std::span<const double> values) {
    return sumOf(values) / static_cast<double>(values.size());
}

/// The sum of the products of two series' departures from their means.
double comoment(std::span<const double> a, std::span<const double> b) {
    const double meanA = meanOf(a);
    const double meanB = meanOf(b);
    double sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        sum += (a[i] - meanA) * (b[i] - meanB);
    }
    return sum;
}

double twoSidedChance(double t, double degreesOfFreedom) {
    return 2 * boost::math::cdf(boost::math::students_t(degreesOfFreedom), -std::abs(t));
}

/// A line as dividers measure it.
struct Measure {
    double wholeSteps_m = 0;
    /// The straight distance from the last step to the end.
    double rest_m = 0;

    [[nodiscard]] double total_m() const { return wholeSteps_m + rest_m; }
};

/// Each step ends where the line first leaves the circle around the end of the step before.
template <typename Points>
void addWalk(Measure& measure, const Points& points, double divider_m) {
    Vec2 foot = points.front();
    Vec2 from = foot;
    for (const Vec2 to : points) {
        if (squaredLength(to - foot) >= divider_m * divider_m) {
            const Vec2 along = unit(to - from);
            const double aside = cross(along, foot - from);
            const double exit =
                dot(along, foot - from) + std::sqrt(std::max(0.0, divider_m * divider_m - aside * aside));
            // The further steps on this segment are counted at once, so short dividers cost no more than long ones.
            const double further = std::max(0.0, std::floor((distance(from, to) - exit) / divider_m));
            foot = from + along * (exit + further * divider_m);
            measure.wholeSteps_m += (1 + further) * divider_m;
        }
        from = to;
    }
    measure.rest_m += distance(foot, points.back());
}

/// Logarithms, of each divider's length and of the path's by it. The fractal mean's line is fitted to the mean of the
/// two walks' logarithms, so its slope is the mean of their slopes.
struct Series {
    std::vector<double> divider;
    std::vector<double> plain;
    std::vector<double> mean;

    void add(std::span<const Polyline> parts, double divider_m) {
        Measure forwards;
        Measure backwards;
        for (const Polyline& part : parts) {
            addWalk(forwards, part, divider_m);
            addWalk(backwards, part | std::views::reverse, divider_m);
        }
        divider.push_back(std::log(divider_m));
        plain.push_back(std::log(forwards.wholeSteps_m));
        mean.push_back((std::log(forwards.total_m()) + std::log(backwards.total_m())) / 2);
    }

    [[nodiscard]] FractalDimension fit(std::size_t first, std::size_t count) const {
        const auto x = std::span(divider).subspan(first, count);
        const double spread = comoment(x, x);
        const auto dimensionOf = [&](std::span<const double> lengths) {
            const auto y = lengths.subspan(first, count);
            const double slope = comoment(x, y) / spread;
            const double residual = std::max(0.0, comoment(y, y) - slope * slope * spread);
            return PathEstimate{1 - slope, std::sqrt(residual / static_cast<double>(count - 2) / spread)};
        };
        return {{std::exp(x.front()), std::exp(x.back())}, dimensionOf(plain), dimensionOf(mean)};
    }
};

/// The longest dividers that take a step from either end of some part.
double reachOf(std::span<const Polyline> parts) {
    double reach_m = 0;
    for (const Polyline& part : parts) {
        double fromStart_m = 0;
        double fromEnd_m = 0;
        for (const Vec2 point : part) {
            fromStart_m = std::max(fromStart_m, distance(point, part.front()));
            fromEnd_m = std::max(fromEnd_m, distance(point, part.back()));
        }
        reach_m = std::max(reach_m, std::min(fromStart_m, fromEnd_m));
    }
    return reach_m;
}

struct Turns {
    std::vector<double> cosines;
    /// The pairs of successive cosines.
    std::vector<double> earlier;
    std::vector<double> later;
    double sidedPairs = 0;
    double sameSidedPairs = 0;

    void add(const Polyline& part) {
        double lastSide = 0;
        for (std::size_t i = 2; i < part.size(); ++i) {
            const Vec2 in = part[i - 1] - part[i - 2];
            const Vec2 out = part[i] - part[i - 1];
            const double cosine = std::clamp(dot(unit(in), unit(out)), -1.0, 1.0);
            if (i > 2) {
                earlier.push_back(cosines.back());
                later.push_back(cosine);
            }
            cosines.push_back(cosine);
            if (const double side = cross(in, out); std::abs(side) > kStraight_m * (length(in) + length(out))) {
                sidedPairs += lastSide != 0 ? 1 : 0;
                sameSidedPairs += side * lastSide > 0 ? 1 : 0;
                lastSide = side;
            }
        }
    }
};

std::optional<TestedEstimate> sameSideOf(const Turns& turns) {
    const double pairs = turns.sidedPairs;
    if (pairs == 0) {
        return std::nullopt;
    }
    const double share = turns.sameSidedPairs / pairs;
    const double error = std::sqrt(share * (1 - share) / pairs);
    // Where all pairs agree there is no t, and the chance is that of a coin.
    return TestedEstimate{{share, error},
                          error > 0 ? twoSidedChance((share - 0.5) / error, pairs - 1) : std::exp2(1 - pairs)};
}

std::optional<TestedEstimate> correlationOf(const Turns& turns) {
    if (turns.earlier.size() < 3) {
        return std::nullopt;
    }
    const auto freedom = static_cast<double>(turns.earlier.size() - 1);
    const double before = comoment(turns.earlier, turns.earlier);
    const double after = comoment(turns.later, turns.later);
    if (std::sqrt(std::min(before, after) / freedom) < kLeastCosineDeviation) {
        return std::nullopt;
    }
    const double correlation = std::clamp(comoment(turns.earlier, turns.later) / std::sqrt(before * after), -1.0, 1.0);
    const double error = 1 / std::sqrt(freedom);
    return TestedEstimate{{correlation, error}, twoSidedChance(correlation / error, freedom)};
}

} // namespace

std::vector<Polyline> joinedParts(std::span<const Polyline> parts) {
    std::vector<Polyline> joined;
    for (const Polyline& part : parts) {
        if (!joined.empty() && joined.back().back() == part.front()) {
            joined.back().insert(joined.back().end(), part.begin() + 1, part.end());
        } else {
            joined.push_back(part);
        }
    }
    return joined;
}

Fractality fractalityOf(std::span<const Polyline> parts, Scales scales, const Progress& progress) {
    // Every path gets the same dividers, so that paths can be compared scale by scale.
    const double doublings = std::log2(scales.most_m / scales.least_m);
    const double intervals = std::round(std::max(1.0, doublings) * kDividersToADoubling);
    const double longest_m = kLongestDividerShare * reachOf(parts);
    Series series;
    for (int index = 0; index <= intervals; ++index) {
        progress.throwIfCancelled();
        const double divider_m = scales.least_m * std::exp2(doublings * index / intervals);
        if (divider_m > longest_m) {
            break;
        }
        series.add(parts, divider_m);
    }
    Fractality found;
    const std::size_t count = series.divider.size();
    if (count > kDividersToADoubling) {
        found.whole = series.fit(0, count);
    }
    for (std::size_t first = 0; first + kDividersToADoubling < count; first += kDividersToADoubling / 2) {
        found.byScale.push_back(series.fit(first, kDividersToADoubling + 1));
    }
    return found;
}

Turning turningOf(std::span<const Polyline> parts) {
    Turns turns;
    for (const Polyline& part : parts) {
        turns.add(part);
    }
    Turning found{.sameSide = sameSideOf(turns), .cosineCorrelation = correlationOf(turns)};
    if (!turns.cosines.empty()) {
        found.meanCosine = meanOf(turns.cosines);
    }
    if (const auto count = static_cast<double>(turns.cosines.size()); count > 1) {
        const double deviation = std::sqrt(comoment(turns.cosines, turns.cosines) / (count - 1));
        found.cosineDeviation = deviation;
        found.meanCosineError = deviation / std::sqrt(count);
    }
    return found;
}

} // namespace clearway
