#include "core/analysis/necks.h"

#include "core/base/ranges.h"
#include "core/geometry/polyline.h"
#include "core/geometry/shape_index.h"

#include <map>
#include <set>

namespace clearway {
namespace {

/// Less is a passing knot of people.
constexpr int kLeastAtOnce = 5;
constexpr double kLeastLasting_s = 10;
/// Wider ground is no gap.
constexpr double kWidestGap_m = 6;
/// The gap is measured along the ways of so many people, who left the queue this near its head.
constexpr std::size_t kWitnesses = 12;
constexpr double kAtTheHead_m = 2.5;
/// A gap that lies further on is not what held them up.
constexpr double kFurthestGap_m = 4;
/// Rubble that lies under most of the queue this near its head is what slows it.
constexpr double kUnderfoot_m = 5;
constexpr double kProbeStep_m = 0.25;
/// A gap may lie askew to the way through it. In radians.
constexpr std::array kSkews{0.0, 0.35, -0.35, 0.7, -0.7};
constexpr double kTouching_m = 0.05;
constexpr int kProbesAcross = 6;
/// Bodies overhang a smaller scrap of ground, whose own density would mean nothing.
constexpr double kLeastOpenGround_m2 = 4;
/// From the kerb: a pavement, and a forecourt or a square beyond it.
constexpr double kBesideAStreet_m = 25;
constexpr double kKnot_m = 25;

double widthOf(const Segment& gap) {
    return distance(gap.from, gap.to);
}

double durationOf(const Wait& wait) {
    return wait.end_s - wait.start_s;
}

int mostAtOnce(std::span<const Wait> waits) {
    std::map<double, int> changes;
    for (const Wait& wait : waits) {
        ++changes[wait.start_s];
        --changes[wait.end_s];
    }
    int present = 0;
    int most = 0;
    for (const auto& [time_s, change] : changes) {
        most = std::max(most, present += change);
    }
    return most;
}

/// Where most waiting came to an end. Where none did, it is with the person who has waited longest.
Vec2 headOf(const Queue& queue) {
    const QueueCell& busiest = *std::ranges::max_element(queue.cells, {}, &QueueCell::served_s);
    return busiest.served_s > 0 ? busiest.centre : std::ranges::max_element(queue.waits, {}, durationOf)->end;
}

class Surveyor {
public:
    explicit Surveyor(const NeckGround& ground)
        : ground_(ground), walkable_(ground.walkable),
          boxes_(transformed(ground.barriers, [](const Barrier& it) { return bounds(it.shape).grown(kTouching_m); })) {}

    /// Adds what the ground says to a neck that has its head.
    void survey(const Queue& queue, Neck& neck) const {
        if (const std::optional<Segment> gap = gapAt(neck.head, queue.waits)) {
            neck.head = gap->at(0.5);
            neck.gap_m = widthOf(*gap);
            neck.cause = std::max(causeAt(gap->from), causeAt(gap->to));
        } else if (standsOnRubble(queue, neck.head)) {
            neck.cause = NeckCause::Rubble;
        }
        neck.street = streetAt(neck.head, ground_.streets);
        for (const QueueCell& cell : queue.cells) {
            neck.length_m = std::max(neck.length_m, distance(cell.centre, neck.head));
            if (cell.mostPeople / kLeastOpenGround_m2 > neck.density) {
                neck.density = std::max(neck.density, cell.mostPeople / openGround_m2(cell.centre));
            }
        }
    }

private:
    [[nodiscard]] bool standsOnRubble(const Queue& queue, Vec2 head) const {
        int balance = 0;
        for (const QueueCell& cell : queue.cells) {
            if (distance(cell.centre, head) < kUnderfoot_m) {
                balance += ground_.isOnRubble(cell.centre) ? 1 : -1;
            }
        }
        return balance > 0;
    }

    /// A third of the witnesses pass a gap as narrow. Many others give up and go round, and the odd one takes a slit.
    [[nodiscard]] std::optional<Segment> gapAt(Vec2 head, std::span<const Wait> waits) const {
        std::vector<const Wait*> near;
        for (const Wait& wait : waits) {
            if (distance(wait.end, head) < kAtTheHead_m) {
                near.push_back(&wait);
            }
        }
        std::vector<std::optional<Segment>> gaps(std::min(near.size(), kWitnesses));
        for (std::size_t witness = 0; witness < gaps.size(); ++witness) {
            gaps[witness] = narrowestOn(near[witness * near.size() / gaps.size()]->way, head);
        }
        std::ranges::stable_sort(gaps, {}, [](const auto& gap) { return gap ? widthOf(*gap) : kInfinity; });
        return gaps.empty() ? std::nullopt : gaps[(gaps.size() - 1) / 3];
    }

