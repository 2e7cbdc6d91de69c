#pragma once

#include "core/city/person.h"
#include "core/crowd/crowd_grid.h"

#include <deque>
#include <map>

namespace clearway {

/// Lets people out of doors as their delays run out: at each door one at a time, when there is room outside.
class Departures {
public:
    /// The people must outlive this.
    Departures(People people, std::vector<PersonId> indoors);

    /// Who comes out now, of those whose delay ends before `until_s`.
    std::vector<PersonId> release(double until_s, const CrowdGrid& grid, Bodies bodies);

private:
    People people_;
    /// The last is the next to be ready.
    std::vector<PersonId> notReady_;
    std::map<std::pair<double, double>, std::deque<PersonId>> queues_;
    double largestRadius_m_ = 0;
};

} // namespace clearway
