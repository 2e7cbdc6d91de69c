#include "core/behaviour/behaviours.h"

#include "core/behaviour/aimless.h"
#include "core/behaviour/families.h"
#include "core/behaviour/knowledge.h"
#include "core/behaviour/stress.h"
#include "core/behaviour/ties.h"
#include "core/routing/grid_follower.h"

namespace clearway {
namespace {

/// Leads people by the grid or the field. The corridor map leads over the last metres to the site, and wherever the
/// lattice has no route, so that nobody is cut off by how the cells happen to lie.
class LatticeRouting final : public Behaviour {
public:
    LatticeRouting(RoutingModel model, LatticeMaps& maps, std::size_t people)
        : model_(model), maps_(maps), followers_(people, GridFollower()) {}

    void influence(const Agent& agent, const CrowdSnapshot& now) override {
        if (agent.influence.goal) {
            return;
        }
        const Router::Request& route = agent.influence.route;
        const Body& body = agent.body;
        std::optional<GridFollower>& follower = followers_[agent.walker.person];
        std::optional<Guidance> guidance;
        if (agent.walker.hasLostHope()) {
            follower.reset();
        } else if (follower) {
            guidance = model_ == RoutingModel::Grid ? follower->guide(body.position, body.radius_m, route, maps_)
                                                    : maps_.field(route).guide(body.position, body.radius_m);
        }
        if (!guidance) {
            agent.experience.offGrid_s += now.interval_s;
        } else if (guidance->remaining_m > kLastStretch_m + 2 * maps_.lattice(route.traveller).cell()) {
            agent.influence.goal = guidance;
        }
    }

private:
    /// Within this range of the site, plus two cells, the corridor map takes over.
    static constexpr double kLastStretch_m = 1;

    RoutingModel model_;
    LatticeMaps& maps_;
    /// Empty for somebody who has given up on the lattice.
    IdVector<PersonId, std::optional<GridFollower>> followers_;
};

double mostHurry(const Scene& scene, const StressSettings& stress) {
    double hurry = 1;
    for (const SituationRule& rule : scene.situations) {
        hurry = std::max(hurry, rule.speedShare);
    }
    return stress.isOn ? hurry * (1 + Stress::kHurry * stress.cap) : hurry;
}

} // namespace

CrowdRecord walkWithBehaviours(const LatticeMaps::Ground& ground, IdSpan<PersonId, Person> people, Router& router,
                               const CrowdSettings& crowd, const BehaviourSettings& settings, Profile profile,
                               RandomKey key, const Progress& progress, std::iostream* spill) {
    const Scene& scene = ground.scene;
    pairHelpers(people, router);
    std::ranges::for_each(people, [hurry = mostHurry(scene, settings.stress)](Person& it) { it.traits.hurry = hurry; });

    LatticeMaps maps(ground, router, crowd.cell_m, progress);
    std::vector<std::unique_ptr<Behaviour>> behaviours;
    const Situations* situations = nullptr;
    if (!scene.situations.empty()) {
        auto made = std::make_unique<Situations>(scene.situations, people, router.cost());
        situations = made.get();
        behaviours.push_back(std::move(made));
    }
    if (settings.stress.isOn) {
        behaviours.push_back(
            std::make_unique<Stress>(settings.stress, people.size(), scene.sites, ground.fallen, situations));
    }
    if (std::ranges::any_of(people, hasTies, &Person::ties)) {
        behaviours.push_back(std::make_unique<Families>(people, maps));
    }
    if (std::ranges::any_of(people, &Ties::isAimless, &Person::ties)) {
        behaviours.push_back(std::make_unique<Aimless>(people, scene.sites.size(), router, key));
    }
    if (settings.knowledge == Knowledge::Limited) {
        behaviours.push_back(std::make_unique<LimitedKnowledge>(maps, ground.barriers, people.size()));
    }
    if (crowd.routing != RoutingModel::Corridor) {
        behaviours.push_back(std::make_unique<LatticeRouting>(crowd.routing, maps, people.size()));
    }

    // A behaviour keeps its own account of where people are bound.
    const bool hasChoice = behaviours.empty() && scene.sites.size() > 1;
    std::vector<bool> mayChangeSite(hasChoice ? people.size() : 0);
    std::transform(people.begin(), people.begin() + std::ssize(mayChangeSite), mayChangeSite.begin(),
                   std::not_fn(&Person::keepsSite));
    CrowdRecord record = walk(
        {scene.area, ground.barriers, scene.sites, people, behaviours, ground.wheelBarriers, std::move(mayChangeSite)},
        router, crowd, walkingConstants(profile), key, progress, spill);
    for (PersonId id; people.has(id); ++id) {
        if (!record.experiences.empty()) {
            people[id].site = record.experiences[id.index()].site;
        } else if (const std::optional<SiteId> site = record.journeys[id.index()].siteAfterDetour) {
            people[id].site = site;
        }
    }
    return record;
}

} // namespace clearway
