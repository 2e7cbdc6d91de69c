#include "core/city/occupancy.h"

#include "core/base/random.h"
#include "core/base/ranges.h"
#include "core/geometry/overlay.h"
#include "core/geometry/shape_index.h"

namespace clearway {
namespace {

/// Gross floor area for each occupant of a mixed district. An assumption: offices are denser and homes less so.
constexpr double kFloorToAPerson_m2 = 30;
constexpr double kThousandSquareFeet_m2 = 92.903;

/// People to 1,000 ft² of floor, on a weekday at 2 in the afternoon and at 2 at night.
struct Density {
    double day = 0;
    double night = 0;
};

// FEMA P-58's peak for each use, times its share for the hour.
constexpr Density kHome{3.1 * 0.25, 3.1};
constexpr Density kOffice{4, 0};
constexpr Density kShop{6 * 0.6, 0};
constexpr Density kSchool{14, 0};
/// Assumed to be half homes and half offices.
constexpr Density kOther{(kHome.day + kOffice.day) / 2, (kHome.night + kOffice.night) / 2};
constexpr std::array kDensityByUse{kOther, kHome, kOffice, kShop, kSchool};
static_assert(kDensityByUse.size() == kUseNames.size());

} // namespace

std::vector<double> sharesInArea(const Scene& scene) {
    if (scene.area.empty()) {
        return std::vector<double>(scene.buildings.size());
    }
    const ShapeIndex within(scene.area);
    return transformed(scene.buildings, [&](const Building& building) {
        const Box box = bounds(building.footprint);
        const double reach_m = length(box.size()) / 2;
        if (building.footprint.empty() || !within.touchesDisc(box.centre(), reach_m)) {
            return 0.0;
        }
        return within.holdsDisc(box.centre(), reach_m)
                   ? 1.0
                   : area(intersection(building.footprint, scene.area)) / area(building.footprint);
    });
}

double occupantsOf(const Building& building, CrowdSize size) {
    if (building.occupants || size == CrowdSize::Count) {
        return building.occupants.value_or(0);
    }
    const Density& density = kDensityByUse.at(static_cast<std::size_t>(building.use));
    return (size == CrowdSize::Day ? density.day : density.night) * building.floorArea_m2() / kThousandSquareFeet_m2;
}

std::vector<std::int64_t> headCounts(const Scene& scene, CrowdSize size) {
    const std::vector<double> shares = sharesInArea(scene);
    std::vector<std::int64_t> counts(shares.size());
    for (std::size_t index = 0; index < counts.size(); ++index) {
        const Building& building = scene.buildings[index];
        // To round to the nearest would empty a whole district of small houses by day.
        const double rounding =
            building.occupants ? 0.5 : Random({}, "rounding", drawKey(scene.buildings, BuildingId(index))).uniform();
        counts[index] = static_cast<std::int64_t>(shares[index] * occupantsOf(building, size) + rounding);
    }
    return counts;
}

double floorCapacity(const Building& building) {
    return building.floorArea_m2() / kFloorToAPerson_m2;
}

double floorCapacity(const Scene& scene) {
    const std::vector<double> shares = sharesInArea(scene);
    double capacity = 0;
    for (std::size_t index = 0; index < shares.size(); ++index) {
        capacity += shares[index] * floorCapacity(scene.buildings[index]);
    }
    return capacity;
}

} // namespace clearway
