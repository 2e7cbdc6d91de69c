#pragma once

#include "core/replicate/run.h"
#include "core/study/paired.h"

#include <array>

/// The figures by which the layouts of one replicate are compared.
namespace clearway {

enum class Measure : std::uint8_t { OnTime, CutOff, MeanTime, NearlyAllTime, Facade, Road, HullArea };

struct MeasureRule {
    Measure measure;
    Goal goal;
    /// The least difference that matters, unless the measure is the headline. These are choices, not findings.
    double margin;
};

/// In the order of the enum.
inline constexpr std::array kMeasures{
    MeasureRule{Measure::OnTime, Goal::Higher, 1},    MeasureRule{Measure::CutOff, Goal::Lower, 0.5},
    MeasureRule{Measure::MeanTime, Goal::Lower, 5},   MeasureRule{Measure::NearlyAllTime, Goal::Lower, 10},
    MeasureRule{Measure::Facade, Goal::Lower, 2},     MeasureRule{Measure::Road, Goal::Lower, 2},
    MeasureRule{Measure::HullArea, Goal::Neither, 0},
};

/// Whom a score is of. From `Doubled` on it is everybody, in a run with twice the people or with one model swapped.
enum class Group : std::uint8_t {
    Everybody,
    Slow,
    Wheelchair,
    Doubled,
    Corridor,
    Grid,
    Field,
    Anticipation,
    Reynolds,
    SocialForce,
    Predictive,
};

inline constexpr std::array kGroups{Group::Everybody, Group::Slow,        Group::Wheelchair, Group::Doubled,
                                    Group::Corridor,  Group::Grid,        Group::Field,      Group::Anticipation,
                                    Group::Reynolds,  Group::SocialForce, Group::Predictive};

/// One group under one layout. A group that has nobody has no values.
struct Scores {
    int people = 0;
    int trapped = 0;
    std::array<std::optional<double>, kMeasures.size()> values;

    std::optional<double>& operator[](Measure measure) { return values.at(static_cast<std::size_t>(measure)); }
    const std::optional<double>& operator[](Measure measure) const {
        return values.at(static_cast<std::size_t>(measure));
    }
    friend bool operator==(const Scores&, const Scores&) = default;
};

/// The little of a run that its scores need, in the order of the people.
struct Fates {
    std::vector<Mobility> mobilities;
    /// Without their tracks.
    std::vector<Journey> journeys;
    std::vector<Exposure> exposures;
    std::optional<double> hull_m2;
};

Fates fatesOf(const RunResult& result);

/// For each layout, the scores of those of one mobility, or of everybody. Exposure is over the people who arrive under
/// every layout, so that stopping the most exposed is no gain.
std::vector<Scores> scoresOf(std::span<const Fates> layouts, std::optional<Mobility> mobility, double duration_s,
                             double deadline_s);

} // namespace clearway
