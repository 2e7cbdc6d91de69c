#pragma once

#include "core/crowd/crowd_settings.h"
#include "core/crowd/record.h"
#include "core/crowd/walker.h"

namespace clearway {

/// Writes down what the crowd does. Threads may record different people at once, but for `keep`.
class Recorder {
public:
    Recorder(std::size_t people, const CrowdSettings& settings, std::iostream* spill);

    void setOut(Walker& walker, const Body& body, double time_s);
    /// Whether tracks may get a point in the step from `time_s` on. Only then need `move` be told of it.
    [[nodiscard]] bool hasTickIn(double time_s) const;
    void move(Walker& walker, const Body& before, const Body& after, double time_s) const;
    /// `walkers` are all in their slots, to name whoever is the threat. Only where the settings ask for it.
    void explain(const Walker& walker, IdSpan<Slot, const Walker> walkers, const Body& body, double time_s);
    void sample(const Walker& walker, const Body& body, double time_s, Sample& sample) const;
    void keep(std::span<const Sample> samples) { record_.samples.add(samples); }
    void countDetour(PersonId person) { ++record_.journeys[person.index()].detours; }
    /// Ends the track of somebody who has set out.
    void stop(Walker& walker, const Body& body, double time_s, Outcome outcome);

    CrowdRecord finish() &&;

private:
    struct Explanation {
        std::vector<Waypoint> waypoints;
        std::vector<Encounter> encounters;
        Hazard lastHazard = Hazard::None;
        std::optional<PersonId> lastOther;
        bool wasSidestepping = false;
    };

    CrowdSettings settings_;
    double leastFacing_;
    CrowdRecord record_;
    IdVector<PersonId, Explanation> explanations_;
};

} // namespace clearway
