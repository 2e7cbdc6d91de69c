#pragma once

#include "core/base/progress.h"
#include "core/crowd/samples.h"
#include "core/geometry/shape.h"

/// Finds who was held up, where and for how long, in one pass over a run's samples.
namespace clearway {

/// Queues are mapped on cells of 1 m. People are counted in the square of this side round each.
inline constexpr double kQueueBlock_m = 3;

/// The speed at which somebody would walk if nothing were in their way. It is 0 while a behaviour holds them.
using WantedSpeed = std::function<double(const Sample&)>;

/// One person's time in one queue.
struct Wait {
    PersonId person;
    double start_s = 0;
    double end_s = 0;
    /// Where they were last in the queue.
    Vec2 end;
    /// False if they were still in it when the run ended.
    bool isOver = false;
    /// Their path through that place, or else the way that they were heading.
    Polyline way;
};

struct QueueCell {
    Vec2 centre;
    /// In its block, at one time.
    int mostPeople = 0;
    /// The time of the waits that were over in its block.
    double served_s = 0;
};

/// A connected piece of ground on which people queued, and the waits that ended on it.
struct Queue {
    std::vector<QueueCell> cells;
    std::vector<Wait> waits;
};

struct HoldUps {
    std::vector<Queue> queues;
    /// Where each person stood who gained under a metre in two minutes, in a queue or alone.
    std::vector<Vec2> standstills;
};

/// `speeds_ms` has each person's preferred speed. `wanted` is asked only about those who are slow by that.
HoldUps findHoldUps(const SampleStore& samples, std::span<const double> speeds_ms, const WantedSpeed& wanted,
                    const Progress& progress);

} // namespace clearway
