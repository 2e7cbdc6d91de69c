#pragma once

#include "core/crowd/crowd_state.h"

#include <map>

namespace clearway {

/// Finds the node that each person first makes for. All who leave by one door on the same routes share the answer.
class FirstGoals {
public:
    /// Those in the slots plan their route, and turn to it.
    void faceTheWay(CrowdState& state, std::span<const Slot> slots, const Progress& progress);

private:
    /// The number of the routes, and the door.
    using Start = std::tuple<std::uint32_t, double, double>;

    std::map<Start, MapIndex> byStart_;
};

} // namespace clearway
