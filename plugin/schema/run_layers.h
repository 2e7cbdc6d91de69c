#pragma once

#include "core/analysis/speed_paths.h"
#include "plugin/schema/names.h"
#include "plugin/schema/output_layer.h"

/// The layers and tables of one run.
namespace clearway {

inline constexpr const char* kAboutPersonId = "The person's number, from 1.";
inline constexpr const char* kAboutCohort = "The person's neighbourhood. Empty for somebody with none.";
inline constexpr const char* kAboutOutcome = "arrived, cut_off (no way open to any site), trapped (by the "
                                             "collapse) or en_route (not there when the run ended).";
inline constexpr const char* kAboutBuildingId = "The building's number, from 1.";
inline constexpr const char* kAboutSource = "The feature of the input layer.";
inline constexpr const char* kAboutTime = "The time after the earthquake.";
inline constexpr const char* kAboutAlpha =
    "The radius of the disc that shapes the hulls. A hull leaves out any gap that it fits into.";
inline constexpr const char* kAboutHazard =
    "What they may collide with: person, building, rubble, car, obstacle or edge (of the area).";
inline constexpr const char* kAboutBearing = "The threat's bearing from their heading, left positive.";
inline constexpr const char* kAboutClosing = "The speed at which the threat nears.";

using KeyAndValue = std::pair<QString, QString>;

inline const OutputLayer<KeyAndValue>::Fields kKeyAndValue{
    {"key", CELL(it.first.toStdString()), "The name of a version, a parameter, an input or a finding."},
    {"value", CELL(it.second.toStdString()), "Its value."}};
inline const OutputLayer<KeyAndValue>
    kRunInfo("run_info", GeometryType::None,
             "All that it takes to repeat the run, and each warning, repair and assumption.", kKeyAndValue);

inline const OutputLayer<Summary> kSummary(
    "summary", GeometryType::None, "What became of everybody, and the measures, in one row.",
    {{"people", CELL(it.people), "How many people there are."},
     {"arrived", CELL(it.arrived), "How many people reached an assembly site."},
     {"cut_off", CELL(it.cutOff), measureText(kCutOff).meaning},
     {"trapped", CELL(it.trapped), measureText(kTrapped).meaning},
     {"en_route", CELL(it.enRoute), "How many people were still walking, or yet to set out, when the run ended."},
     OutputField<Summary>(CELL(&it))});

struct BuildingRow {
    std::size_t index;
    std::optional<qint64> source;
    const Building& building;
    const BuildingDamage& fate;
};

inline const OutputLayer<BuildingRow>
    kBuildings("buildings", GeometryType::MultiPolygon, "Every building, and its damage.",
               {{"bldg_id", CELL(it.index + 1), kAboutBuildingId},
                {"src_fid", CELL(it.source), kAboutSource},
                {"height_m", CELL(it.building.height_m), "The height."},
                {"damage", CELL(nameIn(kDamageNames, it.fate.damage)), "none, facade (the facade fell) or collapse."},
                {"dmg_src", CELL(nameIn(kDamageSourceNames, it.fate.source)),
                 "Where the damage comes from: stated, drawn (from the shaking) or pounding (by a neighbour)."},
                {"fall", CELL(unlessEmpty(nameIn(kFallNames, it.fate.mode))), "How it collapsed: pancake or topple."},
                {"struct", CELL(it.fate.structure), "The Hazus structural class and code level."},
                {"struct_src", CELL(it.fate.classAssumed ? "assumed" : "field"),
                 "Where the class comes from: field, or assumed in whole or in part."},
                {"pga_g", CELL(it.building.pga_g), "The peak ground acceleration at the building."},
                {"merged", CELL(it.fate.mergedBlock), "1 if the footprint is probably several buildings."},
                {"tower", CELL(it.fate.tower), "1 if it is taller than any survey of debris covers."}});

inline const OutputLayer<Fragment>
    kDebris("debris", GeometryType::MultiPolygon, "The fragments, where they came to rest.",
            {{"bldg_id", CELL(it.building), kAboutBuildingId},
             {"volume_m3", CELL(it.volume_m3), "The fragment's volume."},
             {"top_m", CELL(it.top_m), "The height of its top above the ground."},
             {"land_s", CELL(it.landed_s), "The time from the start of its fall to its landing."},
             {"east_m", CELL(it.travel.x), "How far it moved to the east."},
             {"north_m", CELL(it.travel.y), "How far it moved to the north."}});

inline const OutputLayer<RubbleBand> kRubble("rubble", GeometryType::MultiPolygon,
                                             "The heaps, as bands of depth that do not overlap.",
                                             {{"depth_m", CELL(it.depth_m), "The mean depth of this band of a heap."},
                                              {"passable", CELL(it.passable), "1 if people can cross it."}});

inline const OutputLayer<Strike>
    kStrikes("strikes", GeometryType::Point, "Where the debris of one building hit another.",
             {{"from_id", CELL(it.from), "The building that the debris came from."},
              {"struck_id", CELL(it.struck), "The building that it hit."},
              {"imp_kns", CELL(it.impulse_kns), "The impulse."},
              {"jolt_ms", CELL(it.jolt_ms), "The impulse over the mass of the building that was hit."},
              {"caused", CELL(nameIn(kDamageNames, it.caused)), "The damage that it raised that building to."}});

inline const OutputLayer<Barrier>
    kBarriers("barriers", GeometryType::MultiPolygon, "All that nobody can enter after the collapse.",
              {{"kind", CELL(nameIn(kHazardNames, it.kind)), "building, rubble, car or obstacle."},
               {"height_m", CELL(it.height_m), "The height."}});

inline const OutputLayer<Polygon> kWalkable("walkable", GeometryType::MultiPolygon, "The study area less the barriers.",
                                            {{"area_m2", CELL(area(it)), "The area."}});

struct SiteRow {
    const AssemblySite& site;
    SiteReport report;
    Reach reach;
    bool hasCrowd;
};

inline const OutputLayer<SiteRow>
    kSites("sites", GeometryType::MultiPolygon, "The assembly sites.",
           {{"name", CELL(it.site.name), "The assembly site's name."},
            {"arrived", CELL(onlyIf(it.hasCrowd, it.report.arrived)), "How many people reached it."},
            {"capacity", CELL(onlyIf(it.hasCrowd && it.site.hasKnownSize(), it.report.capacity)),
             "How many people can stand on what is left of it. Empty for a point with no stated capacity, which is "
             "never full."},
            {"state", CELL(unlessEmpty(it.hasCrowd ? nameIn(kSiteStateNames, it.report.state) : "")),
             "open, overfull or closed (buried or out of reach)."},
            {"engine", CELL(onlyIf(it.reach.vehicleTrials > 0, it.reach.vehicle)),
             "1 if the vehicle gets within HOSE_M of it."}});

struct PersonRow {
    std::size_t index;
    const Scene& scene;
    const RunResult& run;

