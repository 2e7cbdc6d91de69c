#pragma once

#include "core/crowd/touch.h"
#include "core/crowd/walker.h"

/// The two things that people do. Both run in lanes/, in the widest vectors that the processor has.
namespace clearway {

/// A look: each person checks their route, uses their senses, and forms a wish from both.
void perceive(std::span<const Slot> slots, IdSpan<Slot, Walker> walkers, const StepContext& context,
              Perception& perception);

/// One thread's room to work in.
using Touches = std::array<Touch, kBatchSize>;

/// A step: writes the next body of each of some people who are afoot. `next` has a body for every slot.
void stepOn(std::span<const Slot> slots, IdSpan<Slot, Walker> walkers, const StepContext& context,
            IdSpan<Slot, Body> next, Touches& touches);

/// The item at the same place in the next batch, for prefetching: a large crowd outgrows the cache.
template <typename Item>
const Item& inNextBatch(IdSpan<Slot, Item> all, Slot slot) {
    return all[Slot(std::min(slot.index() + kBatchSize, all.size() - 1))];
}

} // namespace clearway
