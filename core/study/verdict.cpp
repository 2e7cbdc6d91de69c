#include "core/study/verdict.h"

#include "core/base/ranges.h"
#include "core/study/stopping.h"

namespace clearway {
namespace {

double errorRateOf(const Stopping& stopping, std::size_t replicates) {
    return stopping.mostReplicates > 0 ? errorRateAt(replicates, stopping.mostReplicates) : kErrorRate;
}

/// One measure of one group, in the replicates in which every design has it.
class Series {
public:
    Series(const StudyPlan& plan, std::span<const ReplicateRecord> replicates, Group group, const Measure& measure)
        : capped_(plan.designs.size()), errorRate_(errorRateOf(plan.stopping, replicates.size())) {
        for (const ReplicateRecord& replicate : replicates) {
            std::vector<double> row;
            for (std::size_t design = 0; design < replicate.designs.size(); ++design) {
                const Summary& summary = replicate.designs[design].of(group);
                if (const std::optional<double> value = summary[measure.name]) {
                    row.push_back(*value);
                } else if (measure.isCappedAtDuration && summary.people > 0) {
                    row.push_back(plan.settings.crowd.duration_s);
                    ++capped_[design];
                }
            }
            if (row.size() == replicate.designs.size()) {
                rows_.push_back(std::move(row));
                replicates_.push_back(&replicate);
            }
        }
    }

    [[nodiscard]] bool isEmpty() const { return rows_.empty(); }
    [[nodiscard]] int capped(std::size_t design) const { return capped_[design]; }
    [[nodiscard]] bool isAlwaysCapped(std::size_t design) const { return capped_[design] == std::ssize(rows_); }

    [[nodiscard]] double mean(std::size_t design) const {
        return sumOf(rows_, [design](const auto& row) { return row[design]; }) / static_cast<double>(rows_.size());
    }

    [[nodiscard]] Estimate difference(std::size_t design) const {
        const auto differences = transformed(rows_, [design](const auto& row) { return row[design] - row.front(); });
        return estimateOf(differences, static_cast<int>(capped_.size()) - 1, errorRate_);
    }

    [[nodiscard]] double wins_pct(std::size_t design, Goal goal) const {
        double wins = 0;
        for (const std::vector<double>& row : rows_) {
            const double best = goal == Goal::Lower ? std::ranges::min(row) : std::ranges::max(row);
            wins += row[design] == best ? 1 / static_cast<double>(std::ranges::count(row, best)) : 0;
        }
        return 100 * wins / static_cast<double>(rows_.size());
    }

    /// Null where the series is empty.
    [[nodiscard]] const ReplicateRecord* nearestToMeans() const {
        std::vector<double> gaps(rows_.size());
        for (std::size_t design = 0; design < capped_.size() && !isEmpty(); ++design) {
            const double centre = mean(design);
            for (std::size_t row = 0; row < rows_.size(); ++row) {
                gaps[row] += (rows_[row][design] - centre) * (rows_[row][design] - centre);
            }
        }
        return isEmpty() ? nullptr
                         : replicates_[static_cast<std::size_t>(std::ranges::min_element(gaps) - gaps.begin())];
    }

private:
    /// A value for each design.
    std::vector<std::vector<double>> rows_;
    std::vector<const ReplicateRecord*> replicates_;
    std::vector<int> capped_;
    double errorRate_;
};

/// What the people whom a design cuts off say against calling it better. A later one is the stronger.
enum class Veto : std::uint8_t { None, WithinChance, BeyondChance };

Veto vetoOn(const Series& cutOff, std::size_t design) {
    if (cutOff.isEmpty()) {
        return Veto::None;
    }
    const Estimate more = cutOff.difference(design);
    if (!cutsOffMore(more)) {
        return Veto::None;
    }
    return more.low().value_or(0) > 0 ? Veto::BeyondChance : Veto::WithinChance;
}

Judgement judge(const Series& series, std::size_t design, const Measure& rule, Veto veto) {
    Judgement judgement{.design = design, .measure = rule.name, .capped = series.capped(design)};
    if (series.isEmpty()) {
        return judgement;
    }
    judgement.mean = series.mean(design);
    judgement.difference = design > 0 ? std::optional(series.difference(design)) : std::nullopt;
    if (rule.goal == Goal::Neither) {
        return judgement;
    }
    judgement.margin = rule.margin;
    judgement.wins_pct = series.wins_pct(design, rule.goal);
    if (judgement.difference) {
        const Call call = callOf(*judgement.difference, rule.margin, rule.goal);
        const bool isUnknown = series.isAlwaysCapped(0) && series.isAlwaysCapped(design);
        judgement.isWithheld = call == Call::Better && veto != Veto::None;
        judgement.call = judgement.isWithheld || isUnknown ? Call::TooClose : call;
        judgement.moreReplicates = pairsToSettle(*judgement.difference, rule.margin);
        const bool mayBeLifted = judgement.isWithheld && veto == Veto::WithinChance;
        judgement.isSettled = !isUnknown && !mayBeLifted && isClearOfMargin(*judgement.difference, rule.margin);
    }
    return judgement;
}

} // namespace

Verdict::Verdict(const StudyPlan& plan, std::span<const ReplicateRecord> replicates, Group group) {
    const Series cutOffOfGroup(plan, replicates, group, measureNamed(kCutOff));
    const Series cutOffOfAll(plan, replicates, {}, measureNamed(kCutOff));
    std::vector<Veto> vetoes;
    vetoes.reserve(plan.designs.size());
    for (std::size_t design = 0; design < plan.designs.size(); ++design) {
        vetoes.push_back(std::max(vetoOn(cutOffOfGroup, design), vetoOn(cutOffOfAll, design)));
    }
    for (Measure rule : measures()) {
        rule.margin = rule.name == plan.headline ? plan.margin : rule.margin;
        const Series series(plan, replicates, group, rule);
        for (std::size_t design = 0; design < plan.designs.size(); ++design) {
            judgements_.push_back(judge(series, design, rule, vetoes[design]));
        }
    }
    if (std::ranges::none_of(judgements_, [](const Judgement& it) { return it.mean.has_value(); })) {
        judgements_.clear();
    }
    std::ranges::stable_sort(judgements_, {}, &Judgement::design);
}

const Judgement& Verdict::of(std::size_t design, std::string_view measure) const {
    return *std::ranges::find_if(judgements_,
                                 [&](const Judgement& it) { return it.design == design && it.measure == measure; });
}

bool isSettled(const StudyPlan& plan, std::span<const ReplicateRecord> replicates) {
    const Verdict verdict(plan, replicates);
    const auto isOpen = [&plan](const Judgement& it) {
        return it.design > 0 && it.measure == plan.headline && !it.isSettled;
    };
    return !verdict.judgements().empty() && std::ranges::none_of(verdict.judgements(), isOpen);
}

const ReplicateRecord& typicalReplicate(const StudyPlan& plan, std::span<const ReplicateRecord> replicates) {
    const ReplicateRecord* nearest = Series(plan, replicates, {}, measureNamed(plan.headline)).nearestToMeans();
    return nearest != nullptr ? *nearest : replicates.front();
}

} // namespace clearway
