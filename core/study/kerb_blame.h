#pragma once

#include "core/geometry/cell_index.h"
#include "core/replicate/run.h"
#include "core/study/kerb_sides.h"

namespace clearway {

/// Whoever does not arrive counts as taking the whole duration.
inline double timeTaken_s(const Journey& journey, double duration_s) {
    return journey.end_s.value_or(duration_s);
}

/// Guesses, from two runs, which stretches cause the delay. It only chooses those that are worth a trial.
/// Threads may share it.
class KerbBlame {
public:
    KerbBlame(std::span<const Stall> stalls, std::span<const Bays> stretches);

    /// For each stretch, in seconds to a person: the time that its cars add to the queues beside it, and a share of
    /// the delay of all who would have walked where they stand. The second finds cars that force a detour.
    [[nodiscard]] std::vector<double> of(const RunResult& withCars, const RunResult& withNone, double duration_s,
                                         const Progress& progress) const;

private:
    struct Contact {
        std::size_t stretch = 0;
        double gap_m = 0;
    };

    /// The nearest stretch, where it is near enough to have caused a queue.
    [[nodiscard]] std::optional<Contact> nearest(Vec2 point) const;

    std::span<const Stall> stalls_;
    std::size_t stretches_;
    std::vector<std::size_t> stretchOfStall_;
    CellIndex cells_;
};

} // namespace clearway
