#pragma once

#include "core/base/repeated_loop.h"
#include "core/crowd/body.h"
#include "core/geometry/lane_targets.h"

namespace clearway {

/// The people whom a thread takes at a time.
struct Turn {
    /// Their data stays in the processor's cache from look to step, and the code of each from group to group.
    static constexpr std::size_t kUsualSize = 4 * kMostLanes;

    std::span<const Slot> slots;
    /// They and this thread's next turn, for the scout. Empty in a small crowd, and where that turn lies elsewhere.
    std::span<const Slot> onward;
    /// The place of the first in the whole list.
    std::size_t first = 0;
};

/// Calls `visit` with each turn that this thread gets of a list.
template <typename Visit>
void forEachTurn(std::span<const Slot> all, RepeatedLoop::Batches& batches, const Visit& visit) {
    // Fewer stay in the processor's cache, and to scout for them would only cost time.
    constexpr std::size_t kLeastScouted = 8000;
    const bool isScouted = all.size() >= kLeastScouted;
    for (std::optional<RepeatedLoop::Batch> batch = batches.next(); batch;) {
        const auto [first, count] = *batch;
        const std::optional<RepeatedLoop::Batch> coming = isScouted ? batches.next() : std::nullopt;
        const std::size_t owned = coming && coming->first == first + count ? count + coming->count : 0;
        visit(Turn{all.subspan(first, count), all.subspan(first, owned), first});
        batch = isScouted ? coming : batches.next();
    }
}

} // namespace clearway
