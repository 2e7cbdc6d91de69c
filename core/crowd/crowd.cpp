#include "core/crowd/crowd.h"

#include "core/base/parallel.h"
#include "core/crowd/departures.h"
#include "core/crowd/detours.h"
#include "core/crowd/first_goals.h"
#include "core/crowd/gathering.h"
#include "core/crowd/recorder.h"
#include "core/crowd/scout.h"
#include "core/crowd/steering/models.h"
#include "core/crowd/stepping.h"
#include "core/geometry/disc_set.h"

namespace clearway {
namespace {

constexpr std::size_t kPeopleToATask = 128;
constexpr std::int64_t kLooksToARegrouping = 32;
/// Of a distance that is counted down in floats.
constexpr double kSureShare = 0.9;
/// Within the box round a site, its outline is sought this far off.
constexpr double kSiteSearch_m = 4;
constexpr double kRounding_s = 1e-9;

/// The extremes of a crowd, which set how far the senses must reach.
struct Extremes {
    double radius_m = 0;
    double speed_ms = 0;
    double shortest_m = kInfinity;

    explicit Extremes(People people) {
        for (const Person& person : people) {
            radius_m = std::max(radius_m, person.traits.radius_m);
            speed_ms = std::max(speed_ms, topSpeed(person.traits));
            shortest_m = std::min(shortest_m, person.traits.height_m);
        }
    }
};

std::int64_t stepsIn(double seconds, double step_s) {
    return std::max<std::int64_t>(1, std::llround(seconds / step_s));
}

/// What one person's step leaves to be handled afterwards, on a single thread.
struct StepOutcome {
    bool isGathering = false;
    /// They reached their site or, if they are gathering, their place in it.
    bool reachesGoal = false;
    bool isHeldUp = false;
};

class Crowd {
public:
    Crowd(const CrowdScene& scene, Router& router, const CrowdSettings& settings, const WalkingConstants& constants,
          RandomKey key, std::iostream* spill)
        : scene_(scene), router_(router), settings_(settings), key_(key), extremes_(scene.people),
          walls_(wallsOf(scene.barriers, constants)),
          wheelWalls_(scene.wheelBarriers.empty() ? std::nullopt
                                                  : std::optional(wallsOf(scene.wheelBarriers, constants))),
          behaviours_(scene.behaviours, scene.people, router),
          context_{.walls = &walls_,
                   .wheelWalls = wheelWalls_ ? &*wheelWalls_ : &walls_,
                   .ground = &router.cost(),
                   .constants = constants,
                   .step_s = settings.step_s,
                   .lookInterval_s = settings.lookInterval_s,
                   .movingSpeed_ms = settings.clear.movingSpeed_ms,
                   .steering = settings.steering,
                   .influences = behaviours_.influences()},
          grid_(scene.people.size()), recorder_(scene.people.size(), settings, spill),
          gathering_(router, scene.sites, scene.people, key), detours_(router, scene.mayChangeSite),
          departures_(scene.people, placePeople()) {}

