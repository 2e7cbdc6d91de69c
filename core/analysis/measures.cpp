#include "core/analysis/measures.h"

#include "core/base/ranges.h"

#include <algorithm>
#include <array>

namespace clearway {
namespace {

using Figure = std::optional<double>;

int countOf(const Fates& fates, Outcome outcome) {
    return static_cast<int>(std::ranges::count(fates.people, outcome, &Fate::outcome));
}

/// Of the people who have one.
template <typename Get>
std::vector<double> figuresOf(const Fates& fates, const Get& get) {
    std::vector<double> figures;
    for (const Fate& fate : fates.people) {
        if (const Figure figure = std::invoke(get, fate)) {
            figures.push_back(*figure);
        }
    }
    return figures;
}

Figure meanOf(const std::vector<double>& values) {
    return values.empty() ? Figure() : sumOf(values) / static_cast<double>(values.size());
}

Figure shareOnTime_pct(const Fates& fates) {
    const auto isOnTime = [&](const Fate& fate) { return fate.arrival_s.value_or(kInfinity) <= fates.deadline_s; };
    return 100 * static_cast<double>(std::ranges::count_if(fates.people, isOnTime)) /
           static_cast<double>(fates.people.size());
}

/// Whoever does not arrive counts as the duration.
Figure meanTime_s(const Fates& fates) {
    std::vector<double> times_s = figuresOf(fates, &Fate::arrival_s);
    times_s.resize(fates.people.size(), fates.duration_s);
    return meanOf(times_s);
}

/// When 95 % of those who are not trapped have arrived.
Figure nearlyAllTime_s(const Fates& fates) {
    std::vector<double> times_s = figuresOf(fates, &Fate::arrival_s);
    std::ranges::sort(times_s);
    const std::size_t untrapped = fates.people.size() - static_cast<std::size_t>(countOf(fates, Outcome::Trapped));
    const std::size_t needed = (untrapped * 95 + 99) / 100;
    return needed == 0 || needed > times_s.size() ? Figure() : times_s[needed - 1];
}

template <auto Time>
Figure meanExposure_s(const Fates& fates) {
    return meanOf(figuresOf(fates, [](const Fate& fate) { return fate.exposure ? (*fate.exposure).*Time : Figure(); }));
}

constexpr std::array kMeasures{
    Measure{"ontime_pct", Goal::Higher, 1, shareOnTime_pct},
    Measure{kCutOff, Goal::Lower, 0.5, [](const Fates& fates) { return Figure(countOf(fates, Outcome::CutOff)); }},
    Measure{kMeanTime, Goal::Lower, 5, meanTime_s},
    Measure{"t95_s", Goal::Lower, 10, nearlyAllTime_s, true},
    Measure{"facade_s", Goal::Lower, 2, meanExposure_s<&Exposure::facade_s>},
    Measure{"road_s", Goal::Lower, 2, meanExposure_s<&Exposure::road_s>},
    Measure{"hull_m2", Goal::Neither, 0, [](const Fates& fates) { return fates.hull_m2; }},
    Measure{kEngineShare, Goal::Higher, 1, [](const Fates& fates) { return fates.engine_pct; }, false, false, false},
    Measure{kWheelShare, Goal::Higher, 1, [](const Fates& fates) { return fates.wheel_pct; }, false, false, false},
    Measure{kNoRoom, Goal::Lower, 0.5, [](const Fates& fates) { return fates.noRoom; }, false, true, false},
    Measure{kTrapped, Goal::Lower, 0.5, [](const Fates& fates) { return Figure(countOf(fates, Outcome::Trapped)); },
            false, true, false},
    // It does not rank, because it falls when the slowest no longer arrive.
    Measure{kMeanArrival, Goal::Neither, 0,
            [](const Fates& fates) { return meanOf(figuresOf(fates, &Fate::arrival_s)); }, false, true, false},
};

} // namespace

Fates fatesOf(std::span<const Journey> journeys, std::span<const Exposure> exposures, double duration_s) {
    Fates fates{.duration_s = duration_s, .deadline_s = duration_s};
    for (std::size_t person = 0; const Journey& journey : journeys) {
        const bool counts = journey.outcome == Outcome::Arrived && !exposures.empty();
        fates.people.push_back(
            {journey.outcome, journey.end_s, counts ? exposures[person] : std::optional<Exposure>()});
        ++person;
    }
    return fates;
}

std::span<const Measure> measures() {
    return kMeasures;
}

const Measure& measureNamed(std::string_view name) {
    return kMeasures.at(
        static_cast<std::size_t>(std::ranges::find(kMeasures, name, &Measure::name) - kMeasures.begin()));
}

Summary summarise(const Fates& fates) {
    Summary summary{.people = static_cast<int>(fates.people.size()),
                    .arrived = countOf(fates, Outcome::Arrived),
                    .cutOff = countOf(fates, Outcome::CutOff),
                    .trapped = countOf(fates, Outcome::Trapped),
                    .enRoute = countOf(fates, Outcome::EnRoute)};
    for (const Measure& measure : kMeasures) {
        if (const Figure value = fates.people.empty() && measure.needsCrowd ? Figure() : measure.of(fates)) {
            summary.values.emplace(measure.name, *value);
        }
    }
    return summary;
}

} // namespace clearway
