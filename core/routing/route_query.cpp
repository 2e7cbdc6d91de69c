// The best way into a field's routes from any point.
#include "core/routing/route_field.h"

#include "core/routing/sightlines.h"

namespace clearway {

/// Weighs every node in view of one point.
class RouteField::Query {
public:
    Query(const RouteField& field, Vec2 eye, double ceiling)
        : field_(field), passages_(field.passages()), eye_(eye), ceiling_(std::min(ceiling, field.horizon_)),
          slack_(slackOf(field)) {
        candidates_.reserve(kUsualCandidates);
    }

    Choice run(MapIndex triangle) {
        Expansion expansion(passages_);
        for (std::size_t index = 0; index < 3; ++index) {
            seeCorner(passages_.cornerAt(triangle, index));
        }
        for (std::size_t side = 0; side < 3; ++side) {
            expansion.look(eye_, {triangle, side}, std::nullopt, *this);
        }
        const Choice best = cheapest();
        return best.node == kNowhere ? nearestWall_ : best;
    }

    /// A corner that does not jut is no goal, but its route bounds the best one.
    void seeCorner(MapIndex corner) {
        if (leastCostFrom(corner) >= ceiling_) {
            return;
        }
        const double least = leastCostBy(corner);
        Candidate candidate{corner, least, least};
        if (least < bound_) {
            const double enough = bound_ - least + kLeastGain_m;
            const double delay_m = field_.delays_ ? field_.delays_->along(field_.trackTo(corner, eye_), enough) : 0;
            bound_ = std::min(bound_, least + delay_m);
            candidate.key += delay_m;
            candidate.delay_m = delay_m < enough ? std::optional(delay_m) : std::nullopt;
        }
        if (passages_.corners()[corner].juts) {
            consider(candidate);
        } else if (least < nearestWall_.cost) {
            nearestWall_ = {corner, least};
        }
    }

    void seeTriangle(MapIndex triangle, const Cone& cone) {
        for (MapIndex node = field_.spots_->first[triangle]; node < field_.spots_->first[triangle + 1]; ++node) {
            if (cone.holds(field_.position(node) - eye_)) {
                const double least = leastCostBy(node);
                consider({node, least, least});
            }
        }
    }

    /// No point of a portal is better than its end by more than twice its width.
    [[nodiscard]] bool wants(Portal portal, const Cone& /*cone*/) const {
        const Segment window = passages_.triangle(portal.triangle).side(portal.side);
        const double excess = distance(eye_, window.from) +
                              leastCostFrom(passages_.cornerAt(portal.triangle, portal.side)) - bound_ - slack_;
        return excess <= 0 || excess * excess <= 4 * squaredLength(window.to - window.from);
    }

private:
    static constexpr std::size_t kUsualCandidates = 60;

    struct Candidate {
        MapIndex node = kNowhere;
        /// Its cost on even ground with no toll, and that with as much of its delay as is known.
        double least = 0;
        double key = 0;
        /// The whole delay, if that is known.
        std::optional<double> delay_m;
    };

    /// The bound leaves out the ground and the squeezes, and so does the cost of a portal.
    static double slackOf(const RouteField& field) {
        if (!field.cost().isEven() || field.isDetour()) {
            return kFreeBendReach_m / 2;
        }
        return 2 * field.passages().squeezes().highestToll_m();
    }

    [[nodiscard]] double leastCostFrom(MapIndex node) const {
        return std::min(field_.labels_[node].cost, field_.horizon_);
    }

    [[nodiscard]] double leastCostBy(MapIndex node) const {
        return distance(eye_, field_.legTo(node, eye_).to) + leastCostFrom(node);
    }

    void consider(const Candidate& candidate) {
        if (leastCostFrom(candidate.node) < ceiling_) {
            candidates_.push_back(candidate);
        }
    }

    /// The true cost of a leg is dear to work out, so the most promising candidates go first.
    Choice cheapest() {
        std::ranges::make_heap(candidates_, std::greater(), &Candidate::key);
        Choice best;
        while (!candidates_.empty() && candidates_.front().key < best.cost) {
            const auto [node, least, key, delay_m] = candidates_.front();
            const Segment track = field_.trackTo(node, eye_);
            const double toll = delay_m ? *delay_m + passages_.squeezes().tollOn(track)
                                        : field_.tollOn(track, best.cost - least + kLeastGain_m);
            if (least + toll < best.cost) {
                const double rest = toll + field_.costFrom(node);
                const double cost = field_.cost().of(field_.legTo(node, eye_), best.cost - rest + kLeastGain_m) + rest;
                best = cost < best.cost ? Choice{node, cost} : best;
            }
            std::ranges::pop_heap(candidates_, std::greater(), &Candidate::key);
            candidates_.pop_back();
        }
        return best;
    }

    const RouteField& field_;
    const Passages& passages_;
    Vec2 eye_;
    double ceiling_;
    double slack_;
    double bound_ = kInfinity;
    Choice nearestWall_;
    std::vector<Candidate> candidates_;
};

RouteField::Choice RouteField::bestFrom(Vec2 point, MapIndex triangle, double ceiling) const {
    if (triangle == kNowhere) {
        return {};
    }
    for (const RouteField* field = this;; field = &field->wider()) {
        const bool mayHaveRoute =
            field->horizon_ < kInfinity || field->costFrom(passages_->cornerAt(triangle, 0)) < kInfinity;
        const Choice best = mayHaveRoute ? Query(*field, point, ceiling).run(triangle) : Choice{};
        if (std::min(best.cost, ceiling) <= field->horizon_) {
            return best;
        }
    }
}

} // namespace clearway
