#include "ui/results/timeline.h"

#include "core/base/ranges.h"
#include "plugin/present/wording.h"

#include <qgsgeometryengine.h>

#include <QPainter>

namespace clearway {
namespace {

constexpr QRgb kSpeedColour = 0x0072B2;
constexpr QRgb kHullColour = 0x009E73;
constexpr QRgb kPeopleColour = 0xCC79A7;
constexpr QRgb kThingsColour = 0xD55E00;
constexpr double kHullAlpha = 0.25;

QgsFeatureIterator rowsOf(const QgsVectorLayer& layer, const QVariant& person) {
    return layer.getFeatures(
        QgsFeatureRequest().setFilterExpression(QgsExpression::createFieldEqualityExpression("person_id", person)));
}

double total_s(const std::vector<TimeSpan>& spells) {
    return sumOf(spells, [](const TimeSpan& spell) { return spell.end_s - spell.start_s; });
}

/// When the person was in a hull. A step counts where its middle lies in one.
std::vector<TimeSpan> spellsInHulls(const ShownRun& run, const QgsGeometry& path, const QVector<QgsPoint>& points) {
    const double alpha_m = run.layout.hullStats.empty() ? 0 : run.layout.hullStats.front()["alpha_m"].toDouble();
    const std::unique_ptr<QgsVectorLayer> hulls = run.open("hulls");
    QVector<QgsGeometry> parts;
    QgsFeatureIterator near = hulls->getFeatures(path.boundingBox());
    for (QgsFeature hull; near.nextFeature(hull);) {
        if (hull.attribute("alpha_m").toDouble() == alpha_m) {
            parts.append(hull.geometry());
        }
    }
    std::vector<TimeSpan> spells;
    const QgsGeometry all = QgsGeometry::collectGeometry(parts);
    if (all.isEmpty()) {
        return spells;
    }
    const std::unique_ptr<QgsGeometryEngine> cover(QgsGeometry::createGeometryEngine(all.constGet()));
    cover->prepareGeometry();
    for (int step = 1; step < points.size(); ++step) {
        const QgsPoint& from = points[step - 1];
        const QgsPoint& to = points[step];
        if (const QgsPoint middle((from.x() + to.x()) / 2, (from.y() + to.y()) / 2); cover->intersects(&middle)) {
            if (spells.empty() || spells.back().end_s != from.m()) {
                spells.push_back({from.m()});
            }
            spells.back().end_s = to.m();
        }
    }
    return spells;
}

QString sentenceOn(const QgsFeature& person, const Timeline& timeline) {
    const auto whole = [](double value) { return numberText(value, 0); };
    const auto cell = [&](const char* field) { return whole(person.attribute(field).toDouble()); };
    const QString id = person.attribute("person_id").toString();
    const QString fate =
        person.attribute("outcome") == "arrived"
            ? i18n("Person %1 set out at %2 s, walked %3 m and reached %4 at %5 s.", id, cell("start_s"),
                   cell("path_m"), person.attribute("site").toString(), cell("end_s"))
            : i18n("Person %1 set out at %2 s, walked %3 m and did not arrive.", id, cell("start_s"), cell("path_m"));
    return i18n("%1 They spent %2 s in hulls, and saw a collision coming for %3 s.", fate,
                whole(total_s(timeline.inHulls)),
                whole(total_s(timeline.threatsByPeople) + total_s(timeline.threatsByThings)));
}

/// At least a hair wide, so that half a second shows in a long walk.
void paintSpells(QPainter& painter, const Plot& plot, const std::vector<TimeSpan>& spells, double low_ms,
                 double high_ms, const QColor& colour) {
    for (const TimeSpan& spell : spells) {
        QRectF bar(plot.at(spell.start_s, high_ms), plot.at(spell.end_s, low_ms));
        bar.setWidth(std::max(bar.width(), 0.1 * plot.em()));
        painter.fillRect(bar.intersected(plot.area()), colour);
    }
}

} // namespace

Timeline readTimeline(const ShownRun& run, const QgsFeature& trajectory) {
    const QVariant id = trajectory.attribute("person_id");
    const QgsGeometry path = trajectory.geometry();
    QVector<QgsPoint> points;
    for (QgsVertexIterator vertices = path.vertices(); vertices.hasNext();) {
        points.append(vertices.next());
    }
    Timeline timeline{.inHulls = spellsInHulls(run, path, points)};
    for (int step = 1; step < points.size(); ++step) {
        if (const double time_s = points[step].m() - points[step - 1].m(); time_s > 0) {
            timeline.speeds.append({points[step].m() - time_s / 2, points[step].distance(points[step - 1]) / time_s});
        }
    }
    const std::unique_ptr<QgsVectorLayer> threats = run.open("threats");
    QgsFeatureIterator rows = rowsOf(*threats, id);
    for (QgsFeature row; rows.nextFeature(row);) {
        (row.attribute("kind") == "person" ? timeline.threatsByPeople : timeline.threatsByThings)
            .push_back({row.attribute("start_s").toDouble(), row.attribute("end_s").toDouble()});
    }
    QgsFeature person;
    rowsOf(*run.open("people"), id).nextFeature(person);
    timeline.preferred_ms = person.attribute("speed_ms").toDouble();
    timeline.sentence = sentenceOn(person, timeline);
    return timeline;
}

void paintTimeline(QPainter& painter, const QRectF& frame, const Timeline& timeline, const ChartLook& look) {
    const QRectF span = timeline.speeds.boundingRect();
    // The top fifth holds the two rows of threats.
    const double top_ms = std::max({span.bottom(), timeline.preferred_ms, 0.1}) / 0.76;
    const QColor hull = withAlpha(kHullColour, kHullAlpha);
    const QRectF rest = paintLegend(painter, frame,
                                    {{i18n("Speed"), kSpeedColour},
                                     {i18n("Preferred"), look.ink, Qt::DashLine},
                                     {i18n("In a hull"), withAlpha(kHullColour, 2 * kHullAlpha)},
                                     {i18n("Threat: person"), kPeopleColour},
                                     {i18n("Threat: wall, car or rubble"), kThingsColour}},
                                    look);
    const double first_s = std::floor(span.left());
    const double last_s = std::max(std::ceil(span.right()), first_s + 1);
    const Plot plot(painter, rest, {first_s, last_s, i18n("Time after the earthquake (s)")},
                    {0, top_ms, i18n("Speed (m/s)")}, look);
    paintSpells(painter, plot, timeline.inHulls, 0, 0.8 * top_ms, hull);
    paintSpells(painter, plot, timeline.threatsByPeople, 0.91 * top_ms, 0.99 * top_ms, kPeopleColour);
    paintSpells(painter, plot, timeline.threatsByThings, 0.82 * top_ms, 0.9 * top_ms, kThingsColour);
    painter.setPen(QPen(look.ink, 0.05 * plot.em(), Qt::DashLine));
    painter.drawLine(plot.at(first_s, timeline.preferred_ms), plot.at(last_s, timeline.preferred_ms));
    const auto line = transformedTo<QPolygonF>(timeline.speeds, [&](QPointF it) { return plot.at(it.x(), it.y()); });
    painter.setPen(QPen(QColor(kSpeedColour), 0.08 * plot.em(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
}

} // namespace clearway
