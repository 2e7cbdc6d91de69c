#include "core/geometry/grid.h"

#include <cstdint>

namespace clearway {
namespace {

constexpr std::size_t kUsualCrossings = 32;

/// The first row or column at or after a position, within `1 .. count - 1`.
std::size_t firstFrom(double position, std::size_t count) {
    // std::ceil is a slow call where the processor is not known to have SSE4.
    const double within = std::clamp(position, 1.0, static_cast<double>(count - 1));
    const auto whole = static_cast<std::int64_t>(within);
    return static_cast<std::size_t>(whole + (static_cast<double>(whole) < within ? 1 : 0));
}

} // namespace

Grid::Grid(const Box& box, double cell_m, double mostCells)
    : cell_m_(std::max(cell_m, std::sqrt(box.size().x * box.size().y / mostCells))),
      origin_(box.low - Vec2{cell_m_, cell_m_}), columns_(static_cast<std::size_t>(box.size().x / cell_m_) + 4),
      rows_(static_cast<std::size_t>(box.size().y / cell_m_) + 4) {}

std::size_t Grid::cellAt(Vec2 point) const {
    const Vec2 place = (point - origin_) / cell_m_;
    return firstFrom(place.y - 0.5, rows_ - 1) * columns_ + firstFrom(place.x - 0.5, columns_ - 1);
}

std::vector<std::size_t> Grid::cellsInside(const Ring& outer, std::span<const Ring> holes) const {
    // The first cell east of each place where the outline crosses a row. Sorted, they pair up into the stretches
    // inside.
    std::vector<std::size_t> crossings;
    crossings.reserve(kUsualCrossings);
    const auto crossRows = [&](const Segment& edge) {
        const Vec2 from = (edge.from - origin_) / cell_m_;
        const Vec2 to = (edge.to - origin_) / cell_m_;
        const std::size_t end = firstFrom(std::max(from.y, to.y), rows_);
        for (std::size_t row = firstFrom(std::min(from.y, to.y), rows_); row < end; ++row) {
            const double x = from.x + (to.x - from.x) * (static_cast<double>(row) - from.y) / (to.y - from.y);
            crossings.push_back(row * columns_ + firstFrom(x, columns_));
        }
    };
    forEachEdge(outer, crossRows);
    for (const Ring& hole : holes) {
        forEachEdge(hole, crossRows);
    }
    std::ranges::sort(crossings);

    std::size_t count = 0;
    for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
        count += crossings[i + 1] - crossings[i];
    }
    std::vector<std::size_t> cells(count);
    for (std::size_t i = 0, next = 0; i + 1 < crossings.size(); i += 2) {
        for (std::size_t cell = crossings[i]; cell < crossings[i + 1]; ++cell) {
            cells[next++] = cell;
        }
    }
    return cells;
}

} // namespace clearway
