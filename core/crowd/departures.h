#pragma once

#include "core/city/person.h"
#include "core/crowd/crowd_grid.h"

#include <deque>
#include <map>

namespace clearway {

/// Lets people out of doors as their delays run out: at each door one at a time, when there is room outside.
class Departures {
public:
    /// `indoors` are indexes into `people`, which must outlive this.
    Departures(std::span<const Person> people, std::vector<std::uint32_t> indoors);

    /// Who comes out now, of those whose delay ends before `until_s`.
    std::vector<std::uint32_t> release(double until_s, const CrowdGrid& grid, std::span<const Body> bodies);

private:
    std::span<const Person> people_;
    /// The last is the next to be ready.
    std::vector<std::uint32_t> notReady_;
    std::map<std::pair<double, double>, std::deque<std::uint32_t>> queues_;
    double largestRadius_m_ = 0;
};

} // namespace clearway
