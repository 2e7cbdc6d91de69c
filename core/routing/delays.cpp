#include "core/routing/delays.h"

#include "core/base/ranges.h"
#include "core/routing/squeezes.h"

namespace clearway {
namespace {

constexpr double kIndexCell_m = 12;
constexpr double kBarCell_m = 6;

std::int64_t floorOf(double x) {
    const auto whole = static_cast<std::int64_t>(x);
    return whole - static_cast<std::int64_t>(static_cast<double>(whole) > x);
}

/// Sums the loss along a stretch, in cells, that is no steeper than the diagonal. It then meets at most two cells of
/// each column, and no column's sum waits for the one before.
template <typename LossAt>
double sumAlong(Vec2 from, Vec2 run, double enough, const LossAt& lossAt) {
    if (run.x == 0) {
        return 0;
    }
    const double slope = run.y / run.x;
    const double perSlope = std::abs(run.x) / std::max(std::abs(run.y), 1e-12);
    const double metresToAColumn = Delays::kCell_m * std::sqrt(1 + slope * slope);
    const double west = std::min(from.x, from.x + run.x);
    const double east = std::max(from.x, from.x + run.x);
    const std::int64_t step = run.x < 0 ? -1 : 1;
    const std::int64_t end = floorOf(from.x + run.x) + step;
    double loss = 0;
    for (std::int64_t column = floorOf(from.x); column != end && loss * metresToAColumn < enough; column += step) {
        const double left = std::max(west, static_cast<double>(column));
        const double right = std::min(east, static_cast<double>(column + 1));
        const double lowest = from.y + slope * ((slope < 0 ? right : left) - from.x);
        const std::int64_t row = floorOf(lowest);
        const double inLower = std::min(right - left, (static_cast<double>(row + 1) - lowest) * perSlope);
        loss += lossAt(column, row) * inLower + lossAt(column, row + 1) * (right - left - inLower);
    }
    return loss * metresToAColumn;
}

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

float Delays::lossAt(std::int64_t column, std::int64_t row) const {
    // Before the first cell, these wrap round to far beyond the last, which has no queue.
    const auto [tile, index] =
        placeOf(std::min(static_cast<std::size_t>(column), columns_), std::min(static_cast<std::size_t>(row), rows_));
    return tiles_[tileNumbers_[tile]][index];
}

/// Exact, so that the loss changes smoothly as the stretch moves.
double Delays::inQueues(const Segment& stretch, double enough) const {
    if (!nearQueues_.hasAnyNear(bounds(stretch))) {
        return 0;
    }
    const Vec2 from = stretch.from / kCell_m - Vec2{1.0 * first_.column, 1.0 * first_.row};
    const Vec2 run = (stretch.to - stretch.from) / kCell_m;
    if (std::abs(run.x) >= std::abs(run.y)) {
        return sumAlong(from, run, enough, [&](std::int64_t column, std::int64_t row) { return lossAt(column, row); });
    }
    return sumAlong({from.y, from.x}, {run.y, run.x}, enough,
                    [&](std::int64_t row, std::int64_t column) { return lossAt(column, row); });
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
