#include "plugin/present/sentences.h"

#include "core/study/stopping.h"
#include "plugin/base/text.h"
#include "plugin/present/recommendation.h"
#include "plugin/present/wording.h"
#include "plugin/schema/measure_texts.h"
#include "plugin/schema/names.h"
#include "plugin/schema/notices.h"

#include <QLocale>

#include <utility>

namespace clearway {
namespace {

/// With so many still on the way at the end, the times no longer show all of a difference.
constexpr double kManyUnfinished_pct = 1;

QString titleOf(const StudyPlan& plan) {
    return measureText(plan.headline).phraseFor(i18n("within %1 s", plan.deadline_s));
}

/// Of the headline. A count needs no unit, for the headline's title says what is counted.
QString amount(double value, const StudyPlan& plan, bool isChange = true) {
    const MeasureUnit unit = measureText(plan.headline).unit;
    return unit.isCount ? figure(value) : i18n("%1 %2", figure(value), i18n(isChange ? unit.ofChange : unit.name));
}

QString withSign(double value) {
    return (value > 0 ? "+" : "") + figure(value);
}

QString differenceInWords(const StudyPlan& plan, const Estimate& difference) {
    const QString size = amount(std::abs(difference.mean), plan);
    const QString change = difference.mean == 0  ? i18n("%1 is the same", titleOf(plan))
                           : difference.mean > 0 ? i18n("%1 rises by %2", titleOf(plan), size)
                                                 : i18n("%1 falls by %2", titleOf(plan), size);
    return difference.halfWidth
               ? i18n("%1 (95 % interval %2 to %3)", change, withSign(*difference.low()), withSign(*difference.high()))
               : change;
}

QString callInWords(const Judgement& judgement) {
    if (judgement.isWithheld) {
        return i18n("not called better, because it cuts off more people");
    }
    return judgement.call ? callTitle(nameIn(kCallNames, *judgement.call)) : i18n("not ranked");
}

QString whatWouldSettle(const StudyPlan& plan, const Judgement& judgement) {
    const Estimate& difference = *judgement.difference;
    if (difference.pairs < kLeastPairs) {
        return i18n("No call is made from fewer than %1 earthquakes, so run at least %2 more.", kLeastPairs,
                    *judgement.moreReplicates);
    }
    if (const std::optional<int> more = judgement.moreReplicates) {
        const int most = mostReplicatesToSettle(difference, plan.margin, *more);
        return i18n(
            "If the difference stays as it is, it would take about %1 more earthquakes. Adding just those makes "
            "a false call likelier, so run the study again with UNTIL_SETTLED and REPLICATES=%2.",
            *more, textOf(most));
    }
    return judgement.capped == difference.pairs
               ? i18n("In no earthquake do 95 % arrive, so raise DURATION or take another HEADLINE.")
               : i18n("It lies so near the margin that no number of earthquakes is likely to settle it.");
}

/// Adds nothing where there are too few replicates for a call, since the sentence has said so.
void addHeavyTail(const Estimate& difference, QStringList& parts) {
    if (difference.pairs >= kLeastPairs && hasHeavyTail(difference)) {
        parts.append(difference.skewness > 0
                         ? i18n("A few earthquakes lie far above the rest, so the true difference may lie above the "
                                "interval.")
                         : i18n("A few earthquakes lie far below the rest, so the true difference may lie below the "
                                "interval."));
    }
}

/// A mean number of people. A fraction matters only where they are few.
QString headCount(double people) {
    return people < 10 ? QLocale().toString(people, 'g', 2) : QLocale().toString(people, 'f', 0);
}

QString trappedInWords(double people) {
    if (people == 0) {
        return i18n("nobody is trapped");
    }
    return headCount(people) == headCount(1) ? i18n("on average one person is trapped")
                                             : i18n("on average %1 people are trapped", headCount(people));
}

/// Empty where the layouts differ in it, which takes a retrofit.
std::optional<double> trappedUnderAll(const StudyPlan& plan, const Verdict& verdict) {
    const std::optional<double> trapped = verdict.of(0, kTrapped).mean;
    for (std::size_t layout = 1; layout < plan.designs.size(); ++layout) {
        if (verdict.of(layout, kTrapped).mean != trapped) {
            return std::nullopt;
        }
    }
    return trapped;
}

/// The mean time hides these: it counts whoever is trapped as the duration, and whoever has no room as safe.
void addFates(const StudyPlan& plan, const Verdict& verdict, std::size_t layout, QStringList& parts) {
    if (const std::optional<double> time_s = verdict.of(layout, kMeanArrival).mean) {
        parts.append(i18n("Those who arrive take %1 s on average.", figure(*time_s)));
    }
    if (const std::optional<double> trapped = verdict.of(layout, kTrapped).mean;
        trapped && plan.headline != kTrapped && !trappedUnderAll(plan, verdict)) {
        parts.append(i18n("Under this layout, %1.", trappedInWords(*trapped)));
    }
    if (const double noRoom = verdict.of(layout, kNoRoom).mean.value_or(0); noRoom > 0 && plan.headline != kNoRoom) {
        parts.append(headCount(noRoom) == headCount(1)
                         ? i18n("On average one person finds no room at their site.")
                         : i18n("On average %1 people find no room at their site.", headCount(noRoom)));
    }
}

void addTrappedUnderAll(const StudyPlan& plan, const Conclusions& conclusions, Group group, QStringList& parts) {
    const Verdict& verdict = conclusions.verdicts.at(group);
    if (const std::optional<double> trapped = trappedUnderAll(plan, verdict); trapped && plan.headline != kTrapped) {
        parts.append(group.kind == PeopleKind::Everybody
                         ? i18n("Whatever the layout, %1.", trappedInWords(*trapped))
                         : i18n("In this group, whatever the layout, %1.", trappedInWords(*trapped)));
    }
}

void addGroup(const StudyPlan& plan, const Conclusions& conclusions, const GroupText& of, QStringList& lines) {
    for (const Judgement& judgement : conclusions.verdicts.at(of.group).judgements()) {
        if (judgement.measure != plan.headline || !judgement.difference) {
            continue;
        }
        const std::string& layout = plan.designs[judgement.design].name;
        const QString call = callInWords(judgement);
        const QString difference = differenceInWords(plan, *judgement.difference);
        const bool holds = judgement.call == conclusions.verdicts.at({}).of(judgement.design, plan.headline).call;
        const QString fate = judgement.call == Call::TooClose ? i18n("is open")
                             : holds                          ? i18n("holds")
                                                              : i18n("changes");
        QStringList parts{of.group.variant == Variant::None
                              ? i18n("For %1, \"%2\" is %3: %4.", i18n(of.phrase), layout, call, difference)
                              : i18n("With %1, the call on \"%2\" %3. It is %4: %5.", i18n(of.phrase), layout, fate,
                                     call, difference)};
        addHeavyTail(*judgement.difference, parts);
        addFates(plan, conclusions.verdicts.at(of.group), judgement.design, parts);
        if (judgement.design + 1 == plan.designs.size()) {
            addTrappedUnderAll(plan, conclusions, of.group, parts);
        }
        lines.append(parts.join(' '));
    }
}

/// Parking decides access far more often than the walk, so a difference in it is told whatever the headline is.
void addAccess(const StudyPlan& plan, const Verdict& verdict, QStringList& lines) {
    for (const Judgement& judgement : verdict.judgements()) {
        const bool isNews = judgement.call == Call::Better || judgement.call == Call::Worse;
        if (isNews && judgement.measure != plan.headline && !measureNamed(judgement.measure).needsCrowd) {
            lines.append(i18n("For access, \"%1\" is %2: %3.", plan.designs[judgement.design].name,
                              callInWords(judgement),
                              differenceInWords({.headline = std::string(judgement.measure)}, *judgement.difference)));
        }
    }
}

void addUnfinished(const StudyPlan& plan, const Conclusions& conclusions, QStringList& lines) {
    for (std::size_t layout = 0; layout < plan.designs.size(); ++layout) {
        if (const double share_pct = conclusions.designs[layout].unfinished_pct; share_pct >= kManyUnfinished_pct) {
            lines.append(i18n("Under \"%1\", %2 % are still on the way when the run ends, which can hide a "
                              "difference. Raise DURATION.",
                              plan.designs[layout].name, figure(share_pct)));
        }
    }
}

QString termsInWords(const StudyPlan& plan, std::size_t replicates) {
    const QString terms =
        i18n("Paired earthquakes: %1. A difference counts beyond %2.", replicates, amount(plan.margin, plan));
    return plan.headline == kMeanTime
               ? i18n("%1 Whoever does not arrive counts as %2 s: the trapped, the cut off, and any still on the way.",
                      terms, plan.settings.crowd.duration_s)
               : terms;
}

QString stoppingInWords(const Stopping& stopping, std::size_t replicates) {
    const QString end =
        replicates < stopping.mostReplicates
            ? i18n("The study stopped itself after %1 of at most %2 earthquakes, with its calls settled.", replicates,
                   stopping.mostReplicates)
            : i18n("The study could have stopped itself, but took all %1 earthquakes.", replicates);
    return i18n("%1 The intervals are widened to allow for that.", end);
}

QString whatMayBeMissed(std::size_t replicates) {
    const QString missed = i18n("What happens in under %1 % of earthquakes may be in none of these.",
                                std::ceil(100 * rarestShareSeen(replicates)));
    return std::cmp_less(replicates, kEnoughEarthquakes)
               ? i18n("%1 Run at least %2 before you act.", missed, kEnoughEarthquakes)
               : missed;
}

void addLimits(const StudyPlan& plan, std::size_t replicates, QStringList& lines) {
    QStringList exact;
    for (const Design& layout : plan.designs) {
        if (layout.hasExactCars() && std::ranges::count(layout.stalls, 1.0, &Stall::chance) > 0) {
            exact.append('"' + textOf(layout.name) + '"');
        }
    }
    if (!exact.isEmpty()) {
        lines.append(i18n("The verdict holds for these exact cars of %1. To judge a policy, give them a p_parked "
                          "under 1, as parking does with EVERY_BAY.",
                          exact.join(", ")));
    }
    lines.append(whatMayBeMissed(replicates));
    lines.append(limitsInWords(plan.scene));
}

QString sentenceOn(const StudyPlan& plan, const Verdict& verdict, std::size_t layout) {
    const Judgement& judgement = verdict.of(layout, plan.headline);
    const std::string& name = plan.designs[layout].name;
    if (!judgement.mean && !measureNamed(plan.headline).needsCrowd) {
        return i18n("For \"%1\", %2 is not known, because no vehicle can enter or no building is left standing.", name,
                    titleOf(plan));
    }
    if (!judgement.mean) {
        return i18n("For \"%1\", %2 is not known, because nobody arrives under every layout.", name, titleOf(plan));
    }
    if (!judgement.difference) {
        return i18n("Under the baseline, \"%1\", %2 is %3.", name, titleOf(plan), amount(*judgement.mean, plan, false));
    }
    QStringList parts{i18n("Against the baseline, \"%1\" is %2: %3.", name, callInWords(judgement),
                           differenceInWords(plan, *judgement.difference))};
    if (judgement.call == Call::TooClose && !judgement.isWithheld) {
        parts.append(whatWouldSettle(plan, judgement));
    } else if (std::cmp_less(judgement.difference->pairs, kEnoughEarthquakes)) {
        parts.append(i18n("That rests on only %1 earthquakes.", judgement.difference->pairs));
    }
    addHeavyTail(*judgement.difference, parts);
    if (const std::optional<Estimate>& more = verdict.of(layout, kCutOff).difference;
        more && more->mean > 0 && plan.headline != kCutOff) {
        parts.append(i18n("On average it cuts off %1 more people.", figure(more->mean)));
    }
    return parts.join(' ');
}

/// As "3 of 30 earthquakes", for each layout where they differ. Empty where it is every run.
QString howOften(const StudyPlan& plan, const NoticeTally& tally, std::size_t replicates) {
    const auto [least, most] = std::ranges::minmax(tally.replicates);
    if (least == most) {
        return std::cmp_equal(most, replicates) ? QString() : i18n("%1 of %2 earthquakes", most, replicates);
    }
    QStringList parts;
    for (std::size_t layout = 0; layout < plan.designs.size(); ++layout) {
        parts.append(
            i18n("%1 of %2 earthquakes under \"%3\"", tally.replicates[layout], replicates, plan.designs[layout].name));
    }
    return parts.join(", ");
}

} // namespace

QString figure(double value) {
    // A minus before nothing but noughts would puzzle.
    value = value < 0 && value > -0.005 ? 0 : value;
    return QLocale().toString(value, 'f', value != 0 && std::abs(value) < 0.095 ? 2 : 1);
}

QString limitsInWords(const Scene& scene) {
    return i18n("The intervals cover chance, not the model's error. %1",
                sentenceOnOmissions(notModelled(!scene.terrain.levels_m.empty())));
}

QStringList noticesInWords(const StudyPlan& plan, const Conclusions& conclusions, std::size_t replicates, Vec2 origin) {
    QStringList lines;
    for (const NoticeTally& tally : conclusions.notices) {
        QStringList parts{inWords(tally.worst, origin)};
        if (const QString often = howOften(plan, tally, replicates); !often.isEmpty()) {
            parts.append(i18n("That happens in %1.", often));
        } else if (!tally.worst.subject.empty() || tally.figuresVary) {
            parts.append(i18n("That happens in every earthquake."));
        }
        if (tally.figuresVary) {
            parts.append(i18n("The figures are of the worst."));
        }
        lines.append(parts.join(' '));
    }
    return lines;
}

QStringList verdictInWords(const StudyPlan& plan, const Conclusions& conclusions, std::size_t replicates) {
    QStringList lines;
    for (std::size_t layout = 0; layout < plan.designs.size(); ++layout) {
        const Verdict& verdict = conclusions.verdicts.at({});
        QStringList parts{sentenceOn(plan, verdict, layout)};
        addFates(plan, verdict, layout, parts);
        lines.append(parts.join(' '));
    }
    addTrappedUnderAll(plan, conclusions, {}, lines);
    addAccess(plan, conclusions.verdicts.at({}), lines);
    for (const GroupText& of : std::span(kGroupTexts).subspan(1)) {
        if (conclusions.verdicts.contains(of.group)) {
            addGroup(plan, conclusions, of, lines);
        }
    }
    lines.append(termsInWords(plan, replicates));
    if (plan.stopping.isOn && looksUpTo(plan.stopping.mostReplicates).size() > 1) {
        lines.append(stoppingInWords(plan.stopping, replicates));
    }
    addUnfinished(plan, conclusions, lines);
    const bool hasCrowd = conclusions.verdicts.at({}).of(0, kMeanTime).mean.has_value();
    if (const PopulationSettings& people = plan.settings.population;
        hasCrowd && people.slowShare + people.wheelchairShare == 0) {
        lines.append(i18n("Nobody walks slowly or uses a wheelchair. SLOW_SHARE and WHEELCHAIR_SHARE add them."));
    }
    addLimits(plan, replicates, lines);
    return lines;
}

} // namespace clearway
