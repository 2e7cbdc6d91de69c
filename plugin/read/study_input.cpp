#include "plugin/read/study_input.h"

#include "core/access/entries.h"
#include "core/base/ranges.h"
#include "core/city/occupancy.h"
#include "core/geometry/overlay.h"
#include "core/geometry/shape_index.h"
#include "plugin/read/behaviour_input.h"
#include "plugin/read/cells.h"
#include "plugin/read/design_input.h"
#include "plugin/schema/limits.h"

namespace clearway {
namespace {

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

void checkCarsLieInArea(const Design& design, const Scene& scene, const VectorInput& input, Log& log) {
    const auto isInArea = [area = bounds(scene.area)](const Stall& it) { return area.overlaps(bounds(it.car.shape)); };
    if (!design.stalls.empty() && std::ranges::none_of(design.stalls, isInArea)) {
        log.warn(i18n("No car stands in the study area. See that the CRS is right."), {input.label()});
    }
}

void checkStreetsReachTheEdge(const Scene& scene, const VectorInput& streets, Log& log) {
    if (const Shape drivable = drivableGround(scene); !drivable.empty()) {
        for (const Vec2 end : entriesOf(scene, drivable).nearMisses) {
            log.warn(i18n("A street stops just short of the study area's edge, so no vehicle enters by it. If one "
                          "can, draw it on to the edge, or give ENTRIES."),
                     {.layer = streets.label(), .place = end});
        }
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

/// A dialog passes on every value, so only one that is not the default shows that the user set it.
void warnIfPeopleAreIgnored(const PopulationSettings& population, Log& log) {
    if (population.people != PopulationSettings().people && population.people != 0) {
        log.warn(i18n("PEOPLE is %1, but is not used: with CROWD=%2 the buildings say how many there are. Set CROWD to "
                      "count to use it.",
                      population.people, population.size == CrowdSize::Day ? "day" : "night"));
    }
}

QString whyNobodyIsThere(CrowdSize size) {
    if (size == CrowdSize::Count) {
        return i18n("PEOPLE is 0, and no building in the study area has a head count in a field called occupants. Give "
                    "either, or set CROWD to day or night.");
    }
    return i18n("CROWD is %1, and no building in the study area then holds anybody. Check BUILDINGS and their fields "
                "use and occupants, or set CROWD to count.",
                size == CrowdSize::Day ? "day" : "night");
}

} // namespace

void requireAccess(std::string_view measure, const QString& parameter, const Scene& scene) {
    const Vec2 size_km = bounds(scene.area).size() / 1000;
    const auto refuseIf = [&](bool isLacking, const QString& what) {
        if (isLacking) {
            refuse(i18n("%1 is %2, which needs %3.", parameter, std::string(measure), what));
        }
    };
    const auto isInArea = [&scene](const Building& it) { return intersects(it.footprint, scene.area); };
    refuseIf(std::ranges::none_of(scene.buildings, isInArea), i18n("BUILDINGS in the study area. Give them"));
    refuseIf(size_km.x * size_km.y > kLargestAccessArea_km2,
             i18n("a study area within %1 km². Give a smaller AREA", kLargestAccessArea_km2));
    refuseIf(measure == kEngineShare && drivableGround(scene).empty(),
             i18n("STREETS in the study area. Give them, or take wheel_pct"));
}

double peopleIn(const Scene& scene, const PopulationSettings& population) {
    if (!scene.origins.empty() || !population.countsHeads()) {
        return scene.origins.empty() ? population.people : static_cast<double>(scene.origins.size());
    }
    return sumOf(headCounts(scene, population.size), [](std::int64_t heads) { return static_cast<double>(heads); });
}

void checkRunSize(double people, const RunSettings& settings) {
    if (people > kMostPeople) {
        refuse(i18n("The run has %1 people, and the limit is %2. Take a smaller AREA, or set PEOPLE with CROWD=count.",
                    people, kMostPeople));
    }
    const CrowdSettings& crowd = settings.crowd;
    const double samples = std::ceil(people * crowd.duration_s / std::min(crowd.recordInterval_s, kAnalysisInterval_s));
    if (samples > kMostSamples) {
        refuse(i18n("The run could take %1 samples, and the limit is %2. Lower PEOPLE or DURATION, or raise SAMPLE_S.",
                    samples, kMostSamples));
    }
    const double written = std::ceil(people * crowd.duration_s / kAnalysisInterval_s);
    if (crowd.explain && written > kMostWrittenSamples) {
        refuse(i18n("The run could write %1 samples, and the limit is %2. Lower PEOPLE or DURATION, or turn off "
                    "KEEP_SAMPLES.",
                    written, kMostWrittenSamples));
    }
}

Design readDesign(const VectorInput& input, const Study& study, Log& log, const Progress& progress) {
    std::vector<Subject> sources;
    Design design = designOf({input, readUpTo(kMostFeatures, input, study.frame, log, progress)}, study.scene,
                             study.assignment, sources, log);
    design.name = input.name().toStdString();
    checkCarsLieInArea(design, study.scene, input, log);
    return design;
}

StudyInput::StudyInput(const Arguments& arguments, RunSettings settings, const Shaking& shaking, Log& log)
    : earthquake_(arguments, shaking, log), settings_(std::move(settings)) {
    if (!arguments.isGiven("BUILDINGS") && !arguments.isGiven("AREA")) {
        log.error(i18n("Give BUILDINGS, or an AREA to walk in."));
    }
    if (!arguments.isGiven("ORIGINS") && !settings_.population.countsHeads()) {
        log.attempt([&] { checkRunSize(settings_.population.people, settings_); });
    }
    if (!arguments.isGiven("ORIGINS") && settings_.population.size != CrowdSize::Count) {
        earthquake_.heedUses();
    }
    if (earthquake_.buildings()) {
        layers_.push_back(*earthquake_.buildings());
    }
    for (const Parameter& row : arguments.table().rows) {
        if (row.role == LayerRole::None || row.name() == "BUILDINGS" || !arguments.isGiven(row.name())) {
            continue;
        }
        if (row.role != LayerRole::Site) {
            overlays_.append(row.name());
        }
        if (log.attempt([&] { layers_.push_back(arguments.vector(row.name())); }) &&
            row.role == LayerRole::OverlayWithBareRows) {
            layers_.back().keepRowsWithoutGeometry();
        }
    }
    if (const auto streets = std::ranges::find(layers_, QString("STREETS"), &VectorInput::parameter);
        streets != layers_.end()) {
        log.attempt([&] { streetWidth_ = arguments.column("WIDTH_FIELD", *streets, Quantity::Length); });
    }
    if (arguments.isGiven("TERRAIN")) {
        log.attempt([&] { terrain_.emplace(arguments); });
    }
}

std::vector<const VectorInput*> StudyInput::layers() const {
    auto all = transformed(layers_, [](const VectorInput& input) { return &input; });
    if (earthquake_.fallen()) {
        all.push_back(&*earthquake_.fallen());
    }
    return all;
}

const VectorInput* StudyInput::layer(const QString& name) const {
    const auto found = std::ranges::find(layers_, name, &VectorInput::parameter);
    return found == layers_.end() ? nullptr : &*found;
}

std::optional<MapFrame> StudyInput::findFrame(Log& log, const Progress& progress) {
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
        const bool counts = area != nullptr ? &input == area : !overlays_.contains(input.parameter());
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

std::optional<Study> StudyInput::read(Log& log, const Progress& progress) {
    std::optional<MapFrame> found;
    log.attempt([&] { found = findFrame(log, progress.part(0, 0.1)); });
    if (!found) {
        log.error(i18n("The inputs hold no building and no assembly site. Check their filters and selections."));
        return std::nullopt;
    }
    const MapFrame& frame = *found;
    Study study{.frame = frame, .assignment = settings_.population.assignment};
    Scene& scene = study.scene;
    log.attempt([&] {
        const Box box = siteBox(frame);
        scene.area = box.isEmpty() ? Shape() : rectangle(box.grown(kAreaMargin_m));
    });
    if (layer("BUILDINGS") != nullptr) {
        log.attempt([&] {
            Footprints footprints = earthquake_.read(settings_.collapse, frame, log, progress.part(0.1, 0.6));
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
    from("STREETS", [&](const Source& source) { readStreets(source, streetWidth_, scene, log, rest); });
    Shape bridges;
    from("GROUND", [&](const Source& source) { bridges = readGround(source, scene, log); });
    from("DOORS", [&](const Source& source) { scene.doors = doorsOf(source, log); });
    from("CARS", [&](const Source& source) {
        study.design = designOf(source, scene, study.assignment, study.stallSources, log);
    });
    from("ENTRIES", [&](const Source& source) { scene.entries = entriesIn(source, scene, log); });
    from("ASSEMBLY",
         [&](const Source& source) { sitesOf(source, study.assignment, log).moveTo(scene.sites, study.siteSources); });
    from("ORIGINS",
         [&](const Source& source) { originsOf(source, scene.sites, log).moveTo(scene.origins, study.originSources); });
    from("SITUATIONS", [&](const Source& source) { scene.situations = situationsOf(source, settings_, log); });
    from("GUIDANCE", [&](const Source& source) { scene.guidance = guidanceOf(source, log); });
    if (terrain_ && !scene.area.empty()) {
        log.attempt([&] { scene.terrain = terrain_->read(scene.area, bridges, frame, log); });
    }
    if (settings_.population.wheelchairShare > 0) {
        log.assume(i18n(
            "Wheelchairs are taken to get up and down any kerb. Where they cannot, draw the kerb as steps in GROUND."));
    }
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
    const QString remedy = i18n("Check its features, its filter and its selection.");
    require("ASSEMBLY", scene.sites.empty(), i18n("It holds no assembly site, and a run needs one. %1", remedy));
    require("AREA", layer("AREA") != nullptr && layer("AREA")->extent({}).isNull(),
            i18n("It holds no polygon. %1", remedy));
    require("BUILDINGS", scene.buildings.empty() && layer("AREA") == nullptr, i18n("It holds no building. %1", remedy));
    require("ORIGINS", scene.origins.empty(), i18n("It holds nobody. %1", remedy));
    const double people = peopleIn(scene, settings_.population);
    if (people == 0 && settings_.walks && layer("ORIGINS") == nullptr) {
        log.error(whyNobodyIsThere(settings_.population.size));
    }
    if (layer("ORIGINS") == nullptr && settings_.population.size != CrowdSize::Count) {
        warnIfPeopleAreIgnored(settings_.population, log);
    }
    if (layer("ORIGINS") != nullptr || settings_.population.countsHeads()) {
        log.attempt([&] { checkRunSize(people, settings_); });
    }
    if (!scene.area.empty()) {
        checkSitesLieInArea(study, log);
        checkOriginsLieInArea(study, log);
        if (!scene.carriageway.empty() && !scene.buildings.empty()) {
            checkStreetsReachTheEdge(scene, *layer("STREETS"), log);
        }
        const Box box = bounds(scene.area);
        const auto isInArea = [&box](const auto& part) { return box.overlaps(bounds(part)); };
        if (layer("CARS") != nullptr) {
            checkCarsLieInArea(study.design, scene, *layer("CARS"), log);
        }
        if (!scene.buildings.empty() && std::ranges::none_of(scene.buildings, isInArea, &Building::footprint)) {
            log.warn(i18n("No building stands in the study area. See that the CRS is right."),
                     {layer("BUILDINGS")->label()});
        }
    }
}

} // namespace clearway