    [[nodiscard]] const Person& person() const { return run.people[index]; }
    [[nodiscard]] const Traits& traits() const { return person().traits; }
    [[nodiscard]] const Journey& journey() const { return run.record.journeys[index]; }
    [[nodiscard]] const Experience& had() const { return run.record.experiences[index]; }
    [[nodiscard]] std::string site() const { return person().site ? scene.sites[person().site->index()].name : ""; }
};

inline const OutputLayer<PersonRow>
    kPeople("people", GeometryType::Point, "Each person, at their start.",
            {{"person_id", CELL(it.index + 1), kAboutPersonId},
             {"cohort", CELL(it.person().cohort), kAboutCohort},
             {"site", CELL(unlessEmpty(it.site())), "The assembly site that the person makes for."},
             {"radius_m", CELL(it.traits().radius_m), "The radius of the body."},
             {"speed_ms", CELL(it.traits().speed_ms), "The preferred speed."},
             {"start_s", CELL(it.journey().start_s), "When they set out, after any queue at the door."},
             {"end_s", CELL(it.journey().end_s), "When they arrived. Empty if they did not."},
             {"path_m", CELL(it.journey().path_m), "The distance walked."},
             {"outcome", CELL(nameIn(kOutcomeNames, it.journey().outcome)), kAboutOutcome},
             {"bldg_id", CELL(it.person().building), "Their building. Empty for somebody who starts outdoors."},
             {"delay_s", CELL(it.person().delay_s), "When they were ready to set out."},
             {"strides", CELL(it.journey().strides), "The steps taken."},
             {"detours", CELL(it.journey().detours), "How often they gave up on a jam."},
             {"facade_s", CELL(it.run.analysis.exposures[it.index].facade_s),
              "Their time within half its height of a standing wall."},
             {"road_s", CELL(it.run.analysis.exposures[it.index].road_s), "Their time in the carriageway."},
             {"mobility", CELL(nameIn(kMobilityNames, it.traits().mobility)), "walker, slow or wheelchair."},
             {"height_m", CELL(it.traits().height_m), "The height."},
             {"sight_m", CELL(it.traits().sightRange_m), "How far they look."},
             {"sight_deg", CELL(it.traits().sightAngle_deg), "The whole angle of their sight."},
             {"stride", CELL(it.traits().strideRatio), "Their step's length as a share of their height."},
             {"react_s", CELL(it.traits().reaction_s), "Their time to react."},
             {"toler_s", CELL(it.traits().tolerance_s), "They act on a collision that is nearer than this."},
             {"turn_degs", CELL(it.traits().turnRate_degs), "How fast they can turn."}});

inline const OutputLayer<PersonRow> kBehaviours(
    "behaviours", GeometryType::None,
    "What the behaviours and the other routers did with each person. Empty with the default model.",
    {{"person_id", CELL(it.index + 1), kAboutPersonId},
     {"family", CELL(it.person().ties.family), "The number of their family."},
     {"dependence", CELL(it.person().ties.dependence), "The share of their speed that they lack without help."},
     {"altruism", CELL(it.person().ties.altruism), "How ready they are to go back for family, from 0 to 1."},
     {"helps_id", CELL(it.person().helps), "The person whom they go back for."},
     {"met_s", CELL(it.had().met_s), "When helper and dependant met."},
     {"aimless", CELL(it.person().ties.isAimless), "1 if they have no goal of their own."},
     {"followed_s", CELL(it.had().followed_s), "How long somebody aimless followed a group."},
     {"stress_max", CELL(it.had().peakStress), "Their greatest stress response, from 0 to 1."},
     {"ruled_s", CELL(it.had().situation_s), "How long a situation's rule bound them."},
     {"surprises", CELL(it.had().surprises), "How often they saw rubble across their route and planned again."},
     {"offgrid_s", CELL(it.had().offGrid_s),
      "How long the grid or the field had no route, and the corridor map stood in."}});

inline const OutputLayer<PersonRow>
    kTrajectories("trajectories", GeometryType::LineM, "The path of each person who moved. M is the time.",
                  {{"person_id", CELL(it.index + 1), kAboutPersonId},
                   {"cohort", CELL(it.person().cohort), kAboutCohort},
                   {"outcome", CELL(nameIn(kOutcomeNames, it.journey().outcome)), kAboutOutcome}});

struct StretchRow : PersonRow {
    SpeedStretch stretch;
};

inline const OutputLayer<StretchRow>
    kSpeedPaths("speed_paths", GeometryType::LineZ,
                "The space-speed paths, in stretches that can be coloured. Z is the speed.",
                {{"person_id", CELL(it.index + 1), kAboutPersonId},
                 {"cohort", CELL(it.person().cohort), kAboutCohort},
                 {"speed_ms", CELL(it.stretch.speed_ms), "The mean speed on this stretch of the path."},
                 {"start_s", CELL(it.journey().track.timeOf(it.stretch.first)), "When it began."},
                 {"end_s", CELL(it.journey().track.timeOf(it.stretch.last)), "When it ended."}});

inline const OutputLayer<ThreatSpell> kThreats("threats", GeometryType::None,
                                               "Each spell in which somebody saw one kind of collision coming.",
                                               {{"person_id", CELL(it.person), kAboutPersonId},
                                                {"start_s", CELL(it.start_s), "When it began."},
                                                {"end_s", CELL(it.end_s), "When it ended."},
                                                {"kind", CELL(nameIn(kHazardNames, it.kind)), kAboutHazard}});

inline const OutputLayer<Sample>
    kSamples("samples", GeometryType::Point, "Everybody on the way, every 0.5 s. Only with KEEP_SAMPLES.",
             {{"person_id", CELL(it.person), kAboutPersonId},
              {"t_s", CELL(it.time_s), kAboutTime},
              {"speed_ms", CELL(it.speed_ms), "The speed."},
              {"moving", CELL(it.moving), "1 if the person is moving."},
              {"at_ease", CELL(it.atEase), "1 if they are near their preferred speed."},
              {"facing", CELL(it.facingTravel), "1 if they face the way of travel."},
              {"threat", CELL(it.isThreatened()), "1 if they perceive a collision that calls for action."},
              {"clear", CELL(it.isClear()), "1 if they are moving, at ease and facing ahead, with no threat."},
              {"kind", CELL(unlessEmpty(nameIn(kHazardNames, it.threat))), kAboutHazard},
              {"angle_deg", CELL(onlyIf<double>(it.isThreatened(), it.threatAngle_deg)), kAboutBearing},
              {"closing_ms", CELL(onlyIf(it.isThreatened(), it.closingSpeed_ms)), kAboutClosing}});

/// The record holds times as floats, in which 0.1 would show as 0.100000001.
inline double toMillisecond(double time_s) {
    return std::round(time_s * 1000) / 1000;
}

inline const OutputLayer<Waypoint>
    kWaypoints("waypoints", GeometryType::Point, "Each goal that somebody took up. Only with KEEP_SAMPLES.",
               {{"person_id", CELL(it.person), kAboutPersonId},
                {"t_s", CELL(toMillisecond(it.time_s)), kAboutTime},
                {"tier", CELL(nameIn(kTierNames, it.tier)), "The kind of goal: site, corner or sidestep."}});

inline const OutputLayer<Encounter>
    kEncounters("encounters", GeometryType::Point,
                "Each collision, where somebody first saw it coming. Only with KEEP_SAMPLES.",
                {{"person_id", CELL(it.person), kAboutPersonId},
                 {"t_s", CELL(toMillisecond(it.time_s)), kAboutTime},
                 {"kind", CELL(nameIn(kHazardNames, it.with)), kAboutHazard},
                 {"other_id", CELL(it.other), "The other person, if it is one."},
                 {"angle_deg", CELL(it.angle_deg), kAboutBearing},
                 {"closing_ms", CELL(it.closingSpeed_ms), kAboutClosing},
                 {"ttc_s", CELL(it.timeToCollision_s), "The time to the collision."}});

inline const OutputLayer<Hull>::Fields kHullFields{
    {"alpha_m", CELL(it.alpha_m), kAboutAlpha},
    {"hull_id", CELL(it.id), "From 1 within each alpha, the largest first."},
    {"area_m2", CELL(it.area_m2), "The area."},
    {"perim_m", CELL(it.perimeter_m), "The perimeter, with that of the holes."}};
inline const OutputLayer<Hull>::Fields kClearShare{
    {"clear_pct", CELL(it.clear_pct), "The share of all samples in it that were perceived clear."}};
inline const OutputLayer<Hull> kHulls("hulls", GeometryType::MultiPolygon,
                                      "The safe egress hulls: where anybody perceived the way as clear.", kHullFields,
                                      kClearShare);
inline const OutputLayer<Hull> kClearZones("clear_zones", GeometryType::MultiPolygon,
                                           "Hulls of the places where most samples were perceived clear.", kHullFields,
                                           kClearShare);

inline const OutputLayer<HullStats>
    kHullStats("hull_stats", GeometryType::None, "The paper's Table 1, with a row for each alpha.",
               {{"alpha_m", CELL(it.alpha_m), kAboutAlpha},
                {"count", CELL(it.count), "How many hulls there are."},
                {"total_m2", CELL(it.totalArea_m2), "Their total area."},
                {"mean_m2", CELL(it.meanArea_m2), "Their mean area."},
                {"max_m2", CELL(it.maxArea_m2), "The largest area."},
                {"perim_m", CELL(it.totalPerimeter_m), "Their total perimeter."},
                {"mean_per_m", CELL(it.meanPerimeter_m), "Their mean perimeter."},
                {"max_per_m", CELL(it.maxPerimeter_m), "The longest perimeter."},
                {"pa_mean", CELL(it.meanPerimeterToArea), "The mean of each hull's perimeter over its area.", "1/m"},
                {"pa_total", CELL(it.totalPerimeterToArea), "The total perimeter over the total area.", "1/m"}});

inline const OutputLayer<PathStats>
    kPathStats("path_stats", GeometryType::None, "The paper's Table 2, with a row for each alpha and zone.",
               {{"alpha_m", CELL(it.alpha_m), kAboutAlpha},
                {"zone", CELL(nameIn(kZoneNames, it.zone)), "inside or outside the hulls."},
                {"samples", CELL(it.samples), "The samples in the zone. Everybody on the way gives one every 0.5 s."},
                {"speed_ms", CELL(it.speed_ms), "Their mean speed."},
                {"threats", CELL(it.threats), "The samples with a perceived collision."},
                {"angle_deg", CELL(it.threatAngle_deg), "The threats' mean bearing from the heading, left positive."},
                {"off_deg", CELL(it.threatOffAxis_deg), "The same without its sign."},
                {"closing_ms", CELL(it.closingSpeed_ms), "The mean speed at which the threats near."},
                {"paths", CELL(it.paths), "How many paths there are. A path is inside if any of its samples is."},
                {"path_m", CELL(it.meanPath_m), "Their mean whole length."},
                {"per_path", CELL(it.threatsPerPath), "Threats over paths."},
                {"per_length", CELL(it.threatsPerMeanLength), "Threats over the mean length of a path.", "1/m"},
                {"per_m2", CELL(it.threatsPerArea), "Threats over the hulls' area, inside only.", "1/m²"},
                {"walked_m", CELL(it.walked_m), "The distance that all walked in the zone."},
                {"per_m", CELL(it.threatsPerMetre), "Threats to a metre walked.", "1/m"}});

} // namespace clearway
