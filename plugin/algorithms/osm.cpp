#include "core/base/ranges.h"
#include "core/geometry/overlay.h"
#include "plugin/io/osm_file.h"
#include "plugin/processing/algorithm.h"
#include "plugin/read/osm_xml.h"
#include "plugin/read/unzipped_file.h"
#include "plugin/write/site_writer.h"

#include <qgsexception.h>
#include <qgsprocessingcontext.h>

namespace clearway {
namespace {

constexpr double kNearlyAll = 0.95;

QgsCoordinateReferenceSystem degrees() {
    return QgsCoordinateReferenceSystem("EPSG:4326");
}

QgsRectangle extentOfBuildings(std::span<const OsmElement> elements) {
    DegreeExtent degrees;
    for (const OsmElement& element : elements) {
        if (element.tags.has("building") && !element.shape.empty()) {
            degrees.add(bounds(element.shape).low);
            degrees.add(bounds(element.shape).high);
        }
    }
    const Box box = degrees.box();
    if (box.isEmpty()) {
        refuse(i18n("The file has no buildings for the study area to follow. Export it with its buildings and their "
                    "nodes, or give an EXTENT."));
    }
    return rectangleOf(box);
}

/// Takes elements from degrees to local metres, and repairs their shapes. Returns the buildings that needed that.
QStringList project(std::vector<OsmElement>& elements, const MapFrame& frame, const Progress& progress) {
    const QgsCoordinateTransform transform = frame.transformFrom(degrees());
    const auto move = [&](Vec2& point) {
        const QgsPointXY moved = transform.transform(point.x, point.y);
        point = Vec2{moved.x(), moved.y()} - frame.origin();
    };
    const auto moveAll = [&](std::vector<Vec2>& points) { std::ranges::for_each(points, move); };
    QStringList repairs;
    for (std::size_t i = 0; i < elements.size(); ++i) {
        progress.advance(static_cast<double>(i) / static_cast<double>(elements.size()));
        OsmElement& element = elements[i];
        try {
            if (element.point) {
                move(*element.point);
            }
            std::ranges::for_each(element.lines, moveAll);
            for (Polygon& part : element.shape) {
                moveAll(part.outer);
                std::ranges::for_each(part.holes, moveAll);
            }
        } catch (const QgsCsException&) {
            element = {}; // a stray on the far side of the world
        }
        if (!element.shape.empty()) {
            if (element.tags.has("building") && !isValid(element.shape)) {
                repairs.append(textOf(element.id));
            }
            element.shape = repaired(element.shape);
        }
    }
    return repairs;
}

/// The land that the file says it covers, in local metres. Empty where it does not say.
Shape statedBoundsOf(const QString& path, const OsmFile& file, const QgsRectangle& site, const MapFrame& frame) {
    // Bounds may be a whole country's, and only the part near the site can be projected.
    constexpr double kNearby_deg = 0.02;
    std::vector<Box> boxes = boundsInOsmXml(path);
    if (boxes.empty() && file.bounds) {
        boxes.push_back(*file.bounds);
    }
    std::erase_if(boxes, [](const Box& box) { return box.size().x <= 0 || box.size().y <= 0; });
    std::vector<OsmElement> outlines;
    for (const Box& box : boxes) {
        for (const Vec2 turn : {Vec2{-360, 0}, Vec2{0, 0}, Vec2{360, 0}}) {
            outlines.push_back({.shape = intersection(rectangle({box.low + turn, box.high + turn}),
                                                      rectangle(boxOf(site).grown(kNearby_deg)))});
        }
    }
    project(outlines, frame, {});
    std::vector<Shape> shapes;
    std::ranges::transform(outlines, std::back_inserter(shapes), &OsmElement::shape);
    return united(shapes);
}

/// `text` takes their number.
void warnOfBuildings(const QString& text, const QStringList& ids, Log& log) {
    constexpr int kMostNamed = 20;
    if (!ids.isEmpty()) {
        log.warn(text.arg(ids.size()) + ' ' +
                 i18n("Among their osm_id: %1.", QStringList(ids.mid(0, kMostNamed)).join(", ")));
    }
}

void warnOfLostBuildings(const OsmFile& file, const OsmCity& city, Log& log) {
    const auto listed = [](const std::vector<std::string>& ids) {
        return transformedTo<QStringList>(ids, textOf<std::string>);
    };
    if (file.openBuildings > 0) {
        log.warn(i18n("%1 buildings lack nodes, as at the edge of an extract, and are incomplete or missing.",
                      file.openBuildings));
    }
    warnOfBuildings(
        i18n("%1 buildings in the file are left out, because they are relations with a way missing. If they "
             "lie in your district, download a wider extract."),
        listed(file.brokenBuildings), log);
    warnOfBuildings(i18n("%1 buildings are left out, because their tags put them underground."),
                    listed(city.underground), log);
    warnOfBuildings(i18n("%1 buildings are left out, because under a square metre of them stands in the study area."),
                    listed(city.tooSmall), log);
}

void summarise(const OsmCity& city, Log& log) {
    log.info(i18n("%1 buildings, %2 stretches of street, %3 bays, %4 obstacles and %5 open spaces. Data %6.",
                  city.buildings.size(), city.streets.size(), city.bays.size(), city.obstacles.size(),
                  city.openSpaces.size(), kOsmCredit));
    const auto isAssumed = [](const OsmBuilding& building) { return building.height.source == HeightSource::Assumed; };
    if (const auto count = std::ranges::count_if(city.buildings, isAssumed); count > 0) {
        log.warn(i18n("%1 buildings have no height or storeys, so theirs is assumed. Measure them with \"heights\".",
                      count));
    }
    double street_m = 0;
    double estimated_m = 0;
    for (const OsmStreet& street : city.streets) {
        street_m += length(street.street.line);
        estimated_m += street.widthSource != WidthSource::Estimate ? 0 : length(street.street.line);
    }
    if (estimated_m > 0) {
        log.warn(i18n("The width of %1 m of the %2 m of streets is estimated, as their field width_src says.",
                      std::llround(estimated_m), std::llround(street_m)));
    }
    if (city.openSpaces.empty()) {
        log.warn(i18n("No park, square or assembly point can be reached from the streets. Draw the assembly sites."));
    }
}

class Osm final : public Algorithm {
public:
    Osm()
        : Algorithm(
              {.name = "osm",
               .title = i18n("Site from OpenStreetMap"),
               .help = i18n("Turns an OpenStreetMap extract into the layers of a study: buildings with heights, "
                            "streets with widths and parking, bays, water, fences and railways, private ground and "
                            "steps, and open spaces that may "
                            "serve as assembly sites.\n\nPassages, gates, bridges and the ground under roofs stay "
                            "open. Maps made from the result must credit OpenStreetMap.")}) {}

private:
    void declare(Parameters& rows) override {
        rows.add(new QgsProcessingParameterFile("INPUT", i18n("OpenStreetMap file"),
                                                Qgis::ProcessingFileParameterBehavior::File, {}, {}, false,
                                                i18n("OpenStreetMap (*.osm *.pbf *.osm.gz)")));
        rows.add(new QgsProcessingParameterExtent("EXTENT", i18n("Study area"), {}, true),
                 i18n("All is clipped to it. By default it is the buildings' extent and %1 m. The layer \"area\" is "
                      "the part of it that the file covers.",
                      kOsmMargin_m));
        rows.packageOutput(i18n("Site"));
    }

