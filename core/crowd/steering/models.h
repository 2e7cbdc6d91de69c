#pragma once

#include "core/crowd/steering/anticipation.h"
#include "core/crowd/steering/predictive.h"
#include "core/crowd/steering/reynolds.h"

namespace clearway {

/// The contract of a steering model. Giving way and contact are not its concern: they are the same under every model.
template <typename Model>
concept Steering = requires(const SteeringInput& now, const Neighbours& seen, const Touch& touch, Walker& walker,
                            const StepContext& context, const Intent& intent, Vec2& heading) {
    // The gap from which a wall is felt.
    { Model::wallRange_m(context.constants) } -> std::same_as<double>;
    // At each look, it may refine the walker's wish and choose whom they heed.
    Model::plan(now, seen, walker, context);
    // At each step it says where to go and how fast. Neither this nor `plan` is asked of somebody who stands.
    { Model::steer(now, touch, walker, context) } -> std::same_as<Intent>;
    // It then turns the heading, sets the walker's pace, and returns the velocity that they try.
    { Model::move(intent, walker, heading) } -> std::same_as<Vec2>;
};

/// Calls `work` with the chosen model, whose type it can use for a whole batch of people with no further dispatch.
template <typename Work>
void withSteering(SteeringModel model, const Work& work) {
    switch (model) {
    case SteeringModel::Anticipation:
        return work(AnticipationSteering());
    case SteeringModel::Reynolds:
        return work(ForceSteering<reynolds::velocity>());
    case SteeringModel::SocialForce:
        return work(ForceSteering<social_force::velocity>());
    case SteeringModel::Predictive:
        return work(ForceSteering<predictive::velocity>());
    }
}

} // namespace clearway
