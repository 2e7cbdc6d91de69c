#pragma once

#include "core/crowd/touch.h"
#include "core/crowd/walker.h"

/// The two things that people do. Both run in lanes/, in the widest vectors that the processor has.
namespace clearway {

/// Some people, and those whose turn comes next. A large crowd outgrows the cache, so those are fetched meanwhile.
struct Turn {
    std::span<const Slot> slots;
    std::span<const Slot> coming;

    /// Of a list, so many from one on.
    static Turn of(std::span<const Slot> all, std::size_t first, std::size_t count) {
        const std::span<const Slot> rest = all.subspan(first + count);
        return {all.subspan(first, count), rest.first(std::min(count, rest.size()))};
    }

    /// Who comes a turn after the person at this place. Near the end of the list, it is they themselves.
    [[nodiscard]] Slot after(std::size_t place) const { return place < coming.size() ? coming[place] : slots[place]; }
};

/// A look: each person checks their route, uses their senses, and forms a wish from both.
void perceive(const Turn& turn, IdSpan<Slot, Walker> walkers, const StepContext& context, Perception& perception);

/// One thread's room to work in.
using Touches = std::array<Touch, kBatchSize>;

/// A step: writes the next body of each of some people who are afoot. `next` has a body for every slot.
void stepOn(const Turn& turn, IdSpan<Slot, Walker> walkers, const StepContext& context, IdSpan<Slot, Body> next,
            Touches& touches);

} // namespace clearway
