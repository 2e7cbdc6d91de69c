#include "core/study/stopping.h"

#include <cmath>

namespace clearway {
namespace {

/// The last look gives the call of every study that was hard to settle, so it keeps at least this share of the error.
constexpr double kLeastShareOfLastLook = 1.0 / 3;
/// A study stops early only if its interval could reach this many times as far on the side of a heavy tail.
constexpr double kHeavyTailReach = 3;
/// Chance carries a difference of zero past a margin of so many standard errors only 3 times in 1,000.
constexpr double kStandardErrorsInMargin = 3;

} // namespace

std::vector<StudyLook> looksUpTo(std::size_t most) {
    const auto shareOf = [most](std::size_t replicates) {
        return static_cast<double>(replicates) / static_cast<double>(most);
    };
    std::vector<StudyLook> looks;
    std::size_t before = 0;
    for (std::size_t next = kFirstLook; next < most && shareOf(most - next) >= kLeastShareOfLastLook; next *= 2) {
        looks.push_back({next, kErrorRate * shareOf(next - before)});
        before = next;
    }
    looks.push_back({most, kErrorRate * shareOf(most - before)});
    return looks;
}

double errorRateAt(std::size_t replicates, std::size_t most) {
    const std::vector<StudyLook> looks = looksUpTo(most);
    return std::ranges::lower_bound(looks, std::min(replicates, most), {}, &StudyLook::replicates)->errorRate;
}

bool isClearOfMargin(const Estimate& estimate, double margin) {
    if (estimate.pairs < static_cast<int>(kFirstLook)) {
        return false;
    }
    double low = *estimate.low();
    double high = *estimate.high();
    if (hasHeavyTail(estimate)) {
        double& end = estimate.skewness > 0 ? high : low;
        end = std::lerp(estimate.mean, end, kHeavyTailReach);
    }
    return (low >= -margin && high <= margin) || low > margin || high < -margin;
}

int mostReplicatesToSettle(const Estimate& estimate, double margin, int more) {
    // The projection settles it only half the time, and the rule's intervals are wider.
    const double toSettle = 2.0 * (estimate.pairs + more);
    // The first study has spent all the error at a difference of zero, so the second must add next to none there.
    const double toRuleOutZero =
        margin > 0 ? std::pow(kStandardErrorsInMargin * estimate.deviation / margin, 2) : kMostPairs;
    const double most = std::max({toSettle, toRuleOutZero, 2.0 * kFirstLook});
    return static_cast<int>(std::min<double>(10 * std::ceil(most / 10), kMostPairs));
}

} // namespace clearway
