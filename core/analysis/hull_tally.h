#pragma once

#include "core/analysis/hull.h"
#include "core/analysis/tables.h"
#include "core/crowd/record.h"
#include "core/geometry/shape_index.h"

namespace clearway {

/// Counts the samples in each hull of one alpha, and sums up the walking inside and outside them.
class HullTally {
public:
    HullTally() = default;
    HullTally(Shape hulls, double alpha_m, std::size_t people);

    void add(std::span<const Sample> samples);

    /// The hulls that hold a sample, and in which at least this share of the samples were clear.
    [[nodiscard]] std::vector<Hull> hulls(double leastClearShare = 0) const;

    [[nodiscard]] PathStats pathStats(Zone zone, std::span<const Journey> journeys, double hullArea_m2) const;

private:
    struct Counts {
        std::int64_t samples = 0;
        std::int64_t clear = 0;
    };
    struct Sums {
        std::int64_t samples = 0;
        std::int64_t threats = 0;
        double speed_ms = 0;
        double angle_deg = 0;
        double offAxis_deg = 0;
        double closingSpeed_ms = 0;

        void add(const Sample& sample);
    };

    void addFew(std::span<const Sample> samples);

    Shape hulls_;
    double alpha_m_ = 0;
    ShapeIndex index_;
    std::vector<Counts> countsOfHull_;
    Sums inside_;
    Sums outside_;
    /// By person. Empty for somebody who was never on the way.
    std::vector<std::optional<Zone>> zoneOfPath_;
};

HullStats hullStats(std::span<const Hull> hulls, double alpha_m);

} // namespace clearway
