#include "plugin/base/text.h"
#include "plugin/present/wording.h"
#include "plugin/read/layout_bays.h"
#include "ui/edits/layout_parts.h"
#include "ui/edits/project_layers.h"
#include "ui/edits/tools.h"
#include "ui/form/input_kinds.h"

#include <qgsdistancearea.h>
#include <qgsproject.h>
#include <qgsvectorlayer.h>

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>

namespace clearway {
namespace {

/// In bays.
constexpr int kUsualGap = 3;

struct Kerbs {
    double all_m = 0;
    double unknown_m = 0;
};

Kerbs kerbsOf(const QgsVectorLayer* streets) {
    Kerbs kerbs;
    if (streets == nullptr || streets->geometryType() != Qgis::GeometryType::Line) {
        return kerbs;
    }
    QgsDistanceArea ground;
    ground.setSourceCrs(streets->crs(), QgsProject::instance()->transformContext());
    ground.setEllipsoid("EPSG:7030");
    QgsFeatureIterator all = streets->getFeatures();
    for (QgsFeature street; all.nextFeature(street);) {
        const double length_m = ground.measureLength(street.geometry());
        for (const char* side : {"park_left", "park_right"}) {
            kerbs.all_m += length_m;
            kerbs.unknown_m += cellOf(street, side).toString().trimmed().isEmpty() ? length_m : 0;
        }
    }
    return kerbs;
}

QString lengthText(double length_m) {
    return length_m < 1000 ? i18n("%1 m", numberText(length_m, 0)) : i18n("%1 km", numberText(length_m / 1000, 1));
}

void addOrientation(const Desk& desk, SettingsDialog& dialog) {
    const Kerbs kerbs = kerbsOf(desk.form.layer("STREETS"));
    if (kerbs.unknown_m > 0) {
        dialog.form().addRow(
            makeLabel("unknownKerb", i18n("The map does not say how cars park along %1 of the %2 of kerb.",
                                          lengthText(kerbs.unknown_m), lengthText(kerbs.all_m))));
    }
    dialog.addRow("parking/ORIENTATION", {i18n("Where it is unknown")});
    dialog.settings().wordChoices("parking/ORIENTATION", {{"as_mapped", i18n("Leave the kerb empty")},
                                                          {"parallel", i18n("Park parallel")},
                                                          {"angled", i18n("Park at an angle")},
                                                          {"perpendicular", i18n("Park end on")}});
    // With most of it empty, the layout would be of a district that nobody knows.
    if (kerbs.unknown_m > kerbs.all_m / 2) {
        dialog.settings().set("parking/ORIENTATION", "parallel");
    }
}

/// Those that a council usually asks about, to tick beside the first layout.
struct Alternatives {
    QCheckBox* gaps = nullptr;
    QCheckBox* oneSide = nullptr;
    QCheckBox* none = nullptr;
};

bool isTicked(const QCheckBox* box) {
    return box != nullptr && box->isChecked();
}

Alternatives addAlternatives(SettingsDialog& dialog) {
    const auto offer = [](const char* name, const QString& title, const QString& tip) {
        auto* box = new QCheckBox(title);
        box->setObjectName(name);
        box->setToolTip(tip);
        return box;
    };
    const Alternatives boxes{
        offer("alsoGaps", i18n("Gap every %1 bays", kUsualGap), i18n("The same rule, with ways through the rows.")),
        offer("alsoOneSide", i18n("One side only"), i18n("The same cars, less one row where a street has two.")),
        offer("alsoNone", i18n("No parking"), i18n("Shows the most that any change of parking could gain."))};
    dialog.form().addRow(i18n("Also make"), withColumn(new QWidget, {boxes.gaps, boxes.oneSide, boxes.none}, 0));
    return boxes;
}

/// By the name of the layout: the values of `parking`, for the dialog's rule and then for its alternatives.
std::vector<std::pair<QString, QVariantMap>> rulesOf(const Desk& desk, SettingsDialog& dialog, const QString& title,
                                                     const Alternatives& also) {
    std::vector<std::pair<QString, QVariantMap>> rules{{title, parkingValues(desk, dialog)}};
    const auto vary = [&rules](const QCheckBox* box, const char* parameter, const QVariant& value) {
        if (isTicked(box)) {
            QVariantMap values = rules.front().second;
            values[parameter] = value;
            rules.emplace_back(box->text(), values);
        }
    };
    vary(also.gaps, "GAP_EVERY", kUsualGap);
    vary(also.oneSide, "SIDES", "one");
    QStringList taken = desk.runs.outputs();
    for (auto& [name, values] : rules) {
        taken.append(freshPath(name, ".gpkg", taken));
        values["OUTPUT"] = taken.back();
    }
    return rules;
}

void warnOfEmptyKerb(const Desk& desk, const QgsVectorLayer& layout, double empty_m) {
    if (empty_m > 0) {
        desk.runs.say(i18n("The layout \"%1\" has %2 cars, but %3 of kerb is empty because its parking is unknown.",
                           layout.name(), carsIn(layout), lengthText(empty_m)),
                      Qgis::MessageLevel::Warning);
    }
}

void park(const Desk& desk, SettingsDialog& dialog, const QString& title, const Alternatives& also,
          const std::function<void()>& onParked) {
    const auto rules = rulesOf(desk, dialog, title, also);
    BackgroundRun::Plan plan;
    for (const auto& [name, values] : rules) {
        plan.steps.push_back({"clearway:parking", values, {}, 1.0 / static_cast<double>(rules.size())});
    }
    const auto* streets = qobject_cast<QgsVectorLayer*>(dialog.settings().picker("parking/STREETS")->currentLayer());
    const double empty_m = rules.front().second["ORIENTATION"] == "as_mapped" ? kerbsOf(streets).unknown_m : 0;
    const QString bare = isTicked(also.none) ? also.none->text() : QString();
    desk.runs.start(title, std::move(plan), [=](const QVariantMap& /*results*/) {
        const QString role = kLayoutRole;
        std::vector<const QgsVectorLayer*> made;
        for (const auto& [name, values] : rules) {
            made.push_back(&addOwnLayer(values["OUTPUT"].toString(), freshName(desk, name), role));
            desk.form.layouts().present(*made.back());
        }
        const QgsVectorLayer& first = *made.front();
        if (!bare.isEmpty()) {
            const std::unique_ptr<QgsVectorLayer> bays = baysBeside(first);
            addLayoutFrom(desk, first, bare, QgsGeometry::fromRect(bays != nullptr ? bays->extent() : first.extent()));
        }
        announce(desk, first);
        if (onParked) {
            onParked();
        }
        warnOfEmptyKerb(desk, first, empty_m);
    });
}

/// Empty for a rule that a few words would not tell from another.
QString nameOfRule(const Settings& rule) {
    const QMap<QString, QString> sides{
        {"left", i18n("Left side only")}, {"right", i18n("Right side only")}, {"one", i18n("One side only")}};
    const int gap = rule.value("parking/GAP_EVERY").toInt();
    QStringList parts{sides.value(rule.value("parking/SIDES").toString()),
                      gap > 0 ? i18n("Gap every %1 bays", gap) : QString(),
                      rule.value("parking/PRESET") == "light" ? i18n("A quiet hour") : QString()};
    parts.removeAll({});
    return parts.join(" + ");
}

/// Until the user types another name.
void nameAfterRule(const Desk& desk, SettingsDialog& dialog, QLineEdit* name) {
    const auto follow = [desk, &dialog, name, first = name->text(), offered = std::make_shared<QString>(name->text())] {
        if (name->text() == *offered) {
            const QString ofRule = nameOfRule(dialog.settings());
            *offered = ofRule.isEmpty() ? first : freshName(desk, ofRule);
            name->setText(*offered);
        }
    };
    for (const char* key : {"parking/SIDES", "parking/PRESET"}) {
        QObject::connect(qobject_cast<QComboBox*>(dialog.settings().widget(key)),
                         qOverload<int>(&QComboBox::currentIndexChanged), name, follow);
    }
    QObject::connect(qobject_cast<QSpinBox*>(dialog.settings().widget("parking/GAP_EVERY")),
                     qOverload<int>(&QSpinBox::valueChanged), name, follow);
}

SettingsDialog& openRuleDialog(const Desk& desk, const QString& wantedName,
                               const std::function<void()>& onParked = {}) {
    auto* dialog = new SettingsDialog(&desk.runs, i18n("New Layout"), i18n("Park the Cars"));
    QLineEdit* name = addNameRow(desk, *dialog, i18n("Name"), freshName(desk, wantedName));
    dialog->addRow("parking/STREETS", {i18n("Streets")});
    dialog->settings().set("parking/STREETS", desk.form.settings().value("simulate/STREETS"));
    dialog->addRow("parking/BAYS", {i18n("Bays"), {}, "bay|stall"});
    addOrientation(desk, *dialog);
    dialog->addRow("parking/TURN_MAPPED");
    dialog->addRow("parking/SIDES", {i18n("Sides")});
    dialog->settings().wordChoices("parking/SIDES", {{"both", i18n("Both")},
                                                     {"left", i18n("Left of each line, moving single rows there")},
                                                     {"right", i18n("Right of each line, moving single rows there")},
                                                     {"one", i18n("One, where a street has two rows")}});
    addSharedRows(desk, *dialog);
    const bool isFirst = desk.form.layouts().ids().isEmpty();
    const Alternatives also = isFirst ? addAlternatives(*dialog) : Alternatives();
    dialog->addOthers("parking", {"BUILDINGS", "ASSUME_CRS", "CSV_ENCODING", "OUTPUT"}, i18n("Advanced"));
    if (!isFirst) {
        nameAfterRule(desk, *dialog, name);
    }
    dialog->settings().set("parking/KEEP_CLEAR", desk.form.settings().value("simulate/OBSTACLES"));
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [=] { desk.runs.attempt([&] { park(desk, *dialog, name->text().trimmed(), also, onParked); }); });
    dialog->open();
    return *dialog;
}

/// `parking` keeps its settings in the layout's file.
void reopenRule(const Desk& desk) {
    const QgsVectorLayer& layout = layoutToChange(desk);
    const QString file = fileOf(layout);
    QMap<QString, QString> rule;
    if (file.endsWith(".gpkg", Qt::CaseInsensitive)) {
        for (const auto& [key, value] : PackageReader(file).entries("run_info")) {
            rule[key] = value;
        }
    }
    if (!rule.contains("ORIENTATION")) {
        refuse(i18n("\"%1\" was not made by one rule, so it has none to open.", layout.name()));
    }
    Settings& settings = openRuleDialog(desk, layout.name()).settings();
    for (const QString& key : settings.keysOf("parking")) {
        const QString name = key.section('/', 1);
        if (!settings.has(key)) {
            continue;
        }
        if (LayerPicker* picker = settings.picker(key)) {
            const QgsMapLayer* same = QgsProject::instance()->mapLayersByName(rule[name + ".name"]).value(0);
            picker->choose(same != nullptr ? same->id() : QString());
        } else if (!rule[name].isEmpty()) {
            settings.set(key, rule[name]);
        }
    }
}

void removeCarsIn(QgsVectorLayer& layer, const QgsGeometry& cleared) {
    QgsFeatureIds removed;
    QgsFeatureIterator near = layer.getFeatures(QgsFeatureRequest(cleared.boundingBox()));
    for (QgsFeature car; near.nextFeature(car);) {
        if (elementOf(car) == "car" && cleared.distance(car.geometry().centroid()) == 0) {
            removed.insert(car.id());
        }
    }
    if (!removed.isEmpty() && !layer.dataProvider()->deleteFeatures(removed)) {
        refuse(i18n("The layer %1 could not be changed. %2", layer.name(), layer.dataProvider()->lastError()));
    }
}

} // namespace

