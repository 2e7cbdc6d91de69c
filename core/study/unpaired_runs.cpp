#include "core/study/unpaired_runs.h"

#include "core/base/errors.h"
#include "core/base/ranges.h"
#include "core/city/occupancy.h"
#include "core/study/arrivals.h"

#include <algorithm>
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

bool swapsRouting(Variant variant) {
    return std::ranges::any_of(kRoutings, [variant](const auto& it) { return it.first == variant; });
}

RunSettings settingsUnder(Variant variant, RunSettings settings) {
    const auto swap = [variant](auto& choice, const auto& models) {
        for (const auto& [name, model] : models) {
            choice = name == variant ? model : choice;
        }
    };
    swap(settings.crowd.routing, kRoutings);
    swap(settings.crowd.steering, kSteerings);
    settings.population.people *= variant == Variant::TwiceThePeople ? 2 : 1;
    return settings;
}

/// A scene that a variant has changed.
struct ChangedCity {
    ChangedCity(Scene changed, const Progress& progress) : scene(std::move(changed)), city(scene, progress) {}

    Scene scene;
    IntactCity city;
};

/// Holds what all replicates share.
class Runner {
public:
    Runner(const StudyPlan& plan, const SpillMaker& spill, const Progress& progress)
        : city(plan.scene, progress), plan_(plan), spill_(spill), variants_(variantsOf(plan)) {
        if (!plan.scene.guidance.empty() && std::ranges::any_of(variants_, swapsRouting)) {
            unguided_.emplace(withoutGuidance(plan.scene), progress);
        }
        if (plan.triesTwiceThePeople) {
            doubled_.emplace(withTwiceThePeople(plan.scene, plan.settings.population.size), progress);
        }
    }

    void complete(ReplicateRuns& runs, Replicate& replicate, const Progress& progress) {
        for (std::size_t done = 0; const Variant variant : variants_) {
            const Progress own = progress.step(done++, variants_.size());
            const auto isRun = [variant](const UnpairedRun& run) { return run.crowds.contains(variant); };
            if (variant == Variant::None) {
                runMissing(runs, replicate, variant, own);
            } else if (!std::ranges::all_of(runs.designs, isRun)) {
                Replicate changed(cityUnder(variant), settingsUnder(variant, replicate.settings()), own.part(0, 0),
                                  &replicate.ruins());
                runMissing(runs, changed, variant, own);
            }
        }
    }

    IntactCity city;

private:
    IntactCity& cityUnder(Variant variant) {
        if (variant == Variant::TwiceThePeople) {
            return doubled_->city;
        }
        return unguided_ && swapsRouting(variant) ? unguided_->city : city;
    }

    void runMissing(ReplicateRuns& runs, Replicate& replicate, Variant variant, const Progress& progress) const {
        for (std::size_t design = 0; design < plan_.designs.size(); ++design) {
            UnpairedRun& kept = runs.designs.at(design);
            if (kept.crowds.contains(variant)) {
                continue;
            }
            const Design& own = plan_.designs[design];
            RunResult result = replicate.run(own, spill_, progress.step(design, plan_.designs.size()));
            if (variant == Variant::None) {
                kept.run = {.cars = static_cast<int>(std::ranges::count(result.barriers, Hazard::Car, &Barrier::kind)),
                            .arrivals = arrivalsByStep(result.record.journeys, plan_.settings.crowd.duration_s),
                            .notices = result.notices,
                            .necks = result.necks};
                const Scene& scene = replicate.under(own, progress).scene();
                kept.places = plan_.settings.walks ? tallyPlaces(scene, result, progress) : PlaceTally();
                kept.reach = std::move(result.access.tally);
            }
            kept.crowds[variant] = {std::move(result.analysis.fates),
                                    transformed(result.people, [](const Person& it) { return it.traits.mobility; })};
        }
    }

    const StudyPlan& plan_;
    const SpillMaker& spill_;
    std::vector<Variant> variants_;
    std::optional<ChangedCity> unguided_;
    std::optional<ChangedCity> doubled_;
};