    [[nodiscard]] std::vector<ResultLayer> resultLayers() const override {
        return {{"roofs", i18n("Roofs that people walk under")},
                {"buildings", i18n("Buildings")},
                {"obstacles", i18n("Water, walls, fences and railways")},
                {"bays", i18n("Parking bays")},
                {"streets", i18n("Streets")},
                {"open_spaces", i18n("Open spaces")},
                {"ground", i18n("Private ground and steps")},
                {"area", i18n("Study area")}};
    }

    void take(const Arguments& arguments) override {
        path_ = arguments.text("INPUT");
        transforms_ = arguments.context().transformContext();
        if (!arguments.isGiven("EXTENT")) {
            return;
        }
        const QgsProcessingParameterDefinition* declared = arguments.definition("EXTENT");
        extent_ = QgsProcessingParameters::parameterAsExtent(declared, arguments.values(), arguments.context());
        extentCrs_ = QgsProcessingParameters::parameterAsExtentCrs(declared, arguments.values(), arguments.context());
        extentCrs_ = extentCrs_.isValid() ? extentCrs_ : degrees();
        if (extent_->isEmpty() || !canLieIn(*extent_, extentCrs_)) {
            refuse(i18n("EXTENT is \"%1\", which is no area in %2. Give west,east,south,north and the CRS, as "
                        "24.93,24.96,60.16,60.18 [EPSG:4326].",
                        arguments.text("EXTENT"), describe(extentCrs_)));
        }
    }

