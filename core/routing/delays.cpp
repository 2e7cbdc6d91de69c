#include "core/routing/delays.h"

#include "core/base/ranges.h"
#include "core/routing/squeezes.h"

namespace clearway {
namespace {

constexpr double kIndexCell_m = 12;
constexpr double kBarCell_m = 6;

/// The shares of a stretch at which it crosses the grid lines of one axis.
struct Crossings {
    /// Counted from the first that has a queue.
    std::int32_t cell = 0;
    std::int32_t step = 1;
    double next = kInfinity;
    double spacing = 0;

    Crossings(double from, double run, std::int32_t start, std::int32_t first)
        : cell(start - first), step(run < 0 ? -1 : 1) {
        if (run != 0) {
            next = ((run < 0 ? start : start + 1) * Delays::kCell_m - from) / run;
            spacing = Delays::kCell_m / std::abs(run);
        }
    }

    /// Before the first, it wraps round to far beyond the last.
    [[nodiscard]] std::size_t place() const { return static_cast<std::uint32_t>(cell); }

    /// With no branch, for the processor cannot foresee which axis is next.
    void crossIf(bool does) {
        cell += step * static_cast<int>(does);
        next += spacing * static_cast<int>(does);
    }
};

} // namespace

Delays::Delays(std::span<const Queue> queues, std::vector<Bar> bars)
    : bars_(std::move(bars)), nearBars_(transformed(bars_, &Bar::span), kBarCell_m, kGrazing_m) {
    if (queues.empty()) {
        return;
    }
    const auto columnOf = [](const Queue& queue) { return queue.cell.column; };
    const auto rowOf = [](const Queue& queue) { return queue.cell.row; };
    const auto [west, east] = std::ranges::minmax(queues, {}, columnOf);
    const auto [south, north] = std::ranges::minmax(queues, {}, rowOf);
    first_ = {columnOf(west), rowOf(south)};
    columns_ = static_cast<std::size_t>(columnOf(east) - first_.column) + 1;
    rows_ = static_cast<std::size_t>(rowOf(north) - first_.row) + 1;
    tilesToARow_ = columns_ / kTileSide + 1;
    tileNumbers_.resize(tilesToARow_ * (rows_ / kTileSide + 1));
    tiles_.emplace_back();
    std::vector<Box> boxes;
    for (const Queue& queue : queues) {
        const auto [tile, index] = placeOf(static_cast<std::size_t>(queue.cell.column - first_.column),
                                           static_cast<std::size_t>(queue.cell.row - first_.row));
        if (tileNumbers_[tile] == 0) {
            tileNumbers_[tile] = static_cast<std::uint32_t>(tiles_.size());
            tiles_.emplace_back();
        }
        tiles_[tileNumbers_[tile]][index] = static_cast<float>(queue.loss);
        const Vec2 low{queue.cell.column * kCell_m, queue.cell.row * kCell_m};
        boxes.push_back({low, low + Vec2{kCell_m, kCell_m}});
    }
    nearQueues_ = CellIndex(boxes, kIndexCell_m);
}

/// Walks the cells in order (Amanatides and Woo 1987), so that the loss changes smoothly as the stretch moves.
double Delays::inQueues(const Segment& stretch, double enough) const {
    if (!nearQueues_.hasAnyNear(bounds(stretch))) {
        return 0;
    }
    const Vec2 run = stretch.to - stretch.from;
    const double length_m = length(run);
    const Square start = Square::of(stretch.from, kCell_m);
    Crossings across(stretch.from.x, run.x, start.column, first_.column);
    Crossings up(stretch.from.y, run.y, start.row, first_.row);
    double loss = 0;
    for (double share = 0; share < 1 && loss * length_m < enough;) {
        const double end = std::clamp(std::min(across.next, up.next), share, 1.0);
        if (across.place() < columns_ && up.place() < rows_) {
            const auto [tile, index] = placeOf(across.place(), up.place());
            loss += tiles_[tileNumbers_[tile]][index] * (end - share);
        }
        share = end;
        const bool goesAcross = across.next < up.next;
        across.crossIf(goesAcross);
        up.crossIf(!goesAcross);
    }
    return loss * length_m;
}

double Delays::atBars(const Segment& stretch) const {
    double toll_m = 0;
    nearBars_.forEachAlong(stretch, [&](std::uint32_t number) {
        if (bars_[number].toll_m > toll_m && passesThrough(stretch, bars_[number].span)) {
            toll_m = bars_[number].toll_m;
        }
    });
    return toll_m;
}

} // namespace clearway
