#include "core/collapse/risk.h"

#include "core/base/parallel.h"
#include "core/base/ranges.h"
#include "core/collapse/contour.h"
#include "core/geometry/overlay.h"

#include <array>
#include <mutex>

namespace clearway {
namespace {

constexpr std::array kChanceEdges_pct{1.0, 5.0, 10.0, 25.0, 50.0, 75.0, 100.0};
constexpr double kCell_m = 0.5;
constexpr double kLeastPatch_m2 = 2;

/// All that debris can get to.
Box extentOf(std::span<const Building> buildings) {
    constexpr double kSpare_m = 15;
    return enclosingBox(buildings,
                        [](const Building& it) { return bounds(it.footprint).grown(it.height_m + kSpare_m); });
}

/// Takes the steps out of the counts, which would show in their contours. The border stays at zero.
std::vector<float> blurred(const std::vector<float>& values, const Grid& grid, std::size_t step) {
    std::vector<float> smooth(values.size());
    const std::size_t row = grid.columns();
    for (std::size_t start = row; start + row < values.size(); start += row) {
        for (std::size_t cell = start + 1; cell + 1 < start + row; ++cell) {
            smooth[cell] = (values[cell - step] + 2 * values[cell] + values[cell + step]) / 4;
        }
    }
    return smooth;
}

std::vector<ChanceBand> chanceBands(const Grid& grid, const std::vector<float>& counts, std::size_t replicates,
                                    const Shape& built, const Progress& progress) {
    const InterruptibleOverlay interruptible(progress);
    const std::vector<float> smooth = blurred(blurred(counts, grid, 1), grid, grid.columns());
    std::vector<ChanceBand> bands;
    Shape above;
    for (std::size_t i = kChanceEdges_pct.size() - 1; i-- > 0;) {
        // Half-way to the next lower count is where the edge of so many heaps lies.
        const double count = std::ceil(kChanceEdges_pct[i] * static_cast<double>(replicates) / 100) - 0.5;
        std::vector<Polygon> parts = thinned(contourAt(grid, smooth, count, kLeastPatch_m2), grid.cell_m() / 3);
        parts.insert(parts.end(), above.begin(), above.end());
        Shape region = united(parts);
        for (Polygon& band : difference(difference(region, above), built)) {
            if (area(band) > kLeastPatch_m2 / 100) {
                bands.push_back({{std::move(band)}, kChanceEdges_pct[i], kChanceEdges_pct[i + 1]});
            }
        }
        above = std::move(region);
        progress.advance(1 - static_cast<double>(i) / kChanceEdges_pct.size());
    }
    return bands;
}

WidthLeft summarise(double before_m, std::vector<float> widths_m, double needed_m) {
    // A street of just the needed width must not fail on rounding.
    constexpr double kRounding_m = 0.001;
    std::ranges::sort(widths_m);
    const auto shut = std::ranges::count_if(widths_m, [&](float width) { return width < needed_m - kRounding_m; });
    return {.before_m = before_m,
            .median_m = widths_m[(widths_m.size() - 1) / 2],
            .low_m = widths_m[(widths_m.size() - 1) / 10],
            .shut_pct = 100 * static_cast<double>(shut) / static_cast<double>(widths_m.size()),
            .wasShut = before_m < needed_m - kRounding_m};
}

/// The clear width of each stretch of each street after each earthquake.
class WidthRecord {
public:
    WidthRecord(std::span<const Carriageway> streets, const Shape& built, std::size_t replicates)
        : streets_(streets), built_(built) {
        for (const Carriageway& street : streets) {
            widths_m_.emplace_back(street.size(), std::vector<float>(replicates));
        }
    }

    /// Threads may measure different replicates at once.
    void measure(std::size_t replicate, const Shape& debris, const Progress& progress) {
        const Obstruction fallen(debris);
        for (std::size_t street = 0; street < streets_.size(); ++street) {
            for (std::size_t i = 0; i < streets_[street].size(); ++i) {
                progress.throwIfCancelled();
                widths_m_[street][i][replicate] =
                    static_cast<float>(clearWidth_m(streets_[street][i], {&built_, &fallen}));
            }
        }
    }

    [[nodiscard]] StreetRisk riskOf(std::size_t street, double needed_m) const {
        StreetRisk risk;
        double before_m = kInfinity;
        std::vector<float> tightest_m = widths_m_[street].front();
        for (std::size_t i = 0; i < streets_[street].size(); ++i) {
            const std::vector<float>& widths_m = widths_m_[street][i];
            risk.stretches.push_back(summarise(clearWidth_m(streets_[street][i], {&built_}), widths_m, needed_m));
            before_m = std::min(before_m, risk.stretches.back().before_m);
            std::ranges::transform(tightest_m, widths_m, tightest_m.begin(), std::ranges::min);
        }
        risk.whole = summarise(before_m, std::move(tightest_m), needed_m);
        return risk;
    }

private:
    std::span<const Carriageway> streets_;
    Obstruction built_;
    std::vector<std::vector<std::vector<float>>> widths_m_;
};

/// Adds one earthquake. Whole numbers add up the same in any order.
void count(const Ruins& ruins, const Grid& grid, std::vector<float>& buried, std::vector<BuildingRisk>& damaged) {
    for (const Polygon& heap : ruins.impassable) {
        for (const std::size_t cell : grid.cellsInside(heap.outer, heap.holes)) {
            buried[cell] += 1;
        }
    }
    for (std::size_t i = 0; i < damaged.size(); ++i) {
        damaged[i].collapse_pct += ruins.buildings[i].damage == Damage::Collapse ? 100 : 0;
        damaged[i].facade_pct += ruins.buildings[i].damage == Damage::Facade ? 100 : 0;
    }
}

} // namespace

DebrisRisk assessRisk(std::span<const Building> buildings, std::span<const Carriageway> streets,
                      const RiskSettings& settings, const Progress& progress) {
    CollapseSettings earthquake = settings.collapse;
    earthquake.blockingDepth_m = settings.debrisDepth_m;
    const Shape built = united(transformed(buildings, &Building::footprint));
    const Grid grid(extentOf(buildings), kCell_m);
    const auto replicates = static_cast<double>(settings.replicates);

    DebrisRisk risk{.cell_m = grid.cell_m(), .buildings = std::vector<BuildingRisk>(buildings.size())};
    std::vector<float> buried(grid.size());
    WidthRecord widths(streets, built, settings.replicates);
    const Progress shaking = progress.part(0, 0.9);
    const Progress silent({.isCancelled = [&progress] { return progress.isCancelled(); }});
    std::mutex counting;
    std::size_t done = 0;
    parallelFor(settings.replicates, [&](std::size_t replicate) {
        const Ruins ruins =
            collapse(buildings, earthquake, {settings.key.seed, settings.key.replicate + replicate}, silent);
        widths.measure(replicate, ruins.impassable, silent);
        const std::scoped_lock lock(counting);
        count(ruins, grid, buried, risk.buildings);
        shaking.advance(static_cast<double>(++done) / replicates);
    });

    for (BuildingRisk& building : risk.buildings) {
        building = {building.collapse_pct / replicates, building.facade_pct / replicates};
    }
    for (std::size_t street = 0; street < streets.size(); ++street) {
        progress.throwIfCancelled();
        risk.streets.push_back(widths.riskOf(street, settings.neededWidth_m));
    }
    risk.chance = chanceBands(grid, buried, settings.replicates, built, progress.part(0.9, 1));
    return risk;
}

} // namespace clearway
