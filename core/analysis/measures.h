#pragma once

#include "core/crowd/record.h"

#include <map>
#include <span>
#include <string>
#include <string_view>

namespace clearway {

/// One person's time on the way in places of danger.
struct Exposure {
    /// Within half its height of a standing wall.
    double facade_s = 0;
    /// In the carriageway. Empty where the streets are not known.
    std::optional<double> road_s;
};

/// What became of one person.
struct Fate {
    Outcome outcome = Outcome::EnRoute;
    std::optional<double> arrival_s;
    /// Empty where it is not to count: for those who do not arrive, under this design or one that it is compared with.
    std::optional<Exposure> exposure;
};

/// All that measures are taken from. It is small, so a study can hold it for every design at once.
struct Fates {
    std::vector<Fate> people;
    double duration_s = 0;
    double deadline_s = 0;
    /// Of the hulls at the first alpha. Empty for a part of the crowd.
    std::optional<double> hull_m2;
    /// As Access has them. Empty for a part of the crowd.
    std::optional<double> engine_pct;
    std::optional<double> wheel_pct;
    /// People who arrive at a site that is full. Empty for a part of the crowd.
    std::optional<double> noRoom;
};

/// Its deadline is the duration. There are exposures only once a run has been analysed.
Fates fatesOf(std::span<const Journey> journeys, std::span<const Exposure> exposures, double duration_s);

enum class Goal : std::uint8_t { Lower, Higher, Neither };

/// A figure by which designs are compared.
struct Measure {
    /// Its column in results, and its key in a stored study.
    std::string_view name;
    Goal goal;
    /// The least difference that matters, unless the measure is the headline. These are choices, not findings.
    double margin;
    std::optional<double> (*of)(const Fates&);
    /// A time that may never come. A verdict then counts the duration, since to skip that run would hide a bad day.
    bool isCappedAtDuration = false;
    bool needsCrowd = true;
    /// Whether a result with a crowd lists it even where it has no value.
    bool isAlwaysListed = true;
};

/// In the order of their columns.
std::span<const Measure> measures();
/// It must exist.
const Measure& measureNamed(std::string_view name);

/// The measures that other code depends on.
inline constexpr std::string_view kMeanTime = "mean_s";
inline constexpr std::string_view kCutOff = "cut_off";
inline constexpr std::string_view kEngineShare = "engine_pct";
inline constexpr std::string_view kWheelShare = "wheel_pct";
inline constexpr std::string_view kNoRoom = "no_room";
inline constexpr std::string_view kTrapped = "trapped";
inline constexpr std::string_view kMeanArrival = "arrived_s";

struct Summary {
    int people = 0;
    int arrived = 0;
    int cutOff = 0;
    int trapped = 0;
    int enRoute = 0;
    /// Each measure that has a value, by its name. Where there is nobody, none of the crowd's has.
    std::map<std::string, double, std::less<>> values;

    std::optional<double> operator[](std::string_view measure) const {
        const auto found = values.find(measure);
        return found == values.end() ? std::nullopt : std::optional(found->second);
    }
    friend bool operator==(const Summary&, const Summary&) = default;
};

Summary summarise(const Fates& fates);

} // namespace clearway
