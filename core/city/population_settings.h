#pragma once

#include <cstdint>
#include <optional>

namespace clearway {

/// Measured fits laboratory crowds, Design the codes' door flow, and Urgent the paper's fast walkers.
enum class Profile : std::uint8_t { Measured, Design, Urgent };

enum class PopulationMix : std::uint8_t { Office, Public };

/// Count is a set number of people. Day and Night are as many as the buildings then hold.
enum class CrowdSize : std::uint8_t { Count, Day, Night };

/// How those who name no site get one: the nearest, or the nearest that has room left.
enum class Assignment : std::uint8_t { Nearest, Capacity };

enum class DelayDistribution : std::uint8_t { Uniform, LogNormal, Weibull };

struct Range {
    double low = 0;
    double high = 0;
};

/// Each trait is uniform in its range. Where a range is empty, the mix and the profile decide.
struct TraitRanges {
    std::optional<Range> height_m;
    std::optional<Range> radius_m;
    std::optional<Range> speed_ms;
    std::optional<Range> sightRange_m;
    std::optional<Range> sightAngle_deg;
    std::optional<Range> strideRatio;
    std::optional<Range> reaction_s;
    std::optional<Range> tolerance_s;
    std::optional<Range> turnRate_degs;
};

struct DelaySettings {
    DelayDistribution distribution = DelayDistribution::Uniform;
    /// The ends of a uniform distribution. The others start at `low`, and 95 % have set out by `high`.
    Range range_s{0, 60};
};

struct PopulationSettings {
    /// 0 takes the buildings' `occupants` as head counts.
    int people = 2000;
    int cohorts = 13;
    /// The share who are on the pavement rather than at work.
    double streetShare = 0.2;
    PopulationMix mix = PopulationMix::Office;
    double slowShare = 0;
    double wheelchairShare = 0;
    TraitRanges ranges;
    DelaySettings delay;
    CrowdSize size = CrowdSize::Count;
    Assignment assignment = Assignment::Nearest;

    /// Whether the buildings say how many people there are, and `people` does not.
    [[nodiscard]] bool countsHeads() const { return size != CrowdSize::Count || people == 0; }
};

} // namespace clearway
