#pragma once

#include "tests/benchmarks/crowd/course.h"

#include <ctime>

/// Each engine walks a course on one thread, at Clearway's validated step.
/// docs/evidence/performance.md gives their settings.
namespace clearway::bench {

struct Lap {
    double cpu_s = 0;
    /// The person-seconds that the engine is credited with.
    double walked_s = 0;
    /// Where each person reached the site, or else stood at the end.
    std::vector<Vec2> ends;
    /// How long each was on the way.
    std::vector<double> onTheWay_s;

    template <typename Work>
    void time(const Work& work) {
        const std::clock_t start = std::clock();
        work();
        cpu_s += static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    }
};

inline constexpr double kStep_s = CrowdSettings{}.step_s;

/// Each is defined only where CMake found its library.
Lap walkInDetourCrowd(Course& course, double duration_s);
Lap walkInRvo2(Course& course, double duration_s);

} // namespace clearway::bench
