#include "core/collapse/fall.h"

#include "core/base/parallel.h"
#include "core/base/ranges.h"
#include "core/collapse/clusters.h"
#include "core/collapse/convex.h"
#include "core/collapse/fracture.h"
#include "core/collapse/pile.h"
#include "core/collapse/plan_world.h"

#include <atomic>
#include <map>
#include <utility>

namespace clearway {
namespace {

constexpr double kStep_s = 1.0 / 16;
/// Longer than any fall and slide takes.
constexpr double kLongestFall_s = 25;
/// Box2D slows down in a crowded world. Beyond so many, wrecks meet only on the heap.
constexpr std::size_t kMostWrecksInWorld = 12;
/// How far beyond its flight a piece may be pushed, or slide.
constexpr double kSlideRoom_m = 5;

/// Whole slabs interlock, and hold on a steeper slope than loose rubble.
constexpr double kGroundFriction = 0.9;
/// Rubble tumbles rather than glides, and soon jams.
constexpr double kFastestSlide_ms = 1.5;
constexpr double kLongestSlide_s = 4;
/// A piece breaks again where it loses this much speed at once: a fall of 2.5 m.
constexpr double kBreakingSpeed_ms = 7;
constexpr double kWallBreakingSpeed_ms = 3;
/// Rubble this deep cushions what lands on it.
constexpr double kCushion_m = 0.5;
constexpr double kLeastBreakable_m2 = 1.5;
constexpr double kLeastShardWidth_m = 0.1;
/// Shards scatter with up to this share of the speed of the impact.
constexpr double kScatterShare = 0.3;
constexpr double kFastestScatter_ms = 6;

Box reachOf(const Wreck& wreck) {
    const Box box = enclosingBox(wreck, [](const Piece& piece) {
        Box swept = bounds(piece.outline);
        const Vec2 flight = piece.velocity * std::sqrt(2 * piece.bottom_m / kGravity_ms2);
        swept.add(Box{swept.low + flight, swept.high + flight});
        return swept;
    });
    return box.grown(kSlideRoom_m + std::min(kRubbleShare * wreck.back().top_m, kFastestSlide_ms * kLongestSlide_s));
}

/// Sums the blows of each building on each other.
class StrikeTally {
public:
    void add(BuildingId from, BuildingId struck, Vec2 place, double impulse_kns) {
        if (from == struck) {
            return;
        }
        Sum& sum = sums_[{from, struck}];
        sum.strike.from = from;
        sum.strike.struck = struck;
        sum.strike.impulse_kns += impulse_kns;
        if (impulse_kns > sum.hardest_kns) {
            sum.hardest_kns = impulse_kns;
            sum.strike.place = place;
        }
    }

    [[nodiscard]] std::vector<Strike> strikes() const {
        return transformed(sums_, [](const auto& entry) { return entry.second.strike; });
    }

private:
    struct Sum {
        Strike strike;
        double hardest_kns = 0;
    };
    std::map<std::pair<BuildingId, BuildingId>, Sum> sums_;
};

/// The fall of one cluster. Box2D moves the pieces in plan, and gravity moves their intervals.
class ClusterFall {
public:
    ClusterFall(const Box& extent, const Skyline& standing, RandomKey key)
        : standing_(standing), key_(key), extent_(extent), world_(extent.centre()), pile_(extent, standing) {}

    void addWallsOf(BuildingId number) {
        const Building& building = standing_.building(number);
        forEachEdge(building.footprint, [&](const Segment& wall) {
            if (extent_.overlaps(bounds(wall))) {
                world_.addWall(wall, number, building.height_m);
            }
        });
    }

    /// Takes the wreck's pieces, and gives each back to it at rest.
    void release(Wreck& wreck) {
        for (Piece& piece : std::exchange(wreck, {})) {
            if (piece.bottom_m > 0) {
                launch({.piece = std::move(piece), .home = &wreck});
            } else {
                settle(std::move(piece), wreck);
            }
        }
    }

    std::vector<Strike> run(const Progress& progress) {
        while (!moving_.empty()) {
            progress.throwIfCancelled();
            time_s_ += kStep_s;
            for (const Blow& blow : world_.step(kStep_s)) {
                Body& body = bodies_[blow.body];
                body.wallImpulse_kns += blow.impulse_kns;
                tally_.add(body.piece.building, blow.building, blow.place, blow.impulse_kns);
            }
            for (const std::size_t number : std::exchange(moving_, {})) {
                advance(number);
            }
        }
        return tally_.strikes();
    }

private:
    struct Body {
        /// Its outline is where the body set off.
        Piece piece;
        Wreck* home = nullptr;
        bool hasLanded = false;
        bool isShard = false;
        double sinking_ms = 0;
        double wallImpulse_kns = 0;
        Vec2 start;
        Placement pose;
        /// The building below its centre.
        std::optional<BuildingId> under;
    };

