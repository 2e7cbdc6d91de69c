#include "plugin/base/text.h"
#include "plugin/read/layout_bays.h"
#include "ui/edits/layout_parts.h"
#include "ui/edits/project_layers.h"
#include "ui/edits/section_view.h"
#include "ui/edits/street_kerbs.h"
#include "ui/edits/tools.h"
#include "ui/form/input_kinds.h"

#include <qgsproject.h>
#include <qgsrubberband.h>
#include <qgsvectorlayer.h>

#include <QLineEdit>
#include <QtMath>

namespace clearway {
namespace {

/// A click this far from a centre line still means the street.
constexpr double kClickReach_m = 15;
/// Streets further off than this form no junction with one that is changed.
constexpr double kJunctionReach_m = 50;

/// What is to stand at the kerbs of the streets that change, left and then right. Empty keeps a kerb as it is.
struct Edit {
    Streets streets;
    std::array<QString, 2> parking;

    [[nodiscard]] bool parksCars() const {
        return std::ranges::any_of(parking, [](const QString& way) { return !way.isEmpty() && way != "no"; });
    }

    [[nodiscard]] QgsFeatureIds replacedOf(const QgsVectorLayer& layer) const {
        const Kerbside found = kerbsideOf(streets, layer);
        QgsFeatureIds replaced;
        for (std::size_t side = 0; side < parking.size(); ++side) {
            replaced += parking.at(side).isEmpty() ? QgsFeatureIds() : found.cars.at(side);
        }
        return replaced;
    }
};

/// The streets with their new parking, and with none those that they may meet. `ids` gets each one's id in `streets`.
QgsVectorLayer* streetsAround(const Edit& edit, const QgsVectorLayer& streets, const QgsVectorLayer& layout,
                              QMap<qint64, qint64>& ids) {
    std::unique_ptr<QgsVectorLayer> draft =
        makeDraft("MultiLineString?field=width_m:string&field=park_left:string&field=park_right:string"
                  "&field=pos_left:string&field=pos_right:string&field=name:string&field=block_id:int8",
                  streets.name(), edit.streets.crs);
    QgsRectangle around;
    for (const StreetPart& part : edit.streets.parts) {
        around.combineExtentWith(
            widened(part.feature.geometry(), edit.streets.crs, kJunctionReach_m).boundingBox().scaled(1.5));
    }
    QgsFeatureIterator near = streets.getFeatures(QgsFeatureRequest(around));
    for (QgsFeature each; near.nextFeature(each);) {
        std::array<QString, 2> parking{"no", "no"};
        const auto part =
            std::ranges::find(edit.streets.parts, each.id(), [](const StreetPart& it) { return it.feature.id(); });
        if (part != edit.streets.parts.end()) {
            // A row that stays is parked too and then dropped, so that the lane between the two is checked.
            const Kerbside now = kerbsideOf({{*part}, edit.streets.crs}, layout);
            for (std::size_t side = 0; side < parking.size(); ++side) {
                parking.at(part->isReversed ? 1 - side : side) =
                    edit.parking.at(side).isEmpty() ? now.parking.at(side) : edit.parking.at(side);
            }
        }
        const QVariant block = cellOf(each, "block_id");
        const QVariant name = cellOf(each, "name");
        QgsFeature copy = featureFor(*draft, each.geometry(),
                                     {{"width_m", cellOf(each, "width_m").toString()},
                                      {"park_left", parking.front()},
                                      {"park_right", parking.back()},
                                      {"pos_left", cellOf(each, "pos_left")},
                                      {"pos_right", cellOf(each, "pos_right")},
                                      {"name", name.isValid() ? name : cellOf(each, "street")},
                                      {"block_id", block.isValid() ? block : each.id()}});
        draft->dataProvider()->addFeature(copy);
        ids[copy.id()] = each.id();
    }
    return draft.release();
}

/// Those of the kerbs that change, as features of `target`.
QgsFeatureList newCars(const Edit& edit, const QgsVectorLayer& target, QgsVectorLayer& parked, qint64 shift,
                       const QMap<qint64, qint64>& ids) {
    const std::unique_ptr<QgsVectorLayer> cars(parked.materialize({}));
    const int street = cars->fields().lookupField("street_id");
    QgsChangedAttributesMap owners;
    QgsFeatureIterator all = cars->getFeatures();
    for (QgsFeature car; all.nextFeature(car);) {
        owners[car.id()][street] = ids.value(car.attribute(street).toLongLong());
    }
    cars->dataProvider()->changeAttributeValues(owners);
    cars->dataProvider()->deleteFeatures(cars->allFeatureIds() - edit.replacedOf(*cars));
    return carsFor(target, *cars, shift);
}

void replaceCars(const Desk& desk, const Edit& edit, QgsVectorLayer& layout, const QString& parked,
                 const QMap<qint64, qint64>& ids) {
    QgsVectorLayer cars(parked);
    const std::unique_ptr<QgsVectorLayer> bays = baysBeside(layout);
    const std::unique_ptr<QgsVectorLayer> newBays = baysBeside(cars);
    const auto lastBayOf = [](const QgsVectorLayer& layer) {
        return layer.maximumValue(layer.fields().lookupField("bay_id")).toLongLong();
    };
    const qint64 lastBay = std::max(lastBayOf(layout), bays != nullptr ? lastBayOf(*bays) : 0);
    editLayer(layout, i18n("Change a street's parking"), edit.replacedOf(layout),
              newCars(edit, layout, cars, lastBay, ids));
    if (bays != nullptr && newBays != nullptr) {
        QgsFeatureList added = newCars(edit, *bays, *newBays, lastBay, ids);
        if (!bays->dataProvider()->deleteFeatures(edit.replacedOf(*bays)) ||
            !bays->dataProvider()->addFeatures(added)) {
            refuse(i18n("The cars are changed, but not the record of the bays in %1.", fileOf(layout)));
        }
    }
    announce(desk, layout);
}

/// `parking` on the streets of the edit. `ids` is as for `streetsAround`.
BackgroundRun::Plan parkingPlan(const Desk& desk, SettingsDialog& dialog, const Edit& edit, QgsVectorLayer* base,
                                QMap<qint64, qint64>& ids) {
    const QgsVectorLayer* streets = desk.form.layer("STREETS");
    if (base == nullptr || streets == nullptr) {
        refuse(i18n("The layout was removed meanwhile, so nothing is changed."));
    }
    auto context = std::make_shared<QgsProcessingContext>();
    const auto held = [&context](QgsMapLayer* layer) {
        return context->temporaryLayerStore()->addMapLayer(layer)->id();
    };
    QVariantMap values = parkingValues(desk, dialog);
    values["STREETS"] = held(streetsAround(edit, *streets, *base, ids));
    values["KEEP_CLEAR"] =
        held(base->materialize(QgsFeatureRequest(kerbsideOf(edit.streets, *base).beside - edit.replacedOf(*base))));
    values["OUTPUT"] = QgsProcessing::TEMPORARY_OUTPUT;
    return {{{"clearway:parking", values}}, context};
}

void park(const Desk& desk, SettingsDialog& dialog, const Edit& edit, const QPointer<QgsVectorLayer>& base,
          const QString& saveAs) {
    QMap<qint64, qint64> ids;
    BackgroundRun::Plan plan = parkingPlan(desk, dialog, edit, base, ids);
    desk.runs.start(saveAs, std::move(plan), [desk, edit, base, saveAs, ids](const QVariantMap& results) {
        replaceCars(desk, edit, layoutToWrite(base, saveAs), results["OUTPUT"].toString(), ids);
    });
}

/// Shows the layout in the section as the edit would leave it. Returns the run that parks its new cars, if it has any.
std::unique_ptr<BackgroundRun> preview(const Desk& desk, SettingsDialog& dialog, const Edit& edit,
                                       const QPointer<QgsVectorLayer>& base, SectionView& section) {
    if (base == nullptr) {
        return nullptr;
    }
    const QgsFeatureIds replaced = edit.replacedOf(*base);
    QgsFeatureList kept;
    QgsFeatureIterator near = base->getFeatures(QgsFeatureRequest(section.surroundings(base->crs())));
    for (QgsFeature element; near.nextFeature(element);) {
        if (!replaced.contains(element.id())) {
            kept.append(element);
        }
    }
    section.showLayout(kept, base->crs());
    if (!edit.parksCars()) {
        return nullptr;
    }
    QMap<qint64, qint64> ids;
    BackgroundRun::Plan plan = parkingPlan(desk, dialog, edit, base, ids);
    plan.isQuiet = true;
    return std::make_unique<BackgroundRun>(std::move(plan), [=, &section](const BackgroundRun::Ending& ending) {
        if (!ending.results.empty() && base != nullptr) {
            desk.runs.attempt([&] {
                QgsVectorLayer cars(ending.results.front()["OUTPUT"].toString());
                section.showLayout(kept + newCars(edit, *base, cars, 0, ids), base->crs());
            });
        }
    });
}

/// `facing_deg` is the bearing from the centre line to the kerb.
QString sideTitle(double facing_deg) {
    const QStringList sides{i18n("North side"), i18n("East side"), i18n("South side"), i18n("West side")};
    return sides.at(static_cast<int>(std::lround(facing_deg / 90 + 4) % 4));
}

/// The first item keeps what is there.
QComboBox* addSideRow(SettingsDialog& dialog, const QString& name, const QString& title) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setToolTip(i18n("How cars stand at this kerb."));
    box->addItem({}, QString());
    box->addItem(i18n("No parking"), "no");
    box->addItem(i18n("Parallel"), "parallel");
    box->addItem(i18n("Angled"), "angled");
    box->addItem(i18n("Perpendicular"), "perpendicular");
    dialog.form().addRow(title, box);
    return box;
}

void showWhatIsThere(QComboBox& box, const Kerbside& now, std::size_t side) {
    const auto cars = now.cars.at(side).size();
    const QString how = box.itemText(box.findData(now.parking.at(side))).toLower();
    box.setItemText(0, cars == 0
                           ? i18n("As it is: no cars")
                           : (cars == 1 ? i18n("As it is: 1 car, %1", how) : i18n("As it is: %1 cars, %2", cars, how)));
}

QgsFeature streetAt(const Desk& desk, const QgsVectorLayer* streets, const QgsPointXY& point) {
    if (streets == nullptr || streets->geometryType() != Qgis::GeometryType::Line) {
        refuse(i18n("Choose a layer of the streets' centre lines, under Site."));
    }
    const std::optional<QgsFeature> found = featureAt(*streets, point, *desk.qgis.mapCanvas(), kClickReach_m);
    if (!found) {
        refuse(i18n("There is no street of %1 there.", streets->name()));
    }
    if (widthOf(*found) <= 0) {
        refuse(i18n("Feature %1 of %2 has no width. Give it the metres from kerb to kerb, in a field width_m.",
                    found->id(), streets->name()));
    }
    return *found;
}

/// The stretch that was clicked, all of its name, and the selection, each with its title.
std::vector<std::pair<QString, Streets>> reachesOf(const QgsVectorLayer& layer, const QgsFeature& clicked) {
    std::vector<std::pair<QString, Streets>> reaches{{i18n("This stretch"), streetsOf(layer, clicked, {clicked})}};
    const QString name = cellOf(clicked, "name").toString();
    QgsFeatureList namesakes;
    QgsFeatureIterator all = layer.getFeatures();
    for (QgsFeature street; !name.isEmpty() && all.nextFeature(street);) {
        if (cellOf(street, "name") == name) {
            namesakes.append(street);
        }
    }
    if (namesakes.size() > 1) {
        reaches.emplace_back(i18n("All of %1", name), streetsOf(layer, clicked, namesakes));
    }
    if (layer.selectedFeatureCount() > 0) {
        reaches.emplace_back(i18n("The selected streets (%1)", layer.selectedFeatureCount()),
                             streetsOf(layer, clicked, layer.selectedFeatures()));
    }
    return reaches;
}

/// Asks what is to stand at the kerbs of a street, and shows that in a section through the place that was clicked.
class StreetDialog final : public QObject {
public:
    /// `point` is on the map.
    StreetDialog(const Desk& desk, const QgsVectorLayer& layer, const QgsFeature& clicked, const QgsPointXY& point)
        : desk_(desk), base_(&layoutToChange(desk)), reaches_(reachesOf(layer, clicked)) {
        QgsMapCanvas& canvas = *desk.qgis.mapCanvas();
        const QgsCoordinateReferenceSystem onMap = canvas.mapSettings().destinationCrs();
        const QgsGeometry click = QgsGeometry::fromPointXY(point);
        const QgsGeometry line = moved(clicked.geometry(), layer.crs(), onMap);
        const double heading_deg = qRadiansToDegrees(line.interpolateAngle(line.lineLocatePoint(click)));
        section_ = new SectionView(desk, clicked, layer.crs(), moved(click, onMap, layer.crs()).asPoint(),
                                   sideTitle(heading_deg - 90));
        dialog_ = new SettingsDialog(&desk.runs, i18n("Change a Street's Parking"), i18n("Park the Cars"));
        setParent(dialog_);
        highlight_ = new QgsRubberBand(&canvas, Qgis::GeometryType::Line);
        highlight_->setColor(QColor(230, 30, 30, 150));
        highlight_->setWidth(4);
        connect(dialog_, &QObject::destroyed, highlight_, &QObject::deleteLater);
        addRows(cellOf(clicked, "name").toString(), heading_deg);
        connect(dialog_, &QDialog::finished, this, [this] { preview_.reset(); });
        connect(dialog_, &QDialog::accepted, this, [this] {
            desk_.runs.attempt(
                [this] { park(desk_, *dialog_, editOf(reach_->currentIndex()), base_, name_->text().trimmed()); });
        });
        dialog_->open();
        moveAside(canvas.mapToGlobal(canvas.getCoordinateTransform()->transform(point).toQPointF().toPoint()));
    }

private:
    void addRows(const QString& title, double heading_deg) {
        QFormLayout& form = dialog_->form();
        form.addRow(makeLabel(
            "street", i18n("%1, in the layout \"%2\"", title.isEmpty() ? i18n("This street") : title, base_->name())));
        form.addRow(section_);
        reach_ = new QComboBox;
        reach_->setObjectName("reach");
        reach_->setToolTip(i18n("How much to change. Select streets on the map first to change several at once."));
        std::ranges::for_each(reaches_, [this](const auto& each) { reach_->addItem(each.first); });
        form.addRow(i18n("Change"), reach_);
        sides_ = {addSideRow(*dialog_, "park_left", sideTitle(heading_deg - 90)),
                  addSideRow(*dialog_, "park_right", sideTitle(heading_deg + 90))};
        addSharedRows(desk_, *dialog_);
        name_ = addSaveAsRow(desk_, *dialog_, *base_);
        addClearButton(title);
        follow({reach_}, [this] { showReach(); });
        follow({sides_.front(), sides_.back()}, [this] {
            // A side that stays as it is would ignore them.
            for (const char* key : {"parking/PRESET", "parking/GAP_EVERY", "parking/REGION", "parking/EVERY_BAY"}) {
                dialog_->settings().widget(key)->setEnabled(editOf(0).parksCars());
            }
            preview_.reset();
            preview_ = preview(desk_, *dialog_, editOf(0), base_, *section_);
        });
    }

