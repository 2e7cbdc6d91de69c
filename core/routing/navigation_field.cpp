#include "core/routing/navigation_field.h"

#include "core/base/ranges.h"

#include <numbers>
#include <queue>

namespace clearway {
namespace {

using Node = Lattice::Node;

constexpr unsigned kAngles = 256;
constexpr unsigned kAnglesToABearing = kAngles / Lattice::kBearings;
constexpr double kLineCell_m = 8;
constexpr int kNarrowings = 12;
/// Across a ridge of the field the directions part, and their mean would lead into whatever parts them.
constexpr double kLeastAgreement = 0.5;
constexpr double kProbe_m = 0.6;
constexpr double kLookAhead_m = 2;

CellIndex indexOf(std::span<const GuidanceLine> lines) {
    const auto reachOf = [](const GuidanceLine& line) { return bounds(line.span).grown(line.width_m / 2); };
    return {transformed(lines, reachOf), kLineCell_m};
}

} // namespace

Vec2 guidanceAt(Vec2 point, const GuidanceLine& line) {
    const double aside = distance(point, line.span.nearestTo(point)) / (line.width_m / 2);
    return unit(line.span.to - line.span.from) * (line.strength * std::max(0.0, 1 - aside * aside));
}

double guidedSpeed(Vec2 way, Vec2 guidance) {
    const double along = dot(way, guidance);
    return along + std::sqrt(along * along - squaredLength(guidance) + 1);
}

/// Settles the nodes in order of their cost.
class NavigationField::Sweep {
public:
    Sweep(NavigationField& field, std::span<const GuidanceLine> lines)
        : field_(field), lattice_(*field.lattice_), lines_(lines), linesByPlace_(indexOf(lines)),
          isSettled_(lattice_.size()) {}

    void run(std::span<const Node> goals, const Progress& progress) {
        for (const Node goal : goals) {
            field_.costs_[goal] = 0;
            open_.emplace(0.0F, goal);
        }
        for (Node visited = 0; !open_.empty(); ++visited) {
            const Node node = open_.top().second;
            open_.pop();
            if (visited % Lattice::kNodesToACheck == 0) {
                progress.throwIfCancelled();
            }
            if (!isSettled_[node]) {
                settle(node);
            }
        }
    }

private:
    /// The ways from one node to between its neighbours on a straight bearing and on a diagonal next to it.
    struct Wedge {
        Vec2 straight;
        Vec2 diagonal;
        double straightCost = 0;
        double diagonalCost = 0;
        double cellCost = 0;
        Vec2 guidance;

        [[nodiscard]] Vec2 step(double share) const { return Segment{straight, diagonal}.at(share); }
        [[nodiscard]] double cost(double share) const {
            const double cells = length(step(share));
            return straightCost + share * (diagonalCost - straightCost) +
                   cellCost * cells / (guidance == Vec2{} ? 1 : guidedSpeed(step(share) / cells, guidance));
        }

        [[nodiscard]] double cheapestShare() const {
            if (guidance == Vec2{}) {
                const double sine = std::clamp((straightCost - diagonalCost) / cellCost, 0.0, std::numbers::sqrt2 / 2);
                return sine / std::sqrt(1 - sine * sine);
            }
            double low = 0;
            double high = 1;
            for (int narrowing = 0; narrowing < kNarrowings; ++narrowing) {
                const double third = (high - low) / 3;
                if (cost(low + third) < cost(high - third)) {
                    high -= third;
                } else {
                    low += third;
                }
            }
            return (low + high) / 2;
        }
    };

    void settle(Node node) {
        isSettled_[node] = true;
        for (unsigned bearing = 0; bearing < Lattice::kBearings; ++bearing) {
            if (lattice_.isOpen(node, bearing) && !isSettled_[lattice_.neighbour(node, bearing)]) {
                weigh(lattice_.neighbour(node, bearing), Lattice::opposite(bearing));
            }
        }
    }