    CrowdRecord run(const Progress& progress) && {
        const std::int64_t stepsToALook = stepsIn(settings_.lookInterval_s, settings_.step_s);
        const std::int64_t stepsToASample = stepsIn(kAnalysisInterval_s, settings_.step_s);
        const std::int64_t stepsToASurvey = stepsToALook * stepsIn(kJamSurveyInterval_s, settings_.lookInterval_s);
        const auto steps = static_cast<std::int64_t>(settings_.duration_s / settings_.step_s + 1e-6);
        const auto walkers = static_cast<double>(unfinished_);
        for (; step_ < steps && unfinished_ > 0; ++step_) {
            const bool isLook = step_ % stepsToALook == 0;
            if (isLook) {
                progress.advance(
                    std::max(time() / settings_.duration_s, 1 - static_cast<double>(unfinished_) / walkers));
                const std::int64_t untilSample = (stepsToASample - step_ % stepsToASample) % stepsToASample;
                isLookRecorded_ = settings_.explain || untilSample < stepsToALook;
                rouseBystanders();
                if (step_ % stepsToASurvey == 0) {
                    chooseByJams();
                }
                if (step_ % (stepsToALook * kLooksToARegrouping) == 0) {
                    state_.regroup();
                }
                admit(static_cast<double>(step_ + stepsToALook - 1) * settings_.step_s + kRounding_s);
                firstGoals_.faceTheWay(state_, starting_, progress);
                behaviours_.apply(state_, starting_, grid_, context_, time());
            }
            setOut();
            if (isLook) {
                lookWhileWaiting();
            }
            move(isLook, step_ % stepsToASample == 0);
            arrive();
        }
        for (const Slot slot : state_.afoot) {
            if (state_.walkers[slot].phase == Phase::OnTheWay) {
                recorder_.stop(state_.walkers[slot], state_.bodies[slot], time(), Outcome::EnRoute);
            }
        }
        CrowdRecord record = std::move(recorder_).finish();
        record.experiences = std::move(behaviours_).experiences();
        return record;
    }

private:
    [[nodiscard]] Walls wallsOf(std::span<const Barrier> barriers, const WalkingConstants& constants) const {
        // The index must cover all that `castRays` asks of it, for the broadest and the fastest.
        const double felt_m =
            extremes_.radius_m + std::max(extremes_.speed_ms * settings_.step_s, constants.wallRange_m);
        const double touch_m =
            std::max(felt_m, extremes_.radius_m * Touch::kHemmingRadii) + extremes_.speed_ms * settings_.lookInterval_s;
        return {barriers,
                scene_.area,
                {.ray_m = std::max(touch_m, extremes_.radius_m + extremes_.speed_ms * kRayReach_s),
                 .lowestSightline_m = kEyeShareOfHeight * extremes_.shortest_m,
                 .carsHideEverything = settings_.carsHideEverything}};
    }

    [[nodiscard]] double time() const { return static_cast<double>(step_) * settings_.step_s; }

    /// Puts those who are outdoors on the ground, and returns the rest.
    std::vector<PersonId> placePeople() {
        std::vector<PersonId> indoors;
        state_.walkers.reserve(scene_.people.size());
        DiscSet taken(extremes_.radius_m);
        for (PersonId id; scene_.people.has(id); ++id) {
            const Person& person = scene_.people[id];
            if (!person.site) {
                continue;
            }
            if (router_.site(*person.site).contains(person.start)) {
                arriveOnTheSpot(id);
                continue;
            }
            ++unfinished_;
            if (person.building || taken.overlaps(person.start, person.traits.radius_m)) {
                indoors.push_back(id);
            } else {
                taken.add(person.start, person.traits.radius_m);
                comeOut(id);
            }
        }
        return indoors;
    }

    void arriveOnTheSpot(PersonId id) {
        const Person& person = scene_.people[id];
        if (person.delay_s <= settings_.duration_s) {
            Walker walker{.person = id};
            recorder_.setOut(walker, {.position = person.start, .remaining_m = 0}, person.delay_s);
            recorder_.stop(walker, {.position = person.start}, person.delay_s, Outcome::Arrived);
        }
    }

    void comeOut(PersonId id) {
        const Person& person = scene_.people[id];
        const Traits& traits = person.traits;
        const double sweep = Random(key_, "sweep", drawKey(scene_.people, id)).uniform();
        state_.add({.person = id,
                    .site = *person.site,
                    .phase = Phase::Waiting,
                    .isWheeled = travellerOf(traits).isWheeled,
                    .legs = Legs(traits, context_.constants, settings_.step_s),
                    .traits = traits,
                    .sector = Sector(traits),
                    .follower = RouteFollower(router_.field(routeOf(person)), traits.radius_m, sweep),
                    .delay_s = person.delay_s},
                   {.position = person.start,
                    .radius_m = static_cast<float>(traits.radius_m),
                    .cohort = person.cohort ? static_cast<std::uint32_t>(*person.cohort) : kNoGroup,
                    .height_m = static_cast<float>(traits.height_m)});
    }

