#include "core/behaviour/stress.h"

namespace clearway {
namespace {

// No fit to people in an earthquake is known, so all of these are assumed.
struct PowerLaw {
    double scale;
    double exponent;

    double operator()(double intensity) const { return scale * std::pow(intensity, exponent); }
};
constexpr PowerLaw kOfTime{0.1, 0.5};
constexpr PowerLaw kOfArea{1, 1};
constexpr PowerLaw kOfPosition{1, 2};
constexpr PowerLaw kOfPeople{0.05, 1.5};

/// People judge the way left from the straight line. A route's cost would depend on the router and on their dislikes.
constexpr double kCircuity = 1.3;
constexpr double kNeighbourRange_m = 1;
constexpr int kPreferredNeighbours = 3;
/// The share of their spacing that people give up at a response of 1.
constexpr double kCrowdingIn = 0.4;
/// A source is not felt beyond so many deviations.
constexpr double kDeviationsFelt = 2.5;
constexpr double kIndexCell_m = 32;

} // namespace

double timePressure(double estimated_s, double allowed_s) {
    return std::max(estimated_s - allowed_s, 0.0);
}

double positionalStress(double distance_m, double deviation_m) {
    return std::exp(-distance_m * distance_m / (2 * deviation_m * deviation_m));
}

double interpersonalStress(int neighbours, int preferred) {
    return std::max(neighbours - preferred, 0);
}

double perceivedStress(const Stressors& stressors) {
    return kOfTime(stressors.time_s) + kOfArea(stressors.area) + kOfPosition(stressors.positional) +
           kOfPeople(stressors.interpersonal);
}

double stressResponse(double response, double perceived, double time_s, const StressSettings& settings) {
    const double most = settings.ratePerSecond * time_s;
    return std::min(response + std::clamp(perceived - response, -most, most), settings.cap);
}

Stress::Stress(const StressSettings& settings, std::size_t people, std::span<const AssemblySite> sites,
               std::span<const Barrier> fallen, const Situations* situations)
    : settings_(settings), situations_(situations), responses_(people) {
    for (const AssemblySite& site : sites) {
        sites_.push_back(bounds(site.shape));
    }
    std::vector<Box> reaches;
    for (const Barrier& building : fallen) {
        sources_.push_back({ShapeIndex(building.shape), std::max(building.height_m, kStoreyHeight_m)});
        reaches.push_back(bounds(building.shape).grown(kDeviationsFelt * sources_.back().deviation_m));
    }
    byReach_ = CellIndex(reaches, kIndexCell_m);
}

double Stress::fromFallenBuildings(Vec2 position) const {
    double intensity = 0;
    for (const std::uint32_t number : byReach_.at(position)) {
        const Source& source = sources_[number];
        if (const auto nearest = source.footprint.nearestOnOutline(position, kDeviationsFelt * source.deviation_m)) {
            intensity += positionalStress(distance(position, *nearest), source.deviation_m);
        }
    }
    return intensity;
}

void Stress::influence(const Agent& agent, const CrowdSnapshot& now) {
    const Body& body = agent.body;
    int neighbours = -1; // they find themselves too
    now.grid.forEachNear(body.position, kNeighbourRange_m, [&](Slot, Vec2) { ++neighbours; });
    const auto [low, high] = sites_[agent.walker.site];
    const Vec2 nearest{std::clamp(body.position.x, low.x, high.x), std::clamp(body.position.y, low.y, high.y)};
    const double expected_s = kCircuity * distance(body.position, nearest) / agent.walker.traits.speed_ms;
    const Stressors stressors{
        .time_s = std::isinf(body.remaining_m) ? 0 : timePressure(expected_s, settings_.deadline_s - now.time_s),
        .area = situations_ != nullptr ? situations_->stressOn(agent.walker.person, body.position) : 0,
        .positional = fromFallenBuildings(body.position),
        .interpersonal = interpersonalStress(neighbours, kPreferredNeighbours)};
    double& response = responses_[agent.walker.person];
    response = stressResponse(response, perceivedStress(stressors), now.interval_s, settings_);
    agent.influence.speedShare *= 1 + kHurry * response;
    agent.influence.spacingShare *= 1 - kCrowdingIn * response;
    agent.experience.peakStress = std::max(agent.experience.peakStress, response);
}

} // namespace clearway
