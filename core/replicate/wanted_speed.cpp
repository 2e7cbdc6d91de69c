#include "core/replicate/wanted_speed.h"

#include "core/base/ranges.h"
#include "core/behaviour/ties.h"
#include "core/geometry/cell_index.h"

namespace clearway {
namespace {

constexpr double kIndexCell_m = 16;

/// Until they have met, a helper may stand and wait, and a dependant goes at their own pace.
double speedInFamily(const Sample& sample, const RunResult& result) {
    const Person& person = result.people[sample.person.index()];
    const std::vector<Experience>& experiences = result.record.experiences;
    if (experiences.empty() || sample.time_s >= experiences[sample.person.index()].met_s.value_or(kInfinity)) {
        return person.traits.speed_ms;
    }
    return person.helps ? 0 : dependentSpeed(person.traits.speed_ms, person.ties.dependence);
}

double speedShareUnder(const SituationRule& rule, const Person& person, const Sample& sample) {
    const bool binds = (!rule.cohort || rule.cohort == person.cohort) &&
                       (!rule.mobility || rule.mobility == person.traits.mobility) &&
                       (rule.place.empty() || contains(rule.place, sample.position()));
    if (!binds) {
        return 1;
    }
    return sample.time_s < rule.waitUntil_s ? 0 : rule.speedShare;
}

} // namespace

WantedSpeed wantedSpeedIn(const Scene& scene, const RunResult& result) {
    const auto boxes = transformed(scene.situations, [&scene](const SituationRule& rule) {
        return bounds(rule.place.empty() ? scene.area : rule.place);
    });
    return [&scene, &result, rules = CellIndex(boxes, kIndexCell_m)](const Sample& sample) {
        double speed_ms = speedInFamily(sample, result);
        for (const std::uint32_t rule : rules.at(sample.position())) {
            speed_ms *= speedShareUnder(scene.situations[rule], result.people[sample.person.index()], sample);
        }
        return speed_ms;
    };
}

} // namespace clearway
