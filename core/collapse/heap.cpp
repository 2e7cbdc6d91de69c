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

} // namespace

Heap::Heap(std::span<const Box> room, double cell_m)
    : grid_(enclosingBox(room), cell_m), floor_(grid_.size(), Floor::Closed), surface_m_(grid_.size()),
      reachedBy_(grid_.size()) {
    for (const Box& box : room) {
        for (const std::size_t cell : grid_.cellsInside(rectangle(box).front().outer)) {
            floor_[cell] = Floor::Ground;
        }
    }
}

void Heap::addRoof(const Polygon& footprint, double height_m) {
    for (const std::size_t cell : grid_.cellsInside(footprint.outer, footprint.holes)) {
        if (floor_[cell] != Floor::Closed) {
            floor_[cell] = Floor::Roof;
            surface_m_[cell] = static_cast<float>(height_m);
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
    double level_m = front_.empty() ? 0 : front_.front().level_m();
    double sum_m = 0;
    const auto heldAt = [&](double level) { return level * static_cast<double>(covered_.size()) - sum_m; };
    while (!front_.empty() && heldAt(front_.front().level_m()) < wanted_m) {
        std::ranges::pop_heap(front_, std::greater{});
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
        const auto neighbours = neighboursOf(next.cell(), grid_.columns());
        for (const std::size_t cell : std::span(neighbours).first<4>()) {
            if (reachedBy_[cell] != floods_) {
                reach(cell, toSource_.from(grid_.centreOf(cell)));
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
        reach(cell, 0);
    }
    if (front_.empty()) {
        const Shape between = rectangle(boxAround(centroid(source), grid_.cell_m() / 2));
        for (const Vec2 corner : between.front().outer) {
            const std::size_t cell = grid_.cellAt(corner);
            reach(cell, toSource_.from(grid_.centreOf(cell)));
        }
    }
}

void Heap::reach(std::size_t cell, double gap_m) {
    if (floor_[cell] != Floor::Closed && reachedBy_[cell] != floods_) {
        front_.emplace_back(surface_m_[cell] + kReposeSlope * gap_m, cell);
        std::ranges::push_heap(front_, std::greater{});
    }
    reachedBy_[cell] = floods_;
}

void Heap::deposit(double level_m, double volume_m3) {
    const auto depthAt = [level_m](const Wetting& wetting) { return std::max(0.0, level_m - wetting.level_m()); };
    const double total_m = sumOf(covered_, depthAt);
    // Corrects the volume. It is close to 1, unless the grid's roughness brought cells out of order.
    const double scale = total_m > 0 ? volume_m3 / grid_.cellArea_m2() / total_m : 0;
    for (const Wetting& wetting : covered_) {
        surface_m_[wetting.cell()] += static_cast<float>(scale * depthAt(wetting));
    }
}

DepthMap Heap::groundDepths() const {
    const auto sideDrop_m = static_cast<float>(kReposeSlope * grid_.cell_m());
    const float cornerDrop_m = sideDrop_m * std::numbers::sqrt2_v<float>;
    DepthMap map{grid_, std::vector<float>(grid_.size(), -cornerDrop_m)};
    std::vector<std::size_t> known;
    std::vector<bool> isKnown(grid_.size());
    for (std::size_t cell = 0; cell < grid_.size(); ++cell) {
        isKnown[cell] = floor_[cell] != Floor::Roof;
        if (floor_[cell] != Floor::Ground || surface_m_[cell] <= 0) {
            continue;
        }
        known.push_back(cell);
        map.depth_m[cell] = surface_m_[cell];
        const auto neighbours = neighboursOf(cell, grid_.columns());
        for (std::size_t i = 0; i < neighbours.size(); ++i) {
            const float beyond_m = std::min(0.0F, surface_m_[cell] - (i < 4 ? sideDrop_m : cornerDrop_m));
            map.depth_m[neighbours[i]] = std::max(map.depth_m[neighbours[i]], beyond_m);
        }
    }

    // Two rings of roof cells take the mean of their known neighbours, so that contours meet a wall squarely.
    for (int ring = 0; ring < 2; ++ring) {
        std::vector<std::size_t> next;
        for (const std::size_t cell : known) {
            std::ranges::copy_if(neighboursOf(cell, grid_.columns()), std::back_inserter(next),
                                 [&](std::size_t neighbour) { return !isKnown[neighbour]; });
        }
        std::ranges::sort(next);
        next.erase(std::ranges::unique(next).begin(), next.end());
        for (const std::size_t cell : next) {
            float sum_m = 0;
            float count = 0;
            for (const std::size_t neighbour : neighboursOf(cell, grid_.columns())) {
                sum_m += isKnown[neighbour] ? map.depth_m[neighbour] : 0;
                count += isKnown[neighbour] ? 1.0F : 0.0F;
            }
            map.depth_m[cell] = sum_m / count;
        }
        for (const std::size_t cell : next) {
            isKnown[cell] = true;
        }
        known = std::move(next);
    }
    return map;
}

} // namespace clearway
