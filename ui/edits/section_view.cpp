#include "ui/edits/section_view.h"

#include "plugin/base/text.h"
#include "plugin/present/wording.h"
#include "plugin/read/feature.h"
#include "plugin/schema/layer_plan.h"
#include "ui/edits/project_layers.h"
#include "ui/edits/street_kerbs.h"
#include "ui/form/input_kinds.h"
#include "ui/form/study_plans.h"
#include "ui/results/chart.h"

#include <qgsvectorlayer.h>

namespace clearway {
namespace {

constexpr double kLines = 11;
/// Enough to tell one earthquake in ten, and few enough for a dialog.
constexpr int kEarthquakes = 20;
/// Only the debris of a tower of some 100 m goes further.
constexpr double kDebrisReach_m = 35;
/// The cut may pass between two cars, so it shows those within a bay's length.
constexpr double kAlongKerb_m = 6.5;
/// Both are edges of the classes of `debris_chance`.
constexpr int kLikely_pct = 50;
constexpr int kPossible_pct = 10;

/// As seen along the street. Empty for what stands too far up or down it.
std::optional<StreetSection::Block> silhouetteOf(const Solid& solid, const Segment& cut) {
    const Vec2 across = unit(cut.to - cut.from, {1, 0});
    if (std::abs(cross(across, centroid(solid.shape) - cut.from)) > kAlongKerb_m) {
        return std::nullopt;
    }
    StreetSection::Block block{{kInfinity, -kInfinity}, solid.kind, solid.height_m};
    forEachEdge(solid.shape, [&](const Segment& edge) {
        block.from_m = std::min(block.from_m, dot(edge.from - cut.from, across));
        block.to_m = std::max(block.to_m, dot(edge.from - cut.from, across));
    });
    return block.to_m > 0 && block.from_m < distance(cut.from, cut.to) ? std::optional(block) : std::nullopt;
}

/// The clear width if the rubble of these kinds alone were there, and all of it blocked the way.
QString clearUnder(StreetSection section, const QList<Solid::Kind>& rubble) {
    using enum Solid::Kind;
    for (StreetSection::Block& block : section.blocks) {
        if (block.kind == Rubble || block.kind == LowRubble) {
            block.kind = rubble.contains(block.kind) ? Rubble : LowRubble;
        }
    }
    return numberText(section.clear().width_m(), 1);
}

} // namespace

SectionView::SectionView(const Desk& desk, const QgsFeature& street, const QgsCoordinateReferenceSystem& crs,
                         const QgsPointXY& place, QString leftSide)
    : frame_(crs, street.geometry().boundingBox(), QgsProject::instance()->transformContext()),
      width_m_(widthOf(street)), needed_m_(desk.form.settings().value("simulate/NEEDED_WIDTH").toDouble()),
      depth_m_(std::clamp(desk.form.settings().value("simulate/BLOCKING_DEPTH").toDouble(), 0.1, 0.5)),
      leftSide_(std::move(leftSide)) {
    const QgsGeometry line = moved(street.geometry(), crs, frame_.crs());
    const double along_m = line.lineLocatePoint(moved(QgsGeometry::fromPointXY(place), crs, frame_.crs()));
    const QgsPointXY onLine = line.interpolate(along_m).asPoint();
    const Vec2 middle = Vec2{onLine.x(), onLine.y()} - frame_.origin();
    const Vec2 ahead = direction(std::numbers::pi / 2 - line.interpolateAngle(along_m));
    cut_ = cutAcross({{middle - ahead, middle + ahead}, width_m_}, middle);
    chart_ = new Chart("section");
    // The dialog must not jump as the words change.
    note_->setMinimumHeight(4 * fontMetrics().lineSpacing());
    note_->setAlignment(Qt::AlignTop);
    withColumn(this, {chart_, note_}, 0);
    letBuildingsFall(desk.form);
    redraw();
}

QgsRectangle SectionView::surroundings(const QgsCoordinateReferenceSystem& crs) const {
    return within(kAlongKerb_m, crs);
}

void SectionView::showLayout(const QgsFeatureList& elements, const QgsCoordinateReferenceSystem& crs) {
    parked_.clear();
    pavements_.clear();
    for (const QgsFeature& feature : elements) {
        const QString element = elementOf(feature);
        Shape shape = shapeOf(feature, crs);
        if (element == "pavement") {
            pavements_.push_back(std::move(shape));
        } else if (element == "car" && !shape.empty()) {
            parked_.push_back({Solid::Kind::Car, std::move(shape), kCarHeight_m});
        } else if (element == "obstacle") {
            parked_.push_back({Solid::Kind::Obstacle, std::move(shape), cellOf(feature, "height_m").toDouble()});
        }
    }
    redraw();
}

Shape SectionView::shapeOf(const QgsFeature& feature, const QgsCoordinateReferenceSystem& crs) const {
    Feature local;
    if (feature.hasGeometry()) {
        Log unheard;
        clearway::setGeometry(local, *moved(feature.geometry(), crs, frame_.crs()).constGet(), frame_.origin(),
                              unheard);
    }
    return local.shape;
}

QgsRectangle SectionView::within(double reach_m, const QgsCoordinateReferenceSystem& crs) const {
    const Box box = bounds(Segment{cut_.from + frame_.origin(), cut_.to + frame_.origin()}).grown(reach_m);
    return moved(QgsGeometry::fromRect(rectangleOf(box)), frame_.crs(), crs).boundingBox();
}

void SectionView::letBuildingsFall(const StudyForm& form) {
    QgsVectorLayer* buildings = form.layer("BUILDINGS");
    std::unique_ptr<QgsVectorLayer> near(
        buildings != nullptr ? buildings->materialize(QgsFeatureRequest(within(kDebrisReach_m, buildings->crs())))
                             : nullptr);
    if (near == nullptr || near->featureCount() == 0) {
        pending_ = i18n("No building stands near, so there is no rubble.");
        return;
    }
    pending_ = i18n("Working out the rubble…");
    run_ = std::make_unique<BackgroundRun>(rubblePlan(form, std::move(near), kEarthquakes, depth_m_),
                                           std::bind_front(&SectionView::takeRubble, this));
}

void SectionView::takeRubble(const BackgroundRun::Ending& ending) {
    if (ending.results.empty()) {
        pending_ = i18n("The rubble is not known. %1", ending.error);
        redraw();
        return;
    }
    const QString package = ending.results.back()["OUTPUT"].toString();
    for (const char* table : {"buildings", "debris_chance"}) {
        const QgsVectorLayer layer(sourceOf({table, {}}, package), {}, "ogr", QgsVectorLayer::LayerOptions(false));
        QgsFeatureIterator all = layer.getFeatures();
        for (QgsFeature row; all.nextFeature(row);) {
            const QVariant chance = cellOf(row, "low_pct");
            if (!chance.isValid()) {
                ruins_.push_back(
                    {Solid::Kind::Building, shapeOf(row, layer.crs()), cellOf(row, "height_m").toDouble()});
            } else if (chance.toInt() >= kPossible_pct) {
                ruins_.push_back({chance.toInt() >= kLikely_pct ? Solid::Kind::Rubble : Solid::Kind::LowRubble,
                                  shapeOf(row, layer.crs()), depth_m_});
            }
        }
    }
    QFile::remove(package);
    pending_.clear();
    redraw();
}

void SectionView::redraw() {
    using enum Solid::Kind;
    std::vector<Solid> solids = ruins_;
    std::ranges::copy_if(parked_, std::back_inserter(solids), [](const Solid& it) { return it.kind != Car; });
    StreetSection section = sectionOf(cut_, width_m_, solids, pavements_);
    for (const Solid& solid : parked_) {
        if (const auto block = solid.kind == Car ? silhouetteOf(solid, cut_) : std::nullopt) {
            section.blocks.push_back(*block);
        }
    }
    chart_->setPainting(kLines, [this, section](QPainter& painter, const QRectF& frame, const ChartLook& look) {
        paintSection(painter, frame, section, needed_m_, look);
    });
    const QString before = i18n("%1 on the left. The clear width is %2 m before an earthquake, and the vehicle needs "
                                "%3 m.",
                                leftSide_, clearUnder(section, {}), numberText(needed_m_, 1));
    const QString after =
        i18n("Rubble leaves about %1 m in half of the earthquakes (dark), and %2 m in one in ten (pale).",
             clearUnder(section, {Rubble}), clearUnder(section, {Rubble, LowRubble}));
    note_->setText(before + ' ' + (pending_.isEmpty() ? after : pending_));
}

} // namespace clearway
