#include "core/study/comparison.h"

#include "core/base/ranges.h"
#include "core/city/occupancy.h"
#include "core/study/arrivals.h"

#include <algorithm>
#include <deque>
#include <mutex>

namespace clearway {
namespace {

constexpr std::array kRoutings{std::pair{Variant::CorridorRouting, RoutingModel::Corridor},
                               std::pair{Variant::GridRouting, RoutingModel::Grid},
                               std::pair{Variant::FieldRouting, RoutingModel::Field}};
constexpr std::array kSteerings{std::pair{Variant::AnticipationSteering, SteeringModel::Anticipation},
                                std::pair{Variant::ReynoldsSteering, SteeringModel::Reynolds},
                                std::pair{Variant::SocialForceSteering, SteeringModel::SocialForce},
                                std::pair{Variant::PredictiveSteering, SteeringModel::Predictive}};

Scene withTwiceThePeople(Scene scene, CrowdSize size) {
    for (Building& building : scene.buildings) {
        if (building.occupants || size != CrowdSize::Count) {
            building.occupants = 2 * occupantsOf(building, size);
        }
    }
    const std::vector<Origin> origins = scene.origins;
    for (Origin twin : origins) {
        twin.ties.family = twin.ties.family ? std::optional(-1 - *twin.ties.family) : std::nullopt;
        scene.origins.push_back(twin);
    }
    return scene;
}

/// Where signs led people under one router and not another, a changed call might be due to them and not to the model.
Scene withoutGuidance(Scene scene) {
    scene.guidance.clear();
    return scene;
}

/// Holds what all replicates share.
class Comparison {
public:
    Comparison(const StudyPlan& plan, const SpillMaker& spill, const Progress& progress)
        : city(plan.scene, progress), plan_(plan), spill_(spill) {
        const auto cityOf = [&](Scene scene) {
            return &cities_.emplace_back(scenes_.emplace_back(std::move(scene)), progress);
        };
        const auto trySwapping = [&](OtherModels which, auto choice, const auto& models, IntactCity* in) {
            for (const auto& [variant, model] : models) {
                if ((plan.otherModels == which || plan.otherModels == OtherModels::All) &&
                    model != plan.settings.crowd.*choice) {
                    trials_.push_back({variant, in, [choice, model](RunSettings& run) { run.crowd.*choice = model; }});
                }
            }
        };
        const bool swapsSigns = plan.otherModels != OtherModels::None && !plan.scene.guidance.empty();
        trySwapping(OtherModels::Routing, &CrowdSettings::routing, kRoutings,
                    swapsSigns ? cityOf(withoutGuidance(plan.scene)) : &city);
        trySwapping(OtherModels::Steering, &CrowdSettings::steering, kSteerings, &city);
        if (plan.triesTwiceThePeople) {
            trials_.push_back({Variant::TwiceThePeople,
                               cityOf(withTwiceThePeople(plan.scene, plan.settings.population.size)),
                               [](RunSettings& run) { run.population.people *= 2; }});
        }
    }

    StudyRecord run(Replicate& replicate, const Progress& progress) const {
        StudyRecord record{
            .replicates = {{replicate.settings().key.replicate, std::vector<DesignRun>(plan_.designs.size())}}};
        runDesigns(replicate, Variant::None, record, progress.step(0, trials_.size() + 1));
        for (std::size_t done = 1; const Trial& trial : trials_) {
            const Progress own = progress.step(done++, trials_.size() + 1);
            RunSettings settings = replicate.settings();
            trial.change(settings);
            Replicate changed(*trial.city, settings, own.part(0, 0), &replicate.ruins());
            runDesigns(changed, trial.variant, record, own);
        }
        return record;
    }

    IntactCity city;

private:
    struct Trial {
        Variant variant;
        IntactCity* city;
        std::function<void(RunSettings&)> change;
    };

