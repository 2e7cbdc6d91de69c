#include "plugin/schema/output_layer.h"

#include "plugin/schema/access_layers.h"
#include "plugin/schema/ground_layer.h"
#include "plugin/schema/kerbs_layers.h"
#include "plugin/schema/neck_layers.h"
#include "plugin/schema/run_layers.h"
#include "plugin/schema/site_layers.h"
#include "plugin/schema/tool_layers.h"

#include <QMap>

namespace clearway {

QString FieldInfo::unit() const {
    static const QMap<QString, const char*> kByEnding{{"m", "m"},
                                                      {"m2", "m²"},
                                                      {"m3", "m³"},
                                                      {"s", "s"},
                                                      {"ms", "m/s"},
                                                      {"pct", "%"},
                                                      {"g", "g"},
                                                      {"kns", "kN s"},
                                                      {"deg", QT_TRANSLATE_NOOP("Clearway", "degrees")},
                                                      {"degs", QT_TRANSLATE_NOOP("Clearway", "degrees/s")}};
    return i18n(ownUnit != nullptr ? ownUnit : kByEnding.value(QString(name).section('_', -1), ""));
}

std::vector<Field> LayerInfo::columns() const {
    std::vector<Field> all(fields.size());
    std::ranges::transform(fields, all.begin(), [](const FieldInfo& field) { return Field{field.name, field.type}; });
    return all;
}

std::vector<const LayerInfo*> layersOf(const QString& algorithm) {
    const QMap<QString, std::vector<const LayerInfo*>> layers{
        {"check", {&kProblems}},
        {"heights", {&kHeights}},
        {"osm",
         {&kOsmBuildings, &kOsmRoofs, &kOsmStreets, &kOsmBays, &kOsmObstacles, &kOsmOpenSpaces, &kGround, &kOsmArea}},
        {"ground", {&kGround}},
        {"parking", {&kCars, &kLayoutBays, &kRunInfo}},
        {"collapse",
         {&kDebrisChance, &kDamageChance, &kStreetWidths, &kStretchWidths, &kBuildings, &kDebris, &kRubble, &kStrikes,
          &kRunInfo}},
        {"hulls", {&kHullsOfPoints}},
        {"pathmetrics", {&kPaths, &kByScale}},
        {"simulate", {&kSummary,    &kPeople,     &kSites,     &kTrajectories, &kSpeedPaths, &kHulls,
                      &kClearZones, &kHullStats,  &kPathStats, &kBuildings,    &kDebris,     &kRubble,
                      &kStrikes,    &kBarriers,   &kWalkable,  &kBehaviours,   &kThreats,    &kSamples,
                      &kWaypoints,  &kEncounters, &kAccess,    &kStreetAccess, &kNecks,      &kRunInfo}},
        {"compare",
         {&kLayouts, &kVerdict, &kRuns, &kArrivals, &kGroupVerdict, &kGroupRuns, &kTheme, &kHullsChange, &kAccessChance,
          &kStreetAccess, &kNecks, &kStudyData}},
        {"approach", {&kApproach}},
        {"kerbs",
         {&kKerbSummary, &kChanges, &kFrontier, &kKerbs, &kProposal, &kEmptyBays, &kAccessChance, &kStreetAccess,
          &kRunInfo}}};
    return layers.value(algorithm);
}

} // namespace clearway
