#include "core/prepare/parking/parking.h"

#include "core/base/errors.h"
#include "core/base/random.h"
#include "core/geometry/polyline.h"
#include "core/prepare/parking/bay_stalls.h"
#include "core/prepare/parking/kerb_line_stalls.h"
#include "core/prepare/parking/point_stalls.h"
#include "core/prepare/parking/street_runs.h"

#include <array>
#include <set>

namespace clearway {
namespace {

/// The spread of cars from a city car to a van, per standard deviation of one common size. These are assumptions.
constexpr double kLengthSpread_m = 0.3;
constexpr double kWidthSpread_m = 0.06;
constexpr double kHeightSpread_m = 0.1;
/// Drivers keep this far from their stall's ends and sides.
constexpr double kEndMargin_m = 0.12;
constexpr double kSideMargin_m = 0.04;

/// A real kerb has something other than carriageway this far behind it.
constexpr double kBehindKerb_m = 0.5;

enum class Place : std::uint8_t { LeftKerb = 1, RightKerb, InBay };

Car carIn(const TurnedBox& stall, const RegionalSizes& sizes, Random random) {
    const double size = std::clamp(random.normal(0, 1), -2.5, 2.5);
    const double roomAlong_m = stall.length - 2 * kEndMargin_m;
    const double roomAcross_m = stall.width - 2 * kSideMargin_m;
    TurnedBox car = stall;
    car.length = std::min(sizes.carLength_m + size * kLengthSpread_m, roomAlong_m);
    car.width = std::min(sizes.carWidth_m + size * kWidthSpread_m, roomAcross_m);
    // The mean of two draws, since most drivers stop near the middle.
    const auto shiftWithin = [&](double slack_m) {
        const double first = random.uniform();
        return (first + random.uniform() - 1) * slack_m / 2;
    };
    car.centre += stall.axis * shiftWithin(roomAlong_m - car.length);
    car.centre += leftOf(stall.axis) * shiftWithin(roomAcross_m - car.width);
    return {car.shape(), kCarHeight_m + size * kHeightSpread_m};
}

void refuseIfTooLarge(std::span<const Street> streets, std::span<const Bay> bays) {
    double street_m = 0;
    double bays_m2 = 0;
    for (const Street& street : streets) {
        street_m += length(street.line);
    }
    for (const Bay& bay : bays) {
        bays_m2 += area(bay.shape);
        for (const Polyline& line : bay.kerbLines) {
            street_m += length(line);
        }
    }
    if (street_m > kMostStreet_m || bays_m2 > kMostBayArea_m2) {
        throw InputError("The limit is " + std::to_string(std::lround(kMostStreet_m / 1e3)) + " km of streets and " +
                         std::to_string(std::lround(kMostBayArea_m2 / 1e4)) + " ha of bays, and there are " +
                         std::to_string(std::llround(street_m / 1e3)) + " km and " +
                         std::to_string(std::llround(bays_m2 / 1e4)) + " ha. Select the district that you study.");
    }
}

/// A kerb of one feature of the streets, or one feature of the bays.
using Owner = std::pair<std::int64_t, std::optional<Side>>;

/// Tells which street each place along a kerb of a run came from.
class RunKerb {
public:
    RunKerb(const StreetRun& run, Side side, double offset_m) : line_(run.street.line), sources_(run.sources) {
        if (side == Side::Left) {
            std::ranges::reverse(line_);
            std::ranges::reverse(sources_);
        }
        line_ = shiftedLeft(line_, -offset_m);
        double end_m = 0;
        forEachSegment(line_,
                       [&](const Segment& segment) { ends_m_.push_back(end_m += distance(segment.from, segment.to)); });
    }

    /// The street is on its left.
    [[nodiscard]] const Polyline& line() const { return line_; }
    [[nodiscard]] StreetRun::Source sourceAt(double along_m) const {
        const auto segment = static_cast<std::size_t>(std::ranges::lower_bound(ends_m_, along_m) - ends_m_.begin());
        return sources_[std::min(segment, sources_.size() - 1)];
    }

private:
    Polyline line_;
    std::vector<StreetRun::Source> sources_;
    std::vector<double> ends_m_;
};

class Planner {
public:
    Planner(std::span<const Street> streets, std::span<const Bay> bays, std::span<const Shape> solids,
            const ParkingSettings& settings)
        : streets_(streets), settings_(settings), sizes_(sizesOf(settings.region)), space_(streets, solids),
          finder_(streets), points_(bays, finder_) {}

    void addBay(const Bay& bay) {
        if (bay.parking == Parking::No) {
            for (const Polyline& line : bay.kerbLines) {
                keepKerbLineClear(line, bay.address.side, sizes_.parallel.depth_m(), finder_, space_);
            }
            return;
        }
        const std::vector<TurnedBox> stalls = stallsIn(bay);
        for (const TurnedBox& stall : stalls) {
            addSpace(stall, bay.id, Place::InBay, bay.occupancy, finder_.addressAt(stall.centre, bay.address));
            countAgainst(bay.capacity, {bay.id, std::nullopt});
        }
        if (stalls.empty()) {
            layout_.emptyBays.push_back(bay.id);
        }
    }

