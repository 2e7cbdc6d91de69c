#pragma once

#include "core/access/access_ground.h"
#include "core/access/driving.h"
#include "core/access/reach.h"

namespace clearway {

/// Whose access is asked for.
enum class Traffic : std::uint8_t { Vehicle, Wheelchair };

/// Which of a design's cars are there in one replicate.
Presence carsOf(const Design& design, RandomKey key);

/// Where the vehicle gets to among some cars, and its hose from there. It holds references to itself.
struct VehicleReach {
    VehicleReach(const AccessGround& after, std::span<const Closures* const> closures, const Presence& cars,
                 const Progress& progress);
    VehicleReach(const VehicleReach&) = delete;
    VehicleReach& operator=(const VehicleReach&) = delete;

    /// The open states at the entries. Under tolls, those that cars shut wait their turn.
    [[nodiscard]] std::vector<State> starts() const;

    const AccessGround& ground;
    Barring<std::uint32_t> poses;
    Barring<Links> links;
    StateSet driven;
    Hose hose;
};

/// The same for wheelchairs, from the sites outwards.
struct WheelchairReach {
    WheelchairReach(const AccessGround& after, std::span<const Closures* const> closures, const Presence& cars,
                    const Progress& progress);

    Barring<Links> links;
    std::vector<bool> cells;
};

/// One design on the ground after one earthquake. Any of its cars may be taken away. Threads may share it.
class AccessTrial {
public:
    /// Both must outlive it.
    AccessTrial(const AccessGround& ground, const Parked& parked);

    [[nodiscard]] const AccessGround& ground() const { return ground_; }
    [[nodiscard]] const Parked& parked() const { return parked_; }
    [[nodiscard]] std::array<const Closures*, 2> closures() const { return {&parked_.closures, &againstRubble_}; }

    /// Fills in one kind of traffic. The city must admit vehicles, if they are asked for.
    [[nodiscard]] ReachTally tally(Traffic traffic, const Presence& cars, const Progress& progress) const;
    /// Of the floor area that counts. Empty where there is none.
    [[nodiscard]] std::optional<double> share_pct(Traffic traffic, const ReachTally& tally) const;
    /// By building.
    [[nodiscard]] const std::vector<double>& floorAreas_m2(Traffic traffic) const {
        return traffic == Traffic::Vehicle ? ground_.city.floorAreas_m2 : ground_.standingAreas_m2;
    }

private:
    const AccessGround& ground_;
    const Parked& parked_;
    Closures againstRubble_;
};

/// Both kinds of traffic. `before` is the vehicle's tally among the same cars with no earthquake, or is empty.
Access accessOf(const AccessTrial& trial, const Presence& cars, ReachTally before, const Progress& progress);

} // namespace clearway
