#pragma once

#include "core/crowd/walker.h"

namespace clearway {

/// Everybody who is out of doors. A slot holds one person's walker and body.
struct CrowdState {
    IdVector<Slot, Walker> walkers;
    IdVector<Slot, Body> bodies;
    /// The bodies of the next step. They differ only for those who are afoot.
    IdVector<Slot, Body> next;
    /// Slots, in ascending order.
    std::vector<Slot> afoot;
    /// The delay and the slot of each who is waiting, as a heap with the soonest on top.
    std::vector<std::pair<double, Slot>> waiting;
    /// Where `regroup` sorts the walkers into. It is kept, for fresh memory costs more than the copy.
    IdVector<Slot, Walker> spare;

    void add(const Walker& walker, const Body& body);
    /// Takes those off the waiting list whose delay ends before a time, and returns their slots.
    std::vector<Slot> dueBefore(double time_s);
    void setAfoot(std::span<const Slot> slots);
    /// The slots must be in ascending order.
    void setStill(std::span<const Slot> slots);
    /// To be called after a change to the body of somebody who is not afoot.
    void syncNext(Slot slot) { next[slot] = bodies[slot]; }

    /// Drops those who have gone, and sorts the rest by place, so that neighbours in the street are neighbours in
    /// memory. The order among neighbours does not depend on anybody far away. Percepts are void until the next look.
    void regroup();

    /// Others hold this person in mind until their next look, so the body is put out of everybody's reach.
    void remove(Slot slot);

private:
    void enlist(Slot slot);
};

} // namespace clearway
