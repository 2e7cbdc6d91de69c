#include "plugin/read/scene_parts.h"

#include "core/access/entries.h"
#include "core/base/ranges.h"
#include "core/city/person.h"
#include "core/city/street_width.h"
#include "core/geometry/overlay.h"
#include "core/text/typed_values.h"
#include "plugin/base/text.h"
#include "plugin/read/behaviour_input.h"
#include "plugin/read/cells.h"
#include "plugin/read/site_capacity.h"
#include "plugin/schema/limits.h"

#include <map>

namespace clearway {
namespace {

/// A wall or a fence that is drawn as a line.
constexpr double kWallThickness_m = 0.2;
constexpr Bounds kHeight_m{0, kGreatestHeight_m};
constexpr Bounds kWidth_m{0, 200};

/// A closed line is the outer face of what it goes round.
Shape wallAlong(const Polyline& line) {
    const Shape enclosed = enclosedBy(line);
    return enclosed.empty() ? buffered(line, kWallThickness_m / 2)
                            : difference(enclosed, buffered(enclosed, -kWallThickness_m, Corners::Sharp));
}

/// Streets are cut square at their ends, which leaves a wedge open where two meet at an angle.
class Joints {
public:
    void add(const Polyline& line, double width_m) {
        for (const Vec2 end : {line.front(), line.back()}) {
            widths_m_[{end.x, end.y}].push_back(width_m);
        }
    }

