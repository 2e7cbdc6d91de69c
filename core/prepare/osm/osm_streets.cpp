#include "core/geometry/overlay.h"
#include "core/geometry/polyline.h"
#include "core/geometry/shape_index.h"
#include "core/prepare/osm/divided_roads.h"
#include "core/prepare/osm/osm_parts.h"
#include "core/prepare/osm/street_tags.h"
#include "core/prepare/osm/street_widths.h"
#include "core/prepare/parking/street_finder.h"

namespace clearway {
namespace {

/// Kept free of cars, as in the OpenStreetMap parking survey of Berlin.
constexpr double kCrossing_m = 4.5;
constexpr double kBusStop_m = 15;
/// A bus stop is mapped beside its street, up to this far from the kerb.
constexpr double kBusStopReach_m = 6;
constexpr double kOnTheLine_m = 0.1;

/// A place where nobody parks.
struct Stop {
    Vec2 position;
    bool isBusStop = false;
};

/// A stretch along a street, with the sides on which it bans parking.
struct Ban {
    double from_m = 0;
    double to_m = 0;
    bool left = false;
    bool right = false;
};

class Stops {
public:
    explicit Stops(std::span<const OsmElement> elements) {
        std::vector<Box> boxes;
        for (const OsmElement& element : elements) {
            const OsmTags& tags = element.tags;
            const bool isCrossing = (tags["highway"] == "crossing" || tags.has("crossing")) && tags["crossing"] != "no";
            if (element.point && (isCrossing || tags["highway"] == "bus_stop")) {
                stops_.push_back({*element.point, !isCrossing});
                boxes.push_back(boxAround(*element.point, 0));
            }
        }
        byPlace_ = CellIndex(boxes, 25);
    }

