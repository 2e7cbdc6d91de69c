#include "core/prepare/parking/street_finder.h"

#include "core/geometry/polyline.h"

namespace clearway {
namespace {

/// A bay farther than this from every kerb is in a yard, and on no street.
constexpr double kReach_m = 15;
/// A way with no name counts as this much farther off. A bay lies closer to a driveway that cuts it than to its street.
constexpr double kUnnamedHandicap_m = 6;

} // namespace

StreetFinder::StreetFinder(std::span<const Street> streets) {
    std::vector<Box> boxes;
    for (const Street& street : streets) {
        forEachSegment(withoutRepeats(street.line), [&](const Segment& segment) {
            segments_.push_back(segment);
            owners_.push_back(&street);
            boxes.push_back(bounds(segment).grown(street.width_m / 2 + kReach_m));
        });
    }
    byPlace_ = CellIndex(boxes, 2 * kReach_m);
}

std::optional<StreetPlace> StreetFinder::find(Vec2 point) const {
    std::optional<StreetPlace> found;
    double least_m = kInfinity;
    for (const std::uint32_t number : byPlace_.at(point)) {
        const Street& street = *owners_[number];
        const Segment& segment = segments_[number];
        const Vec2 heading = unit(segment.to - segment.from);
        const Vec2 offset = point - segment.nearestTo(point);
        const StreetPlace place{&street, heading, std::copysign(length(offset), cross(heading, offset))};
        // A wide stretch must not claim what lies past its end, beside the next one.
        const double pastEnd_m = std::abs(dot(heading, offset));
        const double away_m = place.beyondKerb_m() + pastEnd_m + (street.name.empty() ? kUnnamedHandicap_m : 0);
        if (place.beyondKerb_m() <= kReach_m && away_m < least_m) {
            least_m = away_m;
            found = place;
        }
    }
    return found;
}

Address StreetFinder::addressAt(Vec2 point, const Address& stated) const {
    const std::optional<StreetPlace> place = find(point);
    if (!place) {
        return stated;
    }
    Address address = addressOf(*place->street, place->side());
    if (address.street.empty() && !stated.blockId) {
        address.street = stated.street;
    }
    return address;
}

} // namespace clearway