    void finishBays() { space_.finishBays(); }

    /// The street with the settings applied to its kerbs, so that none is unknown.
    Street decided(Street street) {
        const double length_m = length(street.line);
        const bool isParkedOnlyLeft = hasCars(street.left.parking) && !hasCars(street.right.parking);
        std::array kerbs{std::pair(&street.left, decide(street.left, settings_.sides != Sides::Right, length_m)),
                         std::pair(&street.right, decide(street.right, settings_.sides != Sides::Left, length_m))};
        // The first kerb gives way first. Turned cars should stay on their side of the street.
        if (isParkedOnlyLeft) {
            std::ranges::reverse(kerbs);
        }
        if (street.hasOneRow && hasCars(street.left.parking) && hasCars(street.right.parking)) {
            kerbs.front().first->parking = Parking::No;
        }
        // Cars that a map shows are there, however narrow the street. Others must leave a lane.
        for (const auto& [kerb, isMapped] : kerbs) {
            const double lane_m = street.width_m - roadTakenBy(street.left) - roadTakenBy(street.right);
            if (hasCars(kerb->parking) && !isMapped && lane_m < kRunningLane_m) {
                kerb->parking = Parking::No;
                layout_.narrowKerb_m += length_m;
            }
        }
        return street;
    }

    void addKerb(const StreetRun& run, Side side, const Progress& progress) {
        const Street& street = run.street;
        const Kerb& kerb = street.kerb(side);
        if (!hasCars(kerb.parking)) {
            return;
        }
        const StallSize size = sizes_.stall(kerb.parking);
        // A row stays on its own half of a street that is too narrow for it.
        const RunKerb edge(run, side, std::max(street.width_m / 2 - roadTakenBy(kerb), 0.0) + size.depth_m());
        const MeasuredLine measured(edge.line());
        const auto sourceAt = [&](double along_m) {
            const StreetRun::Source source = edge.sourceAt(along_m);
            return std::pair(&streets_[source.index], source.isReversed ? opposite(side) : side);
        };
        // Where two carriageways meet there is no kerb, unless the map has cars there.
        const auto lacksKerb = [&](const TurnedBox& stall, Vec2 heading) {
            const Vec2 behind = stall.centre - leftOf(heading) * (size.depth_m() / 2 + kBehindKerb_m);
            if (space_.streetsOver(behind) == 0 && space_.streetsOver(stall.centre) <= 1) {
                return false;
            }
            const auto [source, ownSide] = sourceAt(measured.locate(stall.centre));
            return !hasCars(source->kerb(ownSide).parking);
        };
        const auto ifClear = [&](const TurnedBox& stall, Vec2 heading) {
            progress.throwIfCancelled();
            const bool isBarred =
                space_.isAtJunction(stall, heading) || space_.isBesideBay(stall, heading) || lacksKerb(stall, heading);
            return isBarred ? std::nullopt : std::optional(stall);
        };
        const StallSpace::Row row{edge.line(), size, street.gapEvery.value_or(settings_.gapEvery), settings_.gap_m};
        for (const StallSpace::Placed& placed : space_.fill(row, ifClear)) {
            const auto [source, ownSide] = sourceAt(placed.along_m);
            // Only now, so that the row which stays is cut into the same stalls as with both sides.
            if (settings_.sides == Sides::One && hasCars(street.kerb(opposite(side)).parking) &&
                givesWay(*source, ownSide, side == Side::Left)) {
                continue;
            }
            addSpace(placed.stall, source->id, side == Side::Left ? Place::LeftKerb : Place::RightKerb,
                     street.occupancy, addressOf(*source, ownSide));
            countAgainst(source->kerb(ownSide).capacity, {source->id, ownSide});
        }
    }

    ParkingLayout finish() {
        std::set<std::int64_t> surplus;
        for (const auto& [owner, limited] : limited_) {
            // Nothing says which of the stalls are the real ones, so those that stay are spread evenly.
            const std::size_t count = limited.ids.size();
            const auto keptBefore = [&](std::size_t place) { return (place * limited.capacity + count / 2) / count; };
            for (std::size_t place = 0; place < count; ++place) {
                if (keptBefore(place + 1) == keptBefore(place)) {
                    surplus.insert(limited.ids[place]);
                }
            }
        }
        layout_.overCapacity =
            std::erase_if(layout_.spaces, [&](const ParkingSpace& space) { return surplus.contains(space.id); });
        return std::move(layout_);
    }

private:
    struct LimitedSpaces {
        std::size_t capacity = 0;
        std::vector<std::int64_t> ids;
    };

