#include "core/routing/delays.h"

#include "core/base/ranges.h"
#include "core/routing/squeezes.h"

namespace clearway {
namespace {

constexpr double kIndexCell_m = 12;

/// The shares of a stretch at which it crosses the grid lines of one axis.
struct Crossings {
    std::int32_t step = 1;
    double next = kInfinity;
    double spacing = kInfinity;

    Crossings(double from, double run, std::int32_t cell) : step(run < 0 ? -1 : 1) {
        if (run != 0) {
            next = ((run < 0 ? cell : cell + 1) * Delays::kCell_m - from) / run;
            spacing = Delays::kCell_m / std::abs(run);
        }
    }

    void cross(std::int32_t& cell) {
        cell += step;
        next += spacing;
    }
};

} // namespace

Delays::Delays(std::span<const Queue> queues, std::vector<Bar> bars)
    : bars_(std::move(bars)), nearBars_(transformed(bars_, &Bar::span), kIndexCell_m) {
    std::vector<Box> boxes;
    for (const Queue& queue : queues) {
        const auto [tile, index] = placeOf(queue.cell);
        tiles_[tile][index] = static_cast<float>(queue.loss);
        const Vec2 low{queue.cell.column * kCell_m, queue.cell.row * kCell_m};
        boxes.push_back({low, low + Vec2{kCell_m, kCell_m}});
    }
    nearQueues_ = CellIndex(boxes, kIndexCell_m);
}

std::pair<Square, std::size_t> Delays::placeOf(Square cell) {
    const auto within = [](std::int32_t index) { return (index % kTileSide + kTileSide) % kTileSide; };
    const Square inTile{within(cell.column), within(cell.row)};
    return {{cell.column - inTile.column, cell.row - inTile.row},
            static_cast<std::size_t>(inTile.row * kTileSide + inTile.column)};
}

/// Walks the cells in order (Amanatides and Woo 1987), so that the loss changes smoothly as the stretch moves.
double Delays::inQueues(const Segment& stretch) const {
    if (!nearQueues_.hasAnyNear(bounds(stretch))) {
        return 0;
    }
    const Vec2 run = stretch.to - stretch.from;
    Square cell = Square::of(stretch.from, kCell_m);
    Crossings across(stretch.from.x, run.x, cell.column);
    Crossings up(stretch.from.y, run.y, cell.row);
    Square lastTile = placeOf(cell).first;
    auto found = tiles_.find(lastTile);
    double loss = 0;
    for (double share = 0; share < 1;) {
        const auto [tile, index] = placeOf(cell);
        if (tile != lastTile) {
            found = tiles_.find(lastTile = tile);
        }
        const double end = std::clamp(std::min(across.next, up.next), share, 1.0);
        loss += found == tiles_.end() ? 0 : found->second[index] * (end - share);
        share = end;
        if (across.next < up.next) {
            across.cross(cell.column);
        } else {
            up.cross(cell.row);
        }
    }
    return loss * length(run);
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
