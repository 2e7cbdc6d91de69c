#include "plugin/write/verdict_tables.h"

#include "core/study/arrivals.h"
#include "plugin/comparison/names.h"
#include "plugin/present/sentences.h"

namespace clearway {
namespace {

using enum FieldType;

double meanCars(std::span<const Replicate> replicates, std::size_t layout) {
    double cars = 0;
    for (const Replicate& replicate : replicates) {
        cars += replicate.layouts[layout].cars;
    }
    return cars / static_cast<double>(replicates.size());
}

Value cellOf(std::optional<Call> call) {
    return call ? nameIn(kCallNames, *call) : Value();
}

void writeLayouts(GeoPackage& package, const StudyPlan& plan, std::span<const Replicate> replicates) {
    const Verdict verdict(plan, replicates);
    Table table = package.addLayer("layouts", GeometryType::None,
                                   {{"number", Integer},
                                    {"layout", Text},
                                    {"bays", Integer},
                                    {"cars"},
                                    {"exact_cars", Integer},
                                    {"call", Text},
                                    {"sentence", Text}});
    for (std::size_t index = 0; index < plan.layouts.size(); ++index) {
        const Layout& layout = plan.layouts[index];
        table.add({index + 1, layout.name, layout.stalls.size(), meanCars(replicates, index), hasExactCars(layout),
                   cellOf(verdict.of(index, plan.headline).call), sentenceOn(plan, verdict, index).toStdString()});
    }
}

void writeRuns(GeoPackage& package, const std::string& name, std::span<const Group> groups, const StudyPlan& plan,
               std::span<const Replicate> replicates) {
    std::vector<Field> fields{{"layout", Text}, {"replicate", Integer}};
    for (const MeasureRule& rule : kMeasures) {
        fields.push_back({nameIn(kMeasureNames, rule.measure), rule.measure == Measure::CutOff ? Integer : Real});
    }
    fields.insert(fields.end(), {{"cars", Integer}, {"group", Text}, {"people", Integer}, {"trapped", Integer}});
    Table table = package.addLayer(name, GeometryType::None, fields);
    for (const Replicate& replicate : replicates) {
        for (std::size_t layout = 0; layout < plan.layouts.size(); ++layout) {
            const LayoutRun& run = replicate.layouts[layout];
            for (const Group group : groups) {
                const Scores& scores = run[group];
                Row row{plan.layouts[layout].name, replicate.number};
                row.insert(row.end(), scores.values.begin(), scores.values.end());
                row.insert(row.end(), {run.cars, nameIn(kGroupNames, group), scores.people, scores.trapped});
                if (scores.people > 0) {
                    table.add(row);
                }
            }
        }
    }
}

void writeVerdict(GeoPackage& package, const std::string& name, std::span<const Group> groups, const StudyPlan& plan,
                  std::span<const Replicate> replicates) {
    Table table = package.addLayer(name, GeometryType::None,
                                   {{"layout", Text},
                                    {"measure", Text},
                                    {"mean"},
                                    {"diff"},
                                    {"ci_low"},
                                    {"ci_high"},
                                    {"call", Text},
                                    {"margin"},
                                    {"headline", Integer},
                                    {"wins_pct"},
                                    {"more_reps", Integer},
                                    {"pairs", Integer},
                                    {"withheld", Integer},
                                    {"capped", Integer},
                                    {"cars"},
                                    {"group", Text}});
    for (const Group group : groups) {
        const Verdict verdict(plan, replicates, group);
        for (const Judgement& row : verdict.judgements()) {
            const Estimate difference = row.difference.value_or(Estimate());
            table.add({plan.layouts[row.layout].name, nameIn(kMeasureNames, row.measure), row.mean,
                       row.difference ? difference.mean : Value(), difference.low(), difference.high(),
                       cellOf(row.call), row.margin, row.measure == plan.headline, row.wins_pct, row.moreReplicates,
                       row.difference ? difference.pairs : Value(), row.isWithheld, row.capped,
                       meanCars(replicates, row.layout), nameIn(kGroupNames, group)});
        }
    }
}

void writeArrivals(GeoPackage& package, const StudyPlan& plan, std::span<const Replicate> replicates) {
    Table table = package.addLayer("arrivals", GeometryType::None,
                                   {{"layout", Text}, {"t_s"}, {"mean_pct"}, {"low_pct"}, {"high_pct"}});
    for (std::size_t layout = 0; layout < plan.layouts.size(); ++layout) {
        for (const ArrivalPoint& point : arrivalCurve(plan, replicates, layout)) {
            table.add({plan.layouts[layout].name, point.time_s, point.mean_pct, point.low_pct, point.high_pct});
        }
    }
}

} // namespace

void writeVerdictTables(GeoPackage& package, const StudyPlan& plan, std::span<const Replicate> replicates) {
    const std::span<const Group> groups(kGroups);
    writeLayouts(package, plan, replicates);
    writeVerdict(package, "verdict", groups.first(1), plan, replicates);
    writeRuns(package, "runs", groups.first(1), plan, replicates);
    writeArrivals(package, plan, replicates);
    writeVerdict(package, "group_verdict", groups.subspan(1), plan, replicates);
    writeRuns(package, "group_runs", groups.subspan(1), plan, replicates);
}

} // namespace clearway