void addSummaries(std::vector<DesignRun>& runs, const StudyPlan& plan, const ReplicateRuns& unpaired, Variant variant) {
    const std::vector<Mobility>& mobilities = unpaired.designs.front().crowds.at(variant).mobilities;
    std::vector<Fates> fates;
    for (const UnpairedRun& design : unpaired.designs) {
        Fates& own = fates.emplace_back(design.crowds.at(variant).fates);
        if (own.people.size() != mobilities.size()) {
            throw InputError("The runs that were kept or reused have other people than the new ones, so another build "
                             "of Clearway made them. Run the study to a new file, without that earlier result.");
        }
        own.deadline_s = plan.deadline_s;
        // Points are never full. With no value for them, the measure would be lost for every design.
        if (plan.settings.walks && hasSizedSite(plan)) {
            own.noRoom = own.noRoom.value_or(0);
        }
    }
    for (const PeopleKind kind : {PeopleKind::Everybody, PeopleKind::Slow, PeopleKind::Wheelchair}) {
        for (auto run = runs.begin(); const Summary& summary : pairedSummaries(fates, mobilities, kind)) {
            if (kind == PeopleKind::Everybody || (summary.people > 0 && variant == Variant::None)) {
                run++->summaries[{kind, variant}] = summary;
            }
        }
    }
}

} // namespace

std::vector<Variant> variantsOf(const StudyPlan& plan) {
    std::vector<Variant> variants{Variant::None};
    const auto addOthers = [&](OtherModels which, auto own, const auto& models) {
        for (const auto& [variant, model] : models) {
            if ((plan.otherModels == which || plan.otherModels == OtherModels::All) && model != own) {
                variants.push_back(variant);
            }
        }
    };
    addOthers(OtherModels::Routing, plan.settings.crowd.routing, kRoutings);
    addOthers(OtherModels::Steering, plan.settings.crowd.steering, kSteerings);
    if (plan.triesTwiceThePeople) {
        variants.push_back(Variant::TwiceThePeople);
    }
    return variants;
}

StudyPlan basisOfRuns(StudyPlan plan) {
    // It clears what plays no part, so that a member which is added to the plan counts until it is listed here.
    const StudyPlan usual;
    plan.designs.clear();
    plan.deadline_s = usual.deadline_s;
    plan.headline = usual.headline;
    plan.margin = usual.margin;
    plan.triesTwiceThePeople = usual.triesTwiceThePeople;
    plan.otherModels = usual.otherModels;
    plan.stopping = usual.stopping;
    return plan;
}

void completeReplicates(const StudyPlan& plan, std::span<const std::uint64_t> numbers, const Resources& resources,
                        const Progress& progress, const std::function<ReplicateRuns(std::uint64_t)>& known,
                        const std::function<void(const ReplicateRuns&)>& keep) {
    Runner runner(plan, resources.spill, progress.part(0, 0));
    std::mutex mutex;
    std::vector<ReplicateRuns> begun(numbers.size());
    const auto begin = [&](std::size_t index) {
        begun[index] = known(numbers[index]);
        const std::optional<KeptRuins>& ruins = begun[index].ruins;
        return ruins ? std::optional(ruinsFrom(*ruins)) : std::nullopt;
    };
    const auto finish = [&](std::size_t index, Replicate& replicate, const Progress& own) {
        ReplicateRuns runs = std::move(begun[index]);
        runner.complete(runs, replicate, own);
        if (!runs.ruins) {
            runs.ruins = keptFrom(replicate.ruins());
        }
        const std::scoped_lock lock(mutex);
        keep(runs);
    };
    forEachReplicate(runner.city, plan.settings, numbers, resources.threads, progress, finish, begin);
}

StudyRecord pairedRecord(const StudyPlan& plan, const ReplicateRuns& runs) {
    StudyRecord record{.replicates = {{runs.number, transformed(runs.designs, &UnpairedRun::run)}},
                       .places = transformed(runs.designs, &UnpairedRun::places),
                       .reaches = transformed(runs.designs, &UnpairedRun::reach)};
    for (const Variant variant : variantsOf(plan)) {
        addSummaries(record.replicates.front().designs, plan, runs, variant);
    }
    return record;
}

} // namespace clearway
