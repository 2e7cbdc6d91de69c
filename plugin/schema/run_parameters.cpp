#include "plugin/schema/run_parameters.h"

#include "plugin/read/behaviour_input.h"
#include "plugin/schema/limits.h"
#include "plugin/study/alphas.h"
#include "plugin/study/ranges.h"

namespace clearway {
namespace {

constexpr double kGreatestSeed = std::numeric_limits<int>::max();

struct TraitParameter {
    const char* name;
    const char* label;
    std::optional<Range> TraitRanges::* range;
    Bounds bounds;
};

constexpr std::array kTraits{
    TraitParameter{
        "BODY_HEIGHT", QT_TRANSLATE_NOOP("Clearway", "Range of body height (m)"), &TraitRanges::height_m, {0.5, 2.5}},
    TraitParameter{"BODY_RADIUS",
                   QT_TRANSLATE_NOOP("Clearway", "Range of body radius (m)"),
                   &TraitRanges::radius_m,
                   {kSmallestRadius_m, kLargestRadius_m}},
    TraitParameter{"SPEED",
                   QT_TRANSLATE_NOOP("Clearway", "Range of preferred speed (m/s)"),
                   &TraitRanges::speed_ms,
                   {kSlowestSpeed_ms, kFastestSpeed_ms}},
    TraitParameter{"SIGHT_RANGE",
                   QT_TRANSLATE_NOOP("Clearway", "Range of sight distance (m)"),
                   &TraitRanges::sightRange_m,
                   {1, 30}},
    TraitParameter{"SIGHT_ANGLE",
                   QT_TRANSLATE_NOOP("Clearway", "Range of the whole angle of sight (°)"),
                   &TraitRanges::sightAngle_deg,
                   {30, 360}},
    TraitParameter{"STRIDE",
                   QT_TRANSLATE_NOOP("Clearway", "Range of step length (share of height)"),
                   &TraitRanges::strideRatio,
                   {0.2, 0.8}},
    TraitParameter{
        "REACTION", QT_TRANSLATE_NOOP("Clearway", "Range of reaction time (s)"), &TraitRanges::reaction_s, {0.05, 2}},
    TraitParameter{"TOLERANCE",
                   QT_TRANSLATE_NOOP("Clearway", "Range of collision tolerance (s)"),
                   &TraitRanges::tolerance_s,
                   {0.5, 10}},
    TraitParameter{"TURN_RATE",
                   QT_TRANSLATE_NOOP("Clearway", "Range of turning rate (°/s)"),
                   &TraitRanges::turnRate_degs,
                   {30, 1080}},
};

void declarePeople(Parameters& parameters) {
    const PopulationSettings standard;
    parameters.integer("PEOPLE", i18n("People"), standard.people, {0, kMostPeople})
        .help(i18n("They start at doors and on pavements. 0 takes the buildings' occupants as head counts."));
    parameters.integer("COHORTS", i18n("Cohorts"), standard.cohorts, {1, 1000})
        .help(i18n("Each cohort is a neighbourhood, and has its own assembly site."));
    parameters.choice("PROFILE", i18n("Walking profile"), {"measured", "design", "urgent"})
        .help(i18n("measured fits laboratory crowds, design fits the codes' door flow, and urgent is the paper's fast "
                   "walkers."));
    parameters.choice("MIX", i18n("Population mix"), {"office", "public"})
        .help(i18n("office: working adults. public: people of all ages."))
        .advanced();
    parameters.number("STREET_SHARE", i18n("Share on the street (0 to 1)"), standard.streetShare, {0, 1})
        .help(i18n("The others are at work, and leave by the doors."))
        .advanced();
    parameters.number("SLOW_SHARE", i18n("Share of slow walkers (0 to 1)"), standard.slowShare, {0, 1}).advanced();
    parameters.number("WHEELCHAIR_SHARE", i18n("Share of wheelchair users (0 to 1)"), standard.wheelchairShare, {0, 1})
        .help(i18n("They do not fit between parked cars."))
        .advanced();
    parameters.choice("DELAY_SHAPE", i18n("Distribution of start delays"), {"uniform", "lognormal", "weibull"})
        .advanced();
    parameters.text("DELAY", i18n("Range of start delays (s)"), rangeText(standard.delay.range_s))
        .help(i18n("The ends of a uniform distribution. The others begin at the first, and 95 % have set out by the "
                   "second."))
        .advanced();
    for (const TraitParameter& trait : kTraits) {
        parameters.text(trait.name, i18n(trait.label))
            .help(i18n("The least and the most with a comma between, within %1 and %2. Left empty, the mix and the "
                       "profile decide.",
                       trait.bounds.least, trait.bounds.most))
            .advanced();
    }
}

void declareWalk(Parameters& parameters) {
    const CrowdSettings standard;
    parameters.choice("ROUTING", i18n("Routing"), {"corridor", "grid", "field"})
        .help(i18n("corridor: routes on a map of exact clearances. grid: the paper's A* on a regular graph. field: a "
                   "navigation field, which heeds guidance lines."))
        .advanced();
    parameters.number("CELL", i18n("Cell size of the grid (m)"), standard.cell_m, {0.1, 5})
        .help(i18n(
            "For grid and field routing, limited knowledge, and helpers who go back. Larger cells are quicker, and "
            "shut more gaps."))
        .advanced();
    parameters.choice("STEERING", i18n("Steering"), {"anticipation", "reynolds", "social_force", "predictive"})
        .help(i18n("anticipation is fitted to real crowds. The others test whether a verdict depends on the model: "
                   "Reynolds' rules as in the paper, Helbing's social forces, and forces from predicted collisions."))
        .advanced();
    parameters.choice("ON_ARRIVAL", i18n("On arrival"), {"gather", "leave"})
        .help(i18n("gather: people walk on in and stand. leave: they vanish."))
        .advanced();
    parameters.number("ROAD_DISLIKE", i18n("Dislike of the carriageway"), standard.roadDislike, {0, 10})
        .help(i18n("In the choice of a route, a metre of carriageway counts as this many metres more."))
        .advanced();
    parameters.flag("CARS_HIDE_ALL", i18n("Cars hide everything behind them"), standard.carsHideEverything)
        .help(i18n("As in the paper. Otherwise a car hides only what is lower than it."))
        .advanced();
    parameters.number("DURATION", i18n("Duration (s)"), standard.duration_s, {1, kDay_s})
        .help(i18n("The run ends then, or once nobody is on the way."));
    parameters.number("SAMPLE_S", i18n("Recording interval (s)"), standard.recordInterval_s, {0.05, kDay_s})
        .help(i18n("The time between a trajectory's vertices. It does not change how people move."))
        .advanced();
    parameters.flag("KEEP_SAMPLES", i18n("Also write samples, waypoints and encounters"))
        .help(i18n("They explain any one person's walk, and make the result much larger."))
        .advanced();
}

void declareTimeSteps(Parameters& parameters) {
    constexpr double kShortest_s = 0.01;
    const CrowdSettings standard;
    parameters.number("STEP_S", i18n("Time step (s)"), standard.step_s, {kShortest_s, standard.step_s})
        .help(i18n("Lower it only to check that a result does not depend on it."))
        .advanced();
    parameters
        .number("LOOK_S", i18n("Interval between looks (s)"), standard.lookInterval_s,
                {kShortest_s, standard.lookInterval_s})
        .help(i18n("A whole number of time steps. Lower it only to check that a result does not depend on it."))
        .advanced();
}

void declareClearness(Parameters& parameters) {
    const ClearThresholds standard;
    parameters
        .number("CLEAR_MOVING", i18n("Clear: least speed that is moving (m/s)"), standard.movingSpeed_ms,
                {0, kFastestSpeed_ms})
        .advanced();
    parameters
        .text("CLEAR_SPEED", i18n("Clear: range of speed (shares of the preferred)"),
              rangeText({standard.slowestShare, standard.fastestShare}))
        .advanced();
    parameters
        .number("CLEAR_FACING", i18n("Clear: greatest angle between facing and travel (°)"), standard.facing_deg,
                {0, 180})
        .advanced();
    parameters
        .number("CLEAR_SHARE", i18n("Clear zones: least share of clear samples (0 to 1)"),
                AnalysisSettings().clearZoneShare, {0.01, 1})
        .advanced();
}

PopulationSettings populationOf(const Arguments& arguments) {
    PopulationSettings population{.people = arguments.integer("PEOPLE"),
                                  .cohorts = arguments.integer("COHORTS"),
                                  .streetShare = arguments.number("STREET_SHARE"),
                                  .mix = arguments.choice<PopulationMix>("MIX"),
                                  .slowShare = arguments.number("SLOW_SHARE"),
                                  .wheelchairShare = arguments.number("WHEELCHAIR_SHARE"),
                                  .delay = {.distribution = arguments.choice<DelayDistribution>("DELAY_SHAPE"),
                                            .range_s = rangeOf(arguments, "DELAY", {0, kDay_s})}};
    if (population.slowShare + population.wheelchairShare > 1) {
        refuse(i18n("SLOW_SHARE and WHEELCHAIR_SHARE add up to more than 1. Lower one of them."));
    }
    for (const TraitParameter& trait : kTraits) {
        if (arguments.isGiven(trait.name)) {
            population.ranges.*trait.range = rangeOf(arguments, trait.name, trait.bounds);
        }
    }
    return population;
}

/// People look and are sampled only at a step, so any other step would change those rates.
double timeStepOf(const Arguments& arguments) {
    const double step_s = arguments.number("STEP_S");
    const double look_s = arguments.number("LOOK_S");
    const auto divides = [step_s](double span_s) { return std::abs(std::remainder(span_s, step_s)) < 1e-9; };
    if (!divides(look_s) || !divides(kAnalysisInterval_s)) {
        refuse(i18n("STEP_S is %1, but must go a whole number of times into LOOK_S (%2) and into %3 s.", step_s, look_s,
                    kAnalysisInterval_s));
    }
    return step_s;
}

CrowdSettings crowdOf(const Arguments& arguments) {
    const Range ease = rangeOf(arguments, "CLEAR_SPEED", {0, 10});
    return {.duration_s = arguments.number("DURATION"),
            .recordInterval_s = arguments.number("SAMPLE_S"),
            .onArrival = arguments.choice<OnArrival>("ON_ARRIVAL"),
            .clear = {.movingSpeed_ms = arguments.number("CLEAR_MOVING"),
                      .slowestShare = ease.low,
                      .fastestShare = ease.high,
                      .facing_deg = arguments.number("CLEAR_FACING")},
            .carsHideEverything = arguments.flag("CARS_HIDE_ALL"),
            .roadDislike = arguments.number("ROAD_DISLIKE"),
            .explain = arguments.flag("KEEP_SAMPLES"),
            .step_s = timeStepOf(arguments),
            .lookInterval_s = arguments.number("LOOK_S"),
            .routing = arguments.choice<RoutingModel>("ROUTING"),
            .steering = arguments.choice<SteeringModel>("STEERING"),
            .cell_m = arguments.number("CELL")};
}

} // namespace

void declareRunSettings(Parameters& parameters, Runs runs) {
    declarePeople(parameters);
    declareWalk(parameters);
    declareBehaviours(parameters);
    declareTimeSteps(parameters);
    declareAlphas(parameters);
    declareClearness(parameters);
    parameters.integer("SEED", i18n("Seed"), 1, {0, kGreatestSeed})
        .help(i18n("A seed and a replicate always give the same earthquake and the same people."));
    if (runs == Runs::One) {
        parameters.integer("REPLICATE", i18n("Replicate"), 0, {0, kGreatestSeed})
            .help(i18n("Another draw of the earthquake and the people, from the same seed."))
            .advanced();
    }
    parameters.integer("THREADS", i18n("Threads"), 0, {0, 1024})
        .help(i18n("0 is all. The result is the same for any number."))
        .advanced();
}

RunSettings runSettingsOf(const Arguments& arguments, Runs runs) {
    return {.key = {.seed = static_cast<std::uint64_t>(arguments.integer("SEED")),
                    .replicate = static_cast<std::uint64_t>(runs == Runs::One ? arguments.integer("REPLICATE") : 0)},
            .threads = arguments.integer("THREADS"),
            .profile = arguments.choice<Profile>("PROFILE"),
            .population = populationOf(arguments),
            .crowd = crowdOf(arguments),
            .behaviour = behavioursOf(arguments),
            .analysis = {.alphas_m = alphasOf(arguments), .clearZoneShare = arguments.number("CLEAR_SHARE")}};
}

void checkRunSize(double people, const RunSettings& settings) {
    if (people > kMostPeople) {
        refuse(i18n("The run has %1 people, and the limit is %2. Take a smaller area, or set PEOPLE.", people,
                    kMostPeople));
    }
    const CrowdSettings& crowd = settings.crowd;
    const double samples = std::ceil(people * crowd.duration_s / std::min(crowd.recordInterval_s, kAnalysisInterval_s));
    if (samples > kMostSamples) {
        refuse(i18n("The run could take %1 samples, and the limit is %2. Lower PEOPLE or DURATION, or raise SAMPLE_S.",
                    samples, kMostSamples));
    }
    const double written = std::ceil(people * crowd.duration_s / kAnalysisInterval_s);
    if (crowd.explain && written > kMostWrittenSamples) {
        refuse(i18n("The run could write %1 samples, and the limit is %2. Lower PEOPLE or DURATION, or turn off "
                    "KEEP_SAMPLES.",
                    written, kMostWrittenSamples));
    }
}

} // namespace clearway
