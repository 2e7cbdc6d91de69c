#include "core/prepare/parking/street_runs.h"

#include "core/geometry/cell_index.h"
#include "core/geometry/polyline.h"

namespace clearway {
namespace {

constexpr double kSamePlace_m = 0.05;
constexpr double kCosineOfStraightOn = 0.87;

StreetRun runOf(Street street, std::size_t index) {
    street.line = withoutRepeats(std::move(street.line));
    std::vector sources(street.line.empty() ? 0 : street.line.size() - 1, StreetRun::Source{index});
    // A capacity belongs to its own stretch, and must not break the row.
    street.left.capacity = street.right.capacity = std::nullopt;
    return {std::move(street), std::move(sources)};
}

void reverse(StreetRun& run) {
    run.street = reversed(std::move(run.street));
    std::ranges::reverse(run.sources);
    for (StreetRun::Source& source : run.sources) {
        source.isReversed = !source.isReversed;
    }
}

bool continues(const Street& first, const Street& second) {
    const Vec2 end = first.line.back();
    const Vec2 heading = unit(end - first.line[first.line.size() - 2]);
    return distance(end, second.line.front()) < kSamePlace_m &&
           dot(heading, unit(second.line[1] - second.line[0])) > kCosineOfStraightOn &&
           std::abs(first.width_m - second.width_m) < kSamePlace_m && first.left == second.left &&
           first.right == second.right && first.occupancy == second.occupancy && first.gapEvery == second.gapEvery;
}

class Joiner {
public:
    explicit Joiner(std::span<const Street> streets) {
        std::vector<Box> ends;
        for (std::size_t index = 0; index < streets.size(); ++index) {
            if (StreetRun run = runOf(streets[index], index); !run.sources.empty()) {
                ends.push_back(boxAround(run.street.line.front(), kSamePlace_m));
                ends.push_back(boxAround(run.street.line.back(), kSamePlace_m));
                pieces_.push_back(std::move(run));
            }
        }
        isUsed_.resize(pieces_.size());
        ends_ = CellIndex(ends, 10);
    }

    std::vector<StreetRun> runs() {
        std::vector<StreetRun> joined;
        for (std::size_t first = 0; first < pieces_.size(); ++first) {
            if (isUsed_[first]) {
                continue;
            }
            isUsed_[first] = true;
            StreetRun& run = joined.emplace_back(pieces_[first]);
            for (int end = 0; end < 2; ++end) {
                while (extend(run)) {
                }
                reverse(run);
            }
        }
        return joined;
    }

private:
    bool extend(StreetRun& run) {
        for (const std::uint32_t end : ends_.at(run.street.line.back())) {
            if (isUsed_[end / 2]) {
                continue;
            }
            StreetRun next = pieces_[end / 2];
            if (end % 2 == 1) {
                reverse(next);
            }
            if (continues(run.street, next.street)) {
                isUsed_[end / 2] = true;
                run.street.line.insert(run.street.line.end(), next.street.line.begin() + 1, next.street.line.end());
                run.sources.insert(run.sources.end(), next.sources.begin(), next.sources.end());
                return true;
            }
        }
        return false;
    }

    std::vector<StreetRun> pieces_;
    std::vector<bool> isUsed_;
    /// The start and the end of each piece in turn.
    CellIndex ends_;
};

} // namespace

std::vector<StreetRun> joinedIntoRuns(std::span<const Street> streets) {
    return Joiner(streets).runs();
}

} // namespace clearway
