#include "core/prepare/osm/street_blocks.h"

#include "core/geometry/polyline.h"
#include "core/prepare/osm/street_tags.h"

namespace clearway {
namespace {

using Node = std::pair<double, double>;

Node nodeAt(Vec2 point) {
    return {point.x, point.y};
}

class Junctions {
public:
    explicit Junctions(std::span<const Fragment> ways) {
        for (const Fragment& way : ways) {
            const int ofStreet = isDriveway(way.way->tags) ? 0 : 1;
            forEachSegment(way.street.line, [&](const Segment& segment) {
                for (const Vec2 end : {segment.from, segment.to}) {
                    Arms& arms = arms_[nodeAt(end)];
                    arms.all += 1;
                    arms.ofStreets += ofStreet;
                }
            });
        }
    }

    /// Whether a block of this way ends at one of its nodes.
    [[nodiscard]] bool endsAt(const Fragment& way, Vec2 point) const {
        const Arms& arms = arms_.at(nodeAt(point));
        return (isDriveway(way.way->tags) ? arms.all : arms.ofStreets) != 2;
    }

private:
    struct Arms {
        int all = 0;
        int ofStreets = 0;
    };
    std::map<Node, Arms> arms_;
};

std::vector<Street> cutAtJunctions(const Fragment& way, const Junctions& junctions) {
    const Polyline& line = way.street.line;
    std::vector<Street> pieces;
    for (std::size_t point = 0; point + 1 < line.size(); ++point) {
        if (point == 0 || junctions.endsAt(way, line[point])) {
            pieces.emplace_back(way.street).line = {line[point]};
        }
        pieces.back().line.push_back(line[point + 1]);
    }
    shareCapacity(way.street, pieces);
    return pieces;
}

bool isSameStreet(const OsmTags& one, const OsmTags& other) {
    return one["name"] == other["name"] && (one.has("name") || one["highway"] == other["highway"]);
}

void reverse(Block& block) {
    std::ranges::reverse(block);
    for (Fragment& fragment : block) {
        fragment.street = reversed(std::move(fragment.street));
    }
}

class BlockJoiner {
public:
    explicit BlockJoiner(std::span<const Fragment> ways) : junctions_(ways) {
        for (const Fragment& way : ways) {
            for (Street& piece : cutAtJunctions(way, junctions_)) {
                endingAt_[nodeAt(piece.line.front())].push_back(fragments_.size());
                endingAt_[nodeAt(piece.line.back())].push_back(fragments_.size());
                fragments_.push_back({way.way, std::move(piece)});
            }
        }
        isUsed_.resize(fragments_.size());
    }

    std::vector<Block> blocks() {
        std::vector<Block> joined;
        for (std::size_t first = 0; first < fragments_.size(); ++first) {
            if (isUsed_[first]) {
                continue;
            }
            isUsed_[first] = true;
            Block& block = joined.emplace_back(1, fragments_[first]);
            for (int end = 0; end < 2; ++end) {
                while (extend(block)) {
                }
                reverse(block);
            }
        }
        return joined;
    }

private:
    bool extend(Block& block) {
        const Vec2 end = block.back().street.line.back();
        if (junctions_.endsAt(block.back(), end)) {
            return false;
        }
        for (const std::size_t number : endingAt_.at(nodeAt(end))) {
            const Fragment& next = fragments_[number];
            if (!isUsed_[number] && isSameStreet(block.back().way->tags, next.way->tags)) {
                isUsed_[number] = true;
                block.push_back({next.way, next.street.line.front() == end ? next.street : reversed(next.street)});
                return true;
            }
        }
        return false;
    }

    Junctions junctions_;
    std::vector<Fragment> fragments_;
    std::vector<bool> isUsed_;
    std::map<Node, std::vector<std::size_t>> endingAt_;
};

} // namespace

std::vector<Block> blocksOf(std::span<const Fragment> ways) {
    return BlockJoiner(ways).blocks();
}

Polyline lineOf(const Block& block) {
    Polyline line;
    for (const Fragment& fragment : block) {
        line.insert(line.end(), fragment.street.line.begin(), fragment.street.line.end());
    }
    return withoutRepeats(std::move(line));
}

void shareCapacity(const Street& whole, std::span<Street> pieces) {
    for (const Side side : {Side::Left, Side::Right}) {
        const std::optional<int> capacity = whole.kerb(side).capacity;
        if (!capacity) {
            continue;
        }
        const auto parking_m = [side](const Street& piece) {
            return piece.kerb(side).parking == Parking::No ? 0 : length(piece.line);
        };
        double all_m = 0;
        for (const Street& piece : pieces) {
            all_m += parking_m(piece);
        }
        // The running total is rounded, so that the shares add up.
        double passed_m = 0;
        int given = 0;
        for (Street& piece : pieces) {
            if (parking_m(piece) > 0) {
                passed_m += parking_m(piece);
                const int due = static_cast<int>(std::lround(*capacity * passed_m / all_m));
                piece.kerb(side).capacity = due - given;
                given = due;
            }
        }
    }
}

} // namespace clearway