    void launch(Body body) {
        body.start = centroid(body.piece.outline);
        body.pose = {.centre = body.start};
        body.under = standing_.buildingAt(body.start);
        moving_.push_back(world_.add(body.piece));
        bodies_.push_back(std::move(body));
    }

    void advance(std::size_t number) {
        Body& body = bodies_[number];
        followInPlan(number);
        const double mass_t = body.piece.volume_m3 * kRubbleDensity_tm3;
        const double wallImpact_ms = std::exchange(body.wallImpulse_kns, 0) / mass_t;
        const double hardLanding_ms = sink(number);
        if (body.hasLanded) {
            slide(body);
        }
        if ((hardLanding_ms > kBreakingSpeed_ms || wallImpact_ms > kWallBreakingSpeed_ms) && !body.isShard &&
            signedArea(body.piece.outline) > kLeastBreakable_m2) {
            world_.remove(number);
            shatter(body, std::max(hardLanding_ms, wallImpact_ms));
        } else if ((body.hasLanded && body.pose.velocity == Vec2{}) || time_s_ > kLongestFall_s) {
            world_.remove(number);
            settle(placed(body), *body.home);
        } else {
            if (body.hasLanded) {
                world_.setVelocity(number, body.pose.velocity, body.pose.spin_rads);
            }
            world_.setInterval(number, body.piece.bottom_m, body.piece.top_m);
            moving_.push_back(number);
        }
    }

    /// A small, fast or hard-pressed body can get through a wall in one step. It is put back.
    void followInPlan(std::size_t number) {
        Body& body = bodies_[number];
        const Placement pose = world_.poseOf(number);
        const Segment way{body.pose.centre, pose.centre};
        if (!body.under && !standing_.meetsOutline(way)) {
            body.pose = pose;
        } else if (standing_.blocks(way, body.piece.bottom_m)) {
            body.pose.velocity = {};
            world_.stopAt(number, body.pose);
        } else {
            body.pose = pose;
            body.under = standing_.buildingAt(pose.centre);
        }
    }

    /// Lowers a body in the air. Gives the speed at which it met a roof or bare ground in this step, if it did.
    double sink(std::size_t number) {
        Body& body = bodies_[number];
        Piece& piece = body.piece;
        if (body.hasLanded) {
            return 0;
        }
        body.sinking_ms += kGravity_ms2 * kStep_s;
        piece.bottom_m -= body.sinking_ms * kStep_s;
        piece.top_m -= body.sinking_ms * kStep_s;
        const std::optional<BuildingId> under = body.under;
        const double pile_m = under ? 0 : pile_.depthAt(body.pose.centre);
        const double support_m = under ? standing_.building(*under).height_m : pile_m;
        if (piece.bottom_m > support_m) {
            return 0;
        }

        body.hasLanded = true;
        piece.time_s = time_s_;
        piece.landed_s = time_s_;
        piece.bottom_m = support_m;
        piece.top_m = support_m + piece.volume_m3 / signedArea(piece.outline);
        if (under) {
            tally_.add(piece.building, *under, body.pose.centre,
                       piece.volume_m3 * kRubbleDensity_tm3 * body.sinking_ms);
        }
        brake(body, body.sinking_ms);
        world_.leaveTier(number);
        return pile_m < kCushion_m ? body.sinking_ms : 0;
    }

    /// A body that has landed runs down the pile where that is steeper than friction holds, and may drop onto a roof.
    void slide(Body& body) const {
        Piece& piece = body.piece;
        Vec2 downhill;
        if (!body.under) {
            const double pile_m = pile_.depthAt(body.pose.centre);
            piece.top_m += pile_m - std::exchange(piece.bottom_m, pile_m);
            if (time_s_ < piece.time_s + kLongestSlide_s && length(body.pose.velocity) < kFastestSlide_ms) {
                downhill = pile_.downhillAt(body.pose.centre, std::sqrt(signedArea(piece.outline)));
            }
        } else if (piece.bottom_m > standing_.building(*body.under).height_m) {
            body.hasLanded = false;
            body.sinking_ms = 0;
            return;
        }
        const double pressing_ms = kGravity_ms2 * kStep_s / (1 + squaredLength(downhill));
        body.pose.velocity += downhill * pressing_ms;
        brake(body, pressing_ms);
    }

