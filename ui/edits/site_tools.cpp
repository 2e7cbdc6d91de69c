#include "plugin/base/text.h"
#include "ui/edits/project_layers.h"
#include "ui/edits/tools.h"

#include <qgsfillsymbol.h>
#include <qgsproject.h>
#include <qgssinglesymbolrenderer.h>
#include <qgsvectorlayer.h>

namespace clearway {
namespace {

/// Room for several hundred people.
constexpr double kSiteRadius_m = 10;

/// The chosen layer for a parameter, or else the dock's own, which is made when it is first needed.
QgsVectorLayer& layerFor(const Desk& desk, const QString& role, const QString& title, const QVariantMap& fill) {
    QgsVectorLayer* layer = desk.form.layer(role);
    for (QgsVectorLayer* other : QgsProject::instance()->layers<QgsVectorLayer*>()) {
        layer = layer == nullptr && roleOf(*other) == role ? other : layer;
    }
    if (layer == nullptr) {
        const QgsCoordinateReferenceSystem crs = desk.qgis.mapCanvas()->mapSettings().destinationCrs();
        layer = &keepOwnLayer(*makeDraft("MultiPolygon?field=name:string", title, crs), role);
        layer->setRenderer(
            new QgsSingleSymbolRenderer(std::unique_ptr<QgsFillSymbol>(QgsFillSymbol::createSimple(fill)).release()));
    }
    if (!layer->isSpatial()) {
        refuse(i18n("%1 is a table. Add a row to its file, or choose None to start a new layer.", layer->name()));
    }
    desk.form.choose(role, layer);
    return *layer;
}

QString withReminder(const QString& done, const QgsVectorLayer& layer) {
    return layer.isEditable() ? i18n("%1 Save the edits of %2 to keep the change.", done, layer.name()) : done;
}

/// A polygon, or a point on it for a layer of points.
QgsGeometry shapeFor(const QgsVectorLayer& layer, const QgsGeometry& polygon, const QgsCoordinateReferenceSystem& crs) {
    return moved(layer.geometryType() == Qgis::GeometryType::Point ? polygon.pointOnSurface() : polygon, crs,
                 layer.crs());
}

/// Those that lie on the polygon or cover its middle.
QgsFeatureIds marksOn(const QgsVectorLayer& marks, const QgsGeometry& polygon) {
    const QgsGeometry target = marks.geometryType() == Qgis::GeometryType::Point ? polygon : polygon.pointOnSurface();
    QgsFeatureIds found;
    QgsFeatureIterator near = marks.getFeatures(QgsFeatureRequest(polygon.boundingBox()));
    for (QgsFeature mark; near.nextFeature(mark);) {
        if (mark.geometry().intersects(target)) {
            found.insert(mark.id());
        }
    }
    return found;
}

QString freshSiteName(const QgsVectorLayer& sites) {
    const QSet<QVariant> names = sites.uniqueValues(sites.fields().lookupField("name"));
    long long number = sites.featureCount() + 1;
    while (names.contains(i18n("Site %1", number))) {
        ++number;
    }
    return i18n("Site %1", number);
}

void placeSite(const Desk& desk, const QgsPointXY& point) {
    QgsVectorLayer& sites =
        layerFor(desk, "ASSEMBLY", i18n("Assembly sites"),
                 {{"color", "128,115,172,70"}, {"outline_color", "#542788"}, {"outline_width", 0.5}});
    const QgsCoordinateReferenceSystem crs = desk.qgis.mapCanvas()->mapSettings().destinationCrs();
    const QgsGeometry disc = widened(QgsGeometry::fromPointXY(point), crs, kSiteRadius_m);
    const QString name = freshSiteName(sites);
    editLayer(sites, i18n("Place an assembly site"), {},
              {featureFor(sites, shapeFor(sites, disc, crs), {{"name", name}})});
    desk.runs.say(withReminder(i18n("%1 is placed.", name), sites));
}

const QgsVectorLayer& buildingsOf(const Desk& desk) {
    const QgsVectorLayer* buildings = desk.form.layer("BUILDINGS");
    if (buildings == nullptr) {
        refuse(i18n("Choose the layer of buildings, under Site."));
    }
    return *buildings;
}

void markFallen(const Desk& desk, const QgsFeatureList& chosen, bool mayUnmark) {
    const QgsVectorLayer& buildings = buildingsOf(desk);
    QgsVectorLayer& marks =
        layerFor(desk, "FALLEN", i18n("Marked as fallen"),
                 {{"color", "#d55e00"}, {"style", "diagonal_x"}, {"outline_color", "#d55e00"}, {"outline_width", 0.6}});
    QgsFeatureIds removed;
    QgsFeatureList added;
    for (const QgsFeature& building : chosen) {
        const QgsFeatureIds present = marksOn(marks, moved(building.geometry(), buildings.crs(), marks.crs()));
        if (present.isEmpty() && building.hasGeometry()) {
            added.append(featureFor(marks, shapeFor(marks, building.geometry(), buildings.crs())));
        } else if (mayUnmark) {
            removed += present;
        }
    }
    editLayer(marks, i18n("Mark buildings as fallen"), removed, added);
    if (marks.featureCount() == 0) {
        desk.form.choose("FALLEN", nullptr);
        desk.runs.say(i18n("No building is marked, so damage is drawn from the shaking again."));
    } else {
        desk.runs.say(
            withReminder(i18n("Marked as fallen: %1. The shaking fells no others.", marks.featureCount()), marks));
    }
}

void markClicked(const Desk& desk, const QgsPointXY& point) {
    const std::optional<QgsFeature> building = featureAt(buildingsOf(desk), point, *desk.qgis.mapCanvas());
    if (!building) {
        refuse(i18n("There is no building of %1 there.", buildingsOf(desk).name()));
    }
    markFallen(desk, {*building}, true);
}

void markSelected(const Desk& desk) {
    if (buildingsOf(desk).selectedFeatureCount() == 0) {
        refuse(i18n("No building is selected. Select some in the layer %1 first.", buildingsOf(desk).name()));
    }
    markFallen(desk, buildingsOf(desk).selectedFeatures(), false);
    desk.form.layer("BUILDINGS")->removeSelection();
}

} // namespace

QWidget* makeSiteTools(const Desk& desk) {
    return makeRow({nullptr, new MapToolButton(desk,
                                               {"placeSite", "/mActionAddMarker.svg", i18n("Place a Site"),
                                                i18n("Click the map to add an assembly site. A right click ends it.")},
                                               std::bind_front(placeSite, desk))});
}

QWidget* makeFallTools(const Desk& desk) {
    return makeRow({nullptr,
                    new MapToolButton(desk,
                                      {"markFallen", "/mActionSelect.svg", i18n("Mark as Fallen"),
                                       i18n("Click a building to mark it as fallen, and again to let it stand.")},
                                      std::bind_front(markClicked, desk)),
                    desk.button({"markSelected", "/mActionSelectRectangle.svg", i18n("Mark Selected"),
                                 i18n("Marks the buildings that are selected on the map as fallen.")},
                                std::bind_front(markSelected, desk))});
}

} // namespace clearway
