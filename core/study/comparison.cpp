#include "core/study/comparison.h"

#include "core/base/parallel.h"
#include "core/geometry/overlay.h"
#include "core/replicate/replicate.h"
#include "core/study/arrivals.h"

namespace clearway {
namespace {

/// The share of a replicate's time that its earthquake takes, roughly.
constexpr double kEarthquakeShare = 0.2;
/// And the share of a layout's time that comes before its analysis.
constexpr double kWalkShare = 0.75;

using WalkVisitor = std::function<void(RunResult&, const Progress&)>;

Progress shareOf(const Progress& progress, std::size_t layout, std::size_t layouts) {
    const auto at = [&](std::size_t done) { return static_cast<double>(done) / static_cast<double>(layouts); };
    return progress.part(at(layout), at(layout + 1));
}

Scene withTwiceThePeople(Scene scene) {
    for (Building& building : scene.buildings) {
        building.occupants = building.occupants ? std::optional(2 * *building.occupants) : std::nullopt;
    }
    const std::vector<Origin> origins = scene.origins;
    for (Origin twin : origins) {
        twin.ties.family = twin.ties.family ? std::optional(-1 - *twin.ties.family) : std::nullopt;
        scene.origins.push_back(twin);
    }
    return scene;
}

/// Holds what all replicates share.
class Comparison {
public:
    Comparison(const StudyPlan& plan, const SpillMaker& spill, const Progress& progress)
        : plan_(plan), spill_(spill), city_(plan.scene, progress) {
        if (plan.otherModels != OtherModels::None) {
            unguided_ = plan.scene;
            unguided_.guidance.clear();
        }
        if (plan.triesTwiceThePeople) {
            fullerScene_ = withTwiceThePeople(plan.scene);
            fullerCity_.emplace(fullerScene_, progress);
        }
    }

    StudyRecord run(std::uint64_t number, const Progress& progress) {
        const RunSettings settings = leanSettings(plan_.settings, number);
        const Ruins ruins =
            collapse(plan_.scene.buildings, settings.collapse, settings.key, progress.part(0, kEarthquakeShare));
        const Progress walking = progress.part(kEarthquakeShare, 1);
        const auto models = modelsToTry(plan_.otherModels, settings.crowd);
        const double ownShare = 1.0 / static_cast<double>(1 + models.size() + (fullerCity_ ? 2 : 0));
        double done = ownShare;

        StudyRecord record;
        Replicate replicate{number, {}};
        std::vector<Fates> fates;
        const auto note = [&](RunResult& result, const Progress& rest) {
            addAnalysis(result, plan_.scene, settings, rest);
            const auto cars = std::ranges::count(result.barriers, Hazard::Car, &Barrier::kind);
            replicate.layouts.push_back(
                {.cars = static_cast<int>(cars),
                 .arrivals = arrivalsByStep(result.record.journeys, settings.crowd.duration_s)});
            record.places.push_back(tallyPlaces(plan_.scene, result, progress));
            fates.push_back(fatesOf(result));
        };
        walkLayouts(plan_.scene, city_, settings, ruins, walking.part(0, ownShare), note);
        score(fates, Group::Everybody, std::nullopt, replicate);
        score(fates, Group::Slow, Mobility::Slow, replicate);
        score(fates, Group::Wheelchair, Mobility::Wheelchair, replicate);
        for (const auto& [group, crowd] : models) {
            RunSettings swapped = settings;
            swapped.crowd = crowd;
            score(fatesIn(crowd.routing == settings.crowd.routing ? plan_.scene : unguided_, city_, swapped, ruins,
                          walking.part(done, done + ownShare)),
                  group, std::nullopt, replicate);
            done += ownShare;
        }
        if (fullerCity_) {
            RunSettings doubled = settings;
            doubled.population.people *= 2;
            score(fatesIn(fullerScene_, *fullerCity_, doubled, ruins, walking.part(done, 1)), Group::Doubled,
                  std::nullopt, replicate);
        }
        record.replicates.push_back(std::move(replicate));
        return record;
    }

    void replay(std::uint64_t number, const Progress& progress, const WalkVisitor& visit) {
        RunSettings settings = plan_.settings;
        settings.key.replicate = number;
        const Ruins ruins =
            collapse(plan_.scene.buildings, settings.collapse, settings.key, progress.part(0, kEarthquakeShare));
        walkLayouts(plan_.scene, city_, settings, ruins, progress.part(kEarthquakeShare, 1), visit);
    }

private:
    void walkLayouts(const Scene& scene, IntactCity& city, const RunSettings& settings, const Ruins& ruins,
                     const Progress& progress, const WalkVisitor& visit) const {
        Aftermath aftermath(scene, settings, city.planTrips(settings.population, settings.profile, settings.key), ruins,
                            progress.part(0, 0));
        for (std::size_t layout = 0; layout < plan_.layouts.size(); ++layout) {
            const Progress own = shareOf(progress, layout, plan_.layouts.size());
            Stages stages(own.part(0, kWalkShare));
            const std::shared_ptr<std::iostream> spill = spill_();
            RunResult result =
                aftermath.walkAmong(parkedCars(plan_.layouts[layout].stalls, settings.key), stages, spill.get());
            visit(result, own.part(kWalkShare, 1));
        }
    }

