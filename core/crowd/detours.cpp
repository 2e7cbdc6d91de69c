#include "core/crowd/detours.h"

#include "core/base/parallel.h"
#include "core/crowd/jams.h"

namespace clearway {
namespace {

// All these are assumed.
/// People differ in the least gain for which they leave their route. They need less to go back to it.
constexpr double kLeastGain_s = 10;
constexpr double kLeastGainSpread_s = 20;
constexpr double kLeastGainByReturning_s = 3;
/// Each thinks at one survey in so many, so that a whole queue does not turn at once.
constexpr std::size_t kSurveysToAThought = 3;
constexpr double kContentFor_s = 15;
/// Somebody who is stuck expects to stay so for this many times as long again.
constexpr double kExpectedStay = 2;
/// With this many necks in mind, or the last as far off as this, people forget them.
constexpr std::size_t kMostNecksInMind = 3;
constexpr double kForgottenAt_m = 150;

constexpr std::size_t kPeopleToATask = 64;

/// One person's thought of another way.
class Thought {
public:
    Thought(CrowdState& state, Slot slot, bool mayChangeSite)
        : walker_(&state.walkers[slot]), self_(&state.bodies[slot]), bodies_(state.bodies),
          mayChangeSite_(mayChangeSite) {}

    /// They go back to a neck that they see has cleared, or else find the neck of a queue that is worth avoiding.
    void lookAhead(const Jams& jams) {
        const RouteFollower& follower = walker_->follower;
        view_ = jams.along(own(), follower.target(), self_->position);
        if (rangeOfLastNeck() < Jams::kNoticed_m && weigh(*own().usual(), kLeastGainByReturning_s, jams)) {
            return;
        }
        if (stake_m(leastGain_s()) > 0) {
            neck_ = neckOf(view_, own(), follower.target(), self_->position);
        }
    }

    /// For one thread at a time.
    void findWayRound(Router& router) {
        if (neck_) {
            const bool remembers = own().shunned().size() < kMostNecksInMind && rangeOfLastNeck() < kForgottenAt_m;
            const RouteField& root =
                mayChangeSite_ ? router.field({std::nullopt, travellerOf(walker_->traits)}) : own().root();
            wayRound_ = &router.avoiding(remembers ? own() : root, *neck_);
        }
    }

    void weighWayRound(const Jams& jams) {
        if (wayRound_ != nullptr) {
            weigh(*wayRound_, leastGain_s(), jams);
        }
    }

    /// Returns whether they gave up on a jam.
    bool act(double time_s) {
        if (chosen_ == nullptr) {
            return false;
        }
        walker_->follower.switchTo(*chosen_);
        walker_->site = site_;
        walker_->takesAnySite = mayChangeSite_;
        walker_->lost_s = walker_->guidance.holdsFor_m = 0;
        walker_->contentUntil_s = time_s + kContentFor_s;
        self_->stream = chosen_->number();
        return chosen_ == wayRound_;
    }

    [[nodiscard]] PersonId person() const { return walker_->person; }

private:
    [[nodiscard]] const RouteField& own() const { return walker_->follower.field(); }
    [[nodiscard]] double leastGain_s() const { return kLeastGain_s + kLeastGainSpread_s * walker_->follower.sweep(); }

    [[nodiscard]] double rangeOfLastNeck() const {
        return own().shunned().empty() ? kInfinity
                                       : distance(own().shunned().back().nearestTo(self_->position), self_->position);
    }

    /// What the queues on their route would cost them beyond a gain that they ask for, in metres of walking.
    [[nodiscard]] double stake_m(double gain_s) const {
        return view_.loss_m + (kExpectedStay * walker_->wedged_s - gain_s) * walker_->traits.speed_ms;
    }

    /// Nobody turns back into those who are pressed behind them, so a jam empties from its edges.
    [[nodiscard]] bool isBarred(Vec2 way) const {
        return dot(way, self_->way) < 0 &&
               std::ranges::any_of(
                   walker_->percept.felt,
                   [&](Slot slot) {
                       const Vec2 offset = bodies_[slot].position - self_->position;
                       return dot(offset, way) > 0 &&
                              std::abs(cross(way, offset)) < self_->radius_m + bodies_[slot].radius_m;
                   });
    }

    bool weigh(const RouteField& other, double gain_s, const Jams& jams) {
        const Vec2 here = self_->position;
        const RouteField::Choice choice = other.bestFrom(here, other.passages().map().locate(here));
        const double further_m = choice.cost - own().costBy(walker_->follower.target(), here);
        if (choice.cost >= RouteField::kShunnedToll_m || further_m >= stake_m(gain_s) ||
            isBarred(unit(other.position(choice.node) - here))) {
            return false;
        }
        // They can tell when another way only leads round into the queue that they have seen.
        const double known_m = std::max(Jams::kNoticed_m, view_.head_m + further_m);
        if (further_m + jams.along(other, choice.node, here, known_m).loss_m >= stake_m(gain_s)) {
            return false;
        }
        chosen_ = &other;
        site_ = other.entranceFrom(choice.node).site;
        return true;
    }

    Walker* walker_;
    Body* self_;
    Bodies bodies_;
    bool mayChangeSite_;
    Jams::View view_;
    std::optional<Portal> neck_;
    const RouteField* wayRound_ = nullptr;
    const RouteField* chosen_ = nullptr;
    SiteId site_;
};

bool thinksAt(double time_s, const Walker& walker) {
    const auto survey = static_cast<std::size_t>(std::llround(time_s / kJamSurveyInterval_s));
    return (survey + walker.person.index()) % kSurveysToAThought == 0 && walker.phase == Phase::OnTheWay &&
           walker.contentUntil_s <= time_s && walker.follower.target() != kNowhere;
}

} // namespace

std::vector<PersonId> takeDetours(CrowdState& state, const StepContext& context, const std::vector<bool>& mayChangeSite,
                                  Router& router, double time_s) {
    const Jams jams(state);
    std::vector<Thought> thoughts;
    for (const Slot slot : state.afoot) {
        const Walker& walker = state.walkers[slot];
        if (thinksAt(time_s, walker) && !context.influenceOn(walker).goal &&
            (walker.follower.field().usual() != nullptr || jams.areNear(state.bodies[slot].position))) {
            thoughts.emplace_back(state, slot, !mayChangeSite.empty() && mayChangeSite[walker.person.index()]);
        }
    }
    parallelFor(thoughts.size(), [&](std::size_t index) { thoughts[index].lookAhead(jams); }, kPeopleToATask);
    std::ranges::for_each(thoughts, [&](Thought& thought) { thought.findWayRound(router); });
    parallelFor(thoughts.size(), [&](std::size_t index) { thoughts[index].weighWayRound(jams); }, kPeopleToATask);
    std::vector<PersonId> turned;
    for (Thought& thought : thoughts) {
        if (thought.act(time_s)) {
            turned.push_back(thought.person());
        }
    }
    return turned;
}

} // namespace clearway
