#include "core/crowd/detours.h"

#include "core/base/parallel.h"
#include "core/base/ranges.h"

namespace clearway {
namespace {

// All these are assumed.
/// People differ in the least gain for which they leave their route.
constexpr double kLeastGain_s = 2;
constexpr double kLeastGainSpread_s = 6;
/// They also ask for this share of the time in the queues, so that a long queue does not turn for a small gain.
constexpr double kLeastGainShare = 0.1;
constexpr double kLeastGainShareSpread = 0.3;
/// They go back to it at no gain, or even this loss, for a detour goes on avoiding queues that have gone.
constexpr double kLossByReturning_m = 0.5;
/// Each thinks at one survey in so many, so that they see what those before them have chosen.
constexpr std::size_t kSurveysToAThought = 3;
constexpr double kContentFor_s = 8;
/// How long one search serves all who ask.
constexpr double kFreshFor_s = 11;
/// No search is made until those who ask stand to lose this much between them.
constexpr double kWorthASearch_m = 25;
/// A turn that is sharper than this cosine needs room.
constexpr double kFreeTurnCosine = 0.5;
/// A way round may keep this share of what their own route has among the oncoming.
constexpr double kContestedShare = 0.5;

constexpr std::size_t kPeopleToATask = 64;

bool thinksAt(double time_s, const Walker& walker) {
    const auto survey = static_cast<std::size_t>(std::llround(time_s / kJamSurveyInterval_s));
    return (survey + walker.person.index()) % kSurveysToAThought == 0 && walker.phase == Phase::OnTheWay &&
           walker.contentUntil_s <= time_s && walker.follower.target() != kNowhere;
}

} // namespace

/// One person's thought of another way.
class Detours::Thought {
public:
    Thought(CrowdState& state, Slot slot)
        : walker_(&state.walkers[slot]), self_(&state.bodies[slot]), bodies_(state.bodies) {}

    /// They go back to their usual route if that is now as good, or else want a way round a queue that they see.
    void lookAhead(const Jams& jams) {
        const MapIndex target = walker_->follower.target();
        seenLoss_m_ = jams.lossSeenOn(own(), target, position());
        wantsWayRound_ = seenLoss_m_ > leastGain_m();
        if (!wantsWayRound_ && !own().isDetour()) {
            return;
        }
        loss_m_ = jams.lossOn(own(), target, position());
        cost_m_ = own().undelayedCostBy(target, position()) + loss_m_;
        if (own().isDetour()) {
            weigh(own().usual(), -kLossByReturning_m, jams);
            wantsWayRound_ = wantsWayRound_ && chosen_ == nullptr;
        }
    }

    void weighWayRound(const RouteField& wayRound, const Jams& jams) {
        weigh(wayRound, leastGain_m() + (kLeastGainShare + kLeastGainShareSpread * reluctance()) * loss_m_, jams);
    }

    /// Returns whether they gave up on a jam.
    bool act(double time_s, bool mayChangeSite) {
        if (chosen_ == nullptr) {
            return false;
        }
        walker_->follower.switchTo(*chosen_, node_, position());
        walker_->site = site_;
        walker_->takesAnySite = mayChangeSite;
        walker_->guidance.holdsFor_m = walker_->delay.lost_s = 0;
        walker_->contentUntil_s = time_s + kContentFor_s;
        self_->stream = chosen_->number();
        return wantsWayRound_;
    }

    [[nodiscard]] const Walker& walker() const { return *walker_; }
    [[nodiscard]] Vec2 position() const { return self_->position; }
    [[nodiscard]] double seenLoss_m() const { return seenLoss_m_; }
    [[nodiscard]] bool wantsWayRound() const { return wantsWayRound_; }

private:
    [[nodiscard]] const RouteField& own() const { return walker_->follower.field(); }
    [[nodiscard]] double reluctance() const { return walker_->follower.sweep(); }
    [[nodiscard]] double leastGain_m() const {
        return (kLeastGain_s + kLeastGainSpread_s * reluctance()) * walker_->traits.speed_ms;
    }

    /// Nobody turns into those who are pressed beside or behind them, so a jam empties from its edges.
    [[nodiscard]] bool isBarred(Vec2 way) const {
        const auto isInTheWay = [&](Slot slot) {
            const Vec2 offset = bodies_[slot].position - position();
            return dot(offset, way) > 0 && std::abs(cross(way, offset)) < self_->radius_m + bodies_[slot].radius_m;
        };
        return dot(way, self_->way) < kFreeTurnCosine && std::ranges::any_of(walker_->percept.felt, isInTheWay);
    }

    /// Where two streams meet in a lane, the only way round a queue is the side of the oncoming, and to take it stops
    /// both. In the open there are ways that lead out of the knot and round it.
    [[nodiscard]] bool leadsIntoOncoming(const RouteField& other, MapIndex node, const Jams& jams) const {
        const double contested_m = other.isDetour() ? jams.contestedOn(other, node, position()) : 0;
        return contested_m > 0 &&
               contested_m > kContestedShare * jams.contestedOn(own(), walker_->follower.target(), position());
    }

