#include "plugin/schema/run_parameters.h"

#include "core/city/street_width.h"
#include "core/prepare/heights/height_choice.h"
#include "plugin/schema/limits.h"
#include "plugin/schema/measure_texts.h"

namespace clearway {
namespace {

using enum Qgis::ProcessingSourceType;
using enum Reported;

constexpr Bounds kShare{0, 1, QT_TRANSLATE_NOOP("Clearway", "0 to 1")};
constexpr Bounds kTime_s{0, kDay_s, "s"};

/// The first of these that is given, after the buildings, is the main input, whose CRS the result takes.
void addLayers(Parameters& rows, Runs runs) {
    const auto layer = [&rows](const char* name, const QString& label, const Parameters::SourceTypes& types,
                               const QString& help) -> Parameter& {
        return rows.vector(name, label, types, help).optional().readAs(LayerRole::Site);
    };
    rows.basic(Part::Site);
    layer("AREA", i18n("Study area"), {VectorPolygon},
          i18n("Nobody walks outside it. By default it is the inputs' extent and %1 m.", kAreaMargin_m))
        .inPanel(6, {i18n("Study area"), {}, "^(study.?)?area$|— area$"});
    layer("OBSTACLES", i18n("Obstacles"), {VectorPolygon, VectorLine},
          i18n("Water, walls and fences. Without a field height_m they stop feet, and not sight."))
        .inPanel(5, {i18n("Obstacles"), {}, "obstacle|water|fence|wall"});
    addStreets(rows);
    layer("GROUND", i18n("Private ground and steps"), {VectorPolygon},
          i18n("Polygons with a field kind. private: nobody takes it as a short cut. steps: walkers go at stair speed, "
               "and wheelchairs cannot pass. public: it overrules private. bridge: the terrain under it is ignored."))
        .readAs(LayerRole::Overlay)
        .inPanel(7, {i18n("Ground"), {}, "(^|— )ground$|private"});
    rows.add(
            new QgsProcessingParameterRasterLayer("TERRAIN", i18n("Terrain"), {}, true),
            i18n(
                "A raster of the bare ground. Slopes change people's pace and their routes, and a cliff is a barrier."))
        .inPanel(8, {i18n("Terrain"), {}, "terrain|dtm|(^|[^a-z])dem($|[^a-z])"});
    if (runs == Runs::One) {
        rows.basic(Part::Simulation);
        layer("CARS", i18n("Parked cars"), {VectorPolygon},
              i18n("Polygons. Optional fields: height_m (%1 by default); p_parked, the chance that the car is there; "
                   "and element, for what is no car: obstacle, pavement, site or retrofit.",
                   kCarHeight_m))
            .readAs(LayerRole::Overlay)
            .inPanel(1, {i18n("Layout"), {}, kCarsPattern});
    }
    rows.basic(Part::Site);
    rows.vector("ASSEMBLY", i18n("Assembly sites"), {VectorPoint, VectorPolygon, Vector},
                i18n("Points, polygons or a CSV file of coordinates, with an optional name and capacity. A polygon "
                     "with no capacity holds two people to a square metre, and a point any number."))
        .readAs(LayerRole::Site)
        .inPanel(9, {i18n("Assembly sites"), {}, "assembly|muster|refuge|shelter|open.?space|^sites$"});
    rows.basic(Part::Crowd);
    layer("ORIGINS", i18n("Origins"), {VectorPoint, Vector},
          i18n("Points or a CSV file of coordinates, one person each, in place of the number of people. Optional "
               "fields: count, site, speed_ms, radius_m, delay_s, cohort, family, dependence, altruism, aimless."))
        .inPanel(4, {i18n("Or origins"), {}, "origins?($|[^a-z])"});
    rows.advanced(Part::Crowd);
    layer("DOORS", i18n("Doors"), {VectorPoint}, i18n("A building with none of these gets doors on its open walls."));
    layer("SITUATIONS", i18n("Situations"), {VectorPolygon},
          i18n("Polygons that change how people behave in them, by the fields speed_pct, space_pct, sight_m, wait_s, "
               "keep_away and stress. A field group binds a row to a cohort's number, or to walker, slow or "
               "wheelchair; such a row with no polygon holds everywhere."))
        .readAs(LayerRole::OverlayWithBareRows);
    layer("GUIDANCE", i18n("Guidance lines"), {VectorLine},
          i18n("Signs or marshals, for field routing. People are drawn along each line, the way that it is drawn. "
               "Optional fields: width_m (%1) and strength (%2).",
               GuidanceLine().width_m, GuidanceLine().strength))
        .readAs(LayerRole::Overlay);
}

void addPeople(Parameters& rows, PopulationSettings& people, Profile& profile) {
    using enum DelayDistribution;
    rows.basic(Part::Crowd);
    rows.choice(
            "CROWD", i18n("Size of the crowd"), people.size,
            {{"count", CrowdSize::Count}, {"day", CrowdSize::Day}, {"night", CrowdSize::Night}},
            i18n("count: as PEOPLE says. day, night: as many as the buildings in the study area then hold, by their "
                 "field occupants, or else by their floor area and their field use."))
        .replacedBy("ORIGINS")
        .inPanel(1, {i18n("Crowd")});
    rows.number("PEOPLE", i18n("People"), people.people, {0, kMostPeople},
                i18n("For CROWD=count. They start at doors and on pavements. 0 takes the buildings' occupants as head "
                     "counts."))
        .replacedBy("ORIGINS")
        .inPanel(2, {i18n("Count"), i18n("people")});
    rows.number("COHORTS", i18n("Neighbourhoods (cohorts)"), people.cohorts, {1, 1000},
                i18n("The people of each walk to one assembly site."))
        .replacedBy("ORIGINS")
        .inPanel(3, {i18n("Neighbourhoods")});
    rows.choice(
            "ASSIGN", i18n("Choice of site"), people.assignment,
            {{"nearest", Assignment::Nearest}, {"capacity", Assignment::Capacity}},
            i18n(
                "For people who name no site. nearest: each neighbourhood goes to its nearest, however full. capacity: "
                "each person goes to the nearest that has room for them."))
        .inPanel(5, {i18n("Choice of site")});
    rows.choice("PROFILE", i18n("Walking profile"), profile,
                {{"measured", Profile::Measured}, {"design", Profile::Design}, {"urgent", Profile::Urgent}},
                i18n("measured fits laboratory crowds, design fits the codes' door flow, and urgent is the paper's "
                     "fast walkers."))
        .inPanel(6, {i18n("Walking")});
    rows.advanced(Part::Crowd);
    rows.choice("MIX", i18n("Population mix"), people.mix,
                {{"office", PopulationMix::Office}, {"public", PopulationMix::Public}},
                i18n("office: working adults. public: people of all ages."))
        .inReport(Always);
    rows.number(
            "STREET_SHARE", i18n("Share on the street"), people.streetShare, kShare,
            i18n(
                "The others are indoors, and leave by the doors. With CROWD=night, a tenth of this share is outdoors."))
        .replacedBy("ORIGINS")
        .inReport(Always);
    rows.number("SLOW_SHARE", i18n("Share of slow walkers"), people.slowShare, kShare,
                i18n("A comparison also gives a verdict for them alone."))
        .inReport(Always)
        .inPanel(7, {i18n("Slow walkers"), "%"});
    rows.number("WHEELCHAIR_SHARE", i18n("Share of wheelchair users"), people.wheelchairShare, kShare,
                i18n("They do not fit between parked cars."))
        .inReport(Always)
        .inPanel(8, {i18n("In wheelchairs"), "%"});
    rows.rules.emplace_back([&people] {
        if (people.slowShare + people.wheelchairShare > 1) {
            refuse(i18n("SLOW_SHARE and WHEELCHAIR_SHARE add up to more than 1. Lower one of them."));
        }
    });
    rows.choice("DELAY_SHAPE", i18n("Distribution of start delays"), people.delay.distribution,
                {{"uniform", Uniform}, {"lognormal", LogNormal}, {"weibull", Weibull}});
    rows.range("DELAY", i18n("Range of start delays"), people.delay.range_s.low, people.delay.range_s.high, kTime_s,
               i18n("The ends of a uniform distribution. The others begin at the first, and 95 % have set out by the "
                    "second."))
        .replacedBy("ORIGINS")
        .inReport(Always);
}

void addTraits(Parameters& rows, TraitRanges& traits) {
    const auto trait = [&rows](const char* name, const QString& label, std::optional<Range>& range, Bounds bounds) {
        rows.range(name, label, range, bounds,
                   i18n("The least and the most with a comma between, within %1 and %2. Left empty, the mix and the "
                        "profile decide.",
                        bounds.least, bounds.most));
    };
    trait("BODY_HEIGHT", i18n("Range of body height"), traits.height_m, {0.5, 2.5, "m"});
    trait("BODY_RADIUS", i18n("Range of body radius"), traits.radius_m, {kSmallestRadius_m, kLargestRadius_m, "m"});
    trait("SPEED", i18n("Range of preferred speed"), traits.speed_ms, {kSlowestSpeed_ms, kFastestSpeed_ms, "m/s"});
    trait("SIGHT_RANGE", i18n("Range of sight distance"), traits.sightRange_m, {1, 30, "m"});
    trait("SIGHT_ANGLE", i18n("Range of the whole angle of sight"), traits.sightAngle_deg, {30, 360, "°"});
    trait("STRIDE", i18n("Range of step length (share of height)"), traits.strideRatio, {0.2, 0.8});
    trait("REACTION", i18n("Range of reaction time"), traits.reaction_s, {0.05, 2, "s"});
    trait("TOLERANCE", i18n("Range of collision tolerance"), traits.tolerance_s, {0.5, 10, "s"});
    trait("TURN_RATE", i18n("Range of turning rate"), traits.turnRate_degs, {30, 1080, "°/s"});
}

void addModels(Parameters& rows, CrowdSettings& crowd) {
    using enum RoutingModel;
    using enum SteeringModel;
    rows.choice("ROUTING", i18n("Routing"), crowd.routing, {{"corridor", Corridor}, {"grid", Grid}, {"field", Field}},
                i18n("corridor: routes on a map of exact clearances. grid: the paper's A* on a regular graph. field: a "
                     "navigation field, which heeds guidance lines."));
    rows.number("CELL", i18n("Cell size of the grid"), crowd.cell_m, {0.1, 5, "m"},
                i18n("For grid and field routing, limited knowledge, and helpers who go back. Larger cells are "
                     "quicker, and shut more gaps."));
    rows.choice(
        "STEERING", i18n("Steering"), crowd.steering,
        {{"anticipation", Anticipation},
         {"reynolds", Reynolds},
         {"social_force", SocialForce},
         {"predictive", Predictive}},
        i18n("anticipation is fitted to real crowds. The others test whether a verdict depends on the model: "
             "Reynolds' rules as in the paper, Helbing's social forces, and forces from predicted collisions."));
    rows.choice("ON_ARRIVAL", i18n("On arrival"), crowd.onArrival,
                {{"gather", OnArrival::Gather}, {"leave", OnArrival::Leave}},
                i18n("gather: people walk on in and stand. leave: they vanish."));
    rows.number("ROAD_DISLIKE", i18n("Dislike of the carriageway"), crowd.roadDislike, {0, 10},
                i18n("In the choice of a route, a metre of carriageway counts as this many metres more."));
    rows.flag("CARS_HIDE_ALL", i18n("Cars hide everything behind them"), crowd.carsHideEverything,
              i18n("As in the paper. Otherwise a car hides only what is lower than it."));
}

void addBehaviours(Parameters& rows, BehaviourSettings& people) {
    rows.choice(
        "KNOWLEDGE", i18n("Knowledge of the damage"), people.knowledge,
        {{"full", Knowledge::Full}, {"limited", Knowledge::Limited}},
        i18n("full: people know which streets are closed. limited: they plan on the city that they knew, and find "
             "a blocked street when they see it."));
    rows.flag(
        "STRESS", i18n("Stress"), people.stress.isOn,
        i18n("Lateness, fallen buildings, crowding and stressful places make people hurry and keep less distance."));
    rows.number("STRESS_DEADLINE", i18n("Stress: time felt to be allowed"), people.stress.deadline_s, kTime_s,
                i18n("Whoever expects to arrive later is under time pressure."));
    rows.number("STRESS_RATE", i18n("Stress: greatest change"), people.stress.ratePerSecond, {0.001, 10, "1/s"},
                i18n("How quickly the response follows what is perceived."));
    rows.number("STRESS_CAP", i18n("Stress: greatest response"), people.stress.cap, kShare,
                i18n("At 1 people walk half as fast again."));
    rows.number("FAMILY_SHARE", i18n("Share in families"), people.familyShare, kShare,
                i18n("A family is two to four of one neighbourhood. One depends on help, and another goes back for "
                     "them. Origins "
                     "that have a family or a dependence replace this."));
    rows.range("DEPENDENCE", i18n("Families: range of dependence"), people.dependence.low, people.dependence.high,
               kShare, i18n("The share of their speed that the dependant lacks. At 1 they cannot walk alone."));
    rows.range("ALTRUISM", i18n("Families: range of altruism"), people.altruism.low, people.altruism.high, kShare,
               i18n("Somebody goes back where this times the other's dependence is 0.25 or more."));
    rows.number("AIMLESS_SHARE", i18n("Share with no goal"), people.aimlessShare, kShare,
                i18n("Of those in no family. They wander, and follow a group that passes."));
}

void addTimes(Parameters& rows, CrowdSettings& crowd) {
    rows.basic(Part::Run);
    rows.number("DURATION", i18n("Duration"), crowd.duration_s, {1, kDay_s, "s"},
                i18n("The run ends then, or once nobody is on the way."))
        .inPanel(2, {i18n("Duration"), i18n("s")});
    rows.advanced(Part::Run);
    rows.number("SAMPLE_S", i18n("Recording interval"), crowd.recordInterval_s, {0.05, kDay_s, "s"},
                i18n("The time between a trajectory's vertices. It does not change how people move."))
        .inReport(Never);
    rows.flag("KEEP_SAMPLES", i18n("Also write samples, waypoints and encounters"), crowd.explain,
              i18n("They explain any one person's walk, and make the result much larger."))
        .inReport(Never);
    rows.number("STEP_S", i18n("Time step"), crowd.step_s, {0.01, crowd.step_s, "s"},
                i18n("Lower it only to check that a result does not depend on it."));
    rows.number("LOOK_S", i18n("Interval between looks"), crowd.lookInterval_s, {0.01, crowd.lookInterval_s, "s"},
                i18n("A whole number of time steps. Lower it only to check that a result does not depend on it."));
    // People look and are sampled only at a step, so any other step would change those rates.
    rows.rules.emplace_back([&crowd] {
        const auto fits = [&crowd](double span_s) { return std::abs(std::remainder(span_s, crowd.step_s)) < 1e-9; };
        if (!fits(crowd.lookInterval_s) || !fits(kAnalysisInterval_s)) {
            refuse(i18n("STEP_S is %1, but must go a whole number of times into LOOK_S (%2) and into %3 s.",
                        crowd.step_s, crowd.lookInterval_s, kAnalysisInterval_s));
        }
    });
}

void addHulls(Parameters& rows, ClearThresholds& clear, AnalysisSettings& analysis) {
    rows.basic(Part::Run);
    rows.alphas(analysis.alphas_m).inPanel(3, {i18n("Hull radii (m)")});
    rows.advanced(Part::Run);
    rows.number("CLEAR_MOVING", i18n("Clear: least speed that is moving"), clear.movingSpeed_ms,
                {0, kFastestSpeed_ms, "m/s"});
    rows.range("CLEAR_SPEED", i18n("Clear: range of speed (shares of the preferred)"), clear.slowestShare,
               clear.fastestShare, {0, 10});
    rows.number("CLEAR_FACING", i18n("Clear: greatest angle between facing and travel"), clear.facing_deg,
                {0, 180, "°"});
    rows.number("CLEAR_SHARE", i18n("Clear zones: least share of clear samples"), analysis.clearZoneShare,
                {0.01, 1, kShare.unit});
}

void addAccess(Parameters& rows, AccessSettings& access) {
    using enum VehicleKind;
    rows.basic(Part::Site);
    rows.choice("VEHICLE", i18n("Emergency vehicle"), access.vehicle,
                {{"engine", Engine}, {"engine_us", EngineUs}, {"ambulance", Ambulance}},
                i18n("engine is 8 by 2.55 m, and turns in 16.8 m between kerbs. engine_us is 9.75 by 2.97 m, and "
                     "ambulance 7.47 by 2.74 m."))
        .inPanel(10, {i18n("Vehicle")});
    rows.advanced(Part::Site);
    rows.number("NEEDED_WIDTH", i18n("Clear width that the vehicle needs"), access.neededWidth_m, {2, 12, "m"},
                i18n("Between kerbs, cars, obstacles and rubble. In a turn its body may overhang a kerb, but nothing "
                     "solid."))
        .inReport(Always);
    rows.number("HOSE_M", i18n("Length of the hose"), access.hose_m, {1, 500, "m"},
                i18n("The walk from the vehicle, round all barriers, to a building's wall or to its heap."))
        .inReport(Always);
    rows.vector("ENTRIES", i18n("Entries for vehicles"), {VectorPoint},
                i18n("Points on the streets. By default vehicles enter wherever a street leaves the study area."))
        .optional()
        .readAs(LayerRole::Overlay);
}

void addHeadline(Parameters& rows, StudyPlan& plan) {
    Parameters::Choices<std::string> headlines;
    QStringList help{i18n("Choose it before you see any result.")};
    for (const MeasureText& text : kMeasureTexts) {
        if (measureNamed(text.name).goal != Goal::Neither) {
            headlines.emplace_back(text.name, text.name);
            help.append(i18n("%1: %2.", text.name, text.phraseFor(i18n("by the deadline"))));
        }
    }
    rows.choice("HEADLINE", i18n("Measure that decides"), plan.headline, headlines, help.join(' '))
        .inPanel(2, {i18n("Decide by")});
}

} // namespace

Parameter& addEarthquake(Parameters& rows, Shaking& shaking, CollapseSettings& collapse) {
    using enum Construction;
    using enum Shaking::Unit;
    rows.basic(Part::Site);
    Parameter& buildings = rows.vector("BUILDINGS", i18n("Buildings"), {VectorPolygon},
                                       i18n("Footprints. Optional fields: occupants, which says how many people each "
                                            "holds, and use: home, office, shop, school or other."));
    rows.field("HEIGHT_FIELD", i18n("Height field (m)"), "BUILDINGS", "height_m",
               i18n("Text such as 22 m or 40 ft is read too, and so is a unit in the field's name, as height_ft. "
                    "A building with no height is taken to be %1 m high.",
                    kAssumedHeight_m))
        .inPanel(2, {i18n("Height field"), {}, "^(?!.*(src|source|min)).*(height|hgt)"});
    rows.basic(Part::Earthquake);
    rows.field("DAMAGE_FIELD", i18n("Damage field"), "BUILDINGS", "damage",
               i18n("none, facade or collapse. Where it is empty, damage is drawn from the PGA."))
        .replacedBy("FALLEN")
        .inPanel(4, {i18n("Damage field")});
    rows.field("CLASS_FIELD", i18n("Structural class field"), "BUILDINGS", "struct",
               i18n("A Hazus class, as URML.PC or RM1, or a string of GEM's taxonomy. Where it is empty, DEFAULT_CLASS "
                    "and the height choose a class."))
        .inPanel(2, {i18n("Class field"), {}, "hazus"});
    rows.choice("DEFAULT_CLASS", i18n("What buildings with no class are built of"), collapse.construction,
                {{"by_height", ByHeight},
                 {"masonry", Masonry},
                 {"reinforced_masonry", ReinforcedMasonry},
                 {"timber", Timber},
                 {"old_concrete", OldConcrete},
                 {"modern_concrete", ModernConcrete},
                 {"steel", Steel}},
                i18n("by_height assumes the weakest: plain masonry from before any earthquake code, and weak concrete "
                     "for towers. The log says what share is then damaged."))
        .replacedBy("FALLEN")
        .inPanel(3, {i18n("Else built of")});
    rows.number("PGA", i18n("Peak ground acceleration, PGA"), shaking.pga_g, kPga_g,
                i18n("The shaking from which damage is drawn."))
        .replacedBy("FALLEN")
        .inPanel(1, {i18n("Shaking (PGA)"), i18n("g")});
    rows.advanced(Part::Earthquake);
    rows.field("PGA_FIELD", i18n("PGA field (g)"), "BUILDINGS", {},
               i18n("Each building's own shaking. It goes before the raster and the PGA."));
    rows.add(new QgsProcessingParameterRasterLayer("PGA_RASTER", i18n("Raster of PGA, as a ShakeMap"), {}, true),
             i18n("A raster, or a ShakeMap's grid.xml, which is read at each building. It goes before the PGA, and "
                  "after the PGA field."));
    rows.choice("PGA_UNIT", i18n("Unit of the raster"), shaking.rasterUnit,
                {{"g", G}, {"percent_g", PercentG}, {"ln_g", LogG}},
                i18n("With g, a file that states another unit is read in that."));
    rows.vector("FALLEN", i18n("Buildings that fall"), {VectorPoint, VectorPolygon},
                i18n("Points on them, or polygons over their middles. It replaces the damage field and the shaking."))
        .optional()
        .inPanel(5, {i18n("Or these fall")});
    rows.number("BETA", i18n("Spread of the fragility curves"), collapse.beta, {0.05, 2},
                i18n("The log-normal standard deviation, beta. Sources differ: Hazus's is given as 0.4 or as 0.64."));
    rows.choice("POUNDING", i18n("Damage by a falling neighbour"), collapse.pounding,
                {{"auto", Pounding::Auto}, {"off", Pounding::Off}, {"all", Pounding::All}},
                i18n("auto: only after stated damage, because the fragility curves already count the rest."));
    rows.number("BLOCKING_DEPTH", i18n("Depth of rubble that blocks"), collapse.blockingDepth_m, {0.1, 5, "m"},
                i18n("Shallower rubble slows people, and deeper rubble cannot be crossed."))
        .inReport(Always);
    return buildings.readAs(LayerRole::Site).inPanel(1, {i18n("Buildings"), {}, "building|footprint|bldg"});
}

void addStreets(Parameters& rows) {
    rows.basic(Part::Site);
    rows.vector("STREETS", i18n("Streets"), {VectorPolygon, VectorLine},
                i18n("The carriageway: polygons, or centre lines with their width from kerb to kerb."))
        .optional()
        .readAs(LayerRole::Site)
        .inPanel(4, {i18n("Streets"), {}, "^(?!.*parking).*(street|road|carriageway)"});
    rows.advanced(Part::Site);
    rows.field("WIDTH_FIELD", i18n("Street width field (m)"), "STREETS", "width_m",
               i18n("A centre line with no width is taken to be %1 m wide.", kAssumedStreetWidth_m));
    rows.basic(Part::Site);
}

void addRun(Parameters& rows, RunSettings& run, Shaking& shaking, Runs runs) {
    addEarthquake(rows, shaking, run.collapse).optional();
    addLayers(rows, runs);
    addAccess(rows, run.access);
    addPeople(rows, run.population, run.profile);
    rows.number("WHEELCHAIR_SLOPE", i18n("Gradient that stops a wheelchair"), run.wheelchairSlope_pct, {1, 100, "%"},
                i18n("In any direction, over a few metres of the terrain."));
    rows.number("WHEELCHAIR_DEPTH", i18n("Depth of rubble that stops a wheelchair"), run.collapse.wheelchairDepth_m,
                {0.02, 5, "m"}, i18n("One that starts in such rubble is lifted up to 2 m, or is cut off."));
    addTraits(rows, run.population.ranges);
    addModels(rows, run.crowd);
    addBehaviours(rows, run.behaviour);
    addTimes(rows, run.crowd);
    addHulls(rows, run.crowd.clear, run.analysis);
    rows.basic(Part::Run);
    rows.seed(run.key.seed, i18n("A seed and a replicate always give the same earthquake and the same people."))
        .inPanel(1, {i18n("Seed")});
    if (runs == Runs::One) {
        rows.advanced(Part::Simulation);
        rows.number("REPLICATE", i18n("Number of the earthquake (replicate)"), run.key.replicate,
                    {0, std::numeric_limits<int>::max()},
                    i18n("Another draw of the earthquake and the people, from the same seed."))
            .inReport(Never);
    }
    rows.threads(run.threads);
    rows.assumedCrs();
}

Parameter& addReplicates(Parameters& rows, Part part, std::size_t& count, std::uint64_t& first, int least,
                         const QString& help) {
    // So that `simulate` can be given the number of any replicate.
    constexpr int kLatestStart = std::numeric_limits<int>::max() - 2 * kMostReplicates;
    rows.basic(part);
    Parameter& replicates =
        rows.number("REPLICATES", i18n("Earthquakes (replicates)"), count, {1.0 * least, kMostReplicates}, help);
    rows.advanced(part);
    rows.number("FIRST_REPLICATE", i18n("Number of the first earthquake"), first, {0, kLatestStart},
                i18n("Other numbers give other earthquakes and other people."))
        .inReport(Never);
    rows.basic(part);
    return replicates;
}

void addComparison(Parameters& rows, ComparisonSettings& settings) {
    using enum OtherModels;
    StudyPlan& plan = settings.plan;
    rows.basic(Part::Layouts);
    rows.add(
        new QgsProcessingParameterMultipleLayers("LAYOUTS", i18n("Parking layouts, the baseline first"), VectorPolygon),
        i18n("Layers of cars. Optional fields: height_m; p_parked, with which each replicate draws anew which cars are "
             "there; and element, for what is no car: obstacle, pavement, site or retrofit."));
    addRun(rows, plan.settings, settings.shaking, Runs::Many);
    addReplicates(rows, Part::Comparison, settings.replicates, settings.firstReplicate, 1,
                  i18n("Each is another earthquake and another crowd, for every layout."))
        .inPanel(1, {i18n("Earthquakes")});
    addHeadline(rows, plan);
    rows.number("MARGIN", i18n("Least difference that matters"), plan.margin, {0, kDay_s},
                i18n("In the unit of the measure that decides: seconds, percentage points or people. Where none is "
                     "given, a measure of access takes 1 point."))
        .inPanel(3, {i18n("Margin"), i18n("s")});
    rows.number("DEADLINE", i18n("Deadline"), plan.deadline_s, {1, kDay_s, "s"},
                i18n("Whoever has arrived by then is on time."))
        .inPanel(4, {i18n("Deadline"), i18n("s")});
    rows.flag("WALK", i18n("Walk the crowd"), plan.settings.walks,
              i18n("Without it only access is compared, which is far quicker. A measure of access then decides."))
        .inPanel(5, {i18n("Walk the crowd")});
    rows.advanced(Part::Comparison);
    rows.flag("UNTIL_SETTLED", i18n("Stop once the call is settled"), plan.stopping.isOn,
              i18n("REPLICATES is then the most. The study is judged after 30, 60, 120 and so on, with intervals that "
                   "are widened to allow for that. Its result cannot be merged."));
    rows.flag("TWICE_THE_PEOPLE", i18n("Also try twice the people"), plan.triesTwiceThePeople,
              i18n("Says whether each call holds in a fuller city. The study takes about three times as long."));
    rows.choice("OTHER_MODELS", i18n("Also try other models"), plan.otherModels,
                {{"none", None}, {"routing", Routing}, {"steering", Steering}, {"all", All}},
                i18n("Says whether each call holds under the two other routing models, the three other steering "
                     "models, or all five. Each adds at least the study's own time."));
}

} // namespace clearway