    void runDesigns(Replicate& replicate, Variant variant, StudyRecord& record, const Progress& progress) const {
        std::vector<DesignRun>& runs = record.replicates.front().designs;
        std::vector<Fates> fates;
        std::vector<Mobility> mobilities;
        for (std::size_t design = 0; design < runs.size(); ++design) {
            const Design& own = plan_.designs[design];
            RunResult result = replicate.run(own, spill_, progress.step(design, runs.size()));
            if (variant == Variant::None) {
                runs[design] = {.cars =
                                    static_cast<int>(std::ranges::count(result.barriers, Hazard::Car, &Barrier::kind)),
                                .arrivals = arrivalsByStep(result.record.journeys, plan_.settings.crowd.duration_s),
                                .notices = result.notices,
                                .necks = result.necks};
                const Scene& scene = replicate.under(own, progress).scene();
                record.places.push_back(plan_.settings.walks ? tallyPlaces(scene, result, progress) : PlaceTally());
                record.reaches.push_back(std::move(result.access.tally));
            }
            fates.emplace_back(std::move(result.analysis.fates)).deadline_s = plan_.deadline_s;
            // Points are never full. With no value for them, the measure would be lost for every design.
            if (plan_.settings.walks && hasSizedSite(plan_)) {
                fates.back().noRoom = fates.back().noRoom.value_or(0);
            }
            mobilities = transformed(result.people, [](const Person& it) { return it.traits.mobility; });
        }
        for (const PeopleKind kind : {PeopleKind::Everybody, PeopleKind::Slow, PeopleKind::Wheelchair}) {
            for (auto run = runs.begin(); const Summary& summary : pairedSummaries(fates, mobilities, kind)) {
                if (kind == PeopleKind::Everybody || (summary.people > 0 && variant == Variant::None)) {
                    run++->summaries[{kind, variant}] = summary;
                }
            }
        }
    }

    const StudyPlan& plan_;
    const SpillMaker& spill_;
    /// Of the variants that change the scene.
    std::deque<Scene> scenes_;
    std::deque<IntactCity> cities_;
    std::vector<Trial> trials_;
};

bool isOfKind(Mobility mobility, PeopleKind kind) {
    return kind == PeopleKind::Everybody ||
           mobility == (kind == PeopleKind::Slow ? Mobility::Slow : Mobility::Wheelchair);
}

} // namespace

bool hasSizedSite(const StudyPlan& plan) {
    const auto hasOne = [](const std::vector<AssemblySite>& sites) {
        return std::ranges::any_of(sites, &AssemblySite::hasKnownSize);
    };
    return hasOne(plan.scene.sites) ||
           std::ranges::any_of(plan.designs, [&hasOne](const Design& it) { return hasOne(it.works.sites); });
}

std::vector<Summary> pairedSummaries(std::span<const Fates> designs, std::span<const Mobility> mobilities,
                                     PeopleKind kind) {
    std::vector<Summary> summaries;
    for (const Fates& all : designs) {
        Fates chosen =
            kind == PeopleKind::Everybody ? all : Fates{.duration_s = all.duration_s, .deadline_s = all.deadline_s};
        chosen.people.clear();
        for (std::size_t person = 0; person < all.people.size(); ++person) {
            if (isOfKind(mobilities[person], kind)) {
                Fate& fate = chosen.people.emplace_back(all.people[person]);
                const auto arrives = [person](const Fates& fates) {
                    return fates.people[person].outcome == Outcome::Arrived;
                };
                fate.exposure = std::ranges::all_of(designs, arrives) ? fate.exposure : std::nullopt;
            }
        }
        summaries.push_back(summarise(chosen));
    }
    return summaries;
}

void runReplicates(const StudyPlan& plan, std::span<const std::uint64_t> numbers, const Resources& resources,
                   const Progress& progress, const std::function<void(const StudyRecord&)>& keep) {
    Comparison comparison(plan, resources.spill, progress.part(0, 0));
    std::mutex mutex;
    forEachReplicate(comparison.city, plan.settings, numbers, resources.threads, progress,
                     [&](std::size_t /*index*/, Replicate& replicate, const Progress& own) {
                         const StudyRecord record = comparison.run(replicate, own);
                         const std::scoped_lock lock(mutex);
                         keep(record);
                     });
}

} // namespace clearway