    std::vector<Fates> fatesIn(const Scene& scene, IntactCity& city, const RunSettings& settings, const Ruins& ruins,
                               const Progress& progress) const {
        std::vector<Fates> fates;
        walkLayouts(scene, city, settings, ruins, progress, [&](RunResult& result, const Progress& rest) {
            addAnalysis(result, scene, settings, rest);
            fates.push_back(fatesOf(result));
        });
        return fates;
    }

    void score(std::span<const Fates> fates, Group group, std::optional<Mobility> mobility,
               Replicate& replicate) const {
        const std::vector<Scores> scores = scoresOf(fates, mobility, plan_.settings.crowd.duration_s, plan_.deadline_s);
        for (std::size_t layout = 0; layout < scores.size(); ++layout) {
            replicate.layouts[layout][group] = scores[layout];
        }
    }

    const StudyPlan& plan_;
    const SpillMaker& spill_;
    IntactCity city_;
    /// For another router, or a call that changed might be due to the signs and not to the model.
    Scene unguided_;
    Scene fullerScene_;
    std::optional<IntactCity> fullerCity_;
};

} // namespace

std::optional<std::uint64_t> StudyRecord::sharedReplicate(const StudyRecord& other) const {
    for (const Replicate& replicate : other.replicates) {
        if (std::ranges::binary_search(replicates, replicate.number, {}, &Replicate::number)) {
            return replicate.number;
        }
    }
    return std::nullopt;
}

void StudyRecord::add(const StudyRecord& other) {
    for (const Replicate& replicate : other.replicates) {
        replicates.insert(std::ranges::upper_bound(replicates, replicate.number, {}, &Replicate::number), replicate);
    }
    places.resize(std::max(places.size(), other.places.size()));
    for (std::size_t layout = 0; layout < other.places.size(); ++layout) {
        places[layout] = added(places[layout], other.places[layout]);
    }
}

std::vector<std::pair<Group, CrowdSettings>> modelsToTry(OtherModels which, const CrowdSettings& own) {
    std::vector<std::pair<Group, CrowdSettings>> models;
    // The groups are in the order of the models.
    const auto swap = [&]<typename Model>(Model CrowdSettings::* choice, Group first, Group last) {
        for (auto group = static_cast<int>(first); group <= static_cast<int>(last); ++group) {
            CrowdSettings crowd = own;
            crowd.*choice = static_cast<Model>(group - static_cast<int>(first));
            if (crowd.*choice != own.*choice) {
                models.emplace_back(static_cast<Group>(group), crowd);
            }
        }
    };
    if (which == OtherModels::Routing || which == OtherModels::All) {
        swap(&CrowdSettings::routing, Group::Corridor, Group::Field);
    }
    if (which == OtherModels::Steering || which == OtherModels::All) {
        swap(&CrowdSettings::steering, Group::Anticipation, Group::Predictive);
    }
    return models;
}

RunSettings leanSettings(RunSettings settings, std::uint64_t replicate) {
    settings.key.replicate = replicate;
    settings.crowd.explain = false;
    settings.crowd.recordInterval_s = settings.crowd.duration_s;
    settings.analysis.drawsClearZones = false;
    // The smallest alpha decides how samples are thinned, and so has a part in the first one's hulls.
    std::vector<double>& alphas_m = settings.analysis.alphas_m;
    if (!alphas_m.empty()) {
        std::erase_if(alphas_m, [first = alphas_m.front(), least = std::ranges::min(alphas_m)](double alpha_m) {
            return alpha_m != first && alpha_m != least;
        });
    }
    return settings;
}

void runReplicates(const StudyPlan& plan, std::span<const std::uint64_t> numbers, const Resources& resources,
                   const Progress& progress, const std::function<void(const StudyRecord&)>& keep) {
    if (numbers.empty()) {
        return;
    }
    std::optional<Comparison> comparison;
    withThreads(resources.threads, [&] { comparison.emplace(plan, resources.spill, progress.part(0, 0)); });
    std::mutex mutex;
    forEachReplicate(numbers.size(), resources.threads, progress, [&](std::size_t index, const Progress& own) {
        const StudyRecord record = comparison->run(numbers[index], own);
        const std::scoped_lock lock(mutex);
        keep(record);
    });
}

void replay(const StudyPlan& plan, std::uint64_t number, const SpillMaker& spill, const Progress& progress,
            const std::function<void(std::size_t, RunResult&, const Progress&)>& visit) {
    const InterruptibleOverlay interruptible(progress);
    std::size_t layout = 0;
    Comparison(plan, spill, progress.part(0, 0)).replay(number, progress, [&](RunResult& result, const Progress& rest) {
        visit(layout++, result, rest);
    });
}

} // namespace clearway
