#include "core/prepare/heights/fill_values.h"

#include <algorithm>
#include <cmath>

namespace clearway {

bool FillValues::isAlwaysFill(double value) {
    constexpr std::array kCodes{-999.0, -9999.0, 9999.0, -32767.0, -32768.0, 32767.0, 65535.0, -99999.0};
    return !(std::abs(value) < 1e7) || std::ranges::count(kCodes, value) > 0;
}

void FillValues::add(double value) {
    for (std::size_t i = 0; i < kDoubtful.size() && !isAlwaysFill(value); ++i) {
        Tally& tally = tallies_.at(i);
        const double apart = std::abs(value - kDoubtful.at(i));
        tally.occurs = tally.occurs || apart == 0;
        if (apart > 0) {
            tally.nearestOther = std::min(apart, tally.nearestOther.value_or(apart));
        }
    }
}

std::optional<double> FillValues::found(double leastJump) const {
    for (std::size_t i = 0; i < kDoubtful.size(); ++i) {
        // A roof may be flat at 999 m, but not half as high again as all else.
        const double jump = std::max(leastJump, kDoubtful.at(i) / 3);
        if (tallies_.at(i).occurs && tallies_.at(i).nearestOther.value_or(0) > jump) {
            return kDoubtful.at(i);
        }
    }
    return std::nullopt;
}

} // namespace clearway
