#pragma once

#include "core/behaviour/behaviour_settings.h"
#include "core/behaviour/situations.h"

namespace clearway {

/// The intensities of the four stressors of Kim et al. (2012).
struct Stressors {
    double time_s = 0;
    double area = 0;
    double positional = 0;
    double interpersonal = 0;
};

double timePressure(double estimated_s, double allowed_s);
/// A Gaussian that is 1 at its source.
double positionalStress(double distance_m, double deviation_m);
double interpersonalStress(int neighbours, int preferred);
/// The stress that is felt: the sum of the stressors, each scaled by Stevens' power law.
double perceivedStress(const Stressors& stressors);
/// The response after some time: it follows what is perceived, at a limited rate and up to a cap.
double stressResponse(double response, double perceived, double time_s, const StressSettings& settings);

/// Stress makes people hurry, and keep less distance.
class Stress final : public Behaviour {
public:
    /// The share of their speed that people gain at a response of 1.
    static constexpr double kHurry = 0.5;

    /// `fallen` are the buildings that collapsed. The situations may be null, and else must outlive it.
    Stress(const StressSettings& settings, std::size_t people, std::span<const AssemblySite> sites,
           std::span<const Barrier> fallen, const Situations* situations);

    void influence(const Agent& agent, const CrowdSnapshot& now) override;

private:
    struct Source {
        ShapeIndex footprint;
        double deviation_m = 0;
    };

    [[nodiscard]] double fromFallenBuildings(Vec2 position) const;

    StressSettings settings_;
    const Situations* situations_;
    IdVector<SiteId, Box> sites_;
    std::vector<Source> sources_;
    CellIndex byReach_;
    IdVector<PersonId, double> responses_;
};

} // namespace clearway
