#include "plugin/read/study_input.h"

#include "core/geometry/overlay.h"
#include "core/geometry/shape_index.h"
#include "plugin/read/behaviour_input.h"
#include "plugin/read/cells.h"
#include "plugin/schema/limits.h"

namespace clearway {
namespace {

/// The study area, where none is given, reaches this far beyond the inputs.
constexpr double kAreaMargin_m = 50;

/// In the order in which they may be the main input, after the buildings.
constexpr std::array kLayerNames{"AREA",    "OBSTACLES", "STREETS",    "CARS",    "ASSEMBLY",
                                 "ORIGINS", "DOORS",     "SITUATIONS", "GUIDANCE"};

void checkSitesLieInArea(const Study& study, Log& log) {
    std::vector<Subject> outside;
    for (std::size_t site = 0; site < study.scene.sites.size(); ++site) {
        if (!intersects(study.scene.sites[site].shape, study.scene.area)) {
            outside.push_back(study.siteSources[site]);
        }
    }
    if (!outside.empty() && outside.size() == study.scene.sites.size()) {
        log.error(i18n("No assembly site lies in the study area. Move one, widen AREA, or see that the CRS is right."),
                  {.layer = outside.front().layer, .place = outside.front().place});
        return;
    }
    for (const Subject& site : outside) {
        log.warn(i18n("It lies outside the study area, so nobody can go there."), site);
    }
}

void checkOriginsLieInArea(const Study& study, Log& log) {
    const ShapeIndex area(study.scene.area);
    for (std::size_t origin = 0; origin < study.scene.origins.size(); ++origin) {
        const Vec2 place = study.scene.origins[origin].position;
        const bool isRepeat = origin > 0 && study.scene.origins[origin - 1].position == place;
        if (isRepeat || area.touchesDisc(place, kSmallestRadius_m)) {
            continue;
        }
        if (area.touchesDisc(place, kAreaMargin_m)) {
            log.warn(i18n("It lies outside the study area, and starts at the nearest free place."),
                     study.originSources[origin]);
        } else {
            log.error(i18n("It lies over %1 m outside the study area. Move it, or widen AREA.", kAreaMargin_m),
                      study.originSources[origin]);
        }
    }
}

} // namespace

double peopleIn(const Scene& scene, const PopulationSettings& population) {
    if (!scene.origins.empty() || population.people > 0) {
        return scene.origins.empty() ? population.people : static_cast<double>(scene.origins.size());
    }
    double occupants = 0;
    for (const Building& building : scene.buildings) {
        occupants += building.occupants.value_or(0);
    }
    return std::round(occupants);
}

void StudyInput::declare(Parameters& parameters, Runs runs) {
    using enum Qgis::ProcessingSourceType;
    EarthquakeInput::declare(parameters).optional();
    parameters.vector("AREA", i18n("Study area"), {VectorPolygon})
        .help(i18n("Nobody walks outside it. By default it is the inputs' extent and %1 m.", kAreaMargin_m))
        .optional();
    parameters.vector("OBSTACLES", i18n("Obstacles"), {VectorPolygon, VectorLine})
        .help(i18n("Water, walls and fences. Without a field height_m they stop feet, and not sight."))
        .optional();
    parameters.vector("STREETS", i18n("Streets"), {VectorPolygon, VectorLine})
        .help(i18n("The carriageway: polygons, or centre lines with width_m from kerb to kerb."))
        .optional();
    if (runs == Runs::One) {
        parameters.vector("CARS", i18n("Parked cars"), {VectorPolygon})
            .help(i18n(
                "Polygons. Optional fields: height_m (%1 by default), and p_parked, the chance that the car is there.",
                kCarHeight_m))
            .optional();
    }
    parameters.vector("ASSEMBLY", i18n("Assembly sites"), {VectorPoint, VectorPolygon, Vector})
        .help(i18n("Points, polygons or a CSV file of coordinates, with an optional name."));
    parameters.vector("ORIGINS", i18n("Origins"), {VectorPoint, Vector})
        .help(i18n("Points or a CSV file of coordinates, one person each, in place of the number of people. Optional "
                   "fields: count, site, speed_ms, radius_m, delay_s, cohort, family, dependence, altruism, aimless."))
        .optional();
    parameters.vector("DOORS", i18n("Doors"), {VectorPoint})
        .help(i18n("A building with none of these gets doors on its open walls."))
        .optional()
        .advanced();
    declareRunSettings(parameters, runs);
    parameters.assumedCrs();
}

StudyInput::StudyInput(const Arguments& arguments, Log& log, Runs runs) : earthquake_(arguments, log) {
    log.attempt([&] { settings_ = runSettingsOf(arguments, runs); });
    settings_.collapse = earthquake_.settings();
    if (!arguments.isGiven("BUILDINGS") && !arguments.isGiven("AREA")) {
        log.error(i18n("Give BUILDINGS, or an AREA to walk in."));
    }
    if (!arguments.isGiven("ORIGINS") && settings_.population.people > 0) {
        log.attempt([&] { checkRunSize(settings_.population.people, settings_); });
    }
    if (earthquake_.buildings()) {
        layers_.push_back(*earthquake_.buildings());
    }
    for (const char* name : kLayerNames) {
        if (arguments.isGiven(name) && (runs == Runs::One || QString(name) != "CARS")) {
            log.attempt([&] {
                layers_.push_back(arguments.vector(name));
                if (QString(name) == "SITUATIONS") {
                    layers_.back().keepRowsWithoutGeometry();
                }
            });
        }
    }
}

std::vector<const VectorInput*> StudyInput::layers() const {
    std::vector<const VectorInput*> all;
    all.reserve(layers_.size() + 1);
    for (const VectorInput& input : layers_) {
        all.push_back(&input);
    }
    if (earthquake_.fallen()) {
        all.push_back(&*earthquake_.fallen());
    }
    return all;
}

const VectorInput* StudyInput::layer(const QString& name) const {
    const auto found = std::ranges::find(layers_, name, &VectorInput::parameter);
    return found == layers_.end() ? nullptr : &*found;
}

std::optional<MapFrame> StudyInput::frame(Log& log, const Progress& progress) {
    // A layer that lies astray is reported once, and takes no further part.
    std::erase_if(
        layers_, [&](const VectorInput& input) { return !log.attempt([&] { std::ignore = input.extent(progress); }); });
    const auto main =
        std::ranges::find_if(layers_, [](const VectorInput& input) { return !input.extent({}).isNull(); });
    if (main == layers_.end()) {
        return std::nullopt;
    }
    return main->frameAround(layer("AREA") != nullptr ? *layer("AREA") : *main, progress);
}

Box StudyInput::siteBox(const MapFrame& frame) const {
    const VectorInput* area = layer("AREA");
    Box box;
    QStringList extents;
    for (const VectorInput& input : layers_) {
        // These play no part, so that the area is the same with and without them.
        const bool isOptional = QStringList{"CARS", "SITUATIONS", "GUIDANCE"}.contains(input.parameter());
        const bool counts = area != nullptr ? &input == area : !isOptional;
        if (const QgsRectangle extent = input.extentIn(frame.crs(), {}); counts && !extent.isNull()) {
            box.add(Vec2{extent.xMinimum(), extent.yMinimum()} - frame.origin());
            box.add(Vec2{extent.xMaximum(), extent.yMaximum()} - frame.origin());
            extents.append(
                i18n("%1 lies at %2 in %3.", input.label(), describe(input.extent({})), describe(input.crs())));
        }
    }
    const Vec2 size_km = box.size() / 1000;
    if (!box.isEmpty() &&
        (size_km.x * size_km.y > kLargestArea_km2 || std::max(size_km.x, size_km.y) > kLongestSide_km)) {
        refuse(i18n("The study area has an extent of %1 by %2 km, and the limit is %3 km² and %4 km a side. Give a "
                    "smaller AREA, or see whether a layer has a wrong CRS or a stray feature. %5",
                    QString::number(size_km.x, 'f', 1), QString::number(size_km.y, 'f', 1), kLargestArea_km2,
                    kLongestSide_km, extents.join(' ')));
    }
    return box;
}

Study StudyInput::read(const MapFrame& frame, Log& log, const Progress& progress) const {
    Study study;
    Scene& scene = study.scene;
    log.attempt([&] {
        const Box box = siteBox(frame);
        scene.area = box.isEmpty() ? Shape() : rectangle(box.grown(kAreaMargin_m));
    });
    if (layer("BUILDINGS") != nullptr) {
        log.attempt([&] {
            Footprints footprints = earthquake_.read(frame, log, progress.part(0, 0.6));
            scene.buildings = std::move(footprints.buildings);
            study.buildingSources = std::move(footprints.sources);
        });
    }
    const Progress rest = progress.part(0.6, 1);
    const auto from = [&](const char* name, const std::function<void(const Source&)>& take) {
        if (const VectorInput* input = layer(name)) {
            log.attempt([&] { take({*input, readUpTo(kMostFeatures, *input, frame, log, rest)}); });
        }
    };
    from("AREA", [&](const Source& source) { scene.area = scene.area.empty() ? Shape() : areaOf(source, log); });
    from("OBSTACLES", [&](const Source& source) { scene.obstacles = obstaclesOf(source, log); });
    from("STREETS", [&](const Source& source) { scene.carriageway = carriagewayOf(source, log, rest); });
    from("DOORS", [&](const Source& source) { scene.doors = doorsOf(source, log); });
    from("CARS",
         [&](const Source& source) { carsOf(source, settings_.key, log).moveTo(study.cars, study.carSources); });
    from("ASSEMBLY", [&](const Source& source) { sitesOf(source, log).moveTo(scene.sites, study.siteSources); });
    from("ORIGINS",
         [&](const Source& source) { originsOf(source, scene.sites, log).moveTo(scene.origins, study.originSources); });
    from("SITUATIONS", [&](const Source& source) { scene.situations = situationsOf(source, settings_, log); });
    from("GUIDANCE", [&](const Source& source) { scene.guidance = guidanceOf(source, log); });
    checkComplete(study, log);
    return study;
}

void StudyInput::checkComplete(const Study& study, Log& log) const {
    const Scene& scene = study.scene;
    const auto require = [&](const char* name, bool isEmpty, const QString& message) {
        if (layer(name) != nullptr && isEmpty) {
            log.error(message, {layer(name)->label()});
        }
    };
    const QString remedy = i18n("See to its features, its filter and its selection.");
    require("ASSEMBLY", scene.sites.empty(), i18n("It holds no assembly site, and a run needs one. %1", remedy));
    require("AREA", layer("AREA") != nullptr && layer("AREA")->extent({}).isNull(),
            i18n("It holds no polygon. %1", remedy));
    require("BUILDINGS", scene.buildings.empty() && layer("AREA") == nullptr, i18n("It holds no building. %1", remedy));
    require("ORIGINS", scene.origins.empty(), i18n("It holds nobody. %1", remedy));
    const double people = peopleIn(scene, settings_.population);
    if (people == 0 && layer("ORIGINS") == nullptr) {
        log.error(i18n("PEOPLE is 0, and no building has a head count in a field called occupants. Give either."));
    }
    if (layer("ORIGINS") != nullptr || settings_.population.people == 0) {
        log.attempt([&] { checkRunSize(people, settings_); });
    }
    if (!scene.area.empty()) {
        checkSitesLieInArea(study, log);
        checkOriginsLieInArea(study, log);
        const Box box = bounds(scene.area);
        const auto isInArea = [&box](const auto& part) { return box.overlaps(bounds(part)); };
        if (!study.cars.empty() && std::ranges::none_of(study.cars, isInArea, &Car::shape)) {
            log.warn(i18n("No car stands in the study area. See that the CRS is right."), {layer("CARS")->label()});
        }
        if (!scene.buildings.empty() && std::ranges::none_of(scene.buildings, isInArea, &Building::footprint)) {
            log.warn(i18n("No building stands in the study area. See that the CRS is right."),
                     {layer("BUILDINGS")->label()});
        }
    }
}

} // namespace clearway
