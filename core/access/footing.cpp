#include "core/access/footing.h"

#include "core/geometry/polyline.h"

namespace clearway {
namespace {

constexpr std::array<std::array<int, 2>, 8> kLinks{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

/// Whole numbers near 1 : √2 : √5.
constexpr int kStraightSteps = 12;
constexpr int kDiagonalSteps = 17;
constexpr int kKnightSteps = 27;
/// Sixteen directions overstate a length by up to 2.9 %, and this takes off half of that.
constexpr double kStep_m = Footing::kCell_m / kStraightSteps / 1.015;
constexpr std::uint16_t kUnreached = std::numeric_limits<std::uint16_t>::max();

/// A touch counts, or a search could slip through a corner that lies on a link.
bool touches(const Segment& one, const Segment& other) {
    constexpr double kRounding = 1e-9;
    const auto straddles = [](const Segment& line, const Segment& ends) {
        const auto [least, most] = std::minmax(
            {cross(line.to - line.from, ends.from - line.from), cross(line.to - line.from, ends.to - line.from)});
        return least <= kRounding && most >= -kRounding;
    };
    return straddles(one, other) && straddles(other, one) && bounds(one).grown(kRounding).overlaps(bounds(other));
}

} // namespace

Footing::Footing(const Box& box) : grid_(box.grown(4 * kCell_m), kCell_m, kInfinity) {
    std::ranges::transform(kLinks, offsets_.begin(), [this](const std::array<int, 2>& link) {
        return static_cast<Cell>(link[0] + link[1] * static_cast<int>(grid_.columns()));
    });
}

std::vector<Links> Footing::uncut() const {
    std::vector<Links> links(grid_.size(), kFootLinks | kWheelLinks);
    for (std::size_t row = 1; row + 1 < grid_.rows(); ++row) {
        std::fill_n(&links[row * grid_.columns() + 1], grid_.columns() - 2, 0);
    }
    return links;
}

void Footing::forEachCut(const Segment& segment, Links whose, const std::function<void(Spot)>& take) const {
    const auto columns = static_cast<Cell>(grid_.columns());
    const Box extent{grid_.centreOf(0), grid_.centreOf(grid_.size() - 1)};
    const auto bitsOf = [whose](std::size_t link) { return (0x0101U << link) & whose; };
    forEachPiece(segment, 4 * kCell_m, [&](const Segment& piece) {
        const Box box = bounds(piece).grown(kCell_m);
        if (!box.overlaps(extent)) {
            return;
        }
        const Cell low = cellAt(box.low);
        const Cell high = cellAt(box.high);
        const Cell width = high % columns - low % columns;
        for (Cell first = low; first <= high; first += columns) {
            const Vec2 start = grid_.centreOf(first);
            for (Cell cell = first; cell <= first + width; ++cell) {
                const Vec2 centre = start + Vec2{kCell_m * (cell - first), 0};
                for (std::size_t link = 0; link < 4; ++link) {
                    if (touches(piece, {centre, centre + Vec2{kCell_m * kLinks[link][0], kCell_m * kLinks[link][1]}})) {
                        take({cell, bitsOf(link)});
                        take({across(cell, link), bitsOf(link + 4)});
                    }
                }
            }
        }
    });
}

void Footing::rollFrom(std::span<const Cell> starts, const Barring<Links>& barring, std::vector<bool>& reached,
                       const Progress& progress, std::vector<Cell>* found) const {
    std::vector<Cell> front;
    std::vector<Cell> beyond;
    const auto reach = [&](Cell cell) {
        reached[cell] = true;
        beyond.push_back(cell);
    };
    for (const Cell start : starts) {
        if (!reached[start]) {
            reach(start);
        }
    }
    while (!beyond.empty()) {
        progress.throwIfCancelled();
        front.swap(beyond);
        beyond.clear();
        for (const Cell cell : front) {
            // A wheelchair is over twice as wide as a cell, so it needs no diagonal.
            for (std::size_t link = 0; link < kLinks.size(); link += 2) {
                const Spot spot{cell, 0x0100U << link};
                const Cell next = across(cell, link);
                if ((barring.fixed[cell] & spot.bits) == 0 && !reached[next] && barring.admits(next, spot, {cell, 0})) {
                    reach(next);
                }
            }
        }
        if (found != nullptr) {
            found->insert(found->end(), front.begin(), front.end());
        }
    }
}

Hose::Hose(const Footing& footing, const std::vector<Links>& cut, double reach_m)
    : footing_(footing), cut_(cut), reach_(static_cast<std::uint16_t>(std::min(reach_m / kStep_m, kUnreached - 1.0))),
      steps_(cut.size(), kUnreached), queue_(reach_ + 1U) {}

template <typename Visit>
void Hose::forEachStep(Cell cell, const Visit& visit) const {
    const auto isOpen = [this](Cell from, std::size_t link) { return ((cut_[from] >> link) & 1U) == 0; };
    for (std::size_t link = 0; link < kLinks.size(); ++link) {
        if (!isOpen(cell, link)) {
            continue;
        }
        const Cell next = footing_.across(cell, link);
        visit(next, link % 2 == 0 ? kStraightSteps : kDiagonalSteps);
        if (const std::size_t turned = (link + 1) % kLinks.size(); isOpen(next, turned)) {
            visit(footing_.across(next, turned), kKnightSteps);
        }
    }
}

std::vector<Cell> Hose::layFrom(std::span<const Cell> sources, const Progress& progress) {
    std::vector<Cell> found;
    std::size_t waiting = 0;
    const auto offer = [&](Cell cell, int steps) {
        if (steps < steps_[cell] && steps <= reach_) {
            if (steps_[cell] == kUnreached) {
                found.push_back(cell);
            }
            steps_[cell] = static_cast<std::uint16_t>(steps);
            queue_[steps].push_back(cell);
            ++waiting;
        }
    };
    std::ranges::for_each(sources, [&offer](Cell source) { offer(source, 0); });
    for (int steps = 0; waiting > 0; ++steps) {
        if (steps % kKnightSteps == 0) {
            progress.throwIfCancelled();
        }
        for (const Cell cell : queue_[steps]) {
            if (steps_[cell] == steps) {
                forEachStep(cell, [&](Cell next, int more) { offer(next, steps + more); });
            }
        }
        waiting -= queue_[steps].size();
        queue_[steps].clear();
    }
    return found;
}

double Hose::lengthTo(Cell cell) const {
    return reaches(cell) ? steps_[cell] * kStep_m : kInfinity;
}

Polyline Hose::lineFrom(Cell cell) const {
    Polyline line{footing_.grid().centreOf(cell)};
    for (Cell last = kFixed; cell != last && steps_[cell] > 0;) {
        last = cell;
        int least = kUnreached;
        forEachStep(last, [&](Cell next, int more) {
            if (steps_[next] < steps_[last] && steps_[next] + more < least) {
                least = steps_[next] + more;
                cell = next;
            }
        });
        line.push_back(footing_.grid().centreOf(cell));
    }
    return line;
}

} // namespace clearway
