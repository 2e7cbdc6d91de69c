#include "core/base/quantile.h"
#include "core/geometry/overlay.h"
#include "core/geometry/polyline.h"
#include "core/geometry/shape_index.h"
#include "core/prepare/osm/osm_parts.h"
#include "core/prepare/parking/stall_sizes.h"

#include <map>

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

/// An estimate must leave a pavement along most of the street's walls, as in an old town it would not. An alley has
/// none.
double narrowedBetweenWalls(double width_m, const Polyline& centre, const ShapeIndex& walls) {
    constexpr int kSamples = 9;
    const MeasuredLine line(centre);
    std::vector<double> rooms_m;
    for (int sample = 0; sample < kSamples; ++sample) {
        const Vec2 point = line.at(line.length() * (sample + 0.5) / kSamples);
        const std::optional<Vec2> wall = walls.nearestOnOutline(point, width_m / 2 + kLeastPavement_m);
        rooms_m.push_back(wall ? 2 * distance(*wall, point) : kInfinity);
    }
    const double room_m = nearestRank(rooms_m, 0.5);
    const double fitting_m = std::max(room_m - 2 * kLeastPavement_m, std::min(room_m, kOneLaneRoad_m));
    // Half metres, so that the stretches of one street mostly stay alike.
    return std::max(std::floor(2 * std::min(width_m, fitting_m)) / 2, std::min(width_m, kRunningLane_m));
}

struct Way {
    const OsmElement* element;
    Polyline line;
};

/// Ways of one name that continue each other with no junction between. A driveway makes no junction.
std::vector<std::vector<std::size_t>> blocksOf(std::span<const Way> ways) {
    std::map<std::pair<double, double>, std::vector<std::size_t>> waysAt;
    for (std::size_t way = 0; way < ways.size(); ++way) {
        if (ways[way].element->tags["highway"] != "service") {
            for (const Vec2 point : ways[way].line) {
                waysAt[{point.x, point.y}].push_back(way);
            }
        }
    }
    std::vector<std::vector<std::size_t>> blocks;
    std::vector<bool> isTaken(ways.size());
    for (std::size_t first = 0; first < ways.size(); ++first) {
        if (isTaken[first]) {
            continue;
        }
        isTaken[first] = true;
        std::vector<std::size_t>& block = blocks.emplace_back(1, first);
        for (std::size_t member = 0; member < block.size(); ++member) {
            const std::size_t own = block[member];
            const std::string_view name = ways[own].element->tags["name"];
            for (const Vec2 end : {ways[own].line.front(), ways[own].line.back()}) {
                const std::vector<std::size_t>& met = waysAt[{end.x, end.y}];
                if (name.empty() || met.size() != 2 || std::ranges::count(met, own) != 1) {
                    continue;
                }
                const std::size_t other = met[0] == own ? met[1] : met[0];
                if (!isTaken[other] && ways[other].element->tags["name"] == name) {
                    isTaken[other] = true;
                    block.push_back(other);
                }
            }
        }
    }
    return blocks;
}

/// Mappers split a way wherever its lanes or its parking change, but the kerb runs on. So each way takes the estimate
/// of most of its block, unless its own cars need more.
std::vector<double> estimatedWidthsOf(std::span<const Way> ways) {
    std::vector<double> widths_m(ways.size());
    const auto estimateOf = [&](std::size_t way) { return estimatedWidth_m(ways[way].element->tags); };
    for (std::vector<std::size_t>& block : blocksOf(ways)) {
        std::ranges::stable_sort(block, {}, estimateOf);
        double half_m = 0;
        for (const std::size_t way : block) {
            half_m += length(ways[way].line) / 2;
        }
        double median_m = 0;
        for (std::size_t member = 0; member < block.size() && half_m >= 0; ++member) {
            median_m = estimateOf(block[member]);
            half_m -= length(ways[block[member]].line);
        }
        for (const std::size_t way : block) {
            widths_m[way] = std::max(median_m, leastWidth_m(ways[way].element->tags));
        }
    }
    return widths_m;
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
    std::vector<Way> ways;
    for (const OsmElement& element : source.elements) {
        if (element.tags.has("highway") && isStreet(element)) {
            for (Polyline& line : clippedLines(element, city.extent)) {
                ways.push_back({&element, std::move(line)});
            }
        }
    }
    const std::vector<double> estimates_m = estimatedWidthsOf(ways);
    for (std::size_t way = 0; way < ways.size(); ++way) {
        source.progress.advance(static_cast<double>(way) / static_cast<double>(ways.size()));
        const OsmElement& element = *ways[way].element;
        const std::optional<double> mapped_m = mappedWidth_m(element.tags);
        Street street{.left = kerbOf(element.tags, "left"), .right = kerbOf(element.tags, "right")};
        street.line = std::move(ways[way].line);
        street.width_m = mapped_m ? *mapped_m : narrowedBetweenWalls(estimates_m[way], street.line, walls);
        for (Street& piece : cutAtStops(street, stops)) {
            piece.id = std::ssize(city.streets) + 1;
            city.streets.push_back({labelOf(element, {"highway"}), std::move(piece), mapped_m.has_value()});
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
