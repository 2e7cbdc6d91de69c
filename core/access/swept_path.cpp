#include "core/access/swept_path.h"

#include "core/geometry/overlay.h"

namespace clearway {

Shape sweptPath(std::span<const Pose> poses, const Vehicle& vehicle) {
    // The hull of two poses overstates what is swept between them, by a few centimetres at this angle.
    constexpr double kMostTurn_rad = 0.025;
    std::vector<Shape> pieces;
    for (std::size_t index = 0; index < poses.size(); ++index) {
        const Pose& from = poses[index == 0 ? 0 : index - 1];
        const Pose& to = poses[index];
        const double turn_rad = std::atan2(cross(from.heading, to.heading), dot(from.heading, to.heading));
        const int steps = 1 + static_cast<int>(std::abs(turn_rad) / kMostTurn_rad);
        for (int step = 0; step < steps; ++step) {
            Ring corners;
            for (const double share : {1.0 * step / steps, (step + 1.0) / steps}) {
                const Pose between{Segment{from.centre, to.centre}.at(share),
                                   rotated(from.heading, direction(share * turn_rad))};
                std::ranges::copy(between.bodyOf(vehicle).shape().front().outer, std::back_inserter(corners));
            }
            pieces.push_back(convexHull(corners));
        }
    }
    constexpr double kTolerance_m = 0.01;
    return simplified(united(pieces), kTolerance_m);
}

} // namespace clearway