    QVariantMap work(const Job& job) override {
        const UnzippedFile unzipped(path_);
        OsmFile file = read(unzipped.path(), job.log, job.progress.part(0, 0.35, "Reading the file"));
        const QgsRectangle site = extent_ ? toDegrees(*extent_) : extentOfBuildings(file.elements);
        const MapFrame frame(degrees(), site, transforms_);
        const QStringList repairs = project(file.elements, frame, job.progress.part(0.35, 0.5, "Projecting the map"));
        const Shape stated = statedBoundsOf(unzipped.path(), file, site, frame);
        const OsmCity city = cityOf(file.elements, localExtent(frame), stated, job.progress.part(0.5, 0.9));
        if (city.area.empty() || (city.buildings.empty() && city.streets.empty())) {
            refuse(i18n("%1 has no building or street that would overlap the EXTENT (in degrees, %2). Choose another.",
                        path_, describe(site)));
        }
        if (!repairs.isEmpty()) {
            job.log.repair(i18n("%1 outlines of buildings were not valid, and are repaired. Their osm_id: %2.",
                                repairs.size(), repairs.join(", ")));
        }
        warnOfLostBuildings(file, city, job.log);
        if (extent_ && area(city.area) < kNearlyAll * area(rectangle(city.extent))) {
            job.log.warn(i18n("The file covers only %1 % of the EXTENT, which is cut back to where its data ends.",
                              std::lround(100 * area(city.area) / area(rectangle(city.extent)))));
        }
        summarise(city, job.log);
        job.output.write(frame, job.progress, [&](GeoPackage& package) { writeCity(city, package); });
        return {};
    }

    [[nodiscard]] OsmFile read(QString source, Log& log, const Progress& progress) const {
        TidiedOsm tidied;
        try {
            tidied = tidiedOsmXml(source, progress.part(0, 0.3));
            warnOfBuildings(
                i18n("%1 buildings are relations with a courtyard's way missing, and are taken without it."),
                tidied.filledIn, log);
            source = tidied.copy ? tidied.copy->fileName() : source;
            return readOsm(pathOf(source), window(), progress.part(0.3, 1));
        } catch (const InputError& error) {
            refuse(QString::fromUtf8(error.what()).replace(source, path_));
        }
    }

    [[nodiscard]] QgsRectangle toDegrees(const QgsRectangle& extent) const {
        QgsRectangle box = QgsCoordinateTransform(extentCrs_, degrees(), transforms_)
                               .transformBoundingBox(extent, Qgis::TransformDirection::Forward, true);
        // Across the 180th meridian, its east edge comes out as the lesser.
        box.setXMaximum(box.xMaximum() + (box.xMaximum() < box.xMinimum() ? 360 : 0));
        return box;
    }

    /// Wider than the extent, since the working CRS is turned against the meridians.
    [[nodiscard]] std::optional<Box> window() const {
        constexpr double kWidening = 1.5;
        return extent_ ? std::optional(boxOf(toDegrees(*extent_).scaled(kWidening))) : std::nullopt;
    }

    [[nodiscard]] std::optional<Box> localExtent(const MapFrame& frame) const {
        if (!extent_) {
            return std::nullopt;
        }
        const Box box = boxOf(frame.transformFrom(extentCrs_).transformBoundingBox(*extent_));
        return Box{box.low - frame.origin(), box.high - frame.origin()};
    }

    QString path_;
    std::optional<QgsRectangle> extent_;
    QgsCoordinateReferenceSystem extentCrs_;
    QgsCoordinateTransformContext transforms_;
};

const Offer<Osm> kOffer;

} // namespace
} // namespace clearway
