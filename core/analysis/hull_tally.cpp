#include "core/analysis/hull_tally.h"

#include "core/analysis/sample_pass.h"
#include "core/base/ranges.h"

namespace clearway {
namespace {

template <typename Total, typename Divisor>
std::optional<double> ratio(Total total, Divisor divisor) {
    return divisor > 0 ? std::optional(static_cast<double>(total) / static_cast<double>(divisor)) : std::nullopt;
}

/// An index gives a shared corner to the first of its polygons, and a small hull may have no other sample.
Shape smallestFirst(Shape hulls) {
    std::vector<std::pair<double, Polygon*>> byArea =
        transformed(hulls, [](Polygon& hull) { return std::pair(area(hull), &hull); });
    std::ranges::sort(byArea);
    return transformed(byArea, [](const auto& entry) { return std::move(*entry.second); });
}

} // namespace

HullTally::HullTally(Shape hulls, double alpha_m, std::size_t people)
    : hulls_(smallestFirst(std::move(hulls))), alpha_m_(alpha_m), index_(ShapeIndex::fine(hulls_)),
      countsOfHull_(hulls_.size()), zoneOfPath_(people) {}

void HullTally::Sums::add(const Sample& sample) {
    ++samples;
    speed_ms += sample.speed_ms;
    if (sample.isThreatened()) {
        ++threats;
        angle_deg += sample.threatAngle_deg;
        offAxis_deg += std::abs(sample.threatAngle_deg);
        closingSpeed_ms += sample.closingSpeed_ms;
    }
}

void HullTally::add(std::span<const Sample> samples) {
    for (std::size_t first = 0; first < samples.size(); first += kSamplesAtOnce) {
        addFew(samples.subspan(first, std::min(kSamplesAtOnce, samples.size() - first)));
    }
}

void HullTally::addFew(std::span<const Sample> samples) {
    const std::vector<std::uint32_t> hulls = index_.polygonsAt(transformed(samples, &Sample::position));
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const Sample& sample = samples[index];
        std::optional<Zone>& zone = zoneOfPath_.at(sample.person.index());
        if (const std::uint32_t hull = hulls[index]; hull != ShapeIndex::kNoPolygon) {
            ++countsOfHull_[hull].samples;
            countsOfHull_[hull].clear += sample.isClear() ? 1 : 0;
            inside_.add(sample);
            zone = Zone::Inside;
        } else {
            outside_.add(sample);
            zone = zone.value_or(Zone::Outside);
        }
    }
}

std::vector<Hull> HullTally::hulls(double leastClearShare) const {
    std::vector<Hull> kept;
    for (std::size_t index = 0; index < hulls_.size(); ++index) {
        const std::optional<double> share = ratio(countsOfHull_[index].clear, countsOfHull_[index].samples);
        if (share && *share >= leastClearShare) {
            kept.push_back(measuredHull(hulls_[index], alpha_m_));
            kept.back().clear_pct = 100 * *share;
        }
    }
    numberBySize(kept);
    return kept;
}

PathStats HullTally::pathStats(Zone zone, std::span<const Journey> journeys, double hullArea_m2) const {
    int paths = 0;
    double length_m = 0;
    for (std::size_t person = 0; person < journeys.size(); ++person) {
        if (zoneOfPath_.at(person) == zone) {
            ++paths;
            length_m += journeys[person].path_m;
        }
    }
    const Sums& sums = zone == Zone::Inside ? inside_ : outside_;
    const std::optional<double> meanPath_m = ratio(length_m, paths);
    const double walked_m = sums.speed_ms * kAnalysisInterval_s;
    return {.alpha_m = alpha_m_,
            .zone = zone,
            .samples = sums.samples,
            .speed_ms = ratio(sums.speed_ms, sums.samples),
            .threats = sums.threats,
            .threatAngle_deg = ratio(sums.angle_deg, sums.threats),
            .threatOffAxis_deg = ratio(sums.offAxis_deg, sums.threats),
            .closingSpeed_ms = ratio(sums.closingSpeed_ms, sums.threats),
            .paths = paths,
            .meanPath_m = meanPath_m,
            .threatsPerPath = ratio(sums.threats, paths),
            .threatsPerMeanLength = ratio(sums.threats, meanPath_m.value_or(0)),
            .threatsPerArea = zone == Zone::Inside ? ratio(sums.threats, hullArea_m2) : std::nullopt,
            .walked_m = walked_m,
            .threatsPerMetre = ratio(sums.threats, walked_m)};
}

HullStats hullStats(std::span<const Hull> hulls, double alpha_m) {
    HullStats stats{.alpha_m = alpha_m, .count = static_cast<int>(hulls.size())};
    double sumOfRatios = 0;
    for (const Hull& hull : hulls) {
        stats.totalArea_m2 += hull.area_m2;
        stats.totalPerimeter_m += hull.perimeter_m;
        stats.maxArea_m2 = std::max(stats.maxArea_m2.value_or(0), hull.area_m2);
        stats.maxPerimeter_m = std::max(stats.maxPerimeter_m.value_or(0), hull.perimeter_m);
        sumOfRatios += hull.perimeter_m / hull.area_m2;
    }
    stats.meanArea_m2 = ratio(stats.totalArea_m2, stats.count);
    stats.meanPerimeter_m = ratio(stats.totalPerimeter_m, stats.count);
    stats.meanPerimeterToArea = ratio(sumOfRatios, stats.count);
    stats.totalPerimeterToArea = ratio(stats.totalPerimeter_m, stats.totalArea_m2);
    return stats;
}

} // namespace clearway