    std::vector<TurnedBox> stallsIn(const Bay& bay) {
        const Parking parking = bay.parking == Parking::Unknown ? settings_.orientation : bay.parking;
        std::vector<TurnedBox> stalls;
        for (const Polygon& part : bay.shape) {
            std::ranges::copy(fillBay(part, parking, sizes_, space_), std::back_inserter(stalls));
        }
        for (const Polyline& line : bay.kerbLines) {
            std::ranges::copy(fillKerbLine(line, bay.address.side, sizes_.stall(parking), finder_, space_),
                              std::back_inserter(stalls));
        }
        for (const Vec2 point : bay.points) {
            if (const TurnedBox stall = points_.stallAt(point, parking, sizes_); space_.isFree(stall)) {
                space_.take(stall);
                stalls.push_back(stall);
            }
        }
        return stalls;
    }

    /// Counts the space that was added last.
    void countAgainst(std::optional<int> capacity, const Owner& owner) {
        if (capacity) {
            LimitedSpaces& limited = limited_[owner];
            limited.capacity = static_cast<std::size_t>(*capacity);
            limited.ids.push_back(layout_.spaces.back().id);
        }
    }

    /// Returns whether the kerb stays as it was mapped.
    bool decide(Kerb& kerb, bool isChosenSide, double length_m) {
        const Parking mapped = kerb.parking;
        const bool turns = hasCars(mapped) && settings_.turnsMappedKerbs && hasCars(settings_.orientation);
        if (!isChosenSide) {
            kerb.parking = Parking::No;
        } else if (mapped == Parking::Unknown || turns) {
            kerb.parking = settings_.orientation;
        }
        if (kerb.parking == Parking::Unknown) {
            kerb.parking = Parking::No;
            layout_.unknownKerb_m += length_m;
        }
        return kerb.parking == mapped;
    }

    /// Of two rows, one that the map shows stays. `onTie` decides where it shows both or neither.
    static bool givesWay(const Street& street, Side side, bool onTie) {
        const bool isOtherMapped = hasCars(street.kerb(opposite(side)).parking);
        return hasCars(street.kerb(side).parking) == isOtherMapped ? onTie : isOtherMapped;
    }

    [[nodiscard]] double roadTakenBy(const Kerb& kerb) const {
        return hasCars(kerb.parking) ? sizes_.stall(kerb.parking).depth_m() * shareInCarriageway(kerb.position) : 0;
    }

    void addSpace(const TurnedBox& stall, std::int64_t owner, Place place, std::optional<double> ownOccupancy,
                  Address address) {
        constexpr std::uint64_t kPerOwner = 1'000'000;
        constexpr std::uint64_t kPerPlace = 250'000;
        const std::uint64_t row =
            static_cast<std::uint64_t>(owner) * kPerOwner + static_cast<std::uint64_t>(place) * kPerPlace;
        const std::uint64_t id = row + ++counts_[row];
        const RandomKey key{.seed = settings_.seed};
        const double occupancy = ownOccupancy.value_or(settings_.occupancy);
        layout_.spaces.push_back({.id = static_cast<std::int64_t>(id),
                                  .streetId = place == Place::InBay ? std::nullopt : std::optional(owner),
                                  .address = std::move(address),
                                  .stall = stall,
                                  .car = carIn(stall, sizes_, Random(key, "car in bay", id)),
                                  .occupancy = occupancy,
                                  .isTaken = Random(key, "bay is taken", id).uniform() < occupancy});
    }

    std::span<const Street> streets_;
    ParkingSettings settings_;
    RegionalSizes sizes_;
    StallSpace space_;
    StreetFinder finder_;
    PointStalls points_;
    std::map<Owner, LimitedSpaces> limited_;
    std::map<std::uint64_t, std::uint64_t> counts_;
    ParkingLayout layout_;
};

double shareDone(std::size_t done, std::size_t all) {
    return static_cast<double>(done) / static_cast<double>(all);
}

} // namespace

ParkingLayout layOutParking(std::span<const Street> streets, std::span<const Bay> bays, std::span<const Shape> solids,
                            const ParkingSettings& settings, const Progress& progress) {
    refuseIfTooLarge(streets, bays);
    Planner planner(streets, bays, solids, settings);

    // Bans come first, and single spaces that are mapped inside a car park come before the car park.
    std::vector<Bay> smallestFirst(bays.begin(), bays.end());
    std::ranges::stable_sort(smallestFirst, {}, [](const Bay& bay) {
        return std::pair(bay.parking != Parking::No, std::llround(area(bay.shape)));
    });
    for (std::size_t bay = 0; bay < smallestFirst.size(); ++bay) {
        progress.advance(shareDone(bay, smallestFirst.size()) / 2);
        planner.addBay(smallestFirst[bay]);
    }
    planner.finishBays();

    std::vector<Street> decided;
    for (const Street& street : streets) {
        decided.push_back(planner.decided(street));
    }
    const std::vector<StreetRun> runs = joinedIntoRuns(decided);
    for (std::size_t run = 0; run < runs.size(); ++run) {
        progress.advance((1 + shareDone(run, runs.size())) / 2);
        planner.addKerb(runs[run], Side::Right, progress);
        planner.addKerb(runs[run], Side::Left, progress);
    }
    return planner.finish();
}

} // namespace clearway
