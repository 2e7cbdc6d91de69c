#include "core/crowd/crowd.h"

#include "core/base/parallel.h"
#include "core/crowd/departures.h"
#include "core/crowd/detours.h"
#include "core/crowd/gathering.h"
#include "core/crowd/recorder.h"
#include "core/geometry/disc_set.h"

namespace clearway {
namespace {

constexpr std::size_t kPeopleToATask = 128;
constexpr std::int64_t kLooksToARegrouping = 32;

/// The extremes of a crowd, which set how far the senses must reach.
struct Extremes {
    double radius_m = 0;
    double speed_ms = 0;
    double shortest_m = kInfinity;

    explicit Extremes(std::span<const Person> people) {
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

class Crowd {
public:
    Crowd(const CrowdScene& scene, Router& router, const CrowdSettings& settings, const WalkingConstants& constants,
          RandomKey key, std::iostream* spill)
        : scene_(scene), router_(router), settings_(settings), key_(key), extremes_(scene.people),
          walls_(scene.barriers, scene.area,
                 extremes_.radius_m + std::max(extremes_.speed_ms * settings.step_s, constants.wallRange_m),
                 settings.carsHideEverything),
          context_{{}, &walls_, &router.cost(), constants, settings.step_s}, grid_(scene.people.size()),
          recorder_(scene.people.size(), settings, spill), gathering_(router, scene.sites, scene.people, key),
          departures_(scene.people, enrol()) {}

    CrowdRecord run(const Progress& progress) && {
        const std::int64_t stepsToALook = stepsIn(settings_.lookInterval_s, settings_.step_s);
        const std::int64_t stepsToASample = stepsIn(kAnalysisInterval_s, settings_.step_s);
        const auto steps = static_cast<std::int64_t>(settings_.duration_s / settings_.step_s + 1e-6);
        const auto walkers = static_cast<double>(unfinished_);
        for (; step_ < steps && unfinished_ > 0; ++step_) {
            if (step_ % stepsToALook == 0) {
                progress.advance(
                    std::max(time() / settings_.duration_s, 1 - static_cast<double>(unfinished_) / walkers));
                easeJams();
                if (step_ % (stepsToALook * kLooksToARegrouping) == 0) {
                    outdoors_.regroup();
                }
                admit(time() + static_cast<double>(stepsToALook) * settings_.step_s);
                faceTheWay(progress);
                look();
            }
            setOut();
            if (step_ % stepsToASample == 0) {
                forEachOnTheWay(
                    [&](const Walker& walker, const Body& body) { recorder_.sample(walker, body, time()); });
            }
            move();
            arrive();
        }
        forEachOnTheWay(
            [&](const Walker& walker, const Body& body) { recorder_.stop(walker, body, time(), Outcome::EnRoute); });
        return std::move(recorder_).finish();
    }

private:
    [[nodiscard]] double time() const { return static_cast<double>(step_) * settings_.step_s; }
    [[nodiscard]] const Person& personIn(std::uint32_t slot) const {
        return scene_.people[outdoors_.walkers[slot].person];
    }

    /// Puts those who are outdoors on the ground, and returns the rest.
    std::vector<std::uint32_t> enrol() {
        std::vector<std::uint32_t> indoors;
        DiscSet taken(extremes_.radius_m);
        for (std::uint32_t index = 0; index < scene_.people.size(); ++index) {
            const Person& person = scene_.people[index];
            if (!person.site) {
                continue;
            }
            if (router_.site(*person.site).contains(person.start)) {
                arriveOnTheSpot(index);
                continue;
            }
            ++unfinished_;
            if (person.building || taken.overlaps(person.start, person.traits.radius_m)) {
                indoors.push_back(index);
            } else {
                taken.add(person.start, person.traits.radius_m);
                comeOut(index);
            }
        }
        return indoors;
    }

    void arriveOnTheSpot(std::uint32_t index) {
        const Person& person = scene_.people[index];
        if (person.delay_s <= settings_.duration_s) {
            Walker walker{.person = index};
            recorder_.setOut(walker, person.start, person.delay_s);
            recorder_.stop(walker, {.position = person.start}, person.delay_s, Outcome::Arrived);
        }
    }

    void comeOut(std::uint32_t index) {
        const Person& person = scene_.people[index];
        const Traits& traits = person.traits;
        const RouteField& field = router_.field({person.site, passageWidth(traits.radius_m)});
        outdoors_.walkers.push_back(
            {.person = index,
             .phase = Phase::Waiting,
             .site = static_cast<std::uint32_t>(person.site.value_or(0)),
             .traits = traits,
             .legs = Legs(traits, context_.constants, settings_.step_s),
             .follower = RouteFollower(field, traits.radius_m, Random(key_, "sweep", index).uniform()),
             .patience_s = kFirstPatience_s});
        outdoors_.bodies.push_back({.position = person.start,
                                    .radius_m = traits.radius_m,
                                    .height_m = static_cast<float>(traits.height_m),
                                    .cohort = person.cohort ? static_cast<std::uint32_t>(*person.cohort) : kNobody});
    }

    void easeJams() {
        for (const std::uint32_t slot : active_) {
            Gathering::rouseBystanders(outdoors_, slot, context_.constants);
            Walker& walker = outdoors_.walkers[slot];
            if (walker.phase == Phase::OnTheWay &&
                takesDetour(walker, outdoors_.bodies[slot], outdoors_.bodies, router_)) {
                recorder_.countDetour(walker.person);
            }
        }
    }

    /// Decides who is outdoors until the next look, and which of them may move.
    void admit(double nextLook_s) {
        std::vector<std::uint32_t> present = outdoors_.present();
        grid_.rebuild(present, outdoors_.bodies);
        if (const auto released = departures_.release(nextLook_s, grid_, outdoors_.bodies); !released.empty()) {
            std::ranges::for_each(released, [&](std::uint32_t person) { comeOut(person); });
            present = outdoors_.present();
            grid_.rebuild(present, outdoors_.bodies);
        }
        active_.clear();
        starting_.clear();
        for (const std::uint32_t slot : present) {
            const bool starts = outdoors_.walkers[slot].phase == Phase::Waiting && personIn(slot).delay_s < nextLook_s;
            if (starts) {
                starting_.push_back(slot);
            }
            if (starts || outdoors_.walkers[slot].isAfoot()) {
                active_.push_back(slot);
            }
        }
        context_.bodies = outdoors_.bodies;
        next_.resize(active_.size());
    }

    /// Those who are about to set out plan their route, and turn to it.
    void faceTheWay(const Progress& progress) {
        const auto face = [&](std::size_t index) {
            progress.throwIfCancelled();
            Walker& walker = outdoors_.walkers[starting_[index]];
            Body& body = outdoors_.bodies[starting_[index]];
            const Guidance guidance = walker.follower.guide(body.position);
            body.heading = guidance.way;
            body.remaining_m = guidance.remaining_m;
            body.stream = walker.site;
        };
        parallelFor(starting_.size(), face, kPeopleToATask);
    }

    void look() {
        const double othersReach = extremes_.radius_m + extremes_.speed_ms * settings_.lookInterval_s;
        parallelRanges(active_.size(), kPeopleToATask, [&](std::size_t begin, std::size_t end) {
            Perception perception(
                {outdoors_.bodies, &grid_, &walls_, othersReach, settings_.lookInterval_s, extremes_.shortest_m});
            for (const std::uint32_t slot : std::span(active_).subspan(begin, end - begin)) {
                Walker& walker = outdoors_.walkers[slot];
                takeStock(slot, walker, context_, perception);
                if (walker.phase != Phase::Gathering) {
                    recorder_.look(walker, outdoors_.walkers, outdoors_.bodies[slot], time());
                }
            }
        });
    }

    void setOut() {
        for (const std::uint32_t slot : starting_) {
            Walker& walker = outdoors_.walkers[slot];
            if (walker.phase == Phase::Waiting && personIn(slot).delay_s <= time() + 1e-9) {
                walker.phase = Phase::OnTheWay;
                recorder_.setOut(walker, outdoors_.bodies[slot].position, time());
            }
        }
    }

    template <typename Visit>
    void forEachOnTheWay(const Visit& visit) {
        for (const std::uint32_t slot : active_) {
            if (outdoors_.walkers[slot].phase == Phase::OnTheWay) {
                visit(outdoors_.walkers[slot], outdoors_.bodies[slot]);
            }
        }
    }

    /// All moves are worked out from the last step's bodies, and only then made.
    void move() {
        parallelRanges(active_.size(), kPeopleToATask, [&](std::size_t begin, std::size_t end) {
            Touch touch;
            for (std::size_t index = begin; index < end; ++index) {
                const std::uint32_t slot = active_[index];
                Walker& walker = outdoors_.walkers[slot];
                Move& next = next_[index];
                next.body = walker.isAfoot() ? stepOn(slot, walker, context_, touch) : outdoors_.bodies[slot];
                next.phase = walker.phase;
                next.reachesSite = walker.phase == Phase::OnTheWay &&
                                   reachesSite(walker, {outdoors_.bodies[slot].position, next.body.position});
                if (walker.phase == Phase::OnTheWay) {
                    recorder_.move(walker, outdoors_.bodies[slot], next.body, time());
                }
            }
        });
        for (std::size_t index = 0; index < active_.size(); ++index) {
            outdoors_.bodies[active_[index]] = next_[index].body;
        }
    }

    /// A step may pass right over a thin site.
    [[nodiscard]] bool reachesSite(const Walker& walker, const Segment& step) const {
        const ShapeIndex& site = router_.site(walker.site);
        return site.extent().overlaps(bounds(step)) && (site.contains(step.to) || site.firstCrossing(step) <= 1);
    }

    void arrive() {
        for (std::size_t index = 0; index < active_.size(); ++index) {
            const std::uint32_t slot = active_[index];
            if (next_[index].phase == Phase::Gathering) {
                gathering_.standIfThere(outdoors_, slot);
            } else if (next_[index].reachesSite) {
                recorder_.stop(outdoors_.walkers[slot], outdoors_.bodies[slot], time() + settings_.step_s,
                               Outcome::Arrived);
                --unfinished_;
                if (settings_.onArrival == OnArrival::Gather) {
                    gathering_.walkIn(outdoors_, slot);
                } else {
                    outdoors_.remove(slot);
                }
            }
        }
    }

    struct Move {
        Body body;
        Phase phase = Phase::Gone;
        bool reachesSite = false;
    };

    const CrowdScene& scene_;
    Router& router_;
    const CrowdSettings& settings_;
    RandomKey key_;
    Extremes extremes_;
    Walls walls_;
    StepContext context_;
    CrowdGrid grid_;
    Recorder recorder_;
    Gathering gathering_;
    Outdoors outdoors_;
    /// The slots of those who may move before the next look, and of those of them who have yet to set out.
    std::vector<std::uint32_t> active_;
    std::vector<std::uint32_t> starting_;
    /// In the order of `active_`.
    std::vector<Move> next_;
    std::size_t unfinished_ = 0;
    std::int64_t step_ = 0;
    Departures departures_;
};

} // namespace

CrowdRecord walk(const CrowdScene& scene, Router& router, const CrowdSettings& settings,
                 const WalkingConstants& constants, RandomKey key, const Progress& progress, std::iostream* spill) {
    return Crowd(scene, router, settings, constants, key, spill).run(progress);
}

} // namespace clearway
