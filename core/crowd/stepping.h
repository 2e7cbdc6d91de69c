#pragma once

#include "core/crowd/touch.h"
#include "core/crowd/walker.h"

/// The two things that people do. Both run in lanes/, in the widest vectors that the processor has.
namespace clearway {

/// Some people, and those whose turns come later, for the scout.
struct Turn {
    /// Fewer than these stay in the processor's cache, and to scout for them would only cost time.
    static constexpr std::size_t kLeastScouted = 3000;

    std::span<const Slot> slots;
    std::span<const Slot> later;

    /// Of a list, so many from one on.
    static Turn of(std::span<const Slot> all, std::size_t first, std::size_t count) {
        return {all.subspan(first, count), all.subspan(all.size() < kLeastScouted ? all.size() : first + count)};
    }
};

/// A look: each person checks their route, uses their senses, and forms a wish from both.
void perceive(const Turn& turn, IdSpan<Slot, Walker> walkers, const StepContext& context, Perception& perception);

/// One thread's room to work in.
using Touches = std::array<Touch, kBatchSize>;

/// A step: writes the next body of each of some people who are afoot. `next` has a body for every slot.
void stepOn(const Turn& turn, IdSpan<Slot, Walker> walkers, const StepContext& context, IdSpan<Slot, Body> next,
            Touches& touches);

} // namespace clearway
