#include "core/study/kerb_blame.h"

#include "core/base/ranges.h"
#include "core/study/place_tally.h"

#include <set>

namespace clearway {
namespace {

constexpr double kQueueReach_m = 5;
/// A path this near a car would have been bent by it.
constexpr double kBrushing_m = 0.5;

} // namespace

KerbBlame::KerbBlame(std::span<const Stall> stalls, std::span<const Bays> stretches)
    : stalls_(stalls), stretches_(stretches.size()), stretchOfStall_(stalls.size()) {
    const auto reachOf = [](const Stall& stall) { return bounds(stall.car.shape).grown(kQueueReach_m); };
    cells_ = CellIndex(transformed(stalls, reachOf), kQueueReach_m);
    for (std::size_t stretch = 0; stretch < stretches.size(); ++stretch) {
        for (const std::size_t stall : stretches[stretch]) {
            stretchOfStall_[stall] = stretch;
        }
    }
}

std::optional<KerbBlame::Contact> KerbBlame::nearest(Vec2 point) const {
    std::optional<Contact> found;
    for (const std::uint32_t stall : cells_.at(point)) {
        const Shape& car = stalls_[stall].car.shape;
        const double gap_m = contains(car, point) ? 0 : distance(point, nearestOnOutline(car, point));
        if (stalls_[stall].chance > 0 && gap_m < (found ? found->gap_m : kQueueReach_m)) {
            found = {stretchOfStall_[stall], gap_m};
        }
    }
    return found;
}

std::vector<double> KerbBlame::of(const RunResult& withCars, const RunResult& withNone, double duration_s,
                                  const Progress& progress) const {
    const auto forEachContact = [&](const RunResult& run, const auto& visit) {
        run.record.samples.forEachChunk([&](std::span<const Sample> chunk) {
            progress.throwIfCancelled();
            for (const Sample& sample : chunk) {
                if (const std::optional<Contact> contact = nearest(sample.position())) {
                    visit(sample.person, *contact, lostTime_s(sample, run.people[sample.person.index()]));
                }
            }
        });
    };
    std::vector<double> blame_s(stretches_);
    std::vector<std::set<std::size_t>> inTheWayOf(withNone.people.size());
    forEachContact(withCars, [&](PersonId, Contact contact, double lost_s) { blame_s[contact.stretch] += lost_s; });
    forEachContact(withNone, [&](PersonId person, Contact contact, double lost_s) {
        blame_s[contact.stretch] -= lost_s;
        if (contact.gap_m <= kBrushing_m) {
            inTheWayOf[person.index()].insert(contact.stretch);
        }
    });
    for (std::size_t person = 0; person < inTheWayOf.size(); ++person) {
        const double delay_s = timeTaken_s(withCars.record.journeys[person], duration_s) -
                               timeTaken_s(withNone.record.journeys[person], duration_s);
        for (const std::size_t stretch : inTheWayOf[person]) {
            blame_s[stretch] += delay_s / static_cast<double>(inTheWayOf[person].size());
        }
    }
    for (double& share_s : blame_s) {
        share_s /= static_cast<double>(std::max<std::size_t>(1, inTheWayOf.size()));
    }
    return blame_s;
}

} // namespace clearway
