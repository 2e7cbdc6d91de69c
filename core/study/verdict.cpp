#include "core/study/verdict.h"

namespace clearway {
namespace {

/// One measure of one group, in the replicates in which every layout has it.
class Series {
public:
    Series(const StudyPlan& plan, std::span<const Replicate> replicates, Group group, Measure measure)
        : capped_(plan.layouts.size()) {
        for (const Replicate& replicate : replicates) {
            std::vector<double> row;
            for (std::size_t layout = 0; layout < replicate.layouts.size(); ++layout) {
                const Scores& scores = replicate.layouts[layout][group];
                if (scores[measure]) {
                    row.push_back(*scores[measure]);
                } else if (measure == Measure::NearlyAllTime && scores.people > 0) {
                    // To leave the replicate out would hide a layout's worst days.
                    row.push_back(plan.settings.crowd.duration_s);
                    ++capped_[layout];
                }
            }
            if (row.size() == replicate.layouts.size()) {
                rows_.push_back(std::move(row));
                replicates_.push_back(&replicate);
            }
        }
    }

    [[nodiscard]] bool isEmpty() const { return rows_.empty(); }
    [[nodiscard]] int capped(std::size_t layout) const { return capped_[layout]; }
    [[nodiscard]] bool isAlwaysCapped(std::size_t layout) const { return capped_[layout] == std::ssize(rows_); }

    [[nodiscard]] double mean(std::size_t layout) const {
        double sum = 0;
        for (const std::vector<double>& row : rows_) {
            sum += row[layout];
        }
        return sum / static_cast<double>(rows_.size());
    }

    [[nodiscard]] Estimate difference(std::size_t layout) const {
        std::vector<double> differences;
        differences.reserve(rows_.size());
        for (const std::vector<double>& row : rows_) {
            differences.push_back(row[layout] - row.front());
        }
        return estimateOf(differences, static_cast<int>(capped_.size()) - 1);
    }

    [[nodiscard]] double wins_pct(std::size_t layout, Goal goal) const {
        double wins = 0;
        for (const std::vector<double>& row : rows_) {
            const double best = goal == Goal::Lower ? std::ranges::min(row) : std::ranges::max(row);
            wins += row[layout] == best ? 1 / static_cast<double>(std::ranges::count(row, best)) : 0;
        }
        return 100 * wins / static_cast<double>(rows_.size());
    }

    /// Null where the series is empty.
    [[nodiscard]] const Replicate* nearestToMeans() const {
        std::vector<double> gaps(rows_.size());
        for (std::size_t layout = 0; layout < capped_.size() && !isEmpty(); ++layout) {
            const double centre = mean(layout);
            for (std::size_t row = 0; row < rows_.size(); ++row) {
                gaps[row] += (rows_[row][layout] - centre) * (rows_[row][layout] - centre);
            }
        }
        return isEmpty() ? nullptr
                         : replicates_[static_cast<std::size_t>(std::ranges::min_element(gaps) - gaps.begin())];
    }

private:
    /// A value for each layout.
    std::vector<std::vector<double>> rows_;
    std::vector<const Replicate*> replicates_;
    std::vector<int> capped_;
};

Judgement judge(const Series& series, std::size_t layout, const MeasureRule& rule, bool cutsOffMore) {
    Judgement judgement{.layout = layout, .measure = rule.measure, .capped = series.capped(layout)};
    if (series.isEmpty()) {
        return judgement;
    }
    judgement.mean = series.mean(layout);
    judgement.difference = layout > 0 ? std::optional(series.difference(layout)) : std::nullopt;
    if (rule.goal == Goal::Neither) {
        return judgement;
    }
    judgement.margin = rule.margin;
    judgement.wins_pct = series.wins_pct(layout, rule.goal);
    if (judgement.difference) {
        const Call call = callOf(*judgement.difference, rule.margin, rule.goal);
        const bool isUnknown = series.isAlwaysCapped(0) && series.isAlwaysCapped(layout);
        judgement.isWithheld = call == Call::Better && cutsOffMore;
        judgement.call = judgement.isWithheld || isUnknown ? Call::TooClose : call;
        judgement.moreReplicates = pairsToSettle(*judgement.difference, rule.margin);
    }
    return judgement;
}

/// In all replicates together.
bool cutsOffMore(std::span<const Replicate> replicates, std::size_t layout, Group group) {
    double more = 0;
    for (const Replicate& replicate : replicates) {
        more += replicate.layouts[layout][group][Measure::CutOff].value_or(0) -
                replicate.layouts.front()[group][Measure::CutOff].value_or(0);
    }
    return more > 0;
}

} // namespace

Verdict::Verdict(const StudyPlan& plan, std::span<const Replicate> replicates, Group group) {
    if (Series(plan, replicates, group, Measure::MeanTime).isEmpty()) {
        return;
    }
    for (MeasureRule rule : kMeasures) {
        rule.margin = rule.measure == plan.headline ? plan.margin : rule.margin;
        const Series series(plan, replicates, group, rule.measure);
        for (std::size_t layout = 0; layout < plan.layouts.size(); ++layout) {
            const bool strands =
                cutsOffMore(replicates, layout, group) || cutsOffMore(replicates, layout, Group::Everybody);
            judgements_.push_back(judge(series, layout, rule, strands));
        }
    }
    std::ranges::stable_sort(judgements_, {}, &Judgement::layout);
}

const Replicate& typicalReplicate(const StudyPlan& plan, std::span<const Replicate> replicates) {
    const Replicate* nearest = Series(plan, replicates, Group::Everybody, plan.headline).nearestToMeans();
    return nearest != nullptr ? *nearest : replicates.front();
}

} // namespace clearway