    /// The commonest change, in one click.
    void addClearButton(const QString& street) {
        const int whole = reach_->findText(i18n("All of %1", street));
        if (whole < 0) {
            return;
        }
        QPushButton* clear = makeButton(
            {"clearStreet", "/mActionDeleteSelected.svg", i18n("Clear the Whole Street"),
             i18n("Takes the parking from both sides of all of it. Unless you name the layout, it makes a new one.")});
        clear->setAutoDefault(false);
        dialog_->form().insertRow(2, makeRow({nullptr, clear}));
        const bool isBaseline = base_->id() == desk_.form.layouts().ids().value(0);
        const bool isCleared = base_->name().startsWith(i18n("No parking in %1", QString()));
        const QString wanted = isBaseline  ? i18n("No parking in %1", street)
                               : isCleared ? i18n("%1 or %2", base_->name(), street)
                                           : i18n("%1, none in %2", base_->name(), street);
        connect(clear, &QPushButton::clicked, this, [this, whole, wanted, offered = name_->text()] {
            reach_->setCurrentIndex(whole);
            for (QComboBox* side : sides_) {
                side->setCurrentIndex(side->findData("no"));
            }
            if (name_->text() == offered) {
                name_->setText(freshName(desk_, wanted));
            }
            dialog_->acceptIfAcceptable();
        });
    }

