#include "plugin/present/sentences.h"

#include "core/study/arrivals.h"
#include "plugin/base/text.h"
#include "plugin/comparison/names.h"

#include <QLocale>

#include <utility>

namespace clearway {
namespace {

/// With so many still on the way at the end, the times no longer show all of a difference.
constexpr double kManyUnfinished_pct = 1;
/// With fewer, a rare earthquake that matters is easily missed, and the interval is then too narrow.
constexpr std::size_t kFewReplicates = 20;

QString titleOf(const StudyPlan& plan) {
    const QStringList titles{i18n("the share who arrive within %1 s", plan.deadline_s),
                             i18n("the number of people cut off"),
                             i18n("the mean time to arrive"),
                             i18n("the time until 95 % have arrived"),
                             i18n("the mean time within reach of a facade"),
                             i18n("the mean time in the carriageway")};
    return titles.value(static_cast<int>(plan.headline));
}

QString amount(double value, Measure measure) {
    if (measure == Measure::OnTime) {
        return i18n("%1 points", figure(value));
    }
    return measure == Measure::CutOff ? figure(value) : i18n("%1 s", figure(value));
}

QString withSign(double value) {
    return (value > 0 ? "+" : "") + figure(value);
}

QString differenceInWords(const StudyPlan& plan, const Estimate& difference) {
    const QString size = amount(std::abs(difference.mean), plan.headline);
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
    const QStringList words{i18n("equivalent"), i18n("better"), i18n("worse"), i18n("too close to call")};
    return judgement.call ? words.at(static_cast<int>(*judgement.call)) : i18n("not ranked");
}

QString whatWouldSettle(const Judgement& judgement) {
    if (judgement.moreReplicates) {
        return i18n("More replicates would settle it if the difference stays as it is: about %1.",
                    *judgement.moreReplicates);
    }
    if (!judgement.difference->halfWidth) {
        return i18n("One replicate gives no interval.");
    }
    return judgement.capped == judgement.difference->pairs
               ? i18n("In no replicate do 95 % arrive, so raise DURATION or take another HEADLINE.")
               : i18n("It lies so near the margin that no number of replicates is likely to settle it.");
}

void addGroup(const StudyPlan& plan, std::span<const Replicate> replicates, Group group, const QString& whom,
              QStringList& lines) {
    const Verdict verdict(plan, replicates, group);
    for (const Judgement& judgement : verdict.judgements()) {
        if (judgement.measure == plan.headline && judgement.difference) {
            lines.append(i18n("For %1, \"%2\" is %3: %4.", whom, plan.layouts[judgement.layout].name,
                              callInWords(judgement), differenceInWords(plan, *judgement.difference)));
        }
    }
}

/// `how` says what was changed for the group's runs.
void addRetrial(const StudyPlan& plan, std::span<const Replicate> replicates, const Verdict& verdict, Group group,
                const QString& how, QStringList& lines) {
    const Verdict retrial(plan, replicates, group);
    for (const Judgement& judgement : retrial.judgements()) {
        if (judgement.measure == plan.headline && judgement.difference) {
            const std::optional<Call> before = verdict.of(judgement.layout, plan.headline).call;
            const QString fate = judgement.call == Call::TooClose ? i18n("is open")
                                 : judgement.call == before       ? i18n("holds")
                                                                  : i18n("changes");
            lines.append(i18n("With %1, the call on \"%2\" %3. It is %4: %5.", how, plan.layouts[judgement.layout].name,
                              fate, callInWords(judgement), differenceInWords(plan, *judgement.difference)));
        }
    }
}

void addUnfinished(const StudyPlan& plan, std::span<const Replicate> replicates, QStringList& lines) {
    for (std::size_t layout = 0; layout < plan.layouts.size(); ++layout) {
        if (const double share_pct = unfinished_pct(replicates, layout); share_pct >= kManyUnfinished_pct) {
            lines.append(i18n("Under \"%1\", %2 % are still on the way when the run ends, which can hide a "
                              "difference. Raise DURATION.",
                              plan.layouts[layout].name, figure(share_pct)));
        }
    }
}

QString termsInWords(const StudyPlan& plan, std::size_t replicates) {
    const QString terms =
        i18n("Paired replicates: %1. A difference counts beyond %2.", replicates, amount(plan.margin, plan.headline));
    return plan.headline == Measure::MeanTime
               ? i18n("%1 Whoever does not arrive counts as %2 s.", terms, plan.settings.crowd.duration_s)
               : terms;
}

QString whatMayBeMissed(std::size_t replicates) {
    const QString missed = i18n("What happens in under %1 % of earthquakes may be in none of these replicates.",
                                std::ceil(100 * rarestShareSeen(replicates)));
    return replicates < kFewReplicates ? i18n("%1 Run at least %2 before you act.", missed, kFewReplicates) : missed;
}

void addLimits(const StudyPlan& plan, std::size_t replicates, QStringList& lines) {
    QStringList exact;
    for (const Layout& layout : plan.layouts) {
        if (!layout.stalls.empty() && hasExactCars(layout)) {
            exact.append('"' + textOf(layout.name) + '"');
        }
    }
    if (!exact.isEmpty()) {
        lines.append(i18n("The verdict holds for these exact cars of %1. To judge a policy, give them a p_parked "
                          "under 1, as parking does with EVERY_BAY.",
                          exact.join(", ")));
    }
    lines.append(whatMayBeMissed(replicates));
    lines.append(limitsInWords());
}

} // namespace

QString figure(double value) {
    return QLocale().toString(value, 'f', value != 0 && std::abs(value) < 0.095 ? 2 : 1);
}

QString limitsInWords() {
    return i18n("The intervals cover chance, not the model's error. Casualties, aftershocks, fire, slopes and moving "
                "traffic are not modelled.");
}

QString sentenceOn(const StudyPlan& plan, const Verdict& verdict, std::size_t layout) {
    const Judgement& judgement = verdict.of(layout, plan.headline);
    const std::string& name = plan.layouts[layout].name;
    if (!judgement.mean) {
        return i18n("For \"%1\", %2 is not known, because nobody arrives under every layout.", name, titleOf(plan));
    }
    if (!judgement.difference) {
        return i18n("Under the baseline, \"%1\", %2 is %3.", name, titleOf(plan),
                    plan.headline == Measure::OnTime ? i18n("%1 %", figure(*judgement.mean))
                                                     : amount(*judgement.mean, plan.headline));
    }
    QStringList parts{i18n("Against the baseline, \"%1\" is %2: %3.", name, callInWords(judgement),
                           differenceInWords(plan, *judgement.difference))};
    if (judgement.call == Call::TooClose && !judgement.isWithheld) {
        parts.append(whatWouldSettle(judgement));
    } else if (std::cmp_less(judgement.difference->pairs, kFewReplicates)) {
        parts.append(i18n("That rests on only %1 replicates.", judgement.difference->pairs));
    }
    if (const double more = verdict.of(layout, Measure::CutOff).difference->mean;
        more > 0 && plan.headline != Measure::CutOff) {
        parts.append(i18n("On average it cuts off %1 more people.", figure(more)));
    }
    return parts.join(' ');
}

QStringList verdictInWords(const StudyPlan& plan, std::span<const Replicate> replicates) {
    const Verdict verdict(plan, replicates);
    QStringList lines;
    for (std::size_t layout = 0; layout < plan.layouts.size(); ++layout) {
        lines.append(sentenceOn(plan, verdict, layout));
    }
    addGroup(plan, replicates, Group::Slow, i18n("slow walkers"), lines);
    addGroup(plan, replicates, Group::Wheelchair, i18n("wheelchair users"), lines);
    addRetrial(plan, replicates, verdict, Group::Doubled, i18n("twice the people"), lines);
    for (const auto& [group, crowd] : modelsToTry(plan.otherModels, plan.settings.crowd)) {
        const QString choice = crowd.routing != plan.settings.crowd.routing ? "ROUTING=" : "STEERING=";
        addRetrial(plan, replicates, verdict, group, choice + nameIn(kGroupNames, group), lines);
    }
    lines.append(termsInWords(plan, replicates.size()));
    addUnfinished(plan, replicates, lines);
    if (const PopulationSettings& people = plan.settings.population; people.slowShare + people.wheelchairShare == 0) {
        lines.append(i18n("Nobody walks slowly or uses a wheelchair. SLOW_SHARE and WHEELCHAIR_SHARE add them."));
    }
    addLimits(plan, replicates.size(), lines);
    return lines;
}

} // namespace clearway
