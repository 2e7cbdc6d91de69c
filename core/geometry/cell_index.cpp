#include "core/geometry/cell_index.h"

#include <numeric>

namespace clearway {
namespace {

constexpr double kMostCells = 4e6;

} // namespace

template <typename ForEachRow>
void CellIndex::fill(std::size_t items, double cellSize, const ForEachRow& forEachRowOf) {
    if (extent_.isEmpty()) {
        return;
    }
    const Vec2 size = extent_.size();
    cellSize_ = std::max({cellSize, std::sqrt(size.x * size.y / kMostCells), (size.x + size.y) / kMostCells});
    cellsPerMetre_ = 1 / cellSize_;
    columns_ = static_cast<int>(size.x * cellsPerMetre_) + 1;
    rows_ = static_cast<int>(size.y * cellsPerMetre_) + 1;

    const auto forEachCellOf = [&](std::size_t item, const auto& visit) {
        forEachRowOf(item, [&](int first, int last, int y) {
            for (int x = first; x <= last; ++x) {
                visit(number(x, y));
            }
        });
    };
    starts_.assign(number(0, rows_) + 1, 0);
    for (std::size_t item = 0; item < items; ++item) {
        forEachCellOf(item, [&](std::size_t at) { ++starts_[at]; });
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    items_.resize(starts_.back());
    for (std::size_t item = items; item-- > 0;) {
        forEachCellOf(item, [&](std::size_t at) { items_[--starts_[at]] = static_cast<std::uint32_t>(item); });
    }
}

CellIndex::CellIndex(std::span<const Box> boxes, double cellSize) : extent_(enclosingBox(boxes)) {
    fill(boxes.size(), cellSize, [&](std::size_t item, const auto& visit) {
        const Box& box = boxes[item];
        for (int y = row(box.low.y); !box.isEmpty() && y <= row(box.high.y); ++y) {
            visit(column(box.low.x), column(box.high.x), y);
        }
    });
}

CellIndex::CellIndex(std::span<const Segment> segments, double cellSize, double reach)
    : extent_(enclosingBox(segments, [reach](const Segment& segment) { return bounds(segment).grown(reach); })) {
    fill(segments.size(), cellSize,
         [&](std::size_t item, const auto& visit) { forEachRowAlong(segments[item], reach, visit); });
}

std::vector<std::uint32_t> CellIndex::near(const Box& box) const {
    std::vector<std::uint32_t> found;
    forEachNear(box, [&](std::uint32_t item) { found.push_back(item); });
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

} // namespace clearway
