#include "core/collapse/heap.h"

#include "core/base/ranges.h"
#include "core/collapse/piece.h"

#include <array>
#include <functional>
#include <numbers>

namespace clearway {
namespace {

constexpr int kMostSpills = 12;
/// A drop of more than so many cells' worth of slope is an edge, and not the grid's own roughness.
constexpr double kEdgeInCells = 1.5;

/// A cell's neighbours: the four across its sides, then the four across its corners.
std::array<std::size_t, 8> neighboursOf(std::size_t cell, std::size_t row) {
    return {cell - 1, cell + 1, cell - row, cell + row, cell - row - 1, cell - row + 1, cell + row - 1, cell + row + 1};
}

/// Two rings of roof cells take the mean of their known neighbours, so that contours meet a wall squarely.
void runIntoRoofs(DepthMap& map, std::vector<std::size_t> known, std::vector<std::uint8_t> isUnknown) {
    const std::size_t row = map.grid.columns();
    for (int ring = 0; ring < 2; ++ring) {
        constexpr std::uint8_t kListed = 2;
        std::vector<std::size_t> next;
        for (const std::size_t cell : known) {
            for (const std::size_t neighbour : neighboursOf(cell, row)) {
                if (isUnknown[neighbour] == 1) {
                    isUnknown[neighbour] = kListed;
                    next.push_back(neighbour);
                }
            }
        }
        for (const std::size_t cell : next) {
            float sum_m = 0;
            float count = 0;
            for (const std::size_t neighbour : neighboursOf(cell, row)) {
                sum_m += isUnknown[neighbour] == 0 ? map.depth_m[neighbour] : 0;
                count += isUnknown[neighbour] == 0 ? 1.0F : 0.0F;
            }
            map.depth_m[cell] = sum_m / count;
        }
        for (const std::size_t cell : next) {
            isUnknown[cell] = 0;
        }
        known = std::move(next);
    }
}

} // namespace

Heap::Heap(std::span<const Box> room, double cell_m)
    : grid_(enclosingBox(room), cell_m), cells_(grid_.size()), isRoof_(grid_.size()) {
    for (const Box& box : room) {
        const Box centres = box.grown(-grid_.cell_m() / 2);
        const std::size_t last = grid_.cellAt(centres.high);
        const std::size_t first = grid_.cellAt(centres.low);
        const auto width = static_cast<std::ptrdiff_t>(grid_.cellAt({centres.high.x, centres.low.y}) + 1 - first);
        for (std::size_t start = first; start <= last; start += grid_.columns()) {
            std::fill_n(&cells_[start], width, Cell{.reachedBy = 0});
        }
    }
}

void Heap::addRoof(const Polygon& footprint, double height_m) {
    for (const std::size_t cell : grid_.cellsInside(footprint.outer, footprint.holes)) {
        if (cells_[cell].reachedBy != kClosed) {
            isRoof_[cell] = 1;
            cells_[cell].surface_m = static_cast<float>(height_m);
        }
    }
}

double Heap::pour(const Ring& outline, double volume_m3) {
    const Flood first = flood(outline, volume_m3, true);
    Flood last = first;
    for (int spills = 1; last.spilt_m3 > 0; ++spills) {
        const Box lip = boxAround(grid_.centreOf(last.spillCell), grid_.cell_m() / 4);
        last = flood(rectangle(lip).front().outer, last.spilt_m3, spills < kMostSpills);
    }
    return first.level_m;
}

// Sand poured at a source makes the surface max(old surface, level - slope * distance), at the level that holds its
// volume (Aronsson, Evans and Wu 1996). So cells are covered in the order of old surface + slope * distance, as in a
// flood, and no slumping has to be iterated.
Heap::Flood Heap::flood(const Ring& source, double volume_m3, bool maySpill) {
    startAt(source);
    const double wanted_m = volume_m3 / grid_.cellArea_m2();
    double level_m = front_.empty() ? 0 : front_.back().level_m();
    double sum_m = 0;
    const auto heldAt = [&](double level) { return level * static_cast<double>(covered_.size()) - sum_m; };
    while (!front_.empty() && heldAt(front_.back().level_m()) < wanted_m) {
        const Wetting next = front_.back();
        front_.pop_back();
        if (maySpill && next.level_m() < level_m - kEdgeInCells * kReposeSlope * grid_.cell_m()) {
            const double held_m3 = std::clamp(heldAt(level_m) * grid_.cellArea_m2(), 0.0, volume_m3);
            deposit(level_m, held_m3);
            return {level_m, volume_m3 - held_m3, next.cell()};
        }
        level_m = std::max(level_m, next.level_m());
        sum_m += next.level_m();
        covered_.push_back(next);
        // They are listed without a branch, since none could be foreseen.
        std::array<std::size_t, 4> reached{};
        std::size_t count = 0;
        const auto neighbours = neighboursOf(next.cell(), grid_.columns());
        for (const std::size_t cell : std::span(neighbours).first<4>()) {
            reached[count] = cell;
            count += isNewlyReached(cell) ? 1 : 0;
        }
        for (const std::size_t cell : std::span(reached).first(count)) {
            // Each cell that is covered lowers the level that holds the volume, so one that is above it stays dry.
            if (const Wetting wetting = wettingOf(cell); heldAt(wetting.level_m()) < wanted_m) {
                addToFront(wetting);
            }
        }
    }
    if (!covered_.empty()) {
        level_m = (wanted_m + sum_m) / static_cast<double>(covered_.size());
        deposit(level_m, volume_m3);
    }
    return {level_m};
}

void Heap::startAt(const Ring& source) {
    ++floods_;
    toSource_.measureTo(source);
    front_.clear();
    covered_.clear();
    for (const std::size_t cell : grid_.cellsInside(source)) {
        if (isNewlyReached(cell)) {
            front_.emplace_back(cells_[cell].surface_m, cell);
        }
    }
    if (front_.empty()) {
        const Shape between = rectangle(boxAround(centroid(source), grid_.cell_m() / 2));
        for (const Vec2 corner : between.front().outer) {
            if (const std::size_t cell = grid_.cellAt(corner); isNewlyReached(cell)) {
                front_.push_back(wettingOf(cell));
            }
        }
    }
    std::ranges::sort(front_, std::greater{});
}

bool Heap::isNewlyReached(std::size_t cell) {
    const std::uint32_t before = cells_[cell].reachedBy;
    cells_[cell].reachedBy = std::max(before, floods_);
    return before < floods_;
}

Heap::Wetting Heap::wettingOf(std::size_t cell) const {
    return {cells_[cell].surface_m + kReposeSlope * toSource_.from(grid_.centreOf(cell)), cell};
}

void Heap::addToFront(Wetting wetting) {
    // A search by halves pays only in the long front of a tower's heap.
    constexpr std::size_t kShortFront = 128;
    if (front_.size() > kShortFront) {
        front_.insert(std::ranges::upper_bound(front_, wetting, std::greater{}), wetting);
        return;
    }
    std::size_t place = front_.size();
    front_.push_back(wetting);
    for (; place > 0 && front_[place - 1] < wetting; --place) {
        front_[place] = front_[place - 1];
    }
    front_[place] = wetting;
}

void Heap::deposit(double level_m, double volume_m3) {
    const auto depthAt = [level_m](const Wetting& wetting) { return std::max(0.0, level_m - wetting.level_m()); };
    const double total_m = sumOf(covered_, depthAt);
    // Corrects the volume. It is close to 1, unless the grid's roughness brought cells out of order.
    const double scale = total_m > 0 ? volume_m3 / grid_.cellArea_m2() / total_m : 0;
    for (const Wetting& wetting : covered_) {
        cells_[wetting.cell()].surface_m += static_cast<float>(scale * depthAt(wetting));
    }
}

DepthMap Heap::groundDepths() const {
    const auto sideDrop_m = static_cast<float>(kReposeSlope * grid_.cell_m());
    const float cornerDrop_m = sideDrop_m * std::numbers::sqrt2_v<float>;
    DepthMap map{grid_, std::vector<float>(grid_.size(), -cornerDrop_m)};
    std::vector<std::size_t> besideRoofs;
    for (std::size_t cell = 0; cell < grid_.size(); ++cell) {
        const float surface_m = cells_[cell].surface_m;
        if (surface_m <= 0 || isRoof_[cell] != 0) {
            continue;
        }
        map.depth_m[cell] = surface_m;
        const auto neighbours = neighboursOf(cell, grid_.columns());
        unsigned roofs = 0;
        for (std::size_t i = 0; i < neighbours.size(); ++i) {
            const float beyond_m = std::min(0.0F, surface_m - (i < 4 ? sideDrop_m : cornerDrop_m));
            map.depth_m[neighbours[i]] = std::max(map.depth_m[neighbours[i]], beyond_m);
            roofs += isRoof_[neighbours[i]];
        }
        if (roofs > 0) {
            besideRoofs.push_back(cell);
        }
    }
    runIntoRoofs(map, std::move(besideRoofs), isRoof_);
    return map;
}

} // namespace clearway
