#include "core/collapse/clusters.h"

#include "core/geometry/cell_index.h"

namespace clearway {

std::vector<std::vector<std::size_t>> clustersOf(std::span<const Box> boxes, std::size_t most) {
    constexpr double kCell_m = 30;
    const CellIndex index(boxes, kCell_m);
    std::vector<bool> taken(boxes.size());
    std::vector<std::vector<std::size_t>> clusters;
    for (std::size_t first = 0; first < boxes.size(); ++first) {
        if (taken[first]) {
            continue;
        }
        taken[first] = true;
        std::vector<std::size_t> members{first};
        for (std::size_t next = 0; next < members.size(); ++next) {
            const Box& box = boxes[members[next]];
            for (const std::size_t other : index.near(box)) {
                if (!taken[other] && members.size() < most && box.overlaps(boxes[other])) {
                    taken[other] = true;
                    members.push_back(other);
                }
            }
        }
        std::ranges::sort(members);
        clusters.push_back(std::move(members));
    }
    return clusters;
}

} // namespace clearway
