#include "core/crowd/steering/models.h"

#include "core/crowd/steering/predictive.h"
#include "core/crowd/steering/reynolds.h"

namespace clearway {

WalkingConstants constantsFor(SteeringModel model, WalkingConstants constants) {
    constexpr double kRangeOfForces_m = 0.4;
    if (model != SteeringModel::Anticipation) {
        constants.wallRange_m = kRangeOfForces_m;
    }
    return constants;
}

Vec2 velocityBy(SteeringModel model, const ForceInput& input) {
    if (model == SteeringModel::Reynolds) {
        return reynolds::velocity(input);
    }
    return model == SteeringModel::SocialForce ? social_force::velocity(input) : predictive::velocity(input);
}

} // namespace clearway
