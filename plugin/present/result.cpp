#include "plugin/present/result.h"

#include "plugin/present/wording.h"
#include "plugin/schema/output_layer.h"

#include <QFileInfo>

#include <ranges>

namespace clearway {
namespace {

/// More would not show, however wide the chart.
constexpr int kCurveSteps = 400;

[[noreturn]] void refuseAsNoResult(const QString& path, const QString& table) {
    refuse(i18n("%1 is no result of simulate, compare, merge or kerbs: its table %2 is missing or empty. Choose the "
                "file that one of them wrote.",
                path, table));
}

void checkFormat(const Result& result) {
    const int version = result.info("format_version").toInt();
    if (version < 1) {
        refuseAsNoResult(result.path, "run_info");
    }
    if (version > kFormatVersion) {
        refuse(i18n("%1 has format_version %2, and this Clearway reads up to %3. Install a newer Clearway.",
                    result.path, version, kFormatVersion));
    }
}

LayoutResult readRun(const PackageReader& reader, const QString& path, const QString& suffix) {
    const std::vector<Cells> summary = reader.rows("summary" + suffix);
    if (summary.empty()) {
        refuseAsNoResult(path, "summary" + suffix);
    }
    return {.suffix = suffix,
            .summary = summary.front(),
            .hullStats = reader.rows("hull_stats" + suffix),
            .pathStats = reader.rows("path_stats" + suffix)};
}

std::vector<ArrivalPoint> arrivalsOfPeople(const PackageReader& reader, double duration_s) {
    std::vector<double> ends_s;
    const std::vector<Cells> people = reader.rows("people", {"end_s"});
    for (const Cells& person : people) {
        if (const std::optional<double> end_s = numberIn(person, "end_s")) {
            ends_s.push_back(*end_s);
        }
    }
    std::ranges::sort(ends_s);
    const double last_s = ends_s.empty() ? duration_s : ends_s.back();
    std::vector<ArrivalPoint> curve;
    for (int step = 0; step <= kCurveSteps && !people.empty(); ++step) {
        const double t_s = std::lerp(0, last_s, static_cast<double>(step) / kCurveSteps);
        const auto arrived = static_cast<double>(std::ranges::upper_bound(ends_s, t_s) - ends_s.begin());
        const double share_pct = 100 * arrived / static_cast<double>(people.size());
        curve.push_back({t_s, share_pct, share_pct, share_pct});
    }
    return curve;
}

void readSimulation(const PackageReader& reader, Result& result) {
    if (!result.layers.contains("people")) {
        refuseAsNoResult(result.path, "people");
    }
    LayoutResult run = readRun(reader, result.path, {});
    run.name = result.info("CARS.name").isEmpty() ? i18n("No cars") : result.info("CARS.name");
    run.about["cars"] = static_cast<qlonglong>(std::ranges::count_if(
        reader.rows("barriers", {"kind"}), [](const Cells& barrier) { return barrier["kind"] == "car"; }));
    run.arrivals = arrivalsOfPeople(reader, result.info("DURATION").toDouble());
    result.sentences = QStringList{outcomeInWords(run.summary)};
    result.layouts.push_back(std::move(run));
}

std::optional<int> layoutOf(const Result& result, const Cells& row) {
    const auto found = std::ranges::find(result.layouts, row["layout"].toString(), &LayoutResult::name);
    return found == result.layouts.end() ? std::nullopt : std::optional<int>(found - result.layouts.begin());
}

std::vector<VerdictRow> readVerdict(const PackageReader& reader, const QString& table, const Result& result) {
    std::vector<VerdictRow> rows;
    reader.forEachRow(table, [&](const Cells& row) {
        if (const std::optional<int> layout = layoutOf(result, row)) {
            rows.push_back({.layout = *layout,
                            .measure = row["measure"].toString(),
                            .group = row["group"].toString(),
                            .mean = numberIn(row, "mean"),
                            .diff = numberIn(row, "diff"),
                            .low = numberIn(row, "ci_low"),
                            .high = numberIn(row, "ci_high"),
                            .margin = numberIn(row, "margin"),
                            .wins_pct = numberIn(row, "wins_pct"),
                            .call = row["call"].toString()});
        }
    });
    return rows;
}

void readArrivals(const PackageReader& reader, Result& result) {
    reader.forEachRow("arrivals", [&result](const Cells& row) {
        if (const std::optional<int> layout = layoutOf(result, row)) {
            const double mean_pct = row["mean_pct"].toDouble();
            result.layouts[*layout].arrivals.push_back({row["t_s"].toDouble(), mean_pct,
                                                        numberIn(row, "low_pct").value_or(mean_pct),
                                                        numberIn(row, "high_pct").value_or(mean_pct)});
        }
    });
    for (LayoutResult& layout : result.layouts) {
        std::ranges::stable_sort(layout.arrivals, {}, &ArrivalPoint::time_s);
    }
}

void readComparison(const PackageReader& reader, Result& result) {
    for (const Cells& row : reader.rows("layouts")) {
        LayoutResult layout = readRun(reader, result.path, '_' + row["number"].toString());
        layout.name = row["layout"].toString();
        layout.about = row;
        result.layouts.push_back(std::move(layout));
    }
    if (result.layouts.size() < 2) {
        refuseAsNoResult(result.path, "layouts");
    }
    result.verdict = readVerdict(reader, "verdict", result);
    // A measure of access that has no value has no row, and the sentences then say so.
    if (result.judgement(0, result.headline()) == nullptr && !isOfAccess(result.headline())) {
        refuseAsNoResult(result.path, "verdict");
    }
    result.groupVerdict = readVerdict(reader, "group_verdict", result);
    result.sentences = result.info("study.verdict").split('\n', Qt::SkipEmptyParts);
    readArrivals(reader, result);
}

void readSearch(const PackageReader& reader, Result& result) {
    LayoutResult layout = readRun(reader, result.path, {});
    layout.name = result.info("LAYOUT.name");
    result.sentences = layout.summary["sentence"].toString().split('\n', Qt::SkipEmptyParts);
    result.layouts.push_back(std::move(layout));
    result.changes = reader.rows("changes");
    result.frontier = reader.rows("frontier");
}

} // namespace

bool Result::hasCrowd() const {
    // A brief keeps the hulls, and not the people.
    return isSearch() ? !isOfAccess(headline()) : !layouts.empty() && layers.contains("hulls" + layouts.front().suffix);
}

bool Result::hasMeasure(const QString& measure) const {
    if (isSearch()) {
        return measure == headline();
    }
    if (isComparison()) {
        return std::ranges::any_of(verdict, [&](const VerdictRow& row) { return row.measure == measure && row.mean; });
    }
    return !layouts.empty() && numberIn(layouts.front().summary, measure).has_value();
}

QString Result::headline() const {
    if (!isSearch()) {
        return info("HEADLINE");
    }
    // The released format knew one goal, and did not record it.
    return info("GOAL").isEmpty() ? QStringLiteral("mean_s") : info("GOAL");
}

QString Result::info(const QString& key) const {
    const auto entry = std::ranges::find(runInfo, key, &std::pair<QString, QString>::first);
    return entry == runInfo.end() ? QString() : entry->second;
}

QStringList Result::numbered(const QString& key) const {
    QStringList values;
    for (const auto& [name, value] : runInfo) {
        if (name.section('.', 0, -2) == key && name.section('.', -1).toInt() > 0) {
            values.append(value);
        }
    }
    return values;
}

const VerdictRow* Result::judgement(int layout, const QString& measure) const {
    const auto found = std::ranges::find_if(
        verdict, [&](const VerdictRow& row) { return row.layout == layout && row.measure == measure; });
    return found == verdict.end() ? nullptr : &*found;
}

int mostDifferentLayout(const Result& result) {
    return std::ranges::max(std::views::iota(1, static_cast<int>(result.layouts.size())), {}, [&result](int layout) {
        const VerdictRow* row = result.judgement(layout, result.headline());
        return row != nullptr ? std::abs(row->diff.value_or(0)) : 0;
    });
}

Result readResult(const QString& path) {
    const QString file = QFileInfo(path).absoluteFilePath();
    const PackageReader reader(file);
    Result result{.path = file, .layers = reader.layers(), .runInfo = reader.entries("run_info")};
    checkFormat(result);
    if (result.layers.contains("verdict")) {
        readComparison(reader, result);
    } else if (result.isSearch()) {
        readSearch(reader, result);
    } else {
        readSimulation(reader, result);
    }
    return result;
}

} // namespace clearway
