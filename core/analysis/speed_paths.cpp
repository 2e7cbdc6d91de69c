#include "core/analysis/speed_paths.h"

#include <algorithm>
#include <utility>

namespace clearway {
namespace {

/// A stretch ends where the speed strays this far from its mean, which is about half a class of the legend.
constexpr double kSpeedTolerance_ms = 0.2;
/// The shortest time of a stretch, so that jostling does not make a feature of every step.
constexpr double kShortestStretch_s = 2;
/// The shortest distance of a stretch, so that it can be drawn as a line.
constexpr double kShortestStretch_m = 0.01;

/// Sums over the steps of a stretch.
struct Walked {
    double time_s = 0;
    double distance_m = 0;
    /// The furthest that it came from its first point.
    double extent_m = 0;

    [[nodiscard]] double speed_ms() const { return time_s > 0 ? distance_m / time_s : 0; }
};

double stepSpeed(const Track& track, std::size_t to) {
    return (static_cast<double>(track.points[to - 1].speed_ms) + track.points[to].speed_ms) / 2;
}

void addStep(const Track& track, std::size_t first, std::size_t to, Walked& walked) {
    const double time_s = track.timeOf(to) - track.timeOf(to - 1);
    walked.time_s += time_s;
    walked.distance_m += stepSpeed(track, to) * time_s;
    walked.extent_m = std::max(walked.extent_m, distance(track.points[first].position(), track.points[to].position()));
}

} // namespace

std::vector<SpeedStretch> speedStretches(const Track& track) {
    std::vector<SpeedStretch> stretches;
    std::size_t first = 0;
    Walked walked;
    Walked before;
    for (std::size_t to = 1; to < track.points.size(); ++to) {
        const bool mayEnd = walked.time_s >= kShortestStretch_s && walked.extent_m >= kShortestStretch_m;
        if (mayEnd && std::abs(stepSpeed(track, to) - walked.speed_ms()) > kSpeedTolerance_ms) {
            stretches.push_back({first, to - 1, walked.speed_ms()});
            first = to - 1;
            before = std::exchange(walked, {});
        }
        addStep(track, first, to, walked);
    }
    if (walked.extent_m >= kShortestStretch_m) {
        stretches.push_back({first, track.points.size() - 1, walked.speed_ms()});
    } else if (!stretches.empty()) {
        // Somebody stood still until the end, which the stretch before takes in.
        stretches.back().last = track.points.size() - 1;
        stretches.back().speed_ms = (before.distance_m + walked.distance_m) / (before.time_s + walked.time_s);
    }
    return stretches;
}

WalkStretches stretchesOf(const CrowdRecord& record, const Progress& progress) {
    WalkStretches stretches;
    for (const Journey& journey : record.journeys) {
        progress.throwIfCancelled();
        stretches.bySpeed.push_back(speedStretches(journey.track));
    }
    std::vector<ThreatSpell> open(record.journeys.size());
    const auto close = [&stretches](const ThreatSpell& spell) {
        if (spell.kind != Hazard::None) {
            stretches.threats.push_back(spell);
        }
    };
    record.samples.forEachChunk([&](std::span<const Sample> chunk) {
        progress.throwIfCancelled();
        for (const Sample& sample : chunk) {
            ThreatSpell& spell = open[sample.person.index()];
            if (sample.threat != spell.kind) {
                close(spell);
                spell = {sample.person, sample.threat, sample.time_s};
            }
            spell.end_s = sample.time_s + kAnalysisInterval_s;
        }
    });
    std::ranges::for_each(open, close);
    return stretches;
}

} // namespace clearway
