#include "core/text/typed_values.h"
#include "plugin/base/text.h"
#include "plugin/read/layout_bays.h"
#include "plugin/write/styles.h"
#include "ui/edits/project_layers.h"
#include "ui/edits/tools.h"
#include "ui/form/settings_dialog.h"

#include <qgshighlight.h>
#include <qgsproject.h>
#include <qgsvectorlayer.h>

#include <QLineEdit>
#include <QSpinBox>
#include <QtMath>
#include <qgsvectorfilewriter.h>

namespace clearway {
namespace {

constexpr const char* kRole = "CARS";
constexpr const char* kCarsDefinition =
    "MultiPolygon?field=bay_id:int8&field=street_id:int8&field=height_m:double&field=p_parked:double"
    "&field=street:string&field=side:string&field=block_id:int8&field=element:string&field=name:string&field=struct:"
    "string&field=capacity:string";
/// A click this far from a centre line still means the street.
constexpr double kClickReach_m = 15;
/// Cars beside the carriageway stand within this of its kerb.
constexpr double kDeepestStall_m = 6;
/// Streets further off than this form no junction with the one that is changed.
constexpr double kJunctionReach_m = 50;

/// The street that is to change, apart from its layer, which may be gone when the cars are parked.
struct Street {
    QgsFeature feature;
    QgsCoordinateReferenceSystem crs;
    double width_m = 0;
};

QVariant cellOf(const QgsFeature& feature, const QString& field) {
    const QVariant value = feature.attribute(feature.fields().lookupField(field));
    return QgsVariantUtils::isNull(value) ? QVariant() : value;
}

/// A feature that names none is a car.
QString elementOf(const QgsFeature& feature) {
    const QString element = cellOf(feature, "element").toString().trimmed().toLower();
    return element.isEmpty() ? QStringLiteral("car") : element;
}

bool isNameTaken(const Desk& desk, const QString& name) {
    return std::ranges::any_of(QgsProject::instance()->mapLayersByName(name), [&desk](const QgsMapLayer* layer) {
        return desk.form.layouts().ids().contains(layer->id());
    });
}

QString freshName(const Desk& desk, const QString& wanted) {
    QString name = wanted;
    for (int number = 2; isNameTaken(desk, name); ++number) {
        name = i18n("%1 %2", wanted, number);
    }
    return name;
}

/// `reusable` is the one name of an existing layout that may be given.
QLineEdit* addNameRow(const Desk& desk, SettingsDialog& dialog, const QString& label, const QString& name,
                      const QString& reusable = {}) {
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
    dialog.addRow("parking/GAP_EVERY", {i18n("Gap after every"), i18n("bays")});
    dynamic_cast<QSpinBox&>(*dialog.settings().widget("parking/GAP_EVERY")).setSpecialValueText(i18n("No gaps"));
    dialog.addRow("parking/REGION", {i18n("Sizes as in")});
    auto& regions = dynamic_cast<QComboBox&>(*dialog.settings().widget("parking/REGION"));
    regions.setItemText(regions.findData("europe"), i18n("Europe"));
    regions.setItemText(regions.findData("north_america"), i18n("North America"));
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

void announce(const Desk& desk, const QgsVectorLayer& layout) {
    desk.form.layouts().present(layout);
    qint64 cars = 0;
    QgsFeatureIterator all = layout.getFeatures(QgsFeatureRequest().setFlags(Qgis::FeatureRequestFlag::NoGeometry));
    for (QgsFeature feature; all.nextFeature(feature);) {
        cars += elementOf(feature) == "car" ? 1 : 0;
    }
    desk.runs.say(i18n("The layout \"%1\" has %2 cars.", layout.name(), cars));
}

void askForLayout(const Desk& desk) {
    auto* dialog = new SettingsDialog(&desk.runs, i18n("New Layout"), i18n("Park the Cars"));
    const QLineEdit* name = addNameRow(desk, *dialog, i18n("Name"), freshName(desk, i18n("Proposal")));
    dialog->addRow("parking/STREETS", {i18n("Streets")});
    dialog->settings().set("parking/STREETS", desk.form.settings().value("simulate/STREETS"));
    dialog->addRow("parking/BAYS", {i18n("Bays"), {}, "bay|stall"});
    dialog->addRow("parking/ORIENTATION", {i18n("Orientation")});
    dialog->addRow("parking/TURN_MAPPED");
    dialog->addRow("parking/SIDES", {i18n("Sides")});
    addSharedRows(desk, *dialog);
    dialog->addOthers("parking", {"BUILDINGS", "ASSUME_CRS", "CSV_ENCODING", "OUTPUT"}, i18n("Advanced"));
    QObject::connect(dialog, &QDialog::accepted, dialog, [desk, dialog, name] {
        desk.runs.attempt([&] {
            const QString title = name->text().trimmed();
            QVariantMap values = parkingValues(desk, *dialog);
            values["OUTPUT"] = freshPath(title, ".gpkg", desk.runs.outputs());
            desk.runs.start(title, {{{"clearway:parking", values}}}, [desk, title](const QVariantMap& results) {
                announce(desk, addOwnLayer(results["OUTPUT"].toString(), title, kRole));
            });
        });
    });
    dialog->open();
}

/// All the elements or the bays of a layout, as features of `target`. Bays keep their numbers, plus `shift`.
QgsFeatureList carsFor(const QgsVectorLayer& target, const QgsVectorLayer& cars, qint64 shift = 0,
                       const QVariant& streetId = {}) {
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
                                  {"street_id", streetId.isValid() ? streetId : cellOf(car, "street_id")},
                                  {"height_m", cellOf(car, "height_m")},
                                  {"p_parked", cellOf(car, "p_parked")},
                                  {"occupancy", cellOf(car, "occupancy")},
                                  {"street", cellOf(car, "street")},
                                  {"side", cellOf(car, "side")},
                                  {"block_id", cellOf(car, "block_id")}}));
    }
    return copies;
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

