#pragma once

#include "core/crowd/crowd_state.h"

#include <memory>

namespace clearway {

/// The crowd, just before a look.
struct CrowdSnapshot {
    double time_s = 0;
    double interval_s = 0;
    const CrowdState& state;
    const CrowdGrid& grid;
    const Walls& walls;
    /// Empty for somebody who is indoors or gone.
    IdSpan<PersonId, const std::optional<Slot>> slots;
};

/// One person on the way: what a behaviour may read of them, and what it may change.
struct Agent {
    const Walker& walker;
    const Body& body;
    Influence& influence;
    Experience& experience;

    /// They stand, and make room for whoever presses.
    void standAside() const {
        influence.speedShare = 0;
        influence.goal = Guidance{.way = body.heading, .remaining_m = kInfinity, .goal = body.position};
        influence.stream = kNoGroup;
    }
};

class Behaviour {
public:
    Behaviour() = default;
    Behaviour(const Behaviour&) = delete;
    Behaviour& operator=(const Behaviour&) = delete;
    virtual ~Behaviour() = default;

    /// Shares are to be multiplied, and a goal that an earlier behaviour has set is to be left.
    virtual void influence(const Agent& agent, const CrowdSnapshot& now) = 0;
};

/// Lets the behaviours work on everybody who is on the way, one person at a time. With no behaviours it does nothing.
class BehaviourRunner {
public:
    /// The behaviours and the router must outlive it.
    BehaviourRunner(std::span<const std::unique_ptr<Behaviour>> behaviours, People people, Router& router);

    /// `starting` are the slots of those who set out before the next look.
    void apply(CrowdState& state, std::span<const Slot> starting, const CrowdGrid& grid, const StepContext& context,
               double time_s);

    /// Empty where there is no behaviour.
    [[nodiscard]] IdSpan<PersonId, const Influence> influences() const { return influences_; }
    [[nodiscard]] bool mayArrive(PersonId person) const { return influences_.empty() || influences_[person].mayArrive; }
    std::vector<Experience> experiences() && { return std::move(experiences_); }

private:
    void applyTo(Walker& walker, Body& body, const CrowdSnapshot& now);

    std::span<const std::unique_ptr<Behaviour>> behaviours_;
    Router& router_;
    IdVector<PersonId, Influence> influences_;
    IdVector<PersonId, Experience> experiences_;
    IdVector<PersonId, std::optional<Slot>> slots_;
};

} // namespace clearway
