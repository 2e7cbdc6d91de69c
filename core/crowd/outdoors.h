#pragma once

#include "core/crowd/walker.h"

namespace clearway {

/// Everybody who is out of doors. A slot holds one person's walker and body.
struct Outdoors {
    std::vector<Walker> walkers;
    std::vector<Body> bodies;

    /// The slots of those who have not gone.
    [[nodiscard]] std::vector<std::uint32_t> present() const;

    /// Drops those who have gone, and sorts the rest by place, so that neighbours in the street are neighbours in
    /// memory. The order among neighbours does not depend on anybody far away. Percepts are void until the next look.
    void regroup();

    /// Others hold this person in mind until their next look, so the body is put out of everybody's reach.
    void remove(std::uint32_t slot);
};

} // namespace clearway