    void fill(std::vector<Shape>& pieces) const {
        for (const auto& [place, widths_m] : widths_m_) {
            if (widths_m.size() > 1) {
                pieces.push_back(disc({place.first, place.second}, std::ranges::min(widths_m) / 2));
            }
        }
    }

private:
    std::map<std::pair<double, double>, std::vector<double>> widths_m_;
};

/// Each feature's width from kerb to kerb, which counts where it is a centre line.
std::vector<double> streetWidthsOf(const Source& source, const Column& named, Log& log) {
    const Column width = named.exists() ? named : columnWithUnit(source.input, "width_m", log);
    std::vector<double> widths_m;
    int assumed = 0;
    const auto isEstimated = [column = source.input.column("width_src")](const Feature& feature) {
        return feature.text(column) == "estimated";
    };
    if (const auto estimated = std::ranges::count_if(source.features, isEstimated); estimated > 0) {
        log.assume(i18n("%1 of its %2 widths are estimates, as its field width_src says. Half a metre can decide "
                        "whether a vehicle passes.",
                        estimated, source.features.size()),
                   {source.input.label()});
    }
    for (const Feature& feature : source.features) {
        requireKind(feature.points.empty(), feature, i18n("a polygon or a line"), log);
        const double stated_m = feature.lines.empty() ? 0 : lengthIn(feature, width, kWidth_m, log).value_or(0);
        widths_m.push_back(stated_m > 0 ? stated_m : kAssumedStreetWidth_m);
        assumed += stated_m > 0 || feature.lines.empty() ? 0 : 1;
    }
    if (assumed > 0) {
        log.assume(i18n("Centre lines with no width_m (%1) are taken to be %2 m from kerb to kerb.", assumed,
                        kAssumedStreetWidth_m),
                   {source.input.label()});
    }
    return widths_m;
}

/// The stretches of a carriageway that is drawn as areas, each with the first feature that holds its middle.
std::vector<Carriageway> stretchesOfAreas(const std::vector<Feature>& features, const Progress& progress) {
    std::vector<Shape> areas;
    std::vector<Box> boxes;
    for (const Feature& feature : features) {
        areas.push_back(feature.shape);
        boxes.push_back(feature.box());
    }
    const CellIndex index(boxes, 50);
    std::vector<Carriageway> streets(features.size());
    // Closes the cracks between neighbouring areas, which would pass for kerbs.
    constexpr double kCrack_m = 0.02;
    const Shape whole = buffered(buffered(united(areas), kCrack_m, Corners::Sharp), -kCrack_m, Corners::Sharp);
    for (const Stretch& stretch : stretchesWithin(whole)) {
        progress.throwIfCancelled();
        for (const std::size_t number : index.at(stretch.axis.at(0.5))) {
            if (contains(areas[number], stretch.axis.at(0.5))) {
                streets[number].push_back(stretch);
                break;
            }
        }
    }
    return streets;
}

/// For each feature.
std::vector<Carriageway> stretchesOf(const Source& source, std::span<const double> widths_m, const Progress& progress) {
    std::vector<Carriageway> found = stretchesOfAreas(source.features, progress);
    for (std::size_t i = 0; i < found.size(); ++i) {
        for (const Polyline& line : source.features[i].lines) {
            std::ranges::copy(stretchesAlong(line, widths_m[i]), std::back_inserter(found[i]));
        }
    }
    return found;
}

/// Features that share a `block_id` are one street.
std::vector<NamedStreet> namedStreetsOf(const Source& source, const std::vector<Carriageway>& stretches) {
    const Column name = source.input.column("name");
    const Column block = source.input.column("block_id");
    std::vector<NamedStreet> streets;
    std::map<QString, std::size_t> byBlock;
    for (std::size_t i = 0; i < stretches.size(); ++i) {
        if (stretches[i].empty()) {
            continue;
        }
        const Feature& feature = source.features[i];
        const QString key = feature.text(block);
        const std::size_t place =
            key.isEmpty() ? streets.size() : byBlock.try_emplace(key, streets.size()).first->second;
        if (place == streets.size()) {
            streets.push_back({feature.text(name).toStdString()});
        }
        std::ranges::copy(stretches[i], std::back_inserter(streets[place].stretches));
    }
    return streets;
}

/// A name is matched as it is typed, and failing that whatever its case.
std::optional<SiteId> siteOf(const Feature& feature, const Column& column, const QStringList& names, Log& log) {
    const QString wanted = feature.text(column).normalized(QString::NormalizationForm_C);
    if (wanted.isEmpty()) {
        return std::nullopt;
    }
    const Qt::CaseSensitivity sensitivity = names.contains(wanted) ? Qt::CaseSensitive : Qt::CaseInsensitive;
    const auto matches = [&](const QString& name) { return name.compare(wanted, sensitivity) == 0; };
    const auto count = std::ranges::count_if(names, matches);
    if (count == 1) {
        return SiteId(static_cast<std::size_t>(std::ranges::find_if(names, matches) - names.begin()));
    }
    constexpr int kMostNamed = 12;
    log.error(count == 0
                  ? i18n("Its site is \"%1\", but no assembly site has that name. Names include: %2.", wanted,
                         QStringList(names.mid(0, kMostNamed)).join(", "))
                  : i18n("Its site is \"%1\", and %2 assembly sites have that name. Rename them.", wanted, count),
              feature.subject);
    return std::nullopt;
}

} // namespace

Shape areaOf(const Source& source, Log& log) {
    std::vector<Shape> pieces;
    for (const Feature& feature : source.features) {
        requirePolygon(feature, log);
        pieces.push_back(feature.shape);
    }
    return united(pieces);
}

std::vector<Obstacle> obstaclesOf(const Source& source, Log& log) {
    const Column height = columnWithUnit(source.input, "height_m", log);
    std::vector<Obstacle> obstacles;
    for (const Feature& feature : source.features) {
        requireKind(feature.points.empty(), feature, i18n("a polygon or a line"), log);
        const double height_m = lengthIn(feature, height, kHeight_m, log).value_or(0);
        if (!feature.shape.empty()) {
            obstacles.push_back({feature.shape, height_m});
        }
        for (const Polyline& line : feature.lines) {
            obstacles.push_back({wallAlong(line), height_m});
        }
    }
    return obstacles;
}

void readStreets(const Source& source, const Column& width, Scene& scene, Log& log, const Progress& progress) {
    const std::vector<double> widths_m = streetWidthsOf(source, width, log);
    std::vector<Shape> pieces;
    Joints joints;
    for (std::size_t i = 0; i < source.features.size(); ++i) {
        progress.throwIfCancelled();
        pieces.push_back(source.features[i].shape);
        for (const Polyline& line : source.features[i].lines) {
            pieces.push_back(buffered(line, widths_m[i] / 2, Corners::Sharp));
            joints.add(line, widths_m[i]);
        }
    }
    joints.fill(pieces);
    scene.carriageway = united(pieces);
    scene.streets = namedStreetsOf(source, stretchesOf(source, widths_m, progress));
}

Traced<Carriageway> streetsOf(const Source& source, const Column& width, Log& log, const Progress& progress) {
    const InterruptibleOverlay interruptible(progress);
    std::vector<Carriageway> found = stretchesOf(source, streetWidthsOf(source, width, log), progress);
    Traced<Carriageway> streets;
    for (std::size_t i = 0; i < found.size(); ++i) {
        if (!found[i].empty()) {
            streets.add(std::move(found[i]), source.features[i].subject);
        }
    }
    if (streets.parts.size() < found.size()) {
        log.warn(i18n("%1 of its %2 features have no two kerbs that face each other, as in a junction or a square, "
                      "and are not measured.",
                      found.size() - streets.parts.size(), found.size()),
                 {source.input.label()});
    }
    return streets;
}

Traced<AssemblySite> sitesOf(const Source& source, Assignment assignment, Log& log) {
    const Column name = source.input.column("name");
    CapacityReader capacities(source.input, assignment);
    Traced<AssemblySite> sites;
    for (const Feature& feature : source.features) {
        if (!requireKind(feature.lines.empty(), feature, i18n("a point or a polygon"), log)) {
            continue;
        }
        std::vector<Shape> pieces{feature.shape};
        for (const Vec2 point : feature.points) {
            pieces.push_back(disc(point, kPointSiteRadius_m));
        }
        const QString typed = feature.text(name);
        sites.add({(typed.isEmpty() ? i18n("Site %1", sites.parts.size() + 1) : typed).toStdString(), united(pieces),
                   capacities.of(feature, log)},
                  feature.subject);
    }
    capacities.report(log);
    return sites;
}

std::vector<Vec2> doorsOf(const Source& source, Log& log) {
    std::vector<Vec2> doors;
    for (const Feature& feature : source.features) {
        requireKind(!feature.points.empty(), feature, i18n("a point"), log);
        doors.insert(doors.end(), feature.points.begin(), feature.points.end());
    }
    return doors;
}

std::vector<Vec2> entriesIn(const Source& source, const Scene& scene, Log& log) {
    if (scene.carriageway.empty()) {
        refuse(
            i18n("%1 needs STREETS, on which a vehicle can drive. Give them, or leave it out.", source.input.label()));
    }
    const ShapeIndex streets(drivableGround(scene));
    std::vector<Vec2> entries;
    std::vector<Subject> astray;
    for (const Feature& feature : source.features) {
        requireKind(!feature.points.empty(), feature, i18n("a point"), log);
        for (const Vec2 point : feature.points) {
            streets.touchesDisc(point, kFurthestEntry_m) ? entries.push_back(point) : astray.push_back(feature.subject);
        }
    }
    if (entries.empty()) {
        refuse(i18n("%1 has no entry within %2 m of a street in the study area. Move one on to a street, or see that "
                    "the CRS is right.",
                    source.input.label(), kFurthestEntry_m));
    }
    for (const Subject& entry : astray) {
        log.warn(i18n("It lies over %1 m from every street in the study area, so no vehicle enters there.",
                      kFurthestEntry_m),
                 entry);
    }
    return entries;
}

Traced<Origin> originsOf(const Source& source, const std::vector<AssemblySite>& sites, Log& log) {
    const VectorInput& input = source.input;
    const Column count = columnOrNearMiss(
        input, "count",
        {"people", "persons", "population", "pop", "number", "num", "n", "pax", "headcount", "occupants"}, log);
    const Column site =
        columnOrNearMiss(input, "site", {"destination", "goal", "target", "assembly", "site_name"}, log);
    const Column speed = columnWithUnit(input, "speed_ms", log);
    const Column radius = columnWithUnit(input, "radius_m", log);
    const Column delay = columnWithUnit(input, "delay_s", log);
    const Column cohort = columnOrNearMiss(input, "cohort", {}, log);
    const auto names = transformedTo<QStringList>(
        sites, [](const AssemblySite& each) { return textOf(each.name).normalized(QString::NormalizationForm_C); });
    TiesReader ties(input);
    Traced<Origin> origins;
    for (const Feature& feature : source.features) {
        requireKind(!feature.points.empty(), feature, i18n("a point"), log);
        Origin origin{.site = siteOf(feature, site, names, log),
                      .speed_ms = decimalIn(feature, speed, {kSlowestSpeed_ms, kFastestSpeed_ms}, log),
                      .radius_m = lengthIn(feature, radius, {kSmallestRadius_m, kLargestRadius_m}, log),
                      .delay_s = decimalIn(feature, delay, {0, 1e6}, log).value_or(0),
                      .cohort = wholeIn(feature, cohort, {0, 1e9}, log),
                      .ties = ties.of(feature, log)};
        const int people = wholeIn(feature, count, {0, kMostPeople}, log).value_or(1);
        for (const Vec2 point : feature.points) {
            if (std::ssize(origins.parts) + people > kMostPeople) {
                refuse(i18n("%1 holds more people than the limit of %2.", input.label(), kMostPeople));
            }
            origin.position = point;
            for (int copy = 0; copy < people; ++copy) {
                origins.add(origin, feature.subject);
            }
        }
    }
    return origins;
}

} // namespace clearway