QgsVectorLayer& copyOf(const QgsVectorLayer& cars, const QString& name) {
    const std::unique_ptr<QgsVectorLayer> draft = makeDraft(kCarsDefinition, name, cars.crs());
    QgsFeatureList copies = carsFor(*draft, cars);
    draft->dataProvider()->addFeatures(copies);
    QgsVectorLayer& copy = keepOwnLayer(*draft, kRole);
    copyBays(cars, copy);
    QDomDocument style;
    style.setContent(QString::fromStdString(styleNamed("cars")));
    QString ignored;
    copy.importNamedStyle(style, ignored, QgsMapLayer::Symbology);
    return copy;
}

/// The street's own cars, and whatever else stands in or beside it. Without `street_id`, the kerb divides the cars.
std::pair<QgsFeatureIds, QgsFeatureIds> carsAlong(const Street& street, const QgsVectorLayer& cars) {
    const QgsGeometry line = moved(street.feature.geometry(), street.crs, cars.crs());
    const QgsGeometry carriageway = widened(line, cars.crs(), street.width_m / 2);
    QgsFeatureIterator near = cars.getFeatures(
        QgsFeatureRequest(widened(line, cars.crs(), street.width_m / 2 + kDeepestStall_m).boundingBox()));
    std::pair<QgsFeatureIds, QgsFeatureIds> found;
    for (QgsFeature car; near.nextFeature(car);) {
        const QVariant owner = cellOf(car, "street_id");
        const bool isOwn = (owner.isValid() && owner.toLongLong() == street.feature.id()) ||
                           carriageway.contains(car.geometry().centroid());
        // A retrofit takes no ground, however much of the street its polygon covers.
        if (const QString element = elementOf(car); element != "retrofit") {
            (isOwn && element == "car" ? found.first : found.second).insert(car.id());
        }
    }
    return found;
}

