#include "plugin/store/archive.h"

#include "core/base/errors.h"
#include "tests/unit/support/runs.h"

#include <QCborArray>
#include <QCborMap>
#include <QCborValue>
#include <gtest/gtest.h>

namespace clearway {
namespace {

using namespace testing;

StudyPlan street() {
    Trial trial = streetOfHouses(12);
    trial.scene.buildings[2].damage = Damage::Collapse;
    trial.scene.sites[0].name = "Töölö";
    trial.settings.population.wheelchairShare = 0.3;
    trial.settings.population.ranges.speed_ms = Range{1, 1.5};
    trial.settings.analysis.alphas_m = {5};
    return {trial.scene, {{"none"}, {"one", {{{box(20, 4, 24.4, 5.8)}, 1, 0.5}}}}, trial.settings, 70, "t95_s"};
}

StudyRecord recordOf(const StudyPlan& plan, const std::vector<std::uint64_t>& numbers) {
    StudyRecord all;
    runReplicates(plan, numbers, {}, {}, [&](const StudyRecord& one) { all.add(one); });
    return all;
}

QCborMap fieldsOf(const StudyPlan& plan) {
    return QCborValue::fromCbor(bytesOf(plan)).toMap();
}

TEST(Archive, PartsAddUpToTheWholeThroughTheirBytes) {
    const StudyPlan stored = planFrom(bytesOf(street()));
    EXPECT_EQ(bytesOf(stored), bytesOf(street()));
    StudyRecord sum = recordFrom(bytesOf(recordOf(stored, {1})));
    sum.add(recordFrom(bytesOf(recordOf(stored, {2, 0}))));
    EXPECT_EQ(sum, recordOf(street(), {0, 1, 2}));
}

ReplicateRuns runsOf(const StudyPlan& plan) {
    ReplicateRuns runs{4, std::vector<UnpairedRun>(plan.designs.size())};
    completeReplicates(
        plan, std::array{runs.number}, {}, {}, [&runs](std::uint64_t) { return runs; },
        [&runs](const ReplicateRuns& complete) { runs = complete; });
    return runs;
}

TEST(Archive, RunsArePairedAlikeThroughTheirBytes) {
    const QByteArray bytes = bytesOf(runsOf(street()));
    EXPECT_EQ(bytesOf(runsFrom(bytes)), bytes);
    EXPECT_EQ(pairedRecord(street(), runsFrom(bytes)), recordOf(street(), {4}));
}

TEST(Archive, RunsOfOtherPeopleAreNotPaired) {
    ReplicateRuns runs = runsOf(street());
    runs.designs[1].crowds[Variant::None].fates.people.pop_back();
    EXPECT_THROW(pairedRecord(street(), runs), InputError);
}

TEST(Archive, ColumnsOfUnequalLengthAreRefused) {
    const auto withColumns = [](const QCborArray& inHull) {
        const QCborMap tally{{QStringLiteral("cutOff"), QCborArray{1, 2}}, {QStringLiteral("inHull"), inHull}};
        return QCborMap{{QStringLiteral("places"), QCborArray{tally}}}.toCborValue().toCbor();
    };
    EXPECT_EQ(recordFrom(withColumns({3, 4})).places.at(0),
              (PlaceTally{{.inHull = 3, .cutOff = 1}, {.inHull = 4, .cutOff = 2}}));
    EXPECT_THROW(recordFrom(withColumns({3})), InputError);
}

TEST(Archive, AFieldThatIsMissingKeepsItsDefaultAndOrderDoesNotMatter) {
    QCborMap fields = fieldsOf(street());
    EXPECT_EQ(fields.take(QStringLiteral("deadline_s")).toDouble(), 70);
    fields.insert(QStringLiteral("scene"), fields.take(QStringLiteral("scene")));
    const StudyPlan read = planFrom(fields.toCborValue().toCbor());
    EXPECT_EQ(read.deadline_s, StudyPlan().deadline_s);
    EXPECT_EQ(read.headline, "t95_s");
    EXPECT_EQ(read.scene.sites.at(0).name, "Töölö");
}

TEST(Archive, AFieldThatIsUnknownOrOfAnotherTypeIsRefused) {
    for (const char* name : {"fromTheFuture", "headline", "scene"}) {
        QCborMap fields = fieldsOf(street());
        fields.insert(QLatin1String(name), 1);
        EXPECT_THROW(planFrom(fields.toCborValue().toCbor()), InputError) << name;
    }
    EXPECT_THROW(recordFrom(bytesOf(street())), InputError);
}

TEST(Archive, BytesThatAreCutShortAreRefused) {
    const QByteArray bytes = bytesOf(street());
    for (int size = 0; size < bytes.size(); size += 7) {
        EXPECT_THROW(planFrom(bytes.left(size)), InputError) << size;
    }
}

TEST(Archive, BytesThatAreDamagedAndCutAreRefused) {
    const QByteArray sound = bytesOf(recordOf(street(), {0})).left(4000);
    int refused = 0;
    for (std::uint64_t trial = 0; trial < 500; ++trial) {
        Random random({trial}, "damage");
        QByteArray bytes = sound;
        bytes[static_cast<int>(random.index(static_cast<std::size_t>(bytes.size())))] =
            static_cast<char>(random.bits());
        for (const auto read : {recordFrom, recordFromFormat1}) {
            try {
                read(bytes);
            } catch (const InputError&) {
                ++refused;
            }
        }
    }
    EXPECT_EQ(refused, 1000);
}

} // namespace
} // namespace clearway
