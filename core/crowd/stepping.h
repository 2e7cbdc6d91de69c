#pragma once

#include "core/crowd/touch.h"
#include "core/crowd/turns.h"
#include "core/crowd/walker.h"

/// The two things that people do. Both run in lanes/, in the widest vectors that the processor has.
namespace clearway {

/// A look: each person checks their route, uses their senses, and forms a wish from both.
void perceive(const Turn& turn, IdSpan<Slot, Walker> walkers, const StepContext& context, Perception& perception);

/// One thread's room to work in.
using Touches = std::array<Touch, kMostLanes>;

/// A step: writes the next body of each of some people who are afoot. `next` has a body for every slot.
void stepOn(const Turn& turn, IdSpan<Slot, Walker> walkers, const StepContext& context, IdSpan<Slot, Body> next,
            Touches& touches);

} // namespace clearway
