#include "core/geometry/overlay.h"
#include "core/geometry/polyline.h"
#include "core/geometry/shape_index.h"
#include "core/site/osm_parts.h"
#include "core/site/quantile.h"
#include "core/site/stall_sizes.h"

namespace clearway {
namespace {

/// Kept free of cars, as in the OpenStreetMap parking survey of Berlin.
constexpr double kCrossing_m = 4.5;
constexpr double kBusStop_m = 15;
/// A bus stop is mapped beside its street, up to this far from the kerb.
constexpr double kBusStopReach_m = 6;
constexpr double kOnTheLine_m = 0.1;
constexpr double kLeastPavement_m = 1.5;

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

    [[nodiscard]] std::vector<Ban> bansOn(const Street& street, const MeasuredLine& line) const {
        const double reach_m = street.width_m / 2 + kBusStopReach_m;
        std::vector<Ban> bans;
        for (const std::uint32_t number : byPlace_.near(bounds(street.line).grown(reach_m))) {
            const Stop& stop = stops_[number];
            const double along_m = line.locate(stop.position);
            const Vec2 offset = stop.position - line.at(along_m);
            const double left_m = cross(unit(line.at(along_m + 1) - line.at(along_m - 1)), offset);
            const double half_m = (stop.isBusStop ? kBusStop_m : kCrossing_m) / 2;
            if (length(offset) < kOnTheLine_m) {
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
std::vector<Street> cutAtStops(const Street& street, const Stops& stops) {
    constexpr double kShortest_m = 0.5;
    const MeasuredLine line(street.line);
    const std::vector<Ban> bans = stops.bansOn(street, line);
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
    return pieces;
}

/// An estimate must leave a pavement along most of the street's walls, as in an old town it would not.
double narrowedBetweenWalls(double width_m, const Polyline& centre, const ShapeIndex& walls) {
    constexpr int kSamples = 9;
    const MeasuredLine line(centre);
    std::vector<double> room;
    for (int sample = 0; sample < kSamples; ++sample) {
        const Vec2 point = line.at(line.length() * (sample + 0.5) / kSamples);
        const std::optional<Vec2> wall = walls.nearestOnOutline(point, width_m / 2 + kLeastPavement_m);
        room.push_back(wall ? 2 * (distance(*wall, point) - kLeastPavement_m) : width_m);
    }
    // Half metres, so that the stretches of one street mostly stay alike.
    return std::max(std::floor(2 * nearestRank(room, 0.5)) / 2, std::min(width_m, kRunningLane_m));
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

} // namespace

void addStreets(const OsmSource& source, OsmCity& city) {
    const Stops stops(source.elements);
    const ShapeIndex walls = wallsOf(city);
    source.forEach([&](const OsmElement& element) {
        if (!element.tags.has("highway") || !isStreet(element)) {
            return;
        }
        const std::optional<double> mapped_m = mappedWidth_m(element.tags);
        for (Polyline& line : clippedLines(element, city.extent)) {
            Street street{.left = kerbOf(element.tags, "left"), .right = kerbOf(element.tags, "right")};
            street.width_m = mapped_m ? *mapped_m : narrowedBetweenWalls(estimatedWidth_m(element.tags), line, walls);
            street.line = std::move(line);
            for (Street& piece : cutAtStops(street, stops)) {
                piece.id = std::ssize(city.streets) + 1;
                city.streets.push_back({labelOf(element, {"highway"}), std::move(piece), mapped_m.has_value()});
            }
        }
    });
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
            (tags["amenity"] == "parking" ? carParks : city.bays)
                .push_back({labelOf(element, {"parking", "amenity"}), std::move(shape), parking});
        }
    });
    // A car park whose spaces are mapped one by one holds no others.
    const ShapeSet spaces = shapesOf(city.bays);
    for (OsmBay& carPark : carParks) {
        source.progress.throwIfCancelled();
        if (area(spaces.cutFrom(carPark.shape)) > (1 - kShareMappedSingly) * area(carPark.shape)) {
            city.bays.push_back(std::move(carPark));
        }
    }
}

} // namespace clearway
