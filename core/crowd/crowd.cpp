#include "core/crowd/crowd.h"

#include "core/base/parallel.h"
#include "core/crowd/departures.h"
#include "core/crowd/detours.h"
#include "core/crowd/gathering.h"
#include "core/crowd/giving_way.h"
#include "core/crowd/recorder.h"
#include "core/geometry/disc_set.h"

namespace clearway {
namespace {

constexpr std::size_t kPeopleToATask = 128;
constexpr double kAtOnesPlace_m = 0.4;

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

std::vector<int> countBySite(const CrowdScene& scene) {
    std::vector<int> counts(scene.sites.size());
    for (const Person& person : scene.people) {
        if (person.site) {
            ++counts[*person.site];
        }
    }
    return counts;
}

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
          recorder_(scene.people.size(), settings, spill), gathering_(router, scene.sites, countBySite(scene), key),
          walkers_(scene.people.size()), bodies_(scene.people.size()), next_(scene.people.size()),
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
                admit(time() + static_cast<double>(stepsToALook) * settings_.step_s);
                takeDetours();
                look(progress);
            }
            setOut();
            if (step_ % stepsToASample == 0) {
                sample();
            }
            move();
            arrive();
        }
        for (const std::uint32_t person : active_) {
            if (walkers_[person].phase == Phase::OnTheWay) {
                recorder_.stop(person, bodies_[person], time(), Outcome::EnRoute);
            }
        }
        return std::move(recorder_).finish();
    }

