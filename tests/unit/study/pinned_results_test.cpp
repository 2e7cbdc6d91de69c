#include "core/base/parallel.h"
#include "core/study/comparison.h"
#include "core/study/kerbs.h"
#include "tests/unit/support/instruction_sets.h"
#include "tests/unit/support/runs.h"

#include <gtest/gtest.h>
#include <tbb/global_control.h>

#include <bit>
#include <map>

namespace clearway::testing {
namespace {

using Hashes = std::map<std::string, std::uint64_t>;

/// The hashes are Linux's. Another system's maths library rounds sines and logarithms differently in the last bit.
#ifdef __linux__
constexpr bool kIsPinnedSystem = true;
#else
constexpr bool kIsPinnedSystem = false;
#endif

/// Replicates of one model version may be pooled, so that version must always give the same results. Where a change
/// is meant to alter them, raise kModelVersion and add a row. Never edit a row that has been released.
const Hashes& pinnedHashes() {
    static const std::map<int, Hashes> kByModelVersion{
        {1,
         {{"earthquake", 11641424746250519211U},
          {"behaviours", 13270187461910141307U},
          {"other models", 9802006198406554834U},
          {"study", 10071539668857619663U},
          {"kerbs", 11591678662287134244U}}},
        {2,
         {{"earthquake", 8766079131658030211U},
          {"ground", 4958020276989715449U},
          {"behaviours", 15779990031250321031U},
          {"other models", 17498537458619392186U},
          {"study", 9172949325096854430U},
          {"kerbs", 12377252625117559673U}}},
        {3,
         {{"earthquake", 13220290142738817048U},
          {"ground", 5348130092443351822U},
          {"behaviours", 18304875306372004334U},
          {"other models", 3621616794014649556U},
          {"study", 4449427676298277553U},
          {"kerbs", 13177009625916422755U}}},
        {4,
         {{"earthquake", 13220290142738817048U},
          {"ground", 5348130092443351822U},
          {"behaviours", 12373690304345211016U},
          {"other models", 9611769247665330647U},
          {"study", 4449427676298277553U},
          {"kerbs", 13177009625916422755U}}},
    };
    return kByModelVersion.at(kModelVersion);
}

class Hash {
public:
    void add(double number) {
        value_ = (value_ ^ std::bit_cast<std::uint64_t>(number)) * 0x100000001b3;
        value_ ^= value_ >> 32U;
    }
    void add(std::optional<double> number) { add(number.value_or(-1)); }