    /// To the side of the window that is further from the click, so that the street stays in sight.
    void moveAside(QPoint click) const {
        const QRect window = desk_.qgis.mainWindow()->geometry();
        const int width = dialog_->frameGeometry().width();
        dialog_->move(click.x() < window.center().x() ? window.right() - width : window.left(), dialog_->y());
    }

    /// Acts now, and at each choice.
    void follow(std::initializer_list<QComboBox*> boxes, const std::function<void()>& act) {
        for (QComboBox* box : boxes) {
            connect(box, qOverload<int>(&QComboBox::currentIndexChanged), this,
                    [this, act] { desk_.runs.attempt(act); });
        }
        desk_.runs.attempt(act);
    }

    void showReach() const {
        if (base_ == nullptr || highlight_ == nullptr) {
            return;
        }
        const Streets& streets = reaches_.at(reach_->currentIndex()).second;
        const Kerbside now = kerbsideOf(streets, *base_);
        showWhatIsThere(*sides_.front(), now, 0);
        showWhatIsThere(*sides_.back(), now, 1);
        highlight_->reset(Qgis::GeometryType::Line);
        for (const StreetPart& part : streets.parts) {
            highlight_->addGeometry(part.feature.geometry(), streets.crs);
        }
    }

    [[nodiscard]] Edit editOf(int reach) const {
        return {reaches_.at(reach).second,
                {sides_.front()->currentData().toString(), sides_.back()->currentData().toString()}};
    }

    Desk desk_;
    QPointer<QgsVectorLayer> base_;
    std::vector<std::pair<QString, Streets>> reaches_;
    SettingsDialog* dialog_ = nullptr;
    SectionView* section_ = nullptr;
    QComboBox* reach_ = nullptr;
    std::array<QComboBox*, 2> sides_{};
    QLineEdit* name_ = nullptr;
    QPointer<QgsRubberBand> highlight_;
    std::unique_ptr<BackgroundRun> preview_;
};

void askForStreet(const Desk& desk, const QgsPointXY& point) {
    const QgsVectorLayer* layer = desk.form.layer("STREETS");
    const QgsFeature clicked = streetAt(desk, layer, point);
    new StreetDialog(desk, *layer, clicked, point); // its dialog owns it
}

} // namespace

QWidget* makeStreetTool(const Desk& desk) {
    return new MapToolButton(desk,
                             {"changeStreet", "/mActionToggleEditing.svg", i18n("Change a Street"),
                              i18n("Click a street to change its parking in the highlighted layout.")},
                             std::bind_front(askForStreet, desk));
}

} // namespace clearway
