#include "plugin/present/kerb_sentences.h"

#include "plugin/present/sentences.h"
#include "plugin/schema/measure_texts.h"

namespace clearway {
namespace {

constexpr std::size_t kMostStreetsNamed = 5;
constexpr double kLeastTold_pct = 0.05;

QString amount(double value, const KerbStudy& study) {
    return i18n("%1 %2", figure(value), i18n(measureText(study.settings.goal).unit.ofChange));
}

QString inWords(const Estimate& gain, const KerbStudy& study) {
    return i18n("%1 (95 % interval %2 to %3)", amount(gain.mean, study), figure(gain.low().value_or(0)),
                figure(gain.high().value_or(0)));
}

QString whyNothingWasFound(const KerbStudy& study) {
    if (const Estimate& all = study.findings.allCars; all.mean == 0 && all.deviation == 0) {
        return i18n("No proposal: parking makes no difference in any of these earthquakes.");
    }
    if (callOf(study.findings.allCars, study.settings.margin, Goal::Higher) == Call::Equivalent) {
        return i18n("No proposal: parking makes no difference here that is over %1.",
                    amount(study.settings.margin, study));
    }
    return study.settings.goal == kMeanTime
               ? i18n("No proposal: no stretch within MOST_BAYS causes a delay that matters and is more than chance.")
               : i18n("No proposal: every route that is worth clearing takes more bays than MOST_BAYS, which is %1.",
                      study.settings.mostStalls);
}

QString proposalInWords(const KerbStudy& study) {
    const KerbFindings& findings = study.findings;
    if (findings.steps.empty()) {
        return whyNothingWasFound(study);
    }
    const Estimate& estimate = findings.steps.back().gain;
    const QString gain =
        study.settings.goal == kMeanTime
            ? i18n("on fresh earthquakes, clearing %1 of the %2 bays saves %3", study.chosenBays(),
                   study.layout.stalls.size(), inWords(estimate, study))
            : i18n("on fresh earthquakes, clearing %1 of the %2 bays in use raises %3 by %4", study.chosenBays(),
                   study.layout.stalls.size(), i18n(measureText(study.settings.goal).phrase), inWords(estimate, study));
    if (findings.proposal) {
        return i18n("Proposal: %1.", gain);
    }
    if (estimate.pairs < kLeastPairs) {
        return i18n("No proposal: %1, but it takes %2 earthquakes to confirm a gain. Raise REPLICATES.", gain,
                    kLeastPairs);
    }
    return findings.cutsOffMore ? i18n("No proposal: %1, but cuts off more people.", gain)
                                : i18n("No proposal: %1, which does not confirm a gain beyond %2.", gain,
                                       amount(study.settings.margin, study));
}

/// With all the blocks of one name together, in the order in which they first come.
QString streetsInWords(const KerbStudy& study) {
    std::vector<std::pair<QString, std::size_t>> streets;
    for (const KerbChange& change : changesOf(study.findings)) {
        const QString name = study.streetOf(change.side, change.stalls);
        const auto known = std::ranges::find(streets, name, &std::pair<QString, std::size_t>::first);
        (known != streets.end() ? *known : streets.emplace_back(name, 0)).second += change.stalls.size();
    }
    QStringList parts;
    for (const auto& [name, bays] : std::span(streets).first(std::min(streets.size(), kMostStreetsNamed))) {
        parts.append(i18n("%1 (%2)", name, bays));
    }
    return streets.size() > kMostStreetsNamed
               ? i18n("The first streets to change, with their bays: %1. The table of changes names %2 more streets.",
                      parts.join("; "), streets.size() - kMostStreetsNamed)
               : i18n("The streets to change, with their bays: %1.", parts.join("; "));
}

/// What parking costs, beside what else does.
QStringList causesInWords(const KerbStudy& study) {
    const KerbFindings& findings = study.findings;
    if (study.settings.goal == kMeanTime) {
        return {i18n("All the cars together add %1 to the mean time to arrive.", inWords(findings.allCars, study)),
                i18n("The worst of the %1 stretches adds %2.", findings.kerbs.size(),
                     inWords(*findings.kerbs.front().delay_s, study))};
    }
    const double best_pct = findings.atBest.value_or(0);
    QStringList lines{i18n("As parked, %1 is %2 %. Clearing every bay would add %3.",
                           i18n(measureText(study.settings.goal).phrase), figure(findings.asParked),
                           inWords(findings.allCars, study))};
    if (const double rubble_pct = best_pct - findings.asParked - findings.allCars.mean; rubble_pct >= kLeastTold_pct) {
        lines.append(i18n("Rubble takes another %1, which clearing bays cannot win back.", amount(rubble_pct, study)));
    }
    if (100 - best_pct >= kLeastTold_pct) {
        lines.append(i18n("Even with no car and no earthquake, %1 % is shut off by the streets, walls and furniture.",
                          figure(100 - best_pct)));
    }
    return lines;
}

} // namespace

QString findingsInWords(const KerbStudy& study) {
    QStringList lines{proposalInWords(study)};
    if (study.findings.proposal) {
        lines.append(streetsInWords(study));
    }
    lines += causesInWords(study);
    if (study.layout.hasExactCars()) {
        lines.append(i18n("This holds for these exact cars. To judge a policy, give them a p_parked under 1."));
    }
    lines.append(limitsInWords(study.scene));
    return lines.join('\n');
}

} // namespace clearway