    /// `shift_m` is how far the line was moved off its way, on which the crossings lie.
    [[nodiscard]] std::vector<Ban> bansOn(const Street& street, const MeasuredLine& line, double shift_m) const {
        const double reach_m = street.width_m / 2 + kBusStopReach_m;
        std::vector<Ban> bans;
        for (const std::uint32_t number : byPlace_.near(bounds(street.line).grown(reach_m))) {
            const Stop& stop = stops_[number];
            const double along_m = line.locate(stop.position);
            const Vec2 offset = stop.position - line.at(along_m);
            const double left_m = cross(unit(line.at(along_m + 1) - line.at(along_m - 1)), offset);
            const double half_m = (stop.isBusStop ? kBusStop_m : kCrossing_m) / 2;
            if (length(offset) < kOnTheLine_m + std::abs(shift_m)) {
                bans.push_back({along_m - half_m, along_m + half_m, true, true});
            } else if (stop.isBusStop && length(offset) < std::min(reach_m, std::abs(left_m) + half_m)) {
                bans.push_back({along_m - half_m, along_m + half_m, left_m > 0, left_m < 0});
            }
        }
        return bans;
    }

private:
    std::vector<Stop> stops_;
    CellIndex byPlace_;
};

/// Cuts a street where its kerbs change, so that the bans are plain fields that can be edited.
std::vector<Street> cutAtStops(const Street& street, const Stops& stops, double shift_m) {
    constexpr double kShortest_m = 0.5;
    const MeasuredLine line(street.line);
    const std::vector<Ban> bans = stops.bansOn(street, line, shift_m);
    std::vector<double> cuts{line.length()};
    for (const Ban& ban : bans) {
        cuts.insert(cuts.end(), {ban.from_m, ban.to_m});
    }
    std::ranges::sort(cuts);
    std::vector<Street> pieces;
    double pieceStart_m = 0;
    double from_m = 0;
    for (const double to_m : cuts) {
        if (to_m != line.length() && (to_m < from_m + kShortest_m || to_m > line.length() - kShortest_m)) {
            continue;
        }
        Street piece = street;
        for (const Ban& ban : bans) {
            const bool applies = ban.from_m < (from_m + to_m) / 2 && (from_m + to_m) / 2 < ban.to_m;
            piece.left = applies && ban.left ? Kerb{Parking::No} : piece.left;
            piece.right = applies && ban.right ? Kerb{Parking::No} : piece.right;
        }
        if (pieces.empty() || pieces.back().left != piece.left || pieces.back().right != piece.right) {
            pieces.push_back(piece);
            pieceStart_m = from_m;
        }
        pieces.back().line = line.between(pieceStart_m, to_m);
        from_m = to_m;
    }
    shareCapacity(street, pieces);
    return pieces;
}

ShapeIndex wallsOf(const OsmCity& city) {
    Shape all;
    for (const OsmBuilding& building : city.buildings) {
        all.insert(all.end(), building.shape.begin(), building.shape.end());
    }
    return ShapeIndex(all, 10);
}

bool isOnTheGround(const OsmTags& tags) {
    return !tags.has("building") && !isUnderground(tags) && tags.rank("level") == 0 && tags.rank("layer") == 0 &&
           !tags.is("location", {"roof", "rooftop", "indoor"}) &&
           !tags.is("parking", {"multi-storey", "rooftop", "garage_boxes", "sheds"});
}

/// A share of a stated capacity, for the part of a way or a car park that lies within the extent.
std::optional<int> shareOf(std::optional<int> capacity, double share) {
    return capacity ? std::optional(static_cast<int>(std::lround(*capacity * std::min(share, 1.0)))) : std::nullopt;
}

std::vector<Fragment> waysOf(std::span<const OsmElement> elements, const Box& extent) {
    std::vector<Fragment> ways;
    for (const OsmElement& element : elements) {
        const OsmTags& tags = element.tags;
        if (!tags.has("highway") || !isStreet(element)) {
            continue;
        }
        for (const Polyline& line : clippedLines(element, extent)) {
            Street street{
                .line = withoutRepeats(line), .name = std::string(tags["name"]), .hasOneRow = hasOneRow(tags)};
            for (const Side side : {Side::Left, Side::Right}) {
                Kerb& kerb = street.kerb(side) = kerbOf(tags, std::string(nameOf(side)));
                if (kerb.parking != Parking::No && street.line.size() > 1) {
                    kerb.capacity = shareOf(kerbCapacityOf(tags, side), length(line) / length(element.lines.front()));
                }
            }
            ways.push_back({&element, std::move(street)});
        }
    }
    return ways;
}

CarriagewayGauge gaugeOf(std::span<const OsmElement> elements, std::span<const Fragment> ways, const Box& extent,
                         const ShapeIndex& walls) {
    std::vector<Polyline> kerbs;
    std::vector<Shape> surfaces;
    for (const OsmElement& element : elements) {
        if (element.tags["barrier"] == "kerb" && isOnTheGround(element.tags)) {
            std::ranges::move(clippedLines(element, extent), std::back_inserter(kerbs));
        }
        if (isCarriagewaySurface(element.tags) && isOnTheGround(element.tags) &&
            extent.overlaps(bounds(element.shape))) {
            surfaces.push_back(element.shape);
        }
    }
    std::vector<Polyline> centreLines;
    for (const Fragment& way : ways) {
        centreLines.push_back(way.street.line);
    }
    return {kerbs, united(surfaces), centreLines, walls};
}

/// How far to the left a block's line must move to lie midway between its kerbs.
double shiftOf(const Block& block, const MeasuredCarriageway& measured) {
    constexpr double kDrawingError_m = 0.2;
    // Edges that a width tag contradicts are those of something else, such as the back of a bay.
    constexpr double kSameWidth_m = 1.5;
    double contradicted_m = 0;
    for (const Fragment& fragment : block) {
        const double tagged_m = mappedWidth_m(fragment.way->tags).value_or(measured.width_m);
        contradicted_m += std::abs(tagged_m - measured.width_m) > kSameWidth_m ? length(fragment.street.line) : 0;
    }
    const bool isContradicted = 2 * contradicted_m > length(lineOf(block));
    return isContradicted || std::abs(measured.shift_m) < kDrawingError_m ? 0 : measured.shift_m;
}

/// Whether two stretches of a block can be one feature. A capacity belongs to the stretch that states it.
bool areAlike(const OsmStreet& one, const OsmStreet& other) {
    const Street& a = one.street;
    const Street& b = other.street;
    return one.label.kind == other.label.kind && one.widthSource == other.widthSource && a.width_m == b.width_m &&
           a.left == b.left && a.right == b.right && a.hasOneRow == b.hasOneRow && !a.left.capacity &&
           !a.right.capacity;
}

/// Gives the fragments their widths, and joins those that are then alike.
std::vector<OsmStreet> stretchesOf(const Block& block, const std::optional<MeasuredCarriageway>& measured,
                                   const ShapeIndex& walls) {
    const std::vector<double> estimates_m = estimatedWidthsOf(block, walls);
    std::vector<OsmStreet> stretches;
    for (std::size_t member = 0; member < block.size(); ++member) {
        OsmStreet next{labelOf(*block[member].way, {"highway"}), block[member].street};
        next.street.width_m = estimates_m[member];
        if (const std::optional<double> tagged_m = mappedWidth_m(block[member].way->tags)) {
            next.street.width_m = *tagged_m;
            next.widthSource = WidthSource::Tag;
        } else if (measured) {
            next.street.width_m = measured->width_m;
            next.widthSource = measured->source;
        }
        if (!stretches.empty() && areAlike(stretches.back(), next)) {
            Polyline& line = stretches.back().street.line;
            line.insert(line.end(), next.street.line.begin() + 1, next.street.line.end());
        } else {
            stretches.push_back(std::move(next));
        }
    }
    return stretches;
}

void giveAddresses(OsmCity& city) {
    std::vector<Street> streets;
    streets.reserve(city.streets.size());
    for (const OsmStreet& stretch : city.streets) {
        streets.push_back(stretch.street);
    }
    const StreetFinder finder(streets);
    for (OsmBay& bay : city.bays) {
        bay.address = finder.addressAt(interiorPoint(bay.shape));
    }
}

} // namespace

void addStreets(const OsmSource& source, OsmCity& city) {

    const Stops stops(source.elements);
    const ShapeIndex walls = wallsOf(city);
    const std::vector<Fragment> ways = waysOf(source.elements, city.extent);
    const CarriagewayGauge gauge = gaugeOf(source.elements, ways, city.extent, walls);
    std::vector<Block> blocks = blocksOf(ways);
    banInnerKerbs(blocks, walls);
    for (std::size_t number = 0; number < blocks.size(); ++number) {
        source.progress.advance(static_cast<double>(number) / static_cast<double>(blocks.size()));
        Block& block = blocks[number];
        const std::optional<MeasuredCarriageway> measured = gauge.measure(lineOf(block));
        const double shift_m = measured ? shiftOf(block, *measured) : 0;
        if (shift_m != 0) {
            shiftLeft(block, shift_m);
        }
        for (const OsmStreet& stretch : stretchesOf(block, measured, walls)) {
            for (Street& piece : cutAtStops(stretch.street, stops, shift_m)) {
                piece.id = std::ssize(city.streets) + 1;
                piece.blockId = static_cast<std::int64_t>(number) + 1;
                city.streets.push_back({stretch.label, std::move(piece), stretch.widthSource});
            }
        }
    }
}

void addBays(const OsmSource& source, OsmCity& city) {
    constexpr double kShareMappedSingly = 0.3;
    std::vector<OsmBay> carParks;
    source.forEach([&](const OsmElement& element) {
        const OsmTags& tags = element.tags;
        if (!tags.is("amenity", {"parking", "parking_space"}) || !isOnTheGround(tags)) {
            return;
        }
        const Parking parking =
            parkingNamed(tags.firstOf({"orientation", "parking:orientation"})).value_or(Parking::Unknown);
        if (Shape shape = clipped(element.shape, city.extent); !shape.empty()) {
            const std::optional<int> capacity = shareOf(bayCapacityOf(tags), area(shape) / area(element.shape));
            (tags["amenity"] == "parking" ? carParks : city.bays)
                .push_back({labelOf(element, {"parking", "amenity"}), std::move(shape), parking, capacity});
        }
    });
    // A car park whose spaces are mapped one by one holds no others.
    const ShapeSet spaces = shapesOf(city.bays);
    for (OsmBay& carPark : carParks) {
        source.progress.throwIfCancelled();
        if (area(spaces.cutFrom(carPark.shape)) > (1 - kShareMappedSingly) * area(carPark.shape)) {
            for (const std::uint32_t space : spaces.near(bounds(carPark.shape))) {
                if (carPark.capacity && contains(carPark.shape, centroid(spaces.shapes()[space]))) {
                    carPark.capacity = std::max(*carPark.capacity - city.bays[space].capacity.value_or(1), 0);
                }
            }
            city.bays.push_back(std::move(carPark));
        }
    }
    giveAddresses(city);
}

} // namespace clearway