private:
    [[nodiscard]] double time() const { return static_cast<double>(step_) * settings_.step_s; }
    [[nodiscard]] std::size_t siteOf(std::uint32_t person) const { return scene_.people[person].site.value_or(0); }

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
            prepare(index);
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
            recorder_.setOut(index, person.start, person.delay_s);
            recorder_.stop(index, {.position = person.start}, person.delay_s, Outcome::Arrived);
        }
    }

    void prepare(std::uint32_t index) {
        const Person& person = scene_.people[index];
        const Traits& traits = person.traits;
        const RouteField& field = router_.field({person.site, passageWidth(traits.radius_m)});
        walkers_[index] = {.phase = Phase::Indoors,
                           .traits = traits,
                           .legs = Legs(traits, context_.constants, settings_.step_s),
                           .follower = RouteFollower(field, traits.radius_m, Random(key_, "sweep", index).uniform()),
                           .patience_s = kFirstPatience_s};
        bodies_[index] = {.position = person.start,
                          .radius_m = traits.radius_m,
                          .height_m = static_cast<float>(traits.height_m),
                          .cohort = person.cohort ? static_cast<std::uint32_t>(*person.cohort) : kNobody};
        ++unfinished_;
    }

    void comeOut(std::uint32_t person) {
        walkers_[person].phase = Phase::Waiting;
        present_.push_back(person);
    }

    /// Decides who is outdoors until the next look, and which of them may move.
    void admit(double nextLook_s) {
        std::erase_if(present_, [&](std::uint32_t person) { return walkers_[person].phase == Phase::Gone; });
        grid_.rebuild(present_, bodies_);
        if (const std::vector<std::uint32_t> released = departures_.release(nextLook_s, grid_, bodies_);
            !released.empty()) {
            std::ranges::for_each(released, [&](std::uint32_t person) { comeOut(person); });
            grid_.rebuild(present_, bodies_);
        }
        rouseBystanders();
        active_.clear();
        std::ranges::copy_if(present_, std::back_inserter(active_), [&](std::uint32_t person) {
            const Walker& walker = walkers_[person];
            return walker.phase == Phase::Waiting ? scene_.people[person].delay_s < nextLook_s : walker.isAfoot();
        });
    }

    /// Those who stand at a site cost nothing, until somebody needs them to make room.
    void rouseBystanders() {
        for (const std::uint32_t person : active_) {
            if (bodies_[person].rank == kInfinity) {
                continue;
            }
            for (const std::uint32_t other : walkers_[person].percept.felt) {
                if (walkers_[other].phase == Phase::Standing &&
                    obstructs(bodies_[other], bodies_[person], context_.constants)) {
                    walkers_[other].phase = Phase::Gathering;
                }
            }
        }
    }

    void takeDetours() {
        for (const std::uint32_t person : active_) {
            Walker& walker = walkers_[person];
            if (walker.lost_s == 0) {
                walker.patience_s = kFirstPatience_s;
            } else if (walker.phase == Phase::OnTheWay && walker.lost_s > walker.patience_s) {
                if (const RouteField* detour = findDetour(walker, bodies_[person], bodies_, router_)) {
                    walker.follower.switchTo(*detour);
                    walker.lost_s = 0;
                    recorder_.countDetour(person);
                }
            }
        }
    }

    template <typename Work>
    void forEachActive(const Work& work) {
        context_.bodies = bodies_;
        parallelRanges(active_.size(), kPeopleToATask, [&](std::size_t begin, std::size_t end) {
            work(std::span(active_).subspan(begin, end - begin));
        });
    }

    void look(const Progress& progress) {
        faceTheWay(progress);
        const double othersReach = extremes_.radius_m + extremes_.speed_ms * settings_.lookInterval_s;
        forEachActive([&](std::span<const std::uint32_t> people) {
            Perception perception(
                {bodies_, &grid_, &walls_, othersReach, settings_.lookInterval_s, extremes_.shortest_m});
            for (const std::uint32_t person : people) {
                Walker& walker = walkers_[person];
                takeStock(person, walker, context_, perception);
                if (walker.phase != Phase::Gathering) {
                    walker.guidance.goalIsNew = walker.guidance.goalIsNew || walker.phase == Phase::Waiting;
                    recorder_.look(person, walker, bodies_[person], time());
                }
            }
        });
    }

    /// Those who are about to set out plan their route, and turn to it.
    void faceTheWay(const Progress& progress) {
        forEachActive([&](std::span<const std::uint32_t> people) {
            for (const std::uint32_t person : people) {
                if (walkers_[person].phase == Phase::Waiting) {
                    progress.throwIfCancelled();
                    Body& body = bodies_[person];
                    const Guidance guidance = walkers_[person].follower.guide(body.position);
                    body.heading = guidance.way;
                    body.remaining_m = guidance.remaining_m;
                    body.stream = static_cast<std::uint32_t>(siteOf(person));
                }
            }
        });
    }

    void setOut() {
        for (const std::uint32_t person : active_) {
            Walker& walker = walkers_[person];
            if (walker.phase == Phase::Waiting && scene_.people[person].delay_s <= time() + 1e-9) {
                walker.phase = Phase::OnTheWay;
                recorder_.setOut(person, bodies_[person].position, time());
            }
        }
    }

    void sample() {
        for (const std::uint32_t person : active_) {
            if (walkers_[person].phase == Phase::OnTheWay) {
                recorder_.sample(person, walkers_[person], bodies_[person], time());
            }
        }
    }

    void move() {
        forEachActive([&](std::span<const std::uint32_t> people) {
            Touch touch;
            for (const std::uint32_t person : people) {
                Walker& walker = walkers_[person];
                next_[person] = walker.isAfoot() ? stepOn(person, walker, context_, touch) : bodies_[person];
                if (walker.phase == Phase::OnTheWay) {
                    recorder_.move(person, walker.traits, bodies_[person], next_[person], time());
                }
            }
        });
        for (const std::uint32_t person : active_) {
            bodies_[person] = next_[person];
        }
    }

    void arrive() {
        for (const std::uint32_t person : active_) {
            const Phase phase = walkers_[person].phase;
            if (phase == Phase::OnTheWay && hasReachedSite(person)) {
                recorder_.stop(person, bodies_[person], time() + settings_.step_s, Outcome::Arrived);
                --unfinished_;
                walkIn(person);
            } else if (phase == Phase::Gathering) {
                standIfThere(person);
            }
        }
    }

    /// A step may pass right over a thin site.
    [[nodiscard]] bool hasReachedSite(std::uint32_t person) const {
        const Body& body = bodies_[person];
        const ShapeIndex& site = router_.site(siteOf(person));
        const Segment step{body.position - body.velocity * settings_.step_s, body.position};
        return site.extent().overlaps(bounds(step)) && (site.contains(body.position) || site.firstCrossing(step) <= 1);
    }

    void walkIn(std::uint32_t person) {
        Body& body = bodies_[person];
        const std::optional<Vec2> place =
            settings_.onArrival == OnArrival::Gather
                ? gathering_.placeFor(person, siteOf(person), body.position, body.radius_m)
                : std::nullopt;
        if (!place) {
            leave(person);
            return;
        }
        Walker& walker = walkers_[person];
        walker.phase = Phase::Gathering;
        walker.place = *place;
        walker.stuck_s = 0;
        body.stream = kNobody;
        walker.guidance.remaining_m = body.remaining_m = body.rank = kInfinity;
    }

    void standIfThere(std::uint32_t person) {
        Walker& walker = walkers_[person];
        Body& body = bodies_[person];
        const bool isMakingRoom = body.rank < kInfinity;
        if (isMakingRoom) {
            walker.place = body.position;
        } else if (!walker.isStuck() && distance(body.position, walker.place) > kAtOnesPlace_m) {
            return;
        }
        if (gathering_.isInTheWayIn(siteOf(person), body.position)) {
            leave(person);
        } else if (!isMakingRoom) {
            walker.phase = Phase::Standing;
            walker.pace_ms = walker.stuck_s = 0;
            body.velocity = body.pressing = {};
        }
    }

    /// Others still hold them in mind until their next look, so the body is put out of everybody's reach.
    void leave(std::uint32_t person) {
        constexpr Vec2 kFarAway{1e7, 1e7};
        walkers_[person].phase = Phase::Gone;
        bodies_[person] = {.position = kFarAway};
    }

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
    std::vector<Walker> walkers_;
    std::vector<Body> bodies_;
    std::vector<Body> next_;
    /// Everybody outdoors, and those of them who may move before the next look.
    std::vector<std::uint32_t> present_;
    std::vector<std::uint32_t> active_;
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
