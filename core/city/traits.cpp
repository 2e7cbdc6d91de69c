#include "core/city/traits.h"

#include <array>

namespace clearway {
namespace {

// docs/method/walking.md gives the sources of these figures, and says which are assumed.
constexpr Range kHeight_m{1.55, 1.9};
constexpr Range kRadius_m{0.155, 0.185};
constexpr Range kSightRange_m{7, 10};
constexpr Range kSightAngle_deg{170, 200};
constexpr Range kStrideRatio{0.39, 0.43};
constexpr Range kReaction_s{0.25, 0.35};
constexpr Range kTolerance_s{2.5, 3.5};
constexpr Range kTurnRate_degs{240, 360};

constexpr double kOfficeSpeed_ms = 1.34;
constexpr double kSpeedDeviation_ms = 0.2;
constexpr double kMostDeviations = 2.5;
constexpr Range kUrgentSpeed_ms{2.3, 3.0};
constexpr Range kImpairedSpeed_ms{0.43, 1.06};
constexpr Range kSeatedHeight_m{1.2, 1.4};
constexpr double kWheelchairRadius_m = 0.4;

/// Free speed at 20, 30, ... 80 years: RiMEA's reading of Weidmann, and its last slope carried on to 80.
constexpr std::array kSpeedByDecade_ms{1.62, 1.54, 1.48, 1.41, 1.27, 1.07, 0.87};

/// Of the start delays in office drills (Lovreglio et al. 2019).
constexpr double kDelayLogDeviation = 0.967;
constexpr double kDelayWeibullShape = 1.195;
constexpr double kNormal95 = 1.6449;

double publicSpeed(Random& random) {
    const double decades = random.uniform(0, kSpeedByDecade_ms.size() - 1);
    const auto decade = static_cast<std::size_t>(decades);
    return std::lerp(kSpeedByDecade_ms[decade], kSpeedByDecade_ms[decade + 1], decades - static_cast<double>(decade));
}

double drawSpeed(const PopulationSettings& settings, Profile profile, Mobility mobility, Random random) {
    if (mobility != Mobility::Walker) {
        return random.uniform(kImpairedSpeed_ms.low, kImpairedSpeed_ms.high);
    }
    if (settings.ranges.speed_ms || profile == Profile::Urgent) {
        const Range range = settings.ranges.speed_ms.value_or(kUrgentSpeed_ms);
        return random.uniform(range.low, range.high);
    }
    const double mean = settings.mix == PopulationMix::Public ? publicSpeed(random) : kOfficeSpeed_ms;
    double deviations = kInfinity;
    while (std::abs(deviations) > kMostDeviations) {
        deviations = random.normal(0, 1);
    }
    return mean * (1 + deviations * kSpeedDeviation_ms / kOfficeSpeed_ms);
}

Mobility drawMobility(const PopulationSettings& settings, Random random) {
    const double draw = random.uniform();
    if (draw < settings.wheelchairShare) {
        return Mobility::Wheelchair;
    }
    return draw < settings.wheelchairShare + settings.slowShare ? Mobility::Slow : Mobility::Walker;
}

} // namespace

Traits drawTraits(const PopulationSettings& settings, Profile profile, RandomKey key, std::uint64_t person) {
    const auto draw = [&](std::string_view trait, Range range) {
        return Random(key, trait, person).uniform(range.low, range.high);
    };
    const TraitRanges& ranges = settings.ranges;
    const Mobility mobility = drawMobility(settings, Random(key, "mobility", person));
    const bool isSeated = mobility == Mobility::Wheelchair;
    return {.mobility = mobility,
            .height_m = draw("height", isSeated ? kSeatedHeight_m : ranges.height_m.value_or(kHeight_m)),
            .radius_m = isSeated ? kWheelchairRadius_m : draw("radius", ranges.radius_m.value_or(kRadius_m)),
            .speed_ms = drawSpeed(settings, profile, mobility, Random(key, "speed", person)),
            .sightRange_m = draw("sight range", ranges.sightRange_m.value_or(kSightRange_m)),
            .sightAngle_deg = draw("sight angle", ranges.sightAngle_deg.value_or(kSightAngle_deg)),
            .strideRatio = draw("stride", ranges.strideRatio.value_or(kStrideRatio)),
            .reaction_s = draw("reaction", ranges.reaction_s.value_or(kReaction_s)),
            .tolerance_s = draw("tolerance", ranges.tolerance_s.value_or(kTolerance_s)),
            .turnRate_degs = draw("turn rate", ranges.turnRate_degs.value_or(kTurnRate_degs))};
}

double drawDelay(const DelaySettings& settings, RandomKey key, std::uint64_t person) {
    Random random(key, "delay", person);
    double share = 0;
    switch (settings.distribution) {
    case DelayDistribution::Uniform:
        share = random.uniform();
        break;
    case DelayDistribution::LogNormal:
        share = std::exp(kDelayLogDeviation * (random.normal(0, 1) - kNormal95));
        break;
    case DelayDistribution::Weibull:
        share = std::pow(std::log(1 - random.uniform()) / std::log(0.05), 1 / kDelayWeibullShape);
        break;
    }
    return std::lerp(settings.range_s.low, settings.range_s.high, share);
}

} // namespace clearway
