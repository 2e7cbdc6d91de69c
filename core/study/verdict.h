#pragma once

#include "core/study/comparison.h"

namespace clearway {

/// One layout by one measure, over all replicates.
struct Judgement {
    std::size_t layout = 0;
    Measure measure = Measure::MeanTime;
    /// Empty where no replicate has the measure.
    std::optional<double> mean;
    /// From the baseline. Empty for the baseline itself.
    std::optional<Estimate> difference;
    /// These three are empty for a measure that does not rank, and the call also for the baseline.
    std::optional<double> margin;
    std::optional<Call> call;
    /// The share of replicates in which no layout did better. Layouts that tie share the win.
    std::optional<double> wins_pct;
    /// For a call that is too close, where more replicates would settle it.
    std::optional<int> moreReplicates;
    /// The call would be Better, but the layout cuts off more people.
    bool isWithheld = false;
    /// Replicates in which 95 % never arrived, and whose time counts as the duration.
    int capped = 0;
};

/// Of one group. Empty where it had nobody in any replicate.
class Verdict {
public:
    Verdict(const StudyPlan& plan, std::span<const Replicate> replicates, Group group = Group::Everybody);

    /// By layout, then by measure.
    [[nodiscard]] const std::vector<Judgement>& judgements() const { return judgements_; }
    [[nodiscard]] const Judgement& of(std::size_t layout, Measure measure) const {
        return judgements_.at(layout * kMeasures.size() + static_cast<std::size_t>(measure));
    }

private:
    std::vector<Judgement> judgements_;
};

/// The one whose headline lies nearest to its mean, over all layouts. There must be a replicate.
const Replicate& typicalReplicate(const StudyPlan& plan, std::span<const Replicate> replicates);

} // namespace clearway
