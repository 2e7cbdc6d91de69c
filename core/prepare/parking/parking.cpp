#include "core/prepare/parking/parking.h"

#include "core/base/errors.h"
#include "core/base/random.h"
#include "core/geometry/polyline.h"
#include "core/prepare/parking/bay_stalls.h"
#include "core/prepare/parking/street_runs.h"

#include <array>

namespace clearway {
namespace {

/// The spread of cars from a city car to a van, per standard deviation of one common size. These are assumptions.
constexpr double kLengthSpread_m = 0.3;
constexpr double kWidthSpread_m = 0.06;
constexpr double kHeightSpread_m = 0.1;
/// Drivers keep this far from their stall's ends and sides.
constexpr double kEndMargin_m = 0.12;
constexpr double kSideMargin_m = 0.04;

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
    }
    if (street_m > kMostStreet_m || bays_m2 > kMostBayArea_m2) {
        throw InputError("The limit is " + std::to_string(std::lround(kMostStreet_m / 1e3)) + " km of streets and " +
                         std::to_string(std::lround(kMostBayArea_m2 / 1e4)) + " ha of bays, and there are " +
                         std::to_string(std::llround(street_m / 1e3)) + " km and " +
                         std::to_string(std::llround(bays_m2 / 1e4)) + " ha. Select the district that you study.");
    }
}

class Planner {
public:
    Planner(std::span<const Street> streets, std::span<const Shape> solids, const ParkingSettings& settings)
        : settings_(settings), sizes_(sizesOf(settings.region)), space_(streets, solids) {}

    void addBay(const Bay& bay) {
        if (bay.parking == Parking::No) {
            return;
        }
        const std::size_t before = layout_.spaces.size();
        const Parking parking = bay.parking == Parking::Unknown ? settings_.orientation : bay.parking;
        for (const Polygon& part : bay.shape) {
            for (const TurnedBox& stall : fillBay(part, parking, sizes_, space_)) {
                addSpace(stall, bay.id, Place::InBay, bay.occupancy);
            }
        }
        if (layout_.spaces.size() == before) {
            layout_.emptyBays.push_back(bay.id);
        }
    }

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

    void addKerb(const StreetRun& run, Place side, const Progress& progress) {
        const Street& street = run.street;
        const Kerb kerb = side == Place::LeftKerb ? street.left : street.right;
        if (!hasCars(kerb.parking)) {
            return;
        }
        const StallSize size = sizes_.stall(kerb.parking);
        Polyline line = street.line;
        std::vector<std::int64_t> ids = run.ids;
        if (side == Place::LeftKerb) {
            std::ranges::reverse(line);
            std::ranges::reverse(ids);
        }
        // A row stays on its own half of a street that is too narrow for it.
        const double offset_m = std::max(street.width_m / 2 - roadTakenBy(kerb), 0.0) + size.depth_m();
        const StallSpace::Row row{shiftedLeft(line, -offset_m), size, street.gapEvery.value_or(settings_.gapEvery),
                                  settings_.gap_m};
        const auto isClear = [&](const TurnedBox& stall, Vec2 heading) {
            progress.throwIfCancelled();
            return !space_.isAtJunction(stall, heading);
        };
        std::size_t segment = 0;
        double segmentEnd_m = distance(row.kerb[0], row.kerb[1]);
        for (const StallSpace::Placed& placed : space_.fill(row, isClear)) {
            while (placed.along_m > segmentEnd_m && segment + 1 < ids.size()) {
                ++segment;
                segmentEnd_m += distance(row.kerb[segment], row.kerb[segment + 1]);
            }
            addSpace(placed.stall, ids[segment], side, street.occupancy);
        }
    }

    ParkingLayout finish() { return std::move(layout_); }

private:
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

    [[nodiscard]] double roadTakenBy(const Kerb& kerb) const {
        return hasCars(kerb.parking) ? sizes_.stall(kerb.parking).depth_m() * shareInCarriageway(kerb.position) : 0;
    }

    void addSpace(const TurnedBox& stall, std::int64_t owner, Place place, std::optional<double> ownOccupancy) {
        constexpr std::uint64_t kPerOwner = 1'000'000;
        constexpr std::uint64_t kPerPlace = 250'000;
        const std::uint64_t row =
            static_cast<std::uint64_t>(owner) * kPerOwner + static_cast<std::uint64_t>(place) * kPerPlace;
        const std::uint64_t id = row + ++counts_[row];
        const RandomKey key{.seed = settings_.seed};
        const double occupancy = ownOccupancy.value_or(settings_.occupancy);
        layout_.spaces.push_back({.id = static_cast<std::int64_t>(id),
                                  .streetId = place == Place::InBay ? std::nullopt : std::optional(owner),
                                  .car = carIn(stall, sizes_, Random(key, "car in bay", id)),
                                  .occupancy = occupancy,
                                  .isTaken = Random(key, "bay is taken", id).uniform() < occupancy});
    }

    ParkingSettings settings_;
    RegionalSizes sizes_;
    StallSpace space_;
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
    Planner planner(streets, solids, settings);

    // Single spaces that are mapped inside a car park come before the car park.
    std::vector<Bay> smallestFirst(bays.begin(), bays.end());
    std::ranges::stable_sort(smallestFirst, {}, [](const Bay& bay) { return std::llround(area(bay.shape)); });
    for (std::size_t bay = 0; bay < smallestFirst.size(); ++bay) {
        progress.advance(shareDone(bay, smallestFirst.size()) / 2);
        planner.addBay(smallestFirst[bay]);
    }

    std::vector<Street> decided;
    for (const Street& street : streets) {
        decided.push_back(planner.decided(street));
    }
    const std::vector<StreetRun> runs = joinedIntoRuns(decided);
    for (std::size_t run = 0; run < runs.size(); ++run) {
        progress.advance((1 + shareDone(run, runs.size())) / 2);
        planner.addKerb(runs[run], Place::RightKerb, progress);
        planner.addKerb(runs[run], Place::LeftKerb, progress);
    }
    return planner.finish();
}

} // namespace clearway