void askForLayout(const Desk& desk, const std::function<void()>& onParked) {
    openRuleDialog(desk, desk.form.layouts().ids().isEmpty() ? i18n("Today") : i18n("Proposal"), onParked);
}

QString addLayoutFrom(const Desk& desk, const QgsVectorLayer& cars, const QString& name, const QgsGeometry& cleared) {
    QgsVectorLayer& copy = copyOf(cars, freshName(desk, name));
    if (!cleared.isEmpty()) {
        removeCarsIn(copy, cleared);
        if (const std::unique_ptr<QgsVectorLayer> bays = baysBeside(copy)) {
            removeCarsIn(*bays, cleared);
        }
    }
    desk.form.layouts().present(copy);
    return copy.name();
}

QWidget* makeLayoutTools(const Desk& desk) {
    QWidget* rules =
        makeRow({desk.button({"newLayout", "/mActionNewVectorLayer.svg", i18n("New Layout…"),
                              i18n("Parks cars along all the streets and in the bays, by one rule.")},
                             [desk] { askForLayout(desk, {}); }),
                 desk.button({"openRule", "/mActionOptions.svg", i18n("Open Its Rule…"),
                              i18n("Opens the rule that made the highlighted layout, to make another from it.")},
                             std::bind_front(reopenRule, desk))});
    return withColumn(new QWidget, {rules, makeRow({makeStreetTool(desk), makeElementTool(desk)})}, 0);
}

} // namespace clearway
