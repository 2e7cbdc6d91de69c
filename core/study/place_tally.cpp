#include "core/study/place_tally.h"

#include "core/analysis/exposure.h"
#include "core/geometry/shape_index.h"
#include "core/replicate/replicate.h"

#include <unordered_map>

namespace clearway {
namespace {

/// Density is a mean over this time, or two people who pass each other would be a crowd.
constexpr double kDensityWindow_s = 10;
constexpr int kProbesAcross = 4;
/// A body overhangs a smaller scrap of open ground, whose own density would mean nothing.
constexpr double kLeastOpenGround_m2 = 1;

Place placeOf(Vec2 point) {
    return {static_cast<std::int32_t>(std::floor(point.y / kPlaceCell_m)),
            static_cast<std::int32_t>(std::floor(point.x / kPlaceCell_m))};
}

Vec2 pointIn(Place place, Vec2 share) {
    return Vec2{place.column + share.x, place.row + share.y} * kPlaceCell_m;
}

struct PlaceHash {
    std::size_t operator()(Place place) const {
        constexpr std::size_t kRowStep = 1'000'003;
        return static_cast<std::size_t>(place.row) * kRowStep + static_cast<std::size_t>(place.column);
    }
};

struct Visits {
    bool isInHull = false;
    int cutOff = 0;
    double lost_s = 0;
    int window = 0;
    int samplesInWindow = 0;
    int mostSamples = 0;
};

using Visited = std::unordered_map<Place, Visits, PlaceHash>;

void addSamples(const RunResult& result, const Progress& progress, Visited& visited) {
    result.record.samples.forEachChunk([&](std::span<const Sample> chunk) {
        progress.throwIfCancelled();
        for (const Sample& sample : chunk) {
            Visits& visits = visited[placeOf(sample.position())];
            const auto window = static_cast<int>(sample.time_s / kDensityWindow_s);
            visits.samplesInWindow = std::exchange(visits.window, window) == window ? visits.samplesInWindow + 1 : 1;
            visits.mostSamples = std::max(visits.mostSamples, visits.samplesInWindow);
            visits.lost_s += lostTime_s(sample, result.people[sample.person.index()]);
        }
    });
}

void addHulls(const Analysis& analysis, const Progress& progress, Visited& visited) {
    const Shape hulls = analysis.firstHulls();
    if (hulls.empty()) {
        return;
    }
    const ShapeIndex index = ShapeIndex::fine(hulls);
    const Place first = placeOf(bounds(hulls).low);
    const Place last = placeOf(bounds(hulls).high);
    for (Place place = first; place.row <= last.row; ++place.row) {
        progress.throwIfCancelled();
        for (place.column = first.column; place.column <= last.column; ++place.column) {
            if (index.polygonAt(pointIn(place, {0.5, 0.5}))) {
                visited[place].isInHull = true;
            }
        }
    }
}

double openGround_m2(Place place, const ShapeIndex& walkable) {
    int open = 0;
    for (int row = 0; row < kProbesAcross; ++row) {
        for (int column = 0; column < kProbesAcross; ++column) {
            open += walkable.polygonAt(pointIn(place, Vec2{column + 0.5, row + 0.5} / kProbesAcross)) ? 1 : 0;
        }
    }
    return std::max(kLeastOpenGround_m2, kPlaceCell_m * kPlaceCell_m * open / (kProbesAcross * kProbesAcross));
}

} // namespace

double lostTime_s(const Sample& sample, const Person& person) {
    return kAnalysisInterval_s * std::max(0.0, 1 - sample.speed_ms / person.traits.speed_ms);
}

PlaceTally tallyPlaces(const Scene& scene, const RunResult& result, const Progress& progress) {
    Visited visited;
    addSamples(result, progress, visited);
    addHulls(result.analysis, progress, visited);
    for (std::size_t person = 0; person < result.people.size(); ++person) {
        if (result.record.journeys[person].outcome == Outcome::CutOff) {
            ++visited[placeOf(result.people[person].start)].cutOff;
        }
    }

    const ShapeIndex walkable = ShapeIndex::fine(result.walkable);
    const Facades facades(surroundingsOf(scene, result).standing);
    PlaceTally tally;
    for (const auto& [place, visits] : visited) {
        progress.throwIfCancelled();
        const double people = visits.mostSamples * kAnalysisInterval_s / kDensityWindow_s;
        tally.push_back({.place = place,
                         .inHull = visits.isInHull ? 1 : 0,
                         .falselySafe = visits.isInHull && facades.reach(pointIn(place, {0.5, 0.5})) ? 1 : 0,
                         .cutOff = visits.cutOff,
                         .peakDensity = std::llround(people / openGround_m2(place, walkable) / kTallyUnit),
                         .lostTime = std::llround(visits.lost_s / kTallyUnit)});
    }
    std::ranges::sort(tally, {}, &PlaceCounts::place);
    return tally;
}

PlaceTally added(const PlaceTally& tally, const PlaceTally& more, int times) {
    PlaceTally sum;
    auto next = tally.begin();
    for (const PlaceCounts& counts : more) {
        for (; next != tally.end() && next->place < counts.place; ++next) {
            sum.push_back(*next);
        }
        const bool isKnown = next != tally.end() && next->place == counts.place;
        PlaceCounts& total = sum.emplace_back(isKnown ? *next++ : PlaceCounts{counts.place});
        for (const auto count : {&PlaceCounts::inHull, &PlaceCounts::falselySafe, &PlaceCounts::cutOff,
                                 &PlaceCounts::peakDensity, &PlaceCounts::lostTime}) {
            total.*count += times * counts.*count;
        }
    }
    sum.insert(sum.end(), next, tally.end());
    return sum;
}

} // namespace clearway