/// The street with its new parking, and with none those that it may meet.
QgsVectorLayer* streetsAround(const Street& street, const QgsVectorLayer& streets, const QString& left,
                              const QString& right) {
    std::unique_ptr<QgsVectorLayer> draft =
        makeDraft("MultiLineString?field=width_m:string&field=park_left:string&field=park_right:string"
                  "&field=pos_left:string&field=pos_right:string&field=name:string&field=block_id:int8",
                  streets.name(), street.crs);
    QgsFeatureIterator near = streets.getFeatures(
        QgsFeatureRequest(widened(street.feature.geometry(), street.crs, kJunctionReach_m).boundingBox().scaled(1.5)));
    for (QgsFeature each; near.nextFeature(each);) {
        const bool isChanged = each.id() == street.feature.id();
        const QVariant block = cellOf(each, "block_id");
        const QVariant name = cellOf(each, "name");
        QgsFeature copy = featureFor(*draft, each.geometry(),
                                     {{"width_m", cellOf(each, "width_m").toString()},
                                      {"park_left", isChanged ? left : "no"},
                                      {"park_right", isChanged ? right : "no"},
                                      {"pos_left", cellOf(each, "pos_left")},
                                      {"pos_right", cellOf(each, "pos_right")},
                                      {"name", name.isValid() ? name : cellOf(each, "street")},
                                      {"block_id", block.isValid() ? block : each.id()}});
        draft->dataProvider()->addFeature(copy);
    }
    return draft.release();
}

void replaceCars(const Desk& desk, const Street& street, QgsVectorLayer* base, const QString& name,
                 const QString& parked) {
    if (base == nullptr) {
        refuse(i18n("The layout was removed meanwhile, so nothing is changed."));
    }
    QgsVectorLayer& layout = name == base->name() && roleOf(*base) == kRole ? *base : copyOf(*base, name);
    const QgsVectorLayer cars(parked);
    const std::unique_ptr<QgsVectorLayer> bays = baysBeside(layout);
    const std::unique_ptr<QgsVectorLayer> newBays = baysBeside(cars);
    const auto lastBayOf = [](const QgsVectorLayer& layer) {
        return layer.maximumValue(layer.fields().lookupField("bay_id")).toLongLong();
    };
    const qint64 lastBay = std::max(lastBayOf(layout), bays != nullptr ? lastBayOf(*bays) : 0);
    editLayer(layout, i18n("Change a street's parking"), carsAlong(street, layout).first,
              carsFor(layout, cars, lastBay, street.feature.id()));
    if (bays != nullptr && newBays != nullptr) {
        QgsFeatureList added = carsFor(*bays, *newBays, lastBay, street.feature.id());
        if (!bays->dataProvider()->deleteFeatures(carsAlong(street, *bays).first) ||
            !bays->dataProvider()->addFeatures(added)) {
            refuse(i18n("The cars are changed, but not the record of the bays in %1.", fileOf(layout)));
        }
    }
    announce(desk, layout);
}

/// `facing_deg` is the bearing from the centre line to this kerb.
QComboBox* addSideRow(SettingsDialog& dialog, const Street& street, const QString& field, double facing_deg) {
    const QStringList sides{i18n("North side"), i18n("East side"), i18n("South side"), i18n("West side")};
    auto* box = new QComboBox;
    box->setObjectName(field);
    box->setToolTip(i18n("How cars stand at this kerb."));
    box->addItem(i18n("No parking"), "no");
    box->addItem(i18n("Parallel"), "parallel");
    box->addItem(i18n("Angled"), "angled");
    box->addItem(i18n("Perpendicular"), "perpendicular");
    box->setCurrentIndex(std::max(0, box->findData(cellOf(street.feature, field).toString())));
    dialog.form().addRow(sides.at(static_cast<int>(std::lround(facing_deg / 90 + 4) % 4)), box);
    return box;
}

Street streetAt(const Desk& desk, const QgsPointXY& point) {
    const QgsVectorLayer* streets = desk.form.layer("STREETS");
    if (streets == nullptr || streets->geometryType() != Qgis::GeometryType::Line) {
        refuse(i18n("Choose a layer of the streets' centre lines, under Site."));
    }
    const std::optional<QgsFeature> found = featureAt(*streets, point, *desk.qgis.mapCanvas(), kClickReach_m);
    if (!found) {
        refuse(i18n("There is no street of %1 there.", streets->name()));
    }
    const double width_m = parseLength_m(cellOf(*found, "width_m").toString().toStdString()).value_or(0);
    if (width_m <= 0) {
        refuse(i18n("Feature %1 of %2 has no width. Give it the metres from kerb to kerb, in a field width_m.",
                    found->id(), streets->name()));
    }
    return {*found, streets->crs(), width_m};
}