    void add(const RunResult& result) {
        for (const Fragment& fragment : result.ruins.debris) {
            add(fragment.travel.x);
            add(fragment.top_m);
        }
        for (const Journey& journey : result.record.journeys) {
            add(static_cast<double>(journey.outcome));
            add(journey.end_s);
            for (const TrackPoint& point : journey.track.points) {
                add(point.x);
                add(point.y);
            }
        }
        // The last digits of an area depend on the vertex at which GEOS starts a ring.
        for (const Hull& hull : result.analysis.hulls) {
            add(std::round(1000 * hull.area_m2));
            add(hull.clear_pct);
        }
    }

    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0xcbf29ce484222325;
};

Trial shakenStreet(int people, int threads) {
    Trial trial = streetOfHouses(people);
    for (std::uint64_t key = 9000; Building& building : trial.scene.buildings) {
        building.key = key -= 37;
        building.damage.reset();
        building.pga_g = 0.45;
    }
    trial.scene.buildings[3].damage = Damage::Collapse;
    for (int car = 0; car < 12; ++car) {
        trial.cars.push_back({box(20 + 5.2 * car, 4, 24.4 + 5.2 * car, 5.8)});
    }
    trial.settings.threads = threads;
    trial.settings.crowd.onArrival = OnArrival::Gather;
    trial.settings.crowd.duration_s = 200;
    trial.settings.population.wheelchairShare = 0.05;
    trial.settings.population.delay.range_s = {0, 10};
    return trial;
}

std::vector<Stall> stallsOf(const Trial& trial) {
    std::vector<Stall> stalls;
    stalls.reserve(trial.cars.size());
    for (const Car& car : trial.cars) {
        stalls.push_back({car, stalls.size(), 0.8});
    }
    return stalls;
}

Hash hashOfEarthquake(int threads) {
    Hash hash;
    hash.add(shakenStreet(300, threads).run());
    return hash;
}

Hash hashOfGround(int threads) {
    Trial trial = shakenStreet(60, threads);
    trial.scene.privateGround = box(30, -3, 40, 3);
    trial.scene.steps = box(90, -3, 94, 8);
    Terrain& terrain = trial.scene.terrain = {bounds(trial.scene.area).grown(10), 2};
    for (std::size_t cell = 0; cell < terrain.grid().size(); ++cell) {
        terrain.levels_m.push_back(static_cast<float>(terrain.grid().centreOf(cell).x / 16));
    }
    Hash hash;
    hash.add(trial.run());
    return hash;
}

Hash hashOfBehaviours(int threads) {
    Trial trial = shakenStreet(60, threads);
    trial.settings.behaviour = {
        .stress = {.isOn = true}, .familyShare = 0.3, .aimlessShare = 0.1, .knowledge = Knowledge::Limited};
    trial.scene.situations = {{.place = box(80, -3, 90, 19), .keepsAway = true}};
    Hash hash;
    hash.add(trial.run());
    return hash;
}

Hash hashOfOtherModels(int threads) {
    Hash hash;
    for (const auto& [routing, steering] : {std::pair{RoutingModel::Grid, SteeringModel::Reynolds},
                                            {RoutingModel::Field, SteeringModel::SocialForce},
                                            {RoutingModel::Corridor, SteeringModel::Predictive}}) {
        Trial trial = shakenStreet(40, threads);
        trial.settings.crowd.routing = routing;
        trial.settings.crowd.steering = steering;
        hash.add(trial.run());
    }
    return hash;
}

Hash hashOfStudy(int threads) {
    const Trial trial = shakenStreet(40, 0);
    const StudyPlan plan{trial.scene, {{"none", {}}, {"parked", stallsOf(trial)}}, trial.settings, 80};
    const std::array<std::uint64_t, 3> numbers{0, 1, 2};
    StudyRecord record;
    runReplicates(plan, numbers, {threads}, {}, [&record](const StudyRecord& one) { record.add(one); });
    Hash hash;
    for (const ReplicateRecord& replicate : record.replicates) {
        for (const DesignRun& run : replicate.designs) {
            for (const char* measure :
                 {"ontime_pct", "cut_off", "mean_s", "t95_s", "facade_s", "road_s", "engine_pct", "wheel_pct"}) {
                hash.add(run.of()[measure]);
                hash.add(run.of({PeopleKind::Wheelchair})[measure]);
            }
        }
    }
    for (const PlaceCounts& counts : record.places.back()) {
        hash.add(static_cast<double>(counts.inHull + counts.lostTime + counts.peakDensity));
    }
    return hash;
}

Hash hashOfKerbs(int threads) {
    const Trial trial = shakenStreet(30, 0);
    const KerbFindings findings = rankKerbs(trial.scene, {.stalls = stallsOf(trial)},
                                            {.run = trial.settings, .replicates = 2, .trials = 1}, {threads}, {});
    Hash hash;
    hash.add(findings.allCars.mean);
    hash.add(findings.kerbs.front().delay_s->mean);
    for (const RankedKerb& kerb : findings.kerbs) {
        hash.add(kerb.blame_s);
    }
    return hash;
}

/// The parameter is the number of threads, which may be more than the machine has cores.
class PinnedResults : public ::testing::TestWithParam<int> {
protected:
    static void expectPinned(const std::string& name, Hash (*hashOn)(int threads)) {
        EXPECT_EQ(threadCount(GetParam()), GetParam());
        const std::uint64_t hash = hashOn(GetParam()).value();
        if (kIsPinnedSystem) {
            EXPECT_EQ(hash, pinnedHashes().at(name)) << name << " differs from model version " << kModelVersion;
        } else {
            EXPECT_EQ(hash, hashOn(1).value()) << name << " differs from a run on one thread";
        }
    }

private:
    tbb::global_control threads_{tbb::global_control::max_allowed_parallelism, static_cast<std::size_t>(GetParam())};
};

TEST_P(PinnedResults, OfAnEarthquakeAndACrowd) {
    expectPinned("earthquake", hashOfEarthquake);
}

TEST_P(PinnedResults, OfYardsStepsAndSlopes) {
    expectPinned("ground", hashOfGround);
}

TEST_P(PinnedResults, OfTheBehaviours) {
    expectPinned("behaviours", hashOfBehaviours);
}

TEST_P(PinnedResults, OfTheOtherModels) {
    expectPinned("other models", hashOfOtherModels);
}

TEST_P(PinnedResults, OfAStudy) {
    expectPinned("study", hashOfStudy);
}

TEST_P(PinnedResults, OfRankedKerbs) {
    expectPinned("kerbs", hashOfKerbs);
}

TEST(InstructionSets, AllGiveTheSameBits) {
    for (const auto hashOn : {hashOfEarthquake, hashOfGround, hashOfBehaviours, hashOfOtherModels}) {
        const std::uint64_t widest = hashOn(1).value();
        withEachInstructionSet([&] { EXPECT_EQ(hashOn(1).value(), widest); });
    }
}

INSTANTIATE_TEST_SUITE_P(Threads, PinnedResults, ::testing::Values(1, 16));

} // namespace
} // namespace clearway::testing
