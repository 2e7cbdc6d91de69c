#pragma once

#include "core/base/random.h"

#include <algorithm>
#include <vector>

namespace clearway {

/// Draws indexes in proportion to their weights.
class WeightedChoice {
public:
    void add(double weight) { sums_.push_back(total() + weight); }
    [[nodiscard]] double total() const { return sums_.empty() ? 0 : sums_.back(); }

    /// The total must be above zero.
    [[nodiscard]] std::size_t draw(Random& random) const {
        return static_cast<std::size_t>(std::ranges::upper_bound(sums_, random.uniform() * total()) - sums_.begin());
    }

private:
    std::vector<double> sums_;
};

} // namespace clearway
