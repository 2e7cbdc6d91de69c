#include "core/study/place_maps.h"

#include "core/base/jobs.h"
#include "core/base/parallel.h"
#include "core/geometry/overlay.h"

namespace clearway {
namespace {

constexpr double kSquareFoot_m2 = 0.09290304;

struct Scale {
    std::int64_t PlaceCounts::* count;
    /// What one of the count is in the theme's unit.
    double unit;
    /// Where each class starts.
    std::vector<double> starts;
    std::array<double, 3> changes;
};

/// Fruin 1971: the levels of service A to F of a walkway part at 35, 25, 15, 10 and 5 square feet to a person.
std::vector<double> fruinsLevels() {
    std::vector<double> starts{0};
    for (const double squareFeet : {35, 25, 15, 10, 5}) {
        starts.push_back(1 / (squareFeet * kSquareFoot_m2));
    }
    return starts;
}

Scale scaleOf(Theme theme) {
    const std::array scales{
        Scale{&PlaceCounts::inHull, 100, {0, 20, 40, 60, 80}, {20, 40, 60}},
        Scale{&PlaceCounts::peakDensity, kTallyUnit, fruinsLevels(), {0.1, 0.3, 1}},
        Scale{&PlaceCounts::lostTime, kTallyUnit / (kPlaceCell_m * kPlaceCell_m), {0.2, 1, 3, 10, 30}, {0.3, 2, 10}},
        Scale{&PlaceCounts::cutOff, 1, {0, 0.1, 0.3, 1, 3}, {0.01, 0.3, 1}},
        Scale{&PlaceCounts::falselySafe, 100, {0, 20, 40, 60, 80}, {20, 40, 60}},
    };
    return scales.at(static_cast<std::size_t>(theme));
}

/// Joins neighbours in a row first, which leaves far less to unite. The places are in order.
Shape shapeOf(std::span<const Place> places) {
    std::vector<Shape> rows;
    for (std::size_t first = 0, last = 0; first < places.size(); first = ++last) {
        while (last + 1 < places.size() && places[last + 1] == Place{places[last].row, places[last].column + 1}) {
            ++last;
        }
        const Vec2 low{1.0 * places[first].column, 1.0 * places[first].row};
        const Vec2 high{places[last].column + 1.0, places[last].row + 1.0};
        rows.push_back(rectangle({low * kPlaceCell_m, high * kPlaceCell_m}));
    }
    return united(rows);
}

void fill(std::vector<PlaceBand>& bands, const Scale& scale, const PlaceTally& tally, std::size_t replicates,
          const Progress& progress) {
    parallelFor(bands.size(), [&](std::size_t index) {
        const InterruptibleOverlay interruptible(progress);
        progress.throwIfCancelled();
        PlaceBand& band = bands[index];
        std::vector<Place> places;
        for (const PlaceCounts& counts : tally) {
            const double value =
                static_cast<double>(counts.*scale.count) * scale.unit / static_cast<double>(replicates);
            // A fall takes the class of a rise of its size, so that swapping two designs mirrors the map.
            if (value > 0 ? value >= band.low && value < band.high
                          : value < 0 && value > band.low && value <= band.high) {
                places.push_back(counts.place);
            }
        }
        band.shape = shapeOf(places);
    });
}

} // namespace

std::vector<PlaceBand> mapOf(Theme theme, const PlaceTally& tally, std::size_t replicates, const Progress& progress) {
    const Scale scale = scaleOf(theme);
    std::vector<PlaceBand> bands;
    bands.reserve(scale.starts.size());
    for (std::size_t index = 0; index < scale.starts.size(); ++index) {
        bands.push_back(
            {scale.starts[index], index + 1 < scale.starts.size() ? scale.starts[index + 1] : kInfinity, {}});
    }
    fill(bands, scale, tally, replicates, progress);
    return bands;
}

std::vector<PlaceBand> changeMapOf(Theme theme, const PlaceTally& tally, const PlaceTally& baseline,
                                   std::size_t replicates, const Progress& progress) {
    const Scale scale = scaleOf(theme);
    const auto [small, medium, large] = scale.changes;
    std::vector<PlaceBand> bands{{-kInfinity, -large, {}}, {-large, -medium, {}}, {-medium, -small, {}},
                                 {small, medium, {}},      {medium, large, {}},   {large, kInfinity, {}}};
    fill(bands, scale, added(tally, baseline, -1), replicates, progress);
    return bands;
}

std::vector<PlaceMap> placeMapsOf(const StudyRecord& record, const Progress& progress) {
    using enum Theme;
    const std::size_t replicates = record.replicates.size();
    std::vector<PlaceMap> maps;
    for (std::size_t design = 0; const PlaceTally& tally : record.places) {
        progress.step(design, record.places.size()).advance(0);
        for (const Theme theme : {CutOff, Delay, PeakDensity, FalseSafety, HullChance}) {
            maps.push_back({theme, design, false, mapOf(theme, tally, replicates, progress)});
            if (design > 0) {
                maps.push_back(
                    {theme, design, true, changeMapOf(theme, tally, record.places.front(), replicates, progress)});
            }
        }
        ++design;
    }
    return maps;
}

HullChange hullChangeOf(const Shape& hulls, const Shape& baseline, const Progress& progress) {
    HullChange change;
    forEachJob(2, progress, [&](std::size_t job, const Progress& own) {
        const InterruptibleOverlay interruptible(own);
        (job == 0 ? change.lost : change.gained) = job == 0 ? difference(baseline, hulls) : difference(hulls, baseline);
    });
    return change;
}

} // namespace clearway
