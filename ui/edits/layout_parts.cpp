#include "ui/edits/layout_parts.h"

#include "plugin/base/text.h"
#include "plugin/read/layout_bays.h"
#include "plugin/write/styles.h"
#include "ui/edits/project_layers.h"
#include "ui/form/input_kinds.h"

#include <qgsproject.h>
#include <qgsvectorfilewriter.h>
#include <qgsvectorlayer.h>

#include <QLineEdit>
#include <QSpinBox>

namespace clearway {
namespace {

constexpr const char* kCarsDefinition =
    "MultiPolygon?field=bay_id:int8&field=street_id:int8&field=height_m:double&field=p_parked:double"
    "&field=street:string&field=side:string&field=block_id:int8&field=element:string&field=name:string&field=struct:"
    "string&field=capacity:string";

bool isNameTaken(const Desk& desk, const QString& name) {
    return std::ranges::any_of(QgsProject::instance()->mapLayersByName(name), [&desk](const QgsMapLayer* layer) {
        return desk.form.layouts().ids().contains(layer->id());
    });
}

void copyBays(const QgsVectorLayer& cars, const QgsVectorLayer& copy) {
    const std::unique_ptr<QgsVectorLayer> bays = baysBeside(cars);
    if (bays == nullptr) {
        return;
    }
    QgsVectorFileWriter::SaveVectorOptions options;
    options.driverName = "GPKG";
    options.layerName = "bays";
    options.actionOnExistingFile = QgsVectorFileWriter::CreateOrOverwriteLayer;
    QString error;
    if (QgsVectorFileWriter::writeAsVectorFormatV3(bays.get(), fileOf(copy), copy.transformContext(), options,
                                                   &error) != QgsVectorFileWriter::NoError) {
        refuse(i18n("%1 could not be written: %2", fileOf(copy), error));
    }
}

} // namespace

QString freshName(const Desk& desk, const QString& wanted) {
    QString name = wanted;
    for (int number = 2; isNameTaken(desk, name); ++number) {
        name = i18n("%1 %2", wanted, number);
    }
    return name;
}

QLineEdit* addNameRow(const Desk& desk, SettingsDialog& dialog, const QString& label, const QString& name,
                      const QString& reusable) {
    auto* line = new QLineEdit(name);
    line->setObjectName("layoutName");
    line->setToolTip(i18n("Names the layout on the map and in the report. No two may have one name."));
    QObject::connect(line, &QLineEdit::textChanged, &dialog, [desk, &dialog, reusable](const QString& typed) {
        const QString given = typed.trimmed();
        dialog.setAcceptable(!given.isEmpty() && (given == reusable || !isNameTaken(desk, given)));
    });
    dialog.form().addRow(label, line);
    return line;
}

void addSharedRows(const Desk& desk, SettingsDialog& dialog) {
    dialog.addRow("parking/PRESET", {i18n("How full")});
    dialog.settings().wordChoices("parking/PRESET",
                                  {{"heavy", i18n("A working day")}, {"light", i18n("A quiet hour")}});
    dialog.addRow("parking/GAP_EVERY", {i18n("Gap after every"), i18n("bays")});
    dynamic_cast<QSpinBox&>(*dialog.settings().widget("parking/GAP_EVERY")).setSpecialValueText(i18n("No gaps"));
    dialog.addRow("parking/REGION", {i18n("Sizes as in")});
    dialog.settings().wordChoices("parking/REGION",
                                  {{"europe", i18n("Europe")}, {"north_america", i18n("North America")}});
    dialog.addRow("parking/EVERY_BAY");
    const QgsMapCanvas& canvas = *desk.qgis.mapCanvas();
    const QgsRectangle northAmerica(-170, 14, -50, 75);
    const QgsGeometry place = moved(QgsGeometry::fromPointXY(canvas.center()), canvas.mapSettings().destinationCrs(),
                                    QgsCoordinateReferenceSystem("EPSG:4326"));
    dialog.settings().set("parking/REGION", place.intersects(northAmerica) ? "north_america" : "europe");
}

QVariantMap parkingValues(const Desk& desk, SettingsDialog& dialog) {
    QVariantMap values = dialog.settings().valuesFor("parking");
    values["BUILDINGS"] = desk.form.settings().value("simulate/BUILDINGS");
    values["ASSUME_CRS"] = desk.form.settings().value("simulate/ASSUME_CRS");
    return values;
}

QLineEdit* addSaveAsRow(const Desk& desk, SettingsDialog& dialog, const QgsVectorLayer& base) {
    const bool mayChange = roleOf(base) == kLayoutRole && base.id() != desk.form.layouts().ids().first();
    return addNameRow(desk, dialog, i18n("Save as layout"), mayChange ? base.name() : freshName(desk, i18n("Proposal")),
                      mayChange ? base.name() : QString());
}

QgsVectorLayer& layoutToChange(const Desk& desk) {
    QgsVectorLayer* base = desk.form.layouts().current();
    if (base == nullptr) {
        refuse(i18n("There is no layout to change. Add one, or make a new one."));
    }
    return *base;
}

QgsVectorLayer& layoutToWrite(QgsVectorLayer* base, const QString& name) {
    if (base == nullptr) {
        refuse(i18n("The layout was removed meanwhile, so nothing is changed."));
    }
    return name == base->name() && roleOf(*base) == kLayoutRole ? *base : copyOf(*base, name);
}

void announce(const Desk& desk, const QgsVectorLayer& layout) {
    desk.form.layouts().present(layout);
    const qint64 cars = carsIn(layout);
    const qint64 bays = baysIn(layout);
    desk.runs.say(bays > cars ? i18n("The layout \"%1\" has %2 cars in its %3 bays.", layout.name(), cars, bays)
                              : i18n("The layout \"%1\" has %2 cars.", layout.name(), cars));
}

QgsFeatureList carsFor(const QgsVectorLayer& target, const QgsVectorLayer& cars, qint64 shift) {
    QgsFeatureList copies;
    QgsFeatureIterator all = cars.getFeatures(
        QgsFeatureRequest().setDestinationCrs(target.crs(), QgsProject::instance()->transformContext()));
    for (QgsFeature car; all.nextFeature(car);) {
        const QVariant bay = cellOf(car, "bay_id");
        const qint64 number = (bay.isValid() ? bay.toLongLong() : car.id()) + shift;
        copies.append(featureFor(target, car.geometry(),
                                 {{"bay_id", elementOf(car) == "car" ? QVariant(number) : QVariant()},
                                  {"element", cellOf(car, "element")},
                                  {"name", cellOf(car, "name")},
                                  {"struct", cellOf(car, "struct")},
                                  {"capacity", elementOf(car) == "site" ? cellOf(car, "capacity") : QVariant()},
                                  {"street_id", cellOf(car, "street_id")},
                                  {"height_m", cellOf(car, "height_m")},
                                  {"p_parked", cellOf(car, "p_parked")},
                                  {"occupancy", cellOf(car, "occupancy")},
                                  {"street", cellOf(car, "street")},
                                  {"side", cellOf(car, "side")},
                                  {"block_id", cellOf(car, "block_id")}}));
    }
    return copies;
}

QgsVectorLayer& copyOf(const QgsVectorLayer& cars, const QString& name) {
    const std::unique_ptr<QgsVectorLayer> draft = makeDraft(kCarsDefinition, name, cars.crs());
    QgsFeatureList copies = carsFor(*draft, cars);
    draft->dataProvider()->addFeatures(copies);
    QgsVectorLayer& copy = keepOwnLayer(*draft, kLayoutRole);
    copyBays(cars, copy);
    QDomDocument style;
    style.setContent(QString::fromStdString(styleNamed("cars")));
    QString ignored;
    copy.importNamedStyle(style, ignored, QgsMapLayer::Symbology);
    return copy;
}

} // namespace clearway