void askForStreet(const Desk& desk, const QgsPointXY& point) {
    const Street street = streetAt(desk, point);
    const QPointer<QgsVectorLayer> streets = desk.form.layer("STREETS");
    const QPointer<QgsVectorLayer> base = desk.form.layouts().current();
    if (base == nullptr) {
        refuse(i18n("There is no layout to change. Add one, or make a new one."));
    }
    QgsMapCanvas& canvas = *desk.qgis.mapCanvas();
    const QgsGeometry line = moved(street.feature.geometry(), street.crs, canvas.mapSettings().destinationCrs());
    const double heading_deg =
        qRadiansToDegrees(line.interpolateAngle(line.lineLocatePoint(QgsGeometry::fromPointXY(point))));

    auto* dialog = new SettingsDialog(&desk.runs, i18n("Change a Street's Parking"), i18n("Park the Cars"));
    auto* highlight = new QgsHighlight(&canvas, street.feature.geometry(), streets);
    highlight->applyDefaultStyle();
    highlight->setWidth(4);
    QObject::connect(dialog, &QObject::destroyed, highlight, &QObject::deleteLater);
    const QString title = cellOf(street.feature, "name").toString();
    dialog->form().addRow(makeLabel(
        "street", i18n("%1, in the layout \"%2\"", title.isEmpty() ? i18n("This street") : title, base->name())));
    const QComboBox* left = addSideRow(*dialog, street, "park_left", heading_deg - 90);
    const QComboBox* right = addSideRow(*dialog, street, "park_right", heading_deg + 90);
    addSharedRows(desk, *dialog);
    // The baseline and the user's own layers stay as they are.
    const bool mayChange = roleOf(*base) == kRole && base->id() != desk.form.layouts().ids().first();
    const QLineEdit* name =
        addNameRow(desk, *dialog, i18n("Save as layout"), mayChange ? base->name() : freshName(desk, i18n("Proposal")),
                   mayChange ? base->name() : QString());
    const auto park = [=] {
        if (base == nullptr || streets == nullptr) {
            refuse(i18n("The layout was removed meanwhile, so nothing is changed."));
        }
        auto context = std::make_shared<QgsProcessingContext>();
        const auto held = [&context](QgsMapLayer* layer) {
            return context->temporaryLayerStore()->addMapLayer(layer)->id();
        };
        QVariantMap values = parkingValues(desk, *dialog);
        values["STREETS"] =
            held(streetsAround(street, *streets, left->currentData().toString(), right->currentData().toString()));
        values["KEEP_CLEAR"] = held(base->materialize(QgsFeatureRequest(carsAlong(street, *base).second)));
        values["OUTPUT"] = QgsProcessing::TEMPORARY_OUTPUT;
        const QString saveAs = name->text().trimmed();
        desk.runs.start(saveAs, {{{"clearway:parking", values}}, context},
                        [desk, street, base, saveAs](const QVariantMap& results) {
                            replaceCars(desk, street, base, saveAs, results["OUTPUT"].toString());
                        });
    };
    QObject::connect(dialog, &QDialog::accepted, dialog, [desk, park] { desk.runs.attempt(park); });
    dialog->open();
}

} // namespace

void addLayoutFrom(const Desk& desk, const QgsVectorLayer& cars, const QString& name) {
    desk.form.layouts().present(copyOf(cars, freshName(desk, name)));
}

QWidget* makeLayoutTools(const Desk& desk) {
    return makeRow({desk.button({"newLayout", "/mActionNewVectorLayer.svg", i18n("New Layout…"),
                                 i18n("Parks cars along all the streets and in the bays, by one rule.")},
                                std::bind_front(askForLayout, desk)),
                    new MapToolButton(desk,
                                      {"changeStreet", "/mActionToggleEditing.svg", i18n("Change a Street"),
                                       i18n("Click a street to change its parking in the highlighted layout.")},
                                      std::bind_front(askForStreet, desk))});
}

} // namespace clearway
