#include "core/access/approach.h"
#include "core/access/swept_path.h"
#include "core/base/ranges.h"
#include "core/replicate/city_access.h"
#include "core/replicate/ground.h"
#include "plugin/algorithms/shared_steps.h"
#include "plugin/present/sentences.h"
#include "plugin/schema/limits.h"
#include "plugin/write/access_writer.h"

namespace clearway {
namespace {

QString pinchInWords(const Approach& approach, const AccessSettings& settings) {
    if (approach.gap) {
        return i18n("The gap there is %1 m, and it needs %2 m.", figure(distance(approach.gap->from, approach.gap->to)),
                    figure(settings.neededWidth_m));
    }
    return i18n("It has no room there to pass or to turn.");
}

QString inWords(const Approach& approach, int building, const AccessSettings& settings) {
    const double drive_m = std::round(length(transformed(approach.drive, &Pose::centre)));
    const double hose_m = std::round(approach.hose_m);
    switch (approach.hindrance) {
    case Hindrance::None:
        return i18n("The vehicle reaches building %1: it drives %2 m, and the hose is %3 m long.", building, drive_m,
                    hose_m);
    case Hindrance::Cars:
        return i18n("Parked cars or street furniture keep the vehicle from building %1, after %2 m. %3", building,
                    drive_m, pinchInWords(approach, settings));
    case Hindrance::Rubble:
        return i18n("Rubble keeps the vehicle from building %1, even with no cars. It is stopped after %2 m. %3",
                    building, drive_m, pinchInWords(approach, settings));
    case Hindrance::HoseBlocked:
        return i18n("The vehicle gets near building %1, but rubble or cars leave the hose no way within %2 m.",
                    building, settings.hose_m);
    case Hindrance::Streets:
        break;
    }
    const QString never = i18n("Building %1 is out of reach even with no car and no earthquake.", building);
    if (approach.hose.empty()) {
        return i18n("%1 No street that the vehicle can take is near, or no way leads to it on foot.", never);
    }
    const QString walk =
        i18n("%1 It is then %2 m on foot from the vehicle, and the hose is %3 m long.", never, hose_m, settings.hose_m);
    return approach.gap ? i18n("%1 The street is too narrow to go on. %2", walk, pinchInWords(approach, settings))
                        : walk;
}

class ApproachToABuilding final : public Algorithm {
public:
    ApproachToABuilding()
        : Algorithm({.name = "approach",
                     .title = i18n("Draw the vehicle's way to a building"),
                     .help = i18n("Draws the ground that the emergency vehicle sweeps on its way to one building of a "
                                  "result, and the hose from there, or else the pinch that stops it.\n\nIt needs none "
                                  "of the study's inputs.")}) {}

private:
    void declare(Parameters& rows) override {
        rows.add(new QgsProcessingParameterFile("INPUT", i18n("Result of simulate, compare or merge"),
                                                Qgis::ProcessingFileParameterBehavior::File, {}, {}, false,
                                                i18n("GeoPackage (*.gpkg)")));
        rows.number("BUILDING", i18n("Building"), building_, {1, kMostBuildings}, i18n("Its bldg_id."));
        rows.number("LAYOUT", i18n("Layout"), layout_, {1, kMostLayouts}, i18n("Its number in a comparison, from 1."));
        rows.number("REPLICATE", i18n("Number of the earthquake (replicate)"), replicate_,
                    {-1, std::numeric_limits<int>::max()},
                    i18n("The number of the earthquake. -1 is the one that the result shows."));
        rows.layerOutput(i18n("Approach"), Qgis::ProcessingSourceType::VectorPolygon);
        addOutput(new QgsProcessingOutputString("SUMMARY", i18n("The outcome in words")));
    }

    void take(const Arguments& arguments) override { path_ = arguments.text("INPUT").section("|layername=", 0, 0); }

    [[nodiscard]] std::pair<StudyPlan, MapFrame> read() const {
        try {
            auto stored = readPlan(path_);
            const StudyPlan& plan = stored.first;
            if (std::cmp_greater(building_, plan.scene.buildings.size())) {
                refuse(i18n("BUILDING is %1, and it has %2 buildings.", building_, plan.scene.buildings.size()));
            }
            if (std::cmp_greater(layout_, plan.designs.size())) {
                refuse(i18n("LAYOUT is %1, and it has %2 layouts.", layout_, plan.designs.size()));
            }
            return stored;
        } catch (const InputError& error) {
            refuse(i18n("INPUT (%1): %2", path_, error.what()));
        }
    }

    QVariantMap work(const Job& job) override {
        auto [plan, frame] = read();
        RunSettings& settings = plan.settings;
        settings.walks = false;
        settings.key.replicate = replicate_ < 0 ? settings.key.replicate : static_cast<std::uint64_t>(replicate_);
        const Design& design = plan.designs[layout_ - 1];
        IntactCity city(plan.scene, job.progress);
        Replicate replicate(city, settings, job.progress.part(0, 0.4));
        const Progress rest = job.progress.part(0.4, 0.95, "Finding the ways in");
        Replicate& own = replicate.under(design, rest);
        CityAccess* access = own.cityAccess();
        if (access == nullptr || !access->city.admitsVehicles()) {
            refuse(i18n("INPUT (%1) has no figures for the vehicle. It has no buildings, or its warnings say why.",
                        path_));
        }
        const BuildingId building(static_cast<std::size_t>(building_) - 1);
        if (access->city.floorAreas_m2[building.index()] == 0) {
            refuse(i18n("BUILDING %1 lies outside the study area, so its access is not known.", building_));
        }
        const AccessTrial trial(*own.accessGround(rest), access->parked(design, rest));
        const Approach approach = approachTo(building, trial, carsOf(design, settings.key), access->intact, rest);
        const Shape swept = sweptPath(approach.drive, access->city.vehicle);
        // Only what was in the vehicle's way is drawn.
        const bool ignoresRubble = approach.hindrance == Hindrance::Streets;
        std::vector<Barrier> barriers;
        if (!ignoresRubble && approach.hindrance != Hindrance::Rubble) {
            barriers = barriersOf(design, settings.key);
        }
        for (const Polygon& heap : ignoresRubble ? Shape() : own.ruins().impassable) {
            barriers.push_back({{heap}, Hazard::Rubble});
        }
        job.output.write(frame, job.progress.part(0.95, 1), [&](GeoPackage& package) {
            writeApproach(package, approach, access->city.vehicle, swept,
                          plan.scene.buildings[building.index()].footprint, barriers);
        });
        const QString words = inWords(approach, building_, settings.access);
        job.log.info(words);
        return {{"SUMMARY", words}};
    }

    QString path_;
    int building_ = 1;
    int layout_ = 1;
    int replicate_ = -1;
};

const Offer<ApproachToABuilding> kOffer;

} // namespace
} // namespace clearway
