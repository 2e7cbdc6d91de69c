#pragma once

#include "core/crowd/touch.h"
#include "core/crowd/walker.h"
#include "core/geometry/lane_targets.h"

/// The two things that people do. Both run in lanes/, in the widest vectors that the processor has.
namespace clearway {

/// The people whom a thread takes at a time.
struct Turn {
    /// Their data stays in the processor's cache from their look to their step, and each one's code from group to
    /// group.
    static constexpr std::size_t kUsualSize = 4 * kMostLanes;

    std::span<const Slot> slots;
    /// They and all who come after them, for the scout.
    std::span<const Slot> onward;
    std::size_t crowdSize = 0;

    /// Of a list, so many from one on.
    static Turn of(std::span<const Slot> all, std::size_t first, std::size_t count) {
        return {all.subspan(first, count), all.subspan(first), all.size()};
    }
};

/// A look: each person checks their route, uses their senses, and forms a wish from both.
void perceive(const Turn& turn, IdSpan<Slot, Walker> walkers, const StepContext& context, Perception& perception);

/// One thread's room to work in.
using Touches = std::array<Touch, kMostLanes>;

/// A step: writes the next body of each of some people who are afoot. `next` has a body for every slot.
void stepOn(const Turn& turn, IdSpan<Slot, Walker> walkers, const StepContext& context, IdSpan<Slot, Body> next,
            Touches& touches);

} // namespace clearway
