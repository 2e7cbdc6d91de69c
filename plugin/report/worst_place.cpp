#include "plugin/report/worst_place.h"

#include "core/geometry/polyline.h"
#include "plugin/read/package_shapes.h"
#include "plugin/report/plans.h"

namespace clearway {
namespace {

/// Shorter than a car, so that none lies between two cuts.
constexpr double kBetweenCuts_m = 2;
/// Nearer to the end of a block, a cut would run along the street that it meets.
constexpr double kFromJunction_m = 10;

std::vector<Solid> solidsOf(const Result& result, const Plans& plans, int layout, bool isAfter) {
    using enum Solid::Kind;
    const auto read = [&](const QString& kind) {
        const QString own = kind + result.layouts[layout].suffix;
        return shapesIn(result.path, result.layers.contains(own) ? own : kind, plans.origin);
    };
    std::vector<Solid> solids;
    for (const ShapedRow& row : read("buildings")) {
        if (!isAfter || row.cells["damage"] != "collapse") {
            solids.push_back({Building, row.shape, row.cells["height_m"].toDouble()});
        }
    }
    for (const ShapedRow& row : isAfter ? read("rubble") : std::vector<ShapedRow>()) {
        for (const Polygon& band : row.shape) {
            solids.push_back(
                {row.cells["passable"].toBool() ? LowRubble : Rubble, {band}, row.cells["depth_m"].toDouble()});
        }
    }
    for (const ShapedRow& row : read("barriers")) {
        if (const QString kind = row.cells["kind"].toString(); kind == "car" || kind == "obstacle") {
            solids.push_back({kind == "car" ? Car : Obstacle, row.shape, row.cells["height_m"].toDouble()});
        }
    }
    return solids;
}

struct Cut {
    Segment line;
    double width_m = 0;
};

void addCuts(const NamedStreet& block, const Shape& area, std::vector<Cut>& cuts) {
    const Segment ends{block.stretches.front().axis.from, block.stretches.back().axis.to};
    const double room_m = std::min(kFromJunction_m, distance(ends.from, ends.to) / 4);
    for (const Stretch& stretch : block.stretches) {
        forEachPiece(stretch.axis, kBetweenCuts_m, [&](const Segment& piece) {
            const Vec2 place = piece.at(0.5);
            if (stretch.width_m > 0 && std::min(distance(place, ends.from), distance(place, ends.to)) >= room_m &&
                contains(area, place)) {
                cuts.push_back({cutAcross(stretch, place), stretch.width_m});
            }
        });
    }
}

} // namespace

std::optional<WorstPlace> worstPlaceOf(const Result& result, const Plans& plans, const QString& street, int layout) {
    std::vector<Cut> cuts;
    for (const NamedStreet& block : plans.scene.streets) {
        if (textOf(block.name) == street && !block.stretches.empty()) {
            addCuts(block, plans.scene.area, cuts);
        }
    }
    if (cuts.empty()) {
        return std::nullopt;
    }
    const auto section = [&plans](const Cut& cut, const std::vector<Solid>& solids, int design) {
        return sectionOf(cut.line, cut.width_m, solids, plans.designs[design].works.pavements);
    };
    const std::vector<Solid> ruins = solidsOf(result, plans, 0, true);
    const double needed_m = result.info("NEEDED_WIDTH").toDouble();
    const std::vector<Solid> changed = solidsOf(result, plans, layout, true);
    const auto carsShut = [needed_m](const StreetSection& after) {
        return after.clear().width_m() < needed_m && after.clear(false).width_m() >= needed_m;
    };
    const Cut worst = std::ranges::min(cuts, {}, [&](const Cut& cut) {
        const StreetSection after = section(cut, ruins, 0);
        const bool isOpened = carsShut(after) && section(cut, changed, layout).clear().width_m() >= needed_m;
        return std::tuple(!isOpened, !carsShut(after), after.clear().width_m());
    });
    const StreetSection after = section(worst, ruins, 0);
    return WorstPlace{worst.line, section(worst, solidsOf(result, plans, 0, false), 0), after,
                      section(worst, changed, layout), carsShut(after)};
}

} // namespace clearway
