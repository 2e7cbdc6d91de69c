#include "core/city/design.h"

namespace clearway {

std::vector<Car> parkedCars(std::span<const Stall> stalls, RandomKey key) {
    std::vector<Car> cars;
    for (const Stall& stall : stalls) {
        if (stall.isTaken(key)) {
            cars.push_back(stall.car);
        }
    }
    return cars;
}

bool hasExactCars(const Layout& layout) {
    return std::ranges::all_of(layout.stalls,
                               [](const Stall& stall) { return stall.chance == 0 || stall.chance == 1; });
}

} // namespace clearway
