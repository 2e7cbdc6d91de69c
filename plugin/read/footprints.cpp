#include "plugin/read/footprints.h"

#include "core/base/ranges.h"
#include "core/geometry/cell_index.h"
#include "core/geometry/overlay.h"
#include "plugin/base/text.h"

namespace clearway {
namespace {

constexpr double kIndexCell_m = 30;
/// Shared walls overlap by less than this through rounding alone, which is not worth a line in the log.
constexpr double kLeastListedOverlap_m2 = 0.01;
/// What is left of a footprint that was digitised twice is narrower than this.
constexpr double kSliverWidth_m = 0.5;

struct Remainder {
    Shape shape;
    QStringList takenBy;
};

Remainder remainderOf(std::size_t own, const Footprints& all, const CellIndex& index, std::span<const Box> boxes) {
    const Building& building = all.buildings[own];
    Remainder left{building.footprint};
    for (const std::size_t other : index.near(boxes[own])) {
        const Building& rival = all.buildings[other];
        const bool yields = rival.height_m == building.height_m ? other < own : rival.height_m > building.height_m;
        if (!yields || !boxes[own].overlaps(boxes[other])) {
            continue;
        }
        const double shared_m2 = area(intersection(left.shape, rival.footprint));
        if (shared_m2 > 0) {
            left.shape = difference(left.shape, rival.footprint);
        }
        if (shared_m2 >= kLeastListedOverlap_m2 || (shared_m2 > 0 && left.shape.empty())) {
            left.takenBy.append(textOf(all.sources[other].fid.value_or(0)));
        }
    }
    return left;
}

} // namespace

Footprints madeDisjoint(Footprints footprints, Log& log, const Progress& progress) {
    const auto boxes = transformed(footprints.buildings, [](const Building& it) { return bounds(it.footprint); });
    const CellIndex index(boxes, kIndexCell_m);
    Footprints kept;
    for (std::size_t own = 0; own < boxes.size(); ++own) {
        progress.advance(static_cast<double>(own) / static_cast<double>(boxes.size()));
        Remainder left = remainderOf(own, footprints, index, boxes);
        const Subject& source = footprints.sources[own];
        const QString rivals = left.takenBy.join(", ");
        const double lost_m2 = area(footprints.buildings[own].footprint) - area(left.shape);
        if (!rivals.isEmpty() && lost_m2 > area(left.shape) && buffered(left.shape, -kSliverWidth_m / 2).empty()) {
            log.repair(i18n("It doubles or lies within feature %1, and is dropped.", rivals), source);
            continue;
        }
        if (!rivals.isEmpty()) {
            log.repair(i18n("It overlaps feature %1, and gives up %2 m².", rivals, QString::number(lost_m2, 'f', 2)),
                       source);
        }
        kept.buildings.emplace_back(footprints.buildings[own]).footprint = std::move(left.shape);
        kept.sources.push_back(source);
    }
    if (const std::size_t dropped = boxes.size() - kept.buildings.size(); dropped > 0) {
        log.warn(i18n("%1 footprints double or lie within others, and are left out.", dropped),
                 {footprints.sources.front().layer});
    }
    return kept;
}

} // namespace clearway
