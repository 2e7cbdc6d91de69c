#include "plugin/present/recommendation.h"

#include "core/analysis/measures.h"
#include "core/study/paired.h"
#include "plugin/base/text.h"
#include "plugin/present/causes.h"
#include "plugin/present/scorecard.h"
#include "plugin/present/wording.h"

#include <QLocale>

namespace clearway {
namespace {

/// From here up, a difference shows without decimals.
constexpr double kPlainDifference = 5;

/// The scorecard's measures, with the one that decides first.
QStringList measuresInOrder(const Result& result) {
    QStringList measures = keyMeasuresOf(result);
    std::ranges::stable_partition(measures, [&result](const QString& measure) { return measure == result.headline(); });
    return measures;
}

QStringList measuresCalled(const Result& result, int layout, const QString& call) {
    QStringList found;
    // To cut more people off is a harm whatever the scorecard shows.
    const QStringList harms = call == "worse" ? QStringList{"cut_off"} : QStringList();
    for (const QString& measure : measuresInOrder(result) + harms) {
        const VerdictRow* row = result.judgement(layout, measure);
        if (row != nullptr && row->call == call && !found.contains(measure)) {
            found.append(measure);
        }
    }
    return found;
}

QList<int> layoutsCalled(const Result& result, const QList<int>& layouts, const QString& call) {
    QList<int> found;
    std::ranges::copy_if(layouts, std::back_inserter(found),
                         [&](int layout) { return !measuresCalled(result, layout, call).isEmpty(); });
    return found;
}

/// Whether a call is too close only because harm is not ruled out. To settle that would not get the design chosen.
bool doubtsOnlyHarm(const Result& result, const VerdictRow& row) {
    if (!row.low || !row.high || !row.margin || result.info("REPLICATES").toInt() < kLeastPairs) {
        return false;
    }
    const bool isMoreBetter = measureNamed(row.measure.toStdString()).goal == Goal::Higher;
    const double mostGain = isMoreBetter ? *row.high : -*row.low;
    const double mostHarm = isMoreBetter ? -*row.low : *row.high;
    return mostGain <= *row.margin && mostHarm > *row.margin;
}

bool mayYetGain(const Result& result, int layout) {
    return std::ranges::any_of(measuresCalled(result, layout, "too_close"), [&](const QString& measure) {
        return !doubtsOnlyHarm(result, *result.judgement(layout, measure));
    });
}

struct Choice {
    int layout = 0;
    QString measure;
};

/// The greatest gain by the first measure that has any. Of gains within a margin of it, that which keeps most bays.
std::optional<Choice> choiceAmong(const Result& result, const QList<int>& layouts) {
    for (const QString& measure : measuresInOrder(result)) {
        QList<int> better;
        std::ranges::copy_if(layouts, std::back_inserter(better), [&](int layout) {
            return measuresCalled(result, layout, "better").contains(measure) &&
                   (measure == result.headline() || measuresCalled(result, layout, "worse").isEmpty());
        });
        if (better.isEmpty()) {
            continue;
        }
        const auto gainOf = [&](int layout) { return std::abs(result.judgement(layout, measure)->diff.value_or(0)); };
        const int best = std::ranges::max(better, {}, gainOf);
        const double enough = gainOf(best) - result.judgement(best, measure)->margin.value_or(0);
        const auto merit = [&](int layout) {
            return std::tuple(gainOf(layout) >= enough, baysOf(result.layouts[layout]), gainOf(layout));
        };
        return Choice{std::ranges::max(better, {}, merit), measure};
    }
    return std::nullopt;
}

QString changeInWords(const Result& result, int layout, const QString& measure) {
    const ShownMeasure shown = measureOf(result, measure);
    const std::optional<double> own = figureOf(result, layout, measure);
    const std::optional<double> baseline = figureOf(result, 0, measure);
    const int decimals = std::abs(own.value_or(0) - baseline.value_or(0)) >= kPlainDifference ? 0 : shown.decimals;
    const QString after = numberText(own, decimals);
    const QString before = numberText(baseline, decimals);
    if (measure == kByVehicle) {
        return i18n("the %1 reaches %2 % of the floor area instead of %3 %", vehicleOf(result), after, before);
    }
    if (measure == kByWheelchair) {
        return i18n("wheelchairs have a way out from %1 % of the floor area instead of %2 %", after, before);
    }
    if (measure == "mean_s") {
        return i18n("the walk to safety averages %1 s instead of %2 s", after, before);
    }
    return measure == "trapped" ? i18n("on average %1 people are trapped instead of %2", after, before)
                                : i18n("\"%1\" is %2 %3 instead of %4", shown.title, after, shown.unit, before);
}

QString costInWords(const Result& result, int layout) {
    const int all = baysOf(result.layouts.front());
    const int lost = all - baysOf(result.layouts[layout]);
    if (lost <= 0) {
        return i18n("it costs no bay");
    }
    return lost == all ? i18n("it costs every bay") : i18n("it costs %1 of the %2 bays", lost, all);
}

QString namesOf(const Result& result, const QList<int>& layouts) {
    QStringList names;
    for (const int layout : layouts) {
        names.append('"' + result.layouts[layout].name + '"');
    }
    return QLocale().createSeparatedList(names);
}

/// The designs that have another number of cars, and strengthen no building.
QList<int> parkingAmong(const Result& result, const QList<int>& layouts) {
    QList<int> found;
    std::ranges::copy_if(layouts, std::back_inserter(found), [&result](int layout) {
        return result.layouts[layout].about["cars"] != result.layouts.front().about["cars"] &&
               !hasRetrofits(result, layout);
    });
    return found;
}

QList<int> rivalsIn(const Result& result) {
    QList<int> rivals;
    for (int layout = 1; layout < std::ssize(result.layouts); ++layout) {
        rivals.append(layout);
    }
    return rivals;
}

/// It frees most of the kerb, and so shows best how little there is to gain.
int withFewestCars(const Result& result, const QList<int>& layouts) {
    const int different = mostDifferentLayout(result);
    return std::ranges::min(layouts, {}, [&](int layout) {
        return std::pair(numberIn(result.layouts[layout].about, "cars"), layout != different);
    });
}

/// For each measure by which the design is as good as the baseline, with the one that decides first.
std::vector<Cause> causesOf(const Result& result, int layout) {
    std::vector<Cause> causes;
    for (const QString& measure : measuresCalled(result, layout, "equivalent")) {
        if (const std::optional<Cause> cause = causeOf(result, layout, measure)) {
            causes.push_back(*cause);
        }
    }
    return causes;
}

QString withCause(const QString& finding, const std::vector<Cause>& causes) {
    return causes.empty() ? i18n("%1.", finding) : i18n("%1, because %2.", finding, causes.front().clause);
}

/// Where a retrofit wins, the reader still wants to know about the parking.
QString onParkingAlone(const Result& result, const QList<int>& parking) {
    if (const std::optional<Choice> choice = choiceAmong(result, parking)) {
        return i18n("Without strengthening any building, \"%1\" does best: %2, and %3.",
                    result.layouts[choice->layout].name, changeInWords(result, choice->layout, choice->measure),
                    costInWords(result, choice->layout));
    }
    const bool isSettled =
        layoutsCalled(result, parking, "too_close").isEmpty() && layoutsCalled(result, parking, "worse").isEmpty();
    return isSettled ? withCause(i18n("Parking alone makes no difference that matters here"),
                                 causesOf(result, withFewestCars(result, parking)))
                     : i18n("No change of parking alone is shown to be better.");
}

Recommendation toChoose(const Result& result, const Choice& choice, const QList<int>& rivals) {
    const int layout = choice.layout;
    Recommendation advice{layout, i18n("Choose \"%1\": %2, and %3.", result.layouts[layout].name,
                                       changeInWords(result, layout, choice.measure), costInWords(result, layout))};
    if (const VerdictRow* decider = result.judgement(layout, result.headline());
        decider != nullptr && choice.measure != result.headline()) {
        advice.reasons.append(i18n("By the measure that was to decide, \"%1\", it is %2.",
                                   measureOf(result, result.headline()).title, callTitle(decider->call)));
    }
    for (const QString& measure : measuresCalled(result, layout, "better")) {
        if (measure != choice.measure) {
            advice.reasons.append(i18n("Also, %1.", changeInWords(result, layout, measure)));
        }
    }
    for (const QString& measure : measuresCalled(result, layout, "worse")) {
        advice.reasons.append(i18n("But it does harm too: %1.", changeInWords(result, layout, measure)));
    }
    if (const QList<int> parking = parkingAmong(result, rivals); hasRetrofits(result, layout) && !parking.isEmpty()) {
        advice.reasons.append(onParkingAlone(result, parking));
    }
    return advice;
}

/// For a result whose maps give no cause.
QString howLittleChanges(const Result& result, int fewest) {
    QStringList changes;
    for (const QString& measure : keyMeasuresOf(result)) {
        const int decimals = measureOf(result, measure).decimals;
        if (numberText(figureOf(result, fewest, measure), decimals) !=
            numberText(figureOf(result, 0, measure), decimals)) {
            changes.append(changeInWords(result, fewest, measure));
        }
    }
    const QString& name = result.layouts[fewest].name;
    return changes.isEmpty() ? i18n("With \"%1\", no figure of the scorecard changes.", name)
                             : i18n("With \"%1\", %2.", name, changes.join("; "));
}

Recommendation toKeep(const Result& result, const QList<int>& rivals) {
    const QString& baseline = result.layouts.front().name;
    const QList<int> worse = layoutsCalled(result, rivals, "worse");
    QList<int> open;
    QList<int> mayHarm;
    for (const int layout : layoutsCalled(result, rivals, "too_close")) {
        if (!worse.contains(layout)) {
            (mayYetGain(result, layout) ? open : mayHarm).append(layout);
        }
    }
    Recommendation advice;
    for (const int layout : worse) {
        advice.reasons.append(i18n("With \"%1\", %2.", result.layouts[layout].name,
                                   changeInWords(result, layout, measuresCalled(result, layout, "worse").front())));
    }
    const int featured = featuredLayout(result);
    const std::vector<Cause> causes = worse.isEmpty() ? causesOf(result, featured) : std::vector<Cause>();
    if (!open.isEmpty()) {
        advice.sentence = i18n("No design is shown to be better than \"%1\": simulate more earthquakes to settle %2.",
                               baseline, namesOf(result, open));
    } else if (!worse.isEmpty()) {
        advice.sentence = i18n("Keep \"%1\": no design is better without doing harm, and harm is done by %2.", baseline,
                               namesOf(result, worse));
    } else if (!mayHarm.isEmpty()) {
        advice.sentence = withCause(i18n("\"%1\" can stay: no design gains enough to matter here", baseline), causes);
    } else {
        advice.sentence =
            withCause(parkingAmong(result, rivals).isEmpty() || std::ranges::any_of(causes, &Cause::blamesOtherCars)
                          ? i18n("\"%1\" can stay: these designs make no difference that matters here", baseline)
                          : i18n("\"%1\" can stay: parking makes no difference that matters here", baseline),
                      causes);
    }
    if (worse.isEmpty() && causes.empty()) {
        advice.reasons.append(howLittleChanges(result, featured));
    }
    for (const Cause& cause : causes) {
        advice.reasons.append(cause.evidence);
    }
    if (!mayHarm.isEmpty()) {
        advice.reasons.append(i18n("Harm by %1 is not ruled out.", namesOf(result, mayHarm)));
    }
    return advice;
}

} // namespace

Recommendation recommendationOf(const Result& result) {
    if (!result.isComparison()) {
        return {{}, i18n("This is one earthquake, and gives no verdict on a design."), result.sentences};
    }
    if (keyMeasuresOf(result).isEmpty()) {
        return {{}, result.sentences.value(0)};
    }
    const QList<int> rivals = rivalsIn(result);
    const std::optional<Choice> choice = choiceAmong(result, rivals);
    Recommendation advice = choice ? toChoose(result, *choice, rivals) : toKeep(result, rivals);
    if (!result.hasCrowd()) {
        advice.reasons.append(i18n("This is about access alone, for no crowd was simulated."));
    } else if (result.info("CROWD") == "count" && result.info("ORIGINS").isEmpty() &&
               result.info("PEOPLE").toInt() > 0) {
        advice.reasons.append(i18n("The crowd is a set number and not the district's own, which may queue longer."));
    }
    if (const int earthquakes = result.info("REPLICATES").toInt(); earthquakes < kEnoughEarthquakes) {
        advice.reasons.append(i18n("Earthquakes simulated: only %1. Simulate at least %2 before you act.", earthquakes,
                                   kEnoughEarthquakes));
    }
    return advice;
}

int featuredLayout(const Result& result) {
    if (!result.isComparison()) {
        return 0;
    }
    const QList<int> rivals = rivalsIn(result);
    if (const std::optional<Choice> choice = choiceAmong(result, rivals)) {
        return choice->layout;
    }
    const QList<int> worse = layoutsCalled(result, rivals, "worse");
    if (!worse.isEmpty()) {
        return worse.contains(mostDifferentLayout(result)) ? mostDifferentLayout(result) : worse.front();
    }
    return withFewestCars(result, rivals);
}

int featuredParking(const Result& result) {
    if (const int featured = featuredLayout(result); !hasRetrofits(result, featured)) {
        return featured;
    }
    return choiceAmong(result, parkingAmong(result, rivalsIn(result))).value_or(Choice()).layout;
}

bool hasRetrofits(const Result& result, int layout) {
    return result.isComparison() && result.layers.contains("buildings" + result.layouts[layout].suffix);
}

} // namespace clearway
