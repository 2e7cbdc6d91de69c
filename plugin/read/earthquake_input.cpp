#include "plugin/read/earthquake_input.h"

#include "core/base/ranges.h"
#include "core/collapse/damage.h"
#include "core/geometry/overlay.h"
#include "core/geometry/shape_index.h"
#include "core/prepare/heights/height_choice.h"
#include "core/text/typed_values.h"
#include "plugin/read/building_uses.h"
#include "plugin/read/cells.h"
#include "plugin/read/class_reader.h"
#include "plugin/read/other_shaking.h"
#include "plugin/schema/limits.h"
#include "plugin/schema/names.h"

#include <set>

namespace clearway {
namespace {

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

/// An id that outlasts edits to other buildings. Features that share one, as the halves of a split do, take the next.
std::uint64_t keyOf(const Feature& feature, const Column& osmId, std::set<std::uint64_t>& taken) {
    const std::string typed = feature.text(osmId).toStdString();
    std::uint64_t key = typed.empty() ? static_cast<std::uint64_t>(feature.fid()) : Random({}, typed).bits();
    while (!taken.insert(key).second) {
        ++key;
    }
    return key;
}

void logAssumedClasses(std::span<const Building> buildings, const CollapseSettings& settings, Log& log) {
    const auto assumed =
        std::ranges::count_if(buildings, [](const Building& it) { return it.structure.empty() && !it.damage; });
    if (assumed > 0) {
        const ExpectedDamage expected = expectedDamage(buildings, settings);
        log.assume(i18n(
            "The structural class is assumed for %1 of %2 buildings. On average %3 % of all are then damaged, and %4 % "
            "collapse. Choose their class under DEFAULT_CLASS.",
            assumed, buildings.size(), std::round(expected.damaged_pct), std::round(expected.collapsed_pct)));
    }
}

} // namespace

EarthquakeInput::EarthquakeInput(const Arguments& arguments, const Shaking& shaking, Log& log) : pga_g_(shaking.pga_g) {
    log.attempt([&] { buildings_ = arguments.optionalVector("BUILDINGS"); });
    log.attempt([&] { fallen_ = arguments.optionalVector("FALLEN"); });
    if (arguments.isGiven("PGA_RASTER")) {
        log.attempt([&] { shakeMap_.emplace(arguments, shaking.rasterUnit); });
    }
    if (buildings_) {
        log.attempt([&] { height_ = arguments.column("HEIGHT_FIELD", *buildings_, Quantity::Length); });
        log.attempt([&] { damage_ = arguments.column("DAMAGE_FIELD", *buildings_); });
        log.attempt([&] { structure_ = arguments.column("CLASS_FIELD", *buildings_); });
        log.attempt([&] { pga_ = arguments.column("PGA_FIELD", *buildings_, Quantity::Shaking); });
    }
}

void EarthquakeInput::heedUses() {
    if (buildings_) {
        use_ = buildings_->column("use");
    }
}

Footprints EarthquakeInput::read(const CollapseSettings& settings, const MapFrame& frame, Log& log,
                                 const Progress& progress) const {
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
    const Column osmId = buildings_->column("osm_id");
    const Column occupants =
        columnOrNearMiss(*buildings_, "occupants", {"people", "persons", "population", "residents"}, log);
    ClassReader classes(structure_, settings.construction);
    std::set<std::uint64_t> keys;
    int guesses = 0;
    UseReader uses(buildings_->label(), use_.value_or(Column()));
    Footprints footprints;
    for (const Feature& feature : readUpTo(kMostBuildings, *buildings_, frame, log, progress.part(0, 0.5))) {
        progress.throwIfCancelled();
        if (requirePolygon(feature, log)) {
            Building& building = footprints.buildings.emplace_back(buildingOf(feature, occupants, log));
            building.structure = classes.of(feature, building.height_m, log);
            building.key = keyOf(feature, osmId, keys);
            building.use = use_ ? uses.of(feature, building) : Use::Other;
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
    uses.report(log);
    classes.report(buildings_->label(), log);
    reviewPgaField(footprints.buildings, log);
    shake(footprints, frame, log, progress.part(0.5, 0.5));
    footprints = madeDisjoint(std::move(footprints), log, progress.part(0.5, 0.9));
    if (fallen_) {
        markFallen(footprints, frame, log, progress.part(0.9, 1));
    } else {
        logAssumedClasses(footprints.buildings, settings, log);
    }
    return footprints;
}

Building EarthquakeInput::buildingOf(const Feature& feature, const Column& occupants, Log& log) const {
    return {.footprint = feature.shape,
            .height_m = heightOf(feature, log),
            .damage = fallen_ ? std::nullopt : damageOf(feature, damage_, log),
            .pga_g = fallen_ ? 0 : decimalIn(feature, pga_, kPga_g, log).value_or(NAN),
            .occupants = amountIn(feature, occupants, {0, kMostPeople}, log)};
}

double EarthquakeInput::heightOf(const Feature& feature, Log& log) const {
    const std::optional<double> height_m = feature.length_m(height_);
    if (height_m && *height_m > 0 && *height_m <= kGreatestHeight_m) {
        return *height_m;
    }
    if (height_m == 0) {
        log.warn(i18n("Its height is 0, which is taken as unknown, so %1 m is assumed. If nothing stands above ground "
                      "there, filter it out.",
                      kAssumedHeight_m),
                 feature.subject);
    } else if (const QString typed = feature.text(height_); !typed.isEmpty()) {
        log.warn(i18n("\"%1\" is no height of a building, so %2 m is assumed.", typed, kAssumedHeight_m),
                 feature.subject);
    } else if (height_.exists()) {
        log.assume(i18n("It has no height, so %1 m is assumed.", kAssumedHeight_m), feature.subject);
    }
    return kAssumedHeight_m;
}

void EarthquakeInput::reviewPgaField(std::span<const Building> buildings, Log& log) const {
    double strongest_g = 0;
    for (const Building& building : buildings) {
        strongest_g = std::fmax(strongest_g, building.pga_g);
    }
    if (strongest_g == 0) {
        return;
    }
    if (const QString other = otherMeasureIn(pga_.name); !other.isEmpty()) {
        log.warn(i18n("Its field \"%1\" is read as the PGA, though by its name it holds %2. Choose a field of PGA.",
                      pga_.name, other),
                 {buildings_->label()});
    }
    warnIfImplausible(strongest_g, i18n("the field \"%1\" is in g or names its unit", pga_.name), buildings_->label(),
                      log);
    if (const auto zeros = std::ranges::count(buildings, 0, &Building::pga_g); zeros > 0) {
        log.warn(i18n("%1 is zero for %2 buildings, so they are not shaken. Empty it where that means no data.",
                      pga_.name, zeros),
                 {buildings_->label()});
    }
}

void EarthquakeInput::shake(Footprints& footprints, const MapFrame& frame, Log& log, const Progress& progress) const {
    std::vector<Building>& buildings = footprints.buildings;
    std::vector<std::size_t> unstated;
    for (std::size_t number = 0; number < buildings.size(); ++number) {
        if (std::isnan(buildings[number].pga_g)) {
            buildings[number].pga_g = pga_g_;
            unstated.push_back(number);
        }
    }
    if (!shakeMap_ || unstated.empty()) {
        return;
    }
    const auto places =
        transformed(unstated, [&](std::size_t number) { return interiorPoint(buildings[number].footprint); });
    const std::vector<std::optional<double>> mapped = shakeMap_->pgaAt(places, frame, log, progress);
    for (std::size_t i = 0; i < unstated.size(); ++i) {
        buildings[unstated[i]].pga_g = mapped[i].value_or(pga_g_);
        if (!mapped[i]) {
            log.warn(i18n("%1 has no value there, so a PGA of %2 g is assumed.", shakeMap_->label(), pga_g_),
                     footprints.sources[unstated[i]]);
        }
    }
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
