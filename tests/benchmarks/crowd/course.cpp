#include "tests/benchmarks/crowd/course.h"

#include "core/city/traits.h"
#include "core/geometry/disc_set.h"
#include "core/replicate/ground.h"

namespace clearway::bench {
namespace {

constexpr double kBlock_m = 100;
constexpr double kStreet_m = 20;
constexpr int kCarsToABlock = 25;
constexpr Vec2 kCar_m{4.4, 1.8};
constexpr double kStall_m = 5.2;
constexpr double kPavement_m = 3;
/// So that the broadest body would fit at every start, as DetourCrowd's one mesh needs.
constexpr double kRoomToWalls_m = 0.3;

/// In two rows, on the kerbs of the street north of a block.
void park(Vec2 block, std::vector<Barrier>& barriers) {
    for (int car = 0; car < kCarsToABlock; ++car) {
        const auto [stall, kerb] = std::div(car, 2);
        const double across_m = kerb == 0 ? kPavement_m : kStreet_m - kPavement_m - kCar_m.y;
        const Vec2 low = block + Vec2{16 + kStall_m * stall, kBlock_m + across_m};
        barriers.push_back({rectangle({low, low + kCar_m}), Hazard::Car, kCarHeight_m});
    }
}

} // namespace

Course::Course(Shape area, std::vector<Barrier> barriers, std::vector<AssemblySite> sites)
    : area_(std::move(area)), barriers_(std::move(barriers)), sites_(std::move(sites)),
      walkable_(groundLeft(area_, barriers_)), router_(walkable_, sites_, evenGround_) {}

void Course::addPeople(std::size_t count, const Box& within) {
    DiscSet taken(kRoomToWalls_m);
    const auto isFree = [&](Vec2 place, double radius_m) {
        return router_.walkable().holdsDisc(place, kRoomToWalls_m) && !taken.overlaps(place, radius_m) &&
               std::ranges::none_of(sites_, [&](const AssemblySite& site) { return contains(site.shape, place); });
    };
    std::map<Router::Request, std::vector<Vec2>> origins;
    for (std::size_t index = 0; index < count; ++index) {
        Person person{.traits = drawTraits({}, Profile::Measured, {}, index)};
        Random random({}, "start", index);
        do {
            person.start = {random.uniform(within.low.x, within.high.x), random.uniform(within.low.y, within.high.y)};
        } while (!isFree(person.start, person.traits.radius_m));
        taken.add(person.start, person.traits.radius_m);

        person.site = router_.nearestSite(person.start, travellerOf(person.traits));
        origins[routeOf(person)].push_back(person.start);
        people_.push_back(person);
    }
    router_.prepare(origins);
}

std::unique_ptr<Course> city(int blocks, std::size_t people) {
    std::vector<Barrier> barriers;
    std::vector<AssemblySite> sites;
    for (int block = 0; block < blocks * blocks; ++block) {
        const auto [row, column] = std::div(block, blocks);
        const Vec2 corner = Vec2{1.0 * column, 1.0 * row} * (kBlock_m + kStreet_m);
        const Shape ground = rectangle({corner, corner + Vec2{kBlock_m, kBlock_m}});
        if (row % 4 == 1 && column % 4 == 1) {
            sites.push_back({std::to_string(block), ground});
        } else {
            barriers.push_back({ground, Hazard::Building, 15});
        }
        park(corner, barriers);
    }
    const Box extent{{-kStreet_m, -kStreet_m}, Vec2{1, 1} * (blocks * (kBlock_m + kStreet_m))};
    auto course = std::make_unique<Course>(rectangle(extent), std::move(barriers), std::move(sites));
    course->addPeople(people, extent);
    return course;
}

std::unique_ptr<Course> bottleneck(std::size_t people) {
    const double side_m = std::sqrt(static_cast<double>(people) / 2);
    const double half_m = side_m / 2;
    auto course = std::make_unique<Course>(
        rectangle({{-side_m, -half_m}, {30, half_m}}),
        std::vector<Barrier>{{rectangle({{0, 1.5}, {1, half_m}}), Hazard::Building, 3},
                             {rectangle({{0, -half_m}, {1, -1.5}}), Hazard::Building, 3}},
        std::vector<AssemblySite>{{"outside", rectangle({{4, 1 - half_m}, {29, half_m - 1}})}});
    course->addPeople(people, {{-side_m, -half_m}, {0, half_m}});
    return course;
}

} // namespace clearway::bench