    void weigh(const RouteField& other, double gain_m, const Jams& jams) {
        const MapIndex node = other.bestFrom(position(), other.passages().map().locate(position())).node;
        if (node != kNowhere && !isBarred(unit(other.position(node) - position())) &&
            other.undelayedCostBy(node, position()) + jams.lossOn(other, node, position()) + gain_m < cost_m_ &&
            !leadsIntoOncoming(other, node, jams)) {
            chosen_ = &other;
            node_ = node;
            site_ = other.entranceFrom(node).site;
        }
    }

    Walker* walker_;
    Body* self_;
    Bodies bodies_;
    bool wantsWayRound_ = false;
    /// Of the rest of their own route: what its queues in sight cost, what all its queues do, and its whole cost.
    double seenLoss_m_ = 0;
    double loss_m_ = 0;
    double cost_m_ = 0;
    const RouteField* chosen_ = nullptr;
    MapIndex node_ = kNowhere;
    SiteId site_;
};

std::vector<PersonId> Detours::take(CrowdState& state, const StepContext& context, double time_s) {
    std::erase_if(latest_, [&](const auto& entry) { return entry.second.until_s <= time_s; });
    const Jams jams(state);
    std::vector<Thought> thoughts;
    for (const Slot slot : state.afoot) {
        const Walker& walker = state.walkers[slot];
        if (thinksAt(time_s, walker) && !context.influenceOn(walker).goal &&
            (walker.follower.field().isDetour() || jams.areNear(state.bodies[slot].position))) {
            thoughts.emplace_back(state, slot);
        }
    }
    parallelFor(thoughts.size(), [&](std::size_t index) { thoughts[index].lookAhead(jams); }, kPeopleToATask);
    renew(thoughts, state, jams, time_s);
    const std::vector<const RouteField*> waysRound = transformed(thoughts, [&](const Thought& thought) {
        const auto found = thought.wantsWayRound() ? latest_.find(basisOf(thought.walker()).number()) : latest_.end();
        return found == latest_.end() ? nullptr : found->second.field.get();
    });
    const auto weigh = [&](std::size_t index) {
        if (waysRound[index] != nullptr) {
            thoughts[index].weighWayRound(*waysRound[index], jams);
        }
    };
    parallelFor(thoughts.size(), weigh, kPeopleToATask);
    std::vector<PersonId> turned;
    for (Thought& thought : thoughts) {
        if (thought.act(time_s, mayChangeSite(thought.walker()))) {
            turned.push_back(thought.walker().person);
        }
    }
    dropUnfollowed(state);
    return turned;
}

bool Detours::mayChangeSite(const Walker& walker) const {
    return !mayChangeSite_.empty() && mayChangeSite_[walker.person.index()];
}

/// The field from which a person's way round is made.
const RouteField& Detours::basisOf(const Walker& walker) {
    return mayChangeSite(walker) ? router_.field({std::nullopt, travellerOf(walker.traits)})
                                 : walker.follower.field().usual();
}

/// A search also takes in all others who are held up, for they will ask before the next.
void Detours::renew(std::span<const Thought> thoughts, const CrowdState& state, const Jams& jams, double time_s) {
    std::vector<Router::Complaint> complaints;
    const auto complaintOf = [&](const RouteField& basis) {
        return std::ranges::find(complaints, &basis, &Router::Complaint::usual);
    };
    for (const Thought& thought : thoughts) {
        if (!thought.wantsWayRound()) {
            continue;
        }
        const RouteField& basis = basisOf(thought.walker());
        if (latest_.contains(basis.number())) {
            continue;
        }
        if (complaintOf(basis) == complaints.end()) {
            complaints.push_back({&basis});
        }
        complaintOf(basis)->places.push_back({thought.position(), thought.seenLoss_m()});
    }
    std::erase_if(complaints, [](const Router::Complaint& complaint) {
        return sumOf(complaint.places, &RouteField::Place::stake_m) < kWorthASearch_m;
    });
    if (complaints.empty()) {
        return;
    }
    for (const Slot slot : state.afoot) {
        if (Jams::isHeldUp(state.walkers[slot])) {
            if (const auto complaint = complaintOf(basisOf(state.walkers[slot])); complaint != complaints.end()) {
                complaint->places.push_back({state.bodies[slot].position, 0});
            }
        }
    }
    for (const std::shared_ptr<const RouteField>& field : router_.detours(complaints, jams.delays())) {
        latest_[field->usual().number()] = {field, time_s + kFreshFor_s};
        kept_.push_back(field);
    }
}

void Detours::dropUnfollowed(const CrowdState& state) {
    if (kept_.empty()) {
        return;
    }
    std::unordered_set<const RouteField*> followed;
    for (const Slot slot : state.afoot) {
        followed.insert(&state.walkers[slot].follower.field());
    }
    std::erase_if(kept_, [&](const auto& field) { return field.use_count() == 1 && !followed.contains(field.get()); });
}

} // namespace clearway