    [[nodiscard]] std::optional<Segment> narrowestOn(const Polyline& way, Vec2 head) const {
        std::optional<Segment> narrowest;
        const auto probe = [&](const Segment& step) {
            if (step.from == step.to || distance(step.from, head) > kFurthestGap_m ||
                !walkable_.holdsDisc(step.from, kSmallestRadius_m)) {
                return;
            }
            for (const double skew : kSkews) {
                const Vec2 across = rotated(leftOf(unit(step.to - step.from)), direction(skew));
                if (const auto gap = gapThrough(step.from, across, narrowest ? widthOf(*narrowest) : kWidestGap_m)) {
                    narrowest = gap;
                }
            }
        };
        forEachSegment(way, [&](const Segment& leg) { forEachPiece(leg, kProbeStep_m, probe); });
        return narrowest;
    }

    [[nodiscard]] std::optional<Segment> gapThrough(Vec2 point, Vec2 across, double most_m) const {
        const double left_m = most_m * walkable_.firstCrossing({point, point + across * most_m});
        if (left_m >= most_m) {
            return std::nullopt;
        }
        const double right_m = most_m * walkable_.firstCrossing({point, point - across * most_m});
        return left_m + right_m < most_m ? std::optional(Segment{point + across * left_m, point - across * right_m})
                                         : std::nullopt;
    }

    [[nodiscard]] NeckCause causeAt(Vec2 side) const {
        NeckCause cause = NeckCause::Wall;
        for (std::size_t index = 0; index < boxes_.size(); ++index) {
            const Barrier& barrier = ground_.barriers[index];
            if ((barrier.kind == Hazard::Car || barrier.kind == Hazard::Rubble) && boxes_[index].contains(side) &&
                distance(nearestOnOutline(barrier.shape, side), side) < kTouching_m) {
                cause = std::max(cause, barrier.kind == Hazard::Car ? NeckCause::Car : NeckCause::Rubble);
            }
        }
        return cause;
    }

    [[nodiscard]] double openGround_m2(Vec2 centre) const {
        constexpr double kSpacing_m = kQueueBlock_m / kProbesAcross;
        const Vec2 corner = boxAround(centre, kQueueBlock_m / 2).low;
        int open = 0;
        for (int row = 0; row < kProbesAcross; ++row) {
            for (int column = 0; column < kProbesAcross; ++column) {
                open += walkable_.contains(corner + Vec2{column + 0.5, row + 0.5} * kSpacing_m) ? 1 : 0;
            }
        }
        return std::max(kLeastOpenGround_m2, open * kSpacing_m * kSpacing_m);
    }

    const NeckGround& ground_;
    ShapeIndex walkable_;
    std::vector<Box> boxes_;
};

Neck neckOf(const Queue& queue) {
    std::set<PersonId> people;
    std::ranges::transform(queue.waits, std::inserter(people, people.end()), &Wait::person);
    return {.head = headOf(queue),
            .people = static_cast<double>(people.size()),
            .mostAtOnce = static_cast<double>(mostAtOnce(queue.waits)),
            .lasted_s = std::ranges::max_element(queue.waits, {}, &Wait::end_s)->end_s -
                        std::ranges::min_element(queue.waits, {}, &Wait::start_s)->start_s,
            .queued_s = sumOf(queue.waits, durationOf)};
}

} // namespace

std::vector<Neck> necksOf(std::span<const Queue> queues, const NeckGround& ground, const Progress& progress) {
    std::vector<Neck> necks;
    std::optional<Surveyor> surveyor;
    for (const Queue& queue : queues) {
        progress.throwIfCancelled();
        if (Neck neck = neckOf(queue); neck.mostAtOnce >= kLeastAtOnce && neck.lasted_s >= kLeastLasting_s) {
            (surveyor ? *surveyor : surveyor.emplace(ground)).survey(queue, neck);
            necks.push_back(std::move(neck));
        }
    }
    std::ranges::stable_sort(necks, std::greater(), &Neck::queued_s);
    return necks;
}

std::string streetAt(Vec2 point, std::span<const NamedStreet> streets) {
    double least_m = kBesideAStreet_m;
    std::string name;
    for (const NamedStreet& street : streets) {
        for (const Stretch& stretch : street.stretches) {
            const double fromKerb_m = distance(stretch.axis.nearestTo(point), point) - stretch.width_m / 2;
            if (fromKerb_m < least_m && !street.name.empty()) {
                least_m = fromKerb_m;
                name = street.name;
            }
        }
    }
    return name;
}

Knot largestKnot(std::span<const Vec2> places) {
    // A few hundred tries find any knot that matters, and keep a city's gridlock from taking quadratic time.
    constexpr std::size_t kMostTries = 300;
    Knot largest;
    for (std::size_t index = 0; index < places.size(); index += 1 + places.size() / kMostTries) {
        const auto isNear = [centre = places[index]](Vec2 place) { return distance(place, centre) <= kKnot_m; };
        if (const auto count = static_cast<int>(std::ranges::count_if(places, isNear)); count > largest.count) {
            largest = {places[index], count};
        }
    }
    return largest;
}

} // namespace clearway
