#include "plugin/base/text.h"
#include "plugin/read/layout_bays.h"
#include "ui/edits/layout_parts.h"
#include "ui/edits/project_layers.h"
#include "ui/edits/tools.h"
#include "ui/form/input_kinds.h"

#include <qgsrubberband.h>
#include <qgsvectorlayer.h>

#include <QLineEdit>

namespace clearway {
namespace {

/// Of a planter or a parklet's rail. People see over it.
constexpr double kParkletHeight_m = 0.9;

QgsFeatureIds carsUnder(const QgsVectorLayer& layer, const QgsGeometry& shape) {
    QgsFeatureIds found;
    QgsFeatureIterator near = layer.getFeatures(QgsFeatureRequest(shape.boundingBox()));
    for (QgsFeature car; near.nextFeature(car);) {
        if (elementOf(car) == "car" && car.geometry().intersects(shape)) {
            found.insert(car.id());
        }
    }
    return found;
}

/// A layout that `parking` wrote has only cars.
void addFieldsOfElements(QgsVectorLayer& layout) {
    if (layout.fields().lookupField("element") >= 0) {
        return;
    }
    if (layout.isEditable() || !layout.dataProvider()->addAttributes({QgsField("element", QMetaType::QString)})) {
        refuse(i18n("The layer %1 could not be changed. Save its edits first.", layout.name()));
    }
    layout.updateFields();
}

void addElement(const Desk& desk, QgsVectorLayer& layout, const QString& element, const QgsGeometry& shape) {
    addFieldsOfElements(layout);
    const bool takesGround = element != "retrofit";
    editLayer(
        layout, i18n("Draw an element"), takesGround ? carsUnder(layout, shape) : QgsFeatureIds(),
        {featureFor(layout, shape,
                    {{"element", element}, {"height_m", element == "obstacle" ? kParkletHeight_m : QVariant()}})});
    if (const std::unique_ptr<QgsVectorLayer> bays = takesGround ? baysBeside(layout) : nullptr;
        bays != nullptr && !bays->dataProvider()->deleteFeatures(carsUnder(*bays, shape))) {
        refuse(i18n("The cars are changed, but not the record of the bays in %1.", fileOf(layout)));
    }
    announce(desk, layout);
}

void askWhatItIs(const Desk& desk, const QgsGeometry& drawn) {
    if (drawn.isEmpty() || drawn.constGet()->nCoordinates() < 4 || !drawn.isGeosValid()) {
        refuse(i18n("That is no shape. Click three corners or more, in their order, and then right-click."));
    }
    const QPointer<QgsVectorLayer> base = &layoutToChange(desk);
    const QgsGeometry shape = moved(drawn, desk.qgis.mapCanvas()->mapSettings().destinationCrs(), base->crs());
    auto* dialog = new SettingsDialog(&desk.runs, i18n("Add to a Layout"), i18n("Add It"));
    auto* kind = new QComboBox;
    kind->setObjectName("element");
    kind->setToolTip(i18n("All but a retrofit take the place of the cars that they touch."));
    kind->addItem(i18n("A parklet or planter"), "obstacle");
    kind->addItem(i18n("A wider pavement"), "pavement");
    kind->addItem(i18n("An assembly site"), "site");
    kind->addItem(i18n("A retrofit: its buildings stay undamaged"), "retrofit");
    dialog->form().addRow(i18n("It is"), kind);
    const QLineEdit* name = addSaveAsRow(desk, *dialog, *base);
    QObject::connect(dialog, &QDialog::accepted, dialog, [=] {
        desk.runs.attempt([&] {
            addElement(desk, layoutToWrite(base, name->text().trimmed()), kind->currentData().toString(), shape);
        });
    });
    dialog->open();
}

} // namespace

QWidget* makeElementTool(const Desk& desk) {
    // The canvas owns it, and may go first.
    const QPointer<QgsRubberBand> outline = new QgsRubberBand(desk.qgis.mapCanvas(), Qgis::GeometryType::Polygon);
    outline->setColor(QColor(0, 158, 115, 110));
    outline->setWidth(2);
    const auto corners = std::make_shared<QgsPolylineXY>();
    auto* button = new MapToolButton(
        desk,
        {"drawElement", "/mActionCapturePolygon.svg", i18n("Draw"),
         i18n("Click the corners of a parklet, a pavement, a site or a retrofit, and right-click to end.")},
        [outline, corners](const QgsPointXY& corner) {
            corners->append(corner);
            outline->addPoint(corner);
        },
        [desk, corners] {
            if (!corners->isEmpty()) {
                askWhatItIs(desk, QgsGeometry::fromPolygonXY({*corners}));
            }
        });
    QObject::connect(button, &QPushButton::toggled, outline, [outline, corners] {
        corners->clear();
        outline->reset(Qgis::GeometryType::Polygon);
    });
    QObject::connect(button, &QObject::destroyed, outline, [outline] { delete outline; });
    return button;
}

} // namespace clearway