    void rouseBystanders() {
        std::vector<Slot> roused;
        for (const Slot slot : heldUp_) {
            Gathering::rouseBystanders(state_, slot, context_.constants, roused);
        }
        state_.setAfoot(roused);
    }

    void chooseByJams() {
        for (const PersonId person : detours_.take(state_, context_, time())) {
            recorder_.countDetour(person);
        }
    }

    /// Decides who is outdoors until the next look, and which of them set out by the last step before it.
    void admit(double lastStep_s) {
        grid_.rebuild(state_.bodies);
        if (const auto released = departures_.release(lastStep_s, grid_, state_.bodies); !released.empty()) {
            std::ranges::for_each(released, [&](PersonId person) { comeOut(person); });
            grid_.rebuild(state_.bodies);
        }
        starting_ = state_.dueBefore(lastStep_s);
        context_.bodies = state_.bodies;
    }

    [[nodiscard]] Perception senses() const {
        const double othersReach = extremes_.radius_m + extremes_.speed_ms * settings_.lookInterval_s;
        return Perception({state_.bodies, &grid_, &walls_, othersReach, settings_.lookInterval_s, isLookRecorded_});
    }

    void look(const Turn& turn, Perception& perception) {
        perceive(turn, state_.walkers, context_, perception);
        for (const Slot slot : turn.slots.first(settings_.explain ? turn.slots.size() : 0)) {
            if (state_.walkers[slot].phase != Phase::Gathering) {
                recorder_.explain(state_.walkers[slot], state_.walkers, state_.bodies[slot], time());
            }
        }
    }

    void lookWhileWaiting() {
        parallelRanges(starting_.size(), kPeopleToATask, [&](std::size_t begin, std::size_t end) {
            Perception perception = senses();
            look({std::span(starting_).subspan(begin, end - begin)}, perception);
        });
    }

    void setOut() {
        std::vector<Slot> started;
        std::erase_if(starting_, [&](Slot slot) {
            Walker& walker = state_.walkers[slot];
            if (walker.delay_s > time() + kRounding_s) {
                return false;
            }
            walker.phase = Phase::OnTheWay;
            recorder_.setOut(walker, state_.bodies[slot], time());
            started.push_back(slot);
            return true;
        });
        state_.setAfoot(started);
    }

    /// All moves are worked out from the last step's bodies, and only then made. A look changes no body, so each few
    /// people look and move in one go, while they are in the processor's cache.
    void move(bool isLook, bool isSampled) {
        const std::span<const Slot> afoot = state_.afoot;
        outcomes_.resize(afoot.size());
        samples_.resize(isSampled ? afoot.size() : 0);
        const bool isRecorded = recorder_.hasTickIn(time());
        loop_.run(afoot.size(), [&](RepeatedLoop::Batches& batches) {
            Perception perception = senses();
            Touches touches;
            forEachTurn(afoot, batches, [&](const Turn& turn) {
                if (isLook) {
                    look(turn, perception);
                }
                if (isRecorded || isSampled) {
                    Scout(turn, state_.walkers, context_).forRecords();
                }
                stepOn(turn, state_.walkers, context_, state_.next, touches);
                for (std::size_t index = turn.first; index < turn.first + turn.slots.size(); ++index) {
                    outcomes_[index] = recordMove(afoot[index], isRecorded);
                    if (isSampled && !outcomes_[index].isGathering) {
                        recorder_.sample(state_.walkers[afoot[index]], state_.bodies[afoot[index]], time(),
                                         samples_[index]);
                    }
                }
            });
        });
        std::size_t kept = 0;
        for (std::size_t index = 0; index < samples_.size(); ++index) {
            samples_[kept] = samples_[index];
            kept += outcomes_[index].isGathering ? 0 : 1;
        }
        recorder_.keep(std::span(samples_).first(kept));
        std::swap(state_.bodies, state_.next);
        context_.bodies = state_.bodies;
    }

