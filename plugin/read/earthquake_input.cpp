#include "plugin/read/earthquake_input.h"

#include "core/collapse/fragility.h"
#include "core/geometry/overlay.h"
#include "core/geometry/shape_index.h"
#include "core/prepare/heights/height_choice.h"
#include "core/text/typed_values.h"
#include "plugin/read/cells.h"
#include "plugin/schema/limits.h"
#include "plugin/schema/names.h"

namespace clearway {
namespace {

/// More than has ever been recorded. A larger figure is in another unit.
constexpr Bounds kPga_g{0, 5};

std::optional<Damage> damageOf(const Feature& feature, const Column& column, Log& log) {
    const QString typed = feature.text(column).toLower().replace(u'ç', u'c');
    for (const Damage damage : {Damage::None, Damage::Facade, Damage::Collapse}) {
        if (typed == nameIn(kDamageNames, damage)) {
            return damage;
        }
    }
    if (!typed.isEmpty()) {
        log.error(i18n("%1 is \"%2\", but damage must be none, facade, collapse or empty.", column.name,
                       feature.text(column)),
                  feature.subject);
    }
    return std::nullopt;
}

std::string structureOf(const Feature& feature, const Column& column, Log& log) {
    try {
        const std::string typed = feature.text(column).toStdString();
        return typed.empty() ? typed : fragilityOf(typed).name;
    } catch (const InputError& unknown) {
        log.error(QString::fromUtf8(unknown.what()), feature.subject);
        return {};
    }
}

} // namespace

Parameters::Declared EarthquakeInput::declare(Parameters& parameters) {
    using enum Qgis::ProcessingSourceType;
    const CollapseSettings standard;
    const Parameters::Declared buildings =
        parameters.vector("BUILDINGS", i18n("Buildings"), {VectorPolygon})
            .help(i18n("Footprints. An optional field, occupants, says how many people each holds."));
    parameters.field("HEIGHT_FIELD", i18n("Height field (m)"), "BUILDINGS", "height_m")
        .help(i18n("Text such as 22 m or 40 ft is read too. A building with no height is taken to be %1 m high.",
                   kAssumedHeight_m));
    parameters.field("DAMAGE_FIELD", i18n("Damage field"), "BUILDINGS", "damage")
        .help(i18n("none, facade or collapse. Where it is empty, damage is drawn from the PGA."));
    parameters.field("CLASS_FIELD", i18n("Structural class field"), "BUILDINGS", "struct")
        .help(i18n("Hazus class and code level, as URML.PC. Where it is empty, the height chooses a class."));
    parameters.number("PGA", i18n("Peak ground acceleration, PGA (g)"), 0.6, kPga_g)
        .help(i18n("The shaking from which damage is drawn."));
    parameters.field("PGA_FIELD", i18n("PGA field (g)"), "BUILDINGS")
        .help(i18n("Each building's own shaking. It goes before the raster and the PGA."))
        .advanced();
    ShakeMap::declare(parameters);
    parameters.vector("FALLEN", i18n("Buildings that fall"), {VectorPoint, VectorPolygon})
        .help(i18n("Points on them, or polygons over their middles. It replaces the damage field and the shaking."))
        .optional()
        .advanced();
    parameters.number("BETA", i18n("Spread of the fragility curves"), standard.beta, {0.05, 2})
        .help(i18n("The log-normal standard deviation, beta."))
        .advanced();
    parameters.choice("POUNDING", i18n("Damage by a falling neighbour"), {"auto", "off", "all"})
        .help(i18n("auto: only after stated damage, because the fragility curves already count the rest."))
        .advanced();
    parameters.number("BLOCKING_DEPTH", i18n("Depth of rubble that blocks (m)"), standard.blockingDepth_m, {0.1, 5})
        .help(i18n("Shallower rubble slows people, and deeper rubble cannot be crossed."))
        .advanced();
    return buildings;
}

EarthquakeInput::EarthquakeInput(const Arguments& arguments, Log& log)
    : settings_{.blockingDepth_m = arguments.number("BLOCKING_DEPTH"),
                .beta = arguments.number("BETA"),
                .pounding = std::array{Pounding::Auto, Pounding::Off, Pounding::All}.at(arguments.choice("POUNDING"))},
      pga_g_(arguments.number("PGA")) {
    log.attempt([&] { buildings_ = arguments.optionalVector("BUILDINGS"); });
    log.attempt([&] { fallen_ = arguments.optionalVector("FALLEN"); });
    if (arguments.isGiven("PGA_RASTER")) {
        log.attempt([&] { shakeMap_.emplace(arguments); });
    }
    if (buildings_) {
        log.attempt([&] { height_ = arguments.column("HEIGHT_FIELD", *buildings_); });
        log.attempt([&] { damage_ = arguments.column("DAMAGE_FIELD", *buildings_); });
        log.attempt([&] { structure_ = arguments.column("CLASS_FIELD", *buildings_); });
        log.attempt([&] { pga_ = arguments.column("PGA_FIELD", *buildings_); });
        occupants_ = buildings_->column("occupants");
    }
}

Footprints EarthquakeInput::read(const MapFrame& frame, Log& log, const Progress& progress) const {
    if (!buildings_) {
        return {};
    }
    if (!height_.exists()) {
        log.warn(i18n("It has no field of heights, so every building is taken to be %1 m high. Name one as "
                      "HEIGHT_FIELD, or run the algorithm \"heights\" first.",
                      kAssumedHeight_m),
                 {buildings_->label()});
    }
    const Column heightSource = buildings_->column(height_.name == "height_m" ? "height_src" : "");
    int guesses = 0;
    Footprints footprints;
    for (const Feature& feature : readUpTo(kMostBuildings, *buildings_, frame, log, progress.part(0, 0.5))) {
        progress.throwIfCancelled();
        if (requireKind(!feature.shape.empty(), feature, i18n("a polygon"), log)) {
            footprints.buildings.push_back(buildingOf(feature, frame, log));
            footprints.sources.push_back(feature.subject);
            guesses += feature.text(heightSource) == "assumed" ? 1 : 0;
        }
    }
    if (guesses > 0) {
        log.assume(i18n("%1 of its %2 heights are guesses, as its field height_src says. Debris reaches in proportion "
                        "to height.",
                        guesses, footprints.buildings.size()),
                   {buildings_->label()});
    }
    footprints = madeDisjoint(std::move(footprints), log, progress.part(0.5, 0.9));
    if (fallen_) {
        markFallen(footprints, frame, log, progress.part(0.9, 1));
    }
    return footprints;
}

Building EarthquakeInput::buildingOf(const Feature& feature, const MapFrame& frame, Log& log) const {
    return {.footprint = feature.shape,
            .height_m = heightOf(feature, log),
            .damage = fallen_ ? std::nullopt : damageOf(feature, damage_, log),
            .structure = structureOf(feature, structure_, log),
            .pga_g = fallen_ ? 0 : pgaOf(feature, frame, log),
            .occupants = amountIn(feature, occupants_, {0, kMostPeople}, log)};
}

double EarthquakeInput::heightOf(const Feature& feature, Log& log) const {
    const std::optional<double> height_m = feature.length_m(height_);
    if (height_m && *height_m > 0 && *height_m <= kGreatestHeight_m) {
        return *height_m;
    }
    if (const QString typed = feature.text(height_); !typed.isEmpty()) {
        log.warn(i18n("\"%1\" is no height of a building, so %2 m is assumed.", typed, kAssumedHeight_m),
                 feature.subject);
    } else if (height_.exists()) {
        log.assume(i18n("It has no height, so %1 m is assumed.", kAssumedHeight_m), feature.subject);
    }
    return kAssumedHeight_m;
}

double EarthquakeInput::pgaOf(const Feature& feature, const MapFrame& frame, Log& log) const {
    const std::optional<double> stated = decimalIn(feature, pga_, kPga_g, log);
    if (stated || !shakeMap_) {
        return stated.value_or(pga_g_);
    }
    const std::optional<double> mapped = shakeMap_->pgaAt(interiorPoint(feature.shape), frame);
    if (!mapped) {
        log.warn(i18n("%1 has no value there, so a PGA of %2 g is assumed.", shakeMap_->label(), pga_g_),
                 feature.subject);
    } else if (*mapped < kPga_g.least || *mapped > kPga_g.most) {
        refuse(i18n("%1 gives a PGA of %2 g, which cannot be. Set PGA_UNIT to the raster's unit.", shakeMap_->label(),
                    *mapped));
    }
    return mapped.value_or(pga_g_);
}

void EarthquakeInput::markFallen(Footprints& footprints, const MapFrame& frame, Log& log,
                                 const Progress& progress) const {
    std::vector<Shape> covers;
    std::vector<Vec2> marks;
    for (Feature& feature : readUpTo(kMostBuildings, *fallen_, frame, log, progress)) {
        marks.insert(marks.end(), feature.points.begin(), feature.points.end());
        covers.push_back(std::move(feature.shape));
    }
    const ShapeIndex cover(united(covers));
    bool isAnyMarked = false;
    for (Building& building : footprints.buildings) {
        progress.throwIfCancelled();
        const Box box = bounds(building.footprint);
        const auto isOnIt = [&](Vec2 mark) { return box.contains(mark) && contains(building.footprint, mark); };
        if (cover.contains(interiorPoint(building.footprint)) || std::ranges::any_of(marks, isOnIt)) {
            building.damage = Damage::Collapse;
            isAnyMarked = true;
        }
    }
    if (!isAnyMarked) {
        log.warn(i18n("It marks no building, so none falls."), {fallen_->label()});
    }
}

} // namespace clearway