    /// The neighbour on this bearing has just been settled.
    void weigh(Node node, unsigned bearing) {
        const Vec2 guidance = strongestGuidanceAt(node);
        const auto costOn = [&](unsigned side) { return field_.costAt(lattice_.neighbour(node, side)); };
        const auto wedgeWith = [&](unsigned other) {
            const auto [straight, diagonal] = bearing % 2 == 0 ? std::pair(bearing, other) : std::pair(other, bearing);
            return Wedge{Lattice::kSteps[straight],
                         Lattice::kSteps[diagonal],
                         costOn(straight),
                         costOn(diagonal),
                         lattice_.cell() * lattice_.rateAt(node),
                         guidance};
        };
        const auto offer = [&](const Wedge& wedge, double share) {
            if (const auto cost = static_cast<float>(wedge.cost(share)); cost < field_.costs_[node]) {
                const Vec2 step = wedge.step(share);
                field_.costs_[node] = cost;
                field_.angles_[node] =
                    static_cast<std::uint8_t>(std::lround(std::atan2(step.y, step.x) * kAngles / 2 / std::numbers::pi));
                open_.emplace(cost, node);
            }
        };
        offer(wedgeWith(bearing), 0);
        for (const unsigned turn : {1U, Lattice::kBearings - 1}) {
            if (const unsigned other = (bearing + turn) % Lattice::kBearings;
                lattice_.isOpen(node, other) && isSettled_[lattice_.neighbour(node, other)]) {
                const Wedge wedge = wedgeWith(other);
                offer(wedge, wedge.cheapestShare());
            }
        }
    }

    [[nodiscard]] Vec2 strongestGuidanceAt(Node node) const {
        Vec2 strongest;
        if (!lines_.empty()) {
            const Vec2 point = lattice_.position(node);
            for (const std::uint32_t line : linesByPlace_.at(point)) {
                const Vec2 own = guidanceAt(point, lines_[line]);
                strongest = squaredLength(own) > squaredLength(strongest) ? own : strongest;
            }
        }
        return strongest;
    }

    NavigationField& field_;
    const Lattice& lattice_;
    std::span<const GuidanceLine> lines_;
    CellIndex linesByPlace_;
    std::vector<bool> isSettled_;
    std::priority_queue<std::pair<float, Node>, std::vector<std::pair<float, Node>>, std::greater<>> open_;
};

NavigationField::NavigationField(const Lattice& lattice, std::span<const Node> goals,
                                 std::span<const GuidanceLine> lines, const Progress& progress)
    : lattice_(&lattice), costs_(lattice.size(), std::numeric_limits<float>::infinity()), angles_(lattice.size()) {
    Sweep(*this, lines).run(goals, progress);
}

Vec2 NavigationField::wayAt(Node node) const {
    return direction(angles_[node] * 2 * std::numbers::pi / kAngles);
}

Node NavigationField::next(Node node) const {
    return lattice_->neighbour(node, (angles_[node] + kAnglesToABearing / 2) / kAnglesToABearing % Lattice::kBearings);
}

std::optional<Guidance> NavigationField::guide(Vec2 position, double radius_m) const {
    std::vector<Node> nodes = lattice_->nodesAround(position);
    std::erase_if(nodes, [this](Node node) { return std::isinf(costs_[node]); });
    if (nodes.empty()) {
        return std::nullopt;
    }
    const Node nearest = nodes.front();
    Vec2 way;
    for (const Node node : nodes) {
        const Vec2 cells = (lattice_->position(node) - position) / lattice_->cell();
        if (costs_[node] > 0 && dot(wayAt(node), wayAt(nearest)) > kLeastAgreement) {
            way += wayAt(node) * (std::max(0.0, 1 - std::abs(cells.x)) * std::max(0.0, 1 - std::abs(cells.y)));
        }
    }
    way = unit(way, wayAt(nearest));
    std::optional<Guidance> guidance = Guidance{.way = way, .goal = position + way * kProbe_m};
    if (!lattice_->isClear({position, guidance->goal}, radius_m)) { // between the nodes, the field may graze a wall
        Polyline points{lattice_->position(nearest)};
        for (Node node = nearest; costs_[node] > 0 && length(points) < kLookAhead_m + lattice_->cell();) {
            node = next(node);
            points.push_back(lattice_->position(node));
        }
        guidance = Trail(std::move(points)).guide(position, radius_m, *lattice_, kLookAhead_m);
    }
    if (guidance) {
        guidance->remaining_m = costs_[nearest] + dot(lattice_->position(nearest) - position, wayAt(nearest));
        guidance->goalIsNew = false;
    }
    return guidance;
}

} // namespace clearway