    StepOutcome recordMove(Slot slot, bool isRecorded) {
        Walker& walker = state_.walkers[slot];
        const Body& before = state_.bodies[slot];
        const Body& after = state_.next[slot];
        const bool isHeldUp = after.rank < kInfinity;
        if (walker.phase == Phase::Gathering) {
            return {.isGathering = true, .reachesGoal = Gathering::isThere(walker, after), .isHeldUp = isHeldUp};
        }
        if (isRecorded) {
            recorder_.move(walker, before, after, time());
        }
        const bool mayBeThere = walker.lap.siteFree_m <= 0 || walker.site != walker.measuredSite;
        return {.reachesGoal = mayBeThere && reachesSite(walker, {before.position, after.position}),
                .isHeldUp = isHeldUp};
    }

    /// Also notes how far they can go before it need be asked again. A step may pass right over a thin site.
    [[nodiscard]] bool reachesSite(Walker& walker, const Segment& step) const {
        const ShapeIndex& site = router_.site(walker.site);
        const Vec2 below = site.extent().low - step.to;
        const Vec2 above = step.to - site.extent().high;
        double free_m = std::max({below.x, below.y, above.x, above.y});
        const bool isThere =
            site.extent().overlaps(bounds(step)) && (site.contains(step.to) || site.firstCrossing(step) <= 1);
        if (free_m <= 0 && !isThere) {
            const std::optional<Vec2> nearest = site.nearestOnOutline(step.to, kSiteSearch_m);
            free_m = nearest ? distance(*nearest, step.to) : kSiteSearch_m;
        }
        walker.lap.siteFree_m = static_cast<float>(kSureShare * free_m);
        walker.measuredSite = walker.site;
        return isThere && behaviours_.mayArrive(walker.person);
    }

    void arrive() {
        heldUp_.clear();
        std::vector<Slot> stopped;
        for (std::size_t index = 0; index < outcomes_.size(); ++index) {
            const StepOutcome outcome = outcomes_[index];
            if (!anyOf(outcome.reachesGoal, outcome.isHeldUp)) {
                continue;
            }
            const Slot slot = state_.afoot[index];
            if (outcome.reachesGoal && outcome.isGathering) {
                gathering_.stand(state_, slot);
            } else if (outcome.reachesGoal) {
                enterSite(slot);
            }
            if (outcome.reachesGoal && !state_.walkers[slot].isAfoot()) {
                stopped.push_back(slot);
            } else if (outcome.isHeldUp) {
                heldUp_.push_back(slot);
            }
        }
        state_.setStill(stopped);
    }

    void enterSite(Slot slot) {
        recorder_.stop(state_.walkers[slot], state_.bodies[slot], time() + settings_.step_s, Outcome::Arrived);
        --unfinished_;
        RouteFollower& follower = state_.walkers[slot].follower;
        follower.switchTo(follower.field().usual()); // a detour is kept only for those on the way
        if (settings_.onArrival == OnArrival::Gather) {
            gathering_.walkIn(state_, slot);
        } else {
            state_.remove(slot);
        }
    }

    const CrowdScene& scene_;
    Router& router_;
    const CrowdSettings& settings_;
    RandomKey key_;
    Extremes extremes_;
    Walls walls_;
    std::optional<Walls> wheelWalls_;
    BehaviourRunner behaviours_;
    StepContext context_;
    CrowdGrid grid_;
    Recorder recorder_;
    Gathering gathering_;
    FirstGoals firstGoals_;
    Detours detours_;
    CrowdState state_;
    RepeatedLoop loop_{Turn::kUsualSize};
    /// The slots of those who set out before the next look, and of those whose last step was hindered.
    std::vector<Slot> starting_;
    std::vector<Slot> heldUp_;
    /// In the order of those afoot.
    std::vector<StepOutcome> outcomes_;
    std::vector<Sample> samples_;
    std::size_t unfinished_ = 0;
    std::int64_t step_ = 0;
    bool isLookRecorded_ = true;
    Departures departures_;
};

} // namespace

CrowdRecord walk(const CrowdScene& scene, Router& router, const CrowdSettings& settings,
                 const WalkingConstants& constants, RandomKey key, const Progress& progress, std::iostream* spill) {
    return Crowd(scene, router, settings, constantsFor(settings.steering, constants), key, spill).run(progress);
}

} // namespace clearway
