#include "core/collapse/box_sweep.h"

#include <algorithm>

namespace clearway {

void findOverlaps(std::span<UprightBox> boxes, std::vector<NumberPair>& pairs) {
    std::ranges::sort(boxes, {}, &UprightBox::west);
    std::size_t count = 0;
    for (auto first = boxes.begin(); first != boxes.end(); ++first) {
        const UprightBox a = *first;
        pairs.resize(std::max(pairs.size(), count + boxes.size()));
        // Each pair is written, and kept only if it is counted. A branch could not be foreseen.
        for (auto b = first + 1; b != boxes.end() && b->west <= a.east; ++b) {
            const float apart = std::max(std::max(b->south - a.north, a.south - b->north),
                                         std::max(b->bottom - a.top, a.bottom - b->top));
            pairs[count] = {a.number, b->number};
            count += apart <= 0 ? 1 : 0;
        }
    }
    pairs.resize(count);
}

} // namespace clearway
