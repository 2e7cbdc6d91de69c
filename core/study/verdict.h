#pragma once

#include "core/study/comparison.h"
#include "core/study/paired.h"

namespace clearway {

/// One design by one measure, over all replicates.
struct Judgement {
    std::size_t design = 0;
    std::string_view measure;
    /// Empty where no replicate has the measure.
    std::optional<double> mean;
    /// The difference from the baseline. Empty for the baseline itself.
    std::optional<Estimate> difference;
    /// The margin, the call and the wins are empty for a measure that does not rank. The baseline has no call.
    std::optional<double> margin;
    std::optional<Call> call;
    /// The share of replicates in which no design did better. Designs that tie share the win.
    std::optional<double> wins_pct;
    /// For a call that is too close, where more replicates would settle it.
    std::optional<int> moreReplicates;
    /// The call would be Better, but the design cuts off more people.
    bool isWithheld = false;
    /// More replicates are unlikely to change the call, so a study that stops itself need not go on for it.
    bool isSettled = false;
    /// Replicates in which 95 % never arrived, and whose time counts as the duration.
    int capped = 0;
};

/// The judgements of all designs for one group of people. Empty where no replicate has any measure of it.
class Verdict {
public:
    Verdict(const StudyPlan& plan, std::span<const ReplicateRecord> replicates, Group group = {});

    /// By design, then by measure.
    [[nodiscard]] const std::vector<Judgement>& judgements() const { return judgements_; }
    /// The verdict must not be empty, and the measure must exist.
    [[nodiscard]] const Judgement& of(std::size_t design, std::string_view measure) const;

private:
    std::vector<Judgement> judgements_;
};

/// Whether the headline of every design is settled, for everybody. Ask only at a look of the plan's stopping rule.
bool isSettled(const StudyPlan& plan, std::span<const ReplicateRecord> replicates);

/// The one whose headline lies nearest to its mean, over all designs. There must be a replicate.
const ReplicateRecord& typicalReplicate(const StudyPlan& plan, std::span<const ReplicateRecord> replicates);

} // namespace clearway