    /// Friction, while the ground takes so much downward speed from the body.
    static void brake(Body& body, double pressing_ms) {
        const double speed_ms = length(body.pose.velocity);
        const double kept = speed_ms > 0 ? std::max(0.0, 1 - kGroundFriction * pressing_ms / speed_ms) : 0;
        body.pose.velocity = body.pose.velocity * kept;
        body.pose.spin_rads *= kept;
    }

    /// The body is taken by value, because its shards move the list that it is in.
    void shatter(Body body, double impact_ms) {
        const Piece whole = placed(body);
        Random& random =
            randoms_.try_emplace(whole.building, key_, "shatter", standing_.keyOf(whole.building)).first->second;
        std::vector<Ring> shards;
        const auto [left, right] = halves(whole.outline, random);
        for (const Ring& half : {left, right}) {
            if (signedArea(half) > kLeastBreakable_m2) {
                const auto [first, second] = halves(half, random);
                shards.insert(shards.end(), {first, second});
            } else {
                shards.push_back(half);
            }
        }
        std::erase_if(shards, [&](const Ring& shard) {
            return slenderWidth(shard) < kLeastShardWidth_m ||
                   standing_.blocks({body.pose.centre, centroid(shard)}, whole.bottom_m);
        });
        if (shards.empty()) {
            shards.push_back(whole.outline);
        }

        const double total_m2 = sumOf(shards, signedArea);
        body.isShard = true;
        body.piece.travel = whole.travel;
        for (const Ring& shard : shards) {
            const Vec2 away = rotated(unit(centroid(shard) - body.pose.centre), direction(random.normal(0, 0.5)));
            const double scatter_ms = std::min(kScatterShare * impact_ms, kFastestScatter_ms) * random.uniform();
            body.piece.outline = shard;
            body.piece.volume_m3 = whole.volume_m3 * signedArea(shard) / total_m2;
            body.piece.velocity = body.pose.velocity + away * scatter_ms;
            body.piece.spin_rads = random.normal(0, 1);
            launch(body);
        }
    }

    static Piece placed(const Body& body) {
        Piece piece = body.piece;
        piece.travel += body.pose.centre - body.start;
        const Vec2 turn = direction(body.pose.turn_rad);
        for (Vec2& corner : piece.outline) {
            corner = body.pose.centre + rotated(corner - body.start, turn);
        }
        return piece;
    }

    /// What a wall cuts off a piece is crushed into the rest of it. A piece that is wedged in a crack is lost.
    void settle(Piece piece, Wreck& home) {
        piece.bottom_m = standing_.roofAt(centroid(piece.outline));
        pile_.add(piece);
        piece.outline = standing_.trimmed(std::move(piece.outline), piece.bottom_m);
        piece.time_s = time_s_;
        constexpr double kCrack_m = 0.005;
        if (slenderWidth(piece.outline) > kCrack_m) {
            home.push_back(std::move(piece));
        }
    }

    const Skyline& standing_;
    RandomKey key_;
    /// Each building's pieces shatter by draws of their own.
    std::map<BuildingId, Random> randoms_;
    Box extent_;
    PlanWorld world_;
    Pile pile_;
    /// By their numbers in the world.
    std::vector<Body> bodies_;
    std::vector<std::size_t> moving_;
    StrikeTally tally_;
    double time_s_ = 0;
};

} // namespace

Fall letFall(std::vector<Wreck> wrecks, const Skyline& standing, RandomKey key, const Progress& progress) {
    std::erase_if(wrecks, [](const Wreck& wreck) { return wreck.empty(); });
    const std::vector<Box> reaches = transformed(wrecks, reachOf);
    const auto clusters = clustersOf(reaches, kMostWrecksInWorld);

    std::vector<std::vector<Strike>> strikes(clusters.size());
    std::atomic<std::size_t> done = 0;
    parallelFor(clusters.size(), [&](std::size_t cluster) {
        const std::vector<Box> boxes =
            transformed(clusters[cluster], [&](std::size_t member) { return reaches[member]; });
        ClusterFall fall(enclosingBox(boxes), standing, key);
        for (const BuildingId building : standing.overlapping(boxes)) {
            fall.addWallsOf(building);
        }
        for (const std::size_t member : clusters[cluster]) {
            fall.release(wrecks[member]);
        }
        strikes[cluster] = fall.run(progress);
        progress.advance(static_cast<double>(++done) / static_cast<double>(clusters.size()));
    });

    StrikeTally tally;
    for (const std::vector<Strike>& ofCluster : strikes) {
        for (const Strike& strike : ofCluster) {
            tally.add(strike.from, strike.struck, strike.place, strike.impulse_kns);
        }
    }
    return {std::move(wrecks), tally.strikes()};
}

} // namespace clearway
