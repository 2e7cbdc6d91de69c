#include "core/geometry/overlay.h"
#include "core/geometry/polyline.h"
#include "core/geometry/shape_index.h"
#include "core/prepare/osm/osm_parts.h"
#include "core/text/typed_values.h"

namespace clearway {
namespace {

constexpr double kLeastWater_m2 = 1;
constexpr double kLeastFence_m2 = 0.02;
/// Assumed where no width is mapped.
constexpr double kRiver_m = 10;
constexpr double kStream_m = 2;
constexpr double kGate_m = 2;

struct BarrierKind {
    std::string_view name;
    double thickness_m = 0;
    /// Assumed where none is mapped. Empty for what can be seen through.
    std::optional<double> height_m;
};

/// People step over kerbs and chains, and pass between bollards.
constexpr auto kBarrierKinds = std::to_array<BarrierKind>({
    {"wall", 0.3, 1.8},
    {"city_wall", 1, 5},
    {"hedge", 0.6, 1.5},
    {"jersey_barrier", 0.5, 0.8},
    {"retaining_wall", 0.3, {}},
    {"fence", 0.2, {}},
    {"railing", 0.2, {}},
    {"guard_rail", 0.2, {}},
});

bool isWater(const OsmTags& tags) {
    return tags.is("natural", {"water", "wetland"}) || tags.is("waterway", {"riverbank", "dock"}) ||
           tags.is("landuse", {"reservoir", "basin"}) || tags["leisure"] == "swimming_pool" ||
           tags["amenity"] == "fountain";
}

bool isAtGroundLevel(const OsmTags& tags) {
    return !isUnderground(tags) && !tags.has("covered") && !tags.has("indoor") && tags.rank("level") <= 0 &&
           !tags.is("location", {"roof", "rooftop", "indoor", "overhead"});
}

Shape strip(const std::vector<Polyline>& lines, double width_m) {
    std::vector<Shape> stretches;
    stretches.reserve(lines.size());
    for (const Polyline& line : lines) {
        // Lengthened, so that fences that meet at a corner or end at a wall leave no slit.
        stretches.push_back(buffered(extended(line, std::min(width_m / 2, 0.15)), width_m / 2, Corners::Sharp));
    }
    return united(stretches);
}

/// An extract's coastline ends at the edge of its data, short of the margin around it. These lines lead such ends on
/// to the nearest edge of the extent.
std::vector<Polyline> withEndsLedOut(std::vector<Polyline> coast, const Box& extent) {
    std::vector<Vec2> ends;
    for (const Polyline& line : coast) {
        ends.insert(ends.end(), {line.front(), line.back()});
    }
    for (const Vec2 end : ends) {
        const Vec2 edge = nearestOnOutline(rectangle(extent.grown(1)), end);
        if (distance(end, edge) < 3 * kOsmMargin_m && std::ranges::count(ends, end) == 1) {
            coast.push_back({end, edge});
        }
    }
    return coast;
}

/// OpenStreetMap has no polygon for the sea, only a coastline with the land on its left.
Shape seaOf(std::span<const OsmElement> elements, const Box& extent) {
    constexpr double kShore_m = 0.2;
    constexpr double kSureShare = 0.9;
    std::vector<Polyline> coast;
    for (const OsmElement& element : elements) {
        if (element.tags["natural"] == "coastline") {
            std::ranges::move(clippedLines(element, extent), std::back_inserter(coast));
        }
    }
    // Where the file holds too little of the coast to enclose the sea, the shore itself still stops people.
    Shape sea = clipped(strip(coast, 2 * kShore_m), extent);
    const Shape divide = strip(withEndsLedOut(coast, extent), kShore_m);
    for (const Polygon& piece : coast.empty() ? Shape{} : difference(rectangle(extent), divide)) {
        const ShapeIndex inside(Shape{piece});
        double seaward_m = 0;
        double landward_m = 0;
        for (const Polyline& line : coast) {
            forEachSegment(line, [&](const Segment& stretch) {
                const Vec2 inland = leftOf(unit(stretch.to - stretch.from)) * kShore_m;
                seaward_m += inside.contains(stretch.at(0.5) - inland) ? distance(stretch.from, stretch.to) : 0;
                landward_m += inside.contains(stretch.at(0.5) + inland) ? distance(stretch.from, stretch.to) : 0;
            });
        }
        if (seaward_m > kSureShare * (seaward_m + landward_m)) {
            sea.push_back(piece);
        }
    }
    return united(sea);
}

Shape waterOf(const OsmElement& element, const Box& extent) {
    const OsmTags& tags = element.tags;
    if (isWater(tags)) {
        return clipped(element.shape, extent);
    }
    if (!tags.is("waterway", {"river", "canal", "stream"})) {
        return {};
    }
    const double width_m = mappedWidth_m(tags).value_or(tags["waterway"] == "stream" ? kStream_m : kRiver_m);
    return clipped(strip(clippedLines(element, extent), width_m), extent);
}

/// Bridges, piers, fords and all other ways, since a way that is mapped across water can be walked.
ShapeSet decksOver(const ShapeSet& water, const OsmSource& source, const Box& extent) {
    constexpr double kPavement_m = 2;
    std::vector<Shape> decks;
    for (const OsmElement& element : source.elements) {
        source.progress.throwIfCancelled();
        const bool isStructure = element.tags.is("man_made", {"pier", "bridge", "breakwater", "quay"});
        const bool isOpenWay = isGroundWay(element) && !element.tags.is("highway", {"motorway", "motorway_link"});
        const auto isNearWater = [&](const Polyline& line) { return !water.near(bounds(line)).empty(); };
        if (!(isStructure || isOpenWay) || std::ranges::none_of(element.lines, isNearWater)) {
            continue;
        }
        const bool isOutline = isStructure && !element.shape.empty();
        const Shape deck = isOutline ? clipped(element.shape, extent) : surfaceOf(element, extent);
        const bool hasPavements = element.tags.has("bridge") && isStreet(element);
        decks.push_back(hasPavements ? buffered(deck, kPavement_m, Corners::Sharp) : deck);
    }
    return ShapeSet(std::move(decks));
}

bool isGate(const OsmTags& tags) {
    return tags["locked"] != "yes" &&
           (tags.has("entrance") ||
            tags.is("barrier", {"gate", "entrance", "lift_gate", "swing_gate", "sliding_gate", "kissing_gate",
                                "wicket_gate", "hampshire_gate", "stile", "turnstile", "full-height_turnstile",
                                "cycle_barrier", "bollard", "block", "chain", "sally_port"}));
}

/// Gates, and the places where ways cross a fence, at which mappers often leave the gate out.
class Openings {
public:
    Openings(std::span<const OsmElement> elements, const Box& extent) {
        for (const OsmElement& element : elements) {
            if (element.point && element.tags["locked"] == "yes") {
                locked_.push_back(*element.point);
            } else if (element.point && isGate(element.tags)) {
                add({*element.point, *element.point}, mappedWidth_m(element.tags).value_or(kGate_m));
            } else if (isGroundWay(element) && !element.isArea && !element.tags.has("barrier") &&
                       !element.tags.is("highway", {"motorway", "motorway_link"})) {
                const double width_m = mappedWidth_m(element.tags).value_or(estimatedWidth_m(element.tags));
                for (const Polyline& line : clippedLines(element, extent)) {
                    forEachSegment(line, [&](const Segment& stretch) { add(stretch, width_m); });
                }
            }
        }
        byPlace_ = CellIndex(ways_, 10, kOnTheFence_m);
    }

    [[nodiscard]] Shape in(const std::vector<Polyline>& fences) const {
        std::vector<Shape> gaps;
        for (const Polyline& fence : fences) {
            forEachSegment(fence, [&](const Segment& panel) {
                for (const std::uint32_t way : byPlace_.near(bounds(panel))) {
                    if (const std::optional<Vec2> place = meeting(panel, ways_[way]); place && !isLocked(*place)) {
                        gaps.push_back(disc(*place, widths_[way] / 2, 16));
                    }
                }
            });
        }
        return united(gaps);
    }

private:
    static constexpr double kOnTheFence_m = 0.3;

    void add(const Segment& way, double width_m) {
        constexpr double kNarrowest_m = 1.2;
        ways_.push_back(way);
        widths_.push_back(std::max(width_m, kNarrowest_m));
    }

    static std::optional<Vec2> meeting(const Segment& panel, const Segment& way) {
        if (const double fraction = panel.crossing(way); fraction <= 1) {
            return panel.at(fraction);
        }
        const bool isGateOnPanel = way.from == way.to && distance(panel.nearestTo(way.from), way.from) < kOnTheFence_m;
        for (const Vec2 end : {way.from, way.to}) {
            if (isGateOnPanel || end == panel.from || end == panel.to) {
                return end;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool isLocked(Vec2 place) const {
        return std::ranges::any_of(locked_, [&](Vec2 gate) { return distance(gate, place) < kOnTheFence_m; });
    }

    /// A gate is a way of no length.
    std::vector<Segment> ways_;
    std::vector<double> widths_;
    std::vector<Vec2> locked_;
    CellIndex byPlace_;
};

} // namespace

void addWater(const OsmSource& source, OsmCity& city) {
    std::vector<OsmObstacle> waters{{{"", "sea", ""}, seaOf(source.elements, city.extent)}};
    source.forEach([&](const OsmElement& element) {
        if (Shape shape = waterOf(element, city.extent); !shape.empty() && isAtGroundLevel(element.tags)) {
            waters.push_back({{element.id, "water", std::string(element.tags["name"])}, std::move(shape)});
        }
    });
    const ShapeSet decks = decksOver(shapesOf(waters), source, city.extent);
    const ShapeSet buildings = shapesOf(city.buildings);
    for (OsmObstacle& water : waters) {
        source.progress.throwIfCancelled();
        water.shape = withoutScraps(buildings.cutFrom(decks.cutFrom(water.shape)), kLeastWater_m2);
        if (!water.shape.empty()) {
            city.obstacles.push_back(std::move(water));
        }
    }
}

void addFences(const OsmSource& source, OsmCity& city) {
    constexpr double kStep_m = 0.5;
    const Openings openings(source.elements, city.extent);
    source.forEach([&](const OsmElement& element) {
        const OsmTags& tags = element.tags;
        const auto kind = std::ranges::find(kBarrierKinds, tags["barrier"], &BarrierKind::name); // NOLINT(*-auto)
        const std::optional<double> height_m = parseHeight_m(tags["height"]);
        if (kind == kBarrierKinds.end() || !isAtGroundLevel(tags) || tags.rank("layer") != 0 ||
            height_m.value_or(kInfinity) < kStep_m) {
            return;
        }
        const std::vector<Polyline> lines = clippedLines(element, city.extent);
        const Shape whole = clipped(strip(lines, kind->thickness_m), city.extent);
        if (Shape shape = withoutScraps(difference(whole, openings.in(lines)), kLeastFence_m2); !shape.empty()) {
            city.obstacles.push_back({labelOf(element, {"barrier"}), std::move(shape),
                                      kind->height_m && height_m ? height_m : kind->height_m});
        }
    });
}

} // namespace clearway
