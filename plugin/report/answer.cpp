#include "plugin/base/text.h"
#include "plugin/present/charts.h"
#include "plugin/present/wording.h"
#include "plugin/report/chapters.h"
#include "plugin/schema/measure_texts.h"
#include "plugin/schema/notices.h"

#include <QDate>
#include <QLocale>

namespace clearway {
namespace {

QString quoted(const LayoutResult& layout) {
    return '"' + layout.name + '"';
}

QString withUnit(const ShownMeasure& measure) {
    return i18n("%1 (%2)", measure.title, measure.unit);
}

QString questionOf(const Result& result) {
    if (!result.isComparison()) {
        return i18n("After an earthquake, who reaches an assembly site on foot, how soon, and where is the way clear?");
    }
    QStringList others;
    std::transform(result.layouts.begin() + 1, result.layouts.end(), std::back_inserter(others), quoted);
    const QString rivals = others.join(i18n(" or "));
    const QString baseline = quoted(result.layouts.front());
    if (result.headline() == kByVehicle) {
        return i18n("After an earthquake, does an emergency vehicle reach more or less of the district with %1 than "
                    "with the baseline, %2?",
                    rivals, baseline);
    }
    if (result.headline() == kByWheelchair) {
        return i18n("After an earthquake, can wheelchair users get out of more or less of the district with %1 than "
                    "with the baseline, %2?",
                    rivals, baseline);
    }
    return i18n("After an earthquake, do people reach an assembly site on foot better or worse with %1 than with the "
                "baseline, %2?",
                rivals, baseline);
}

QString methodOf(const Result& result) {
    const LayoutResult& first = result.layouts.front();
    const QString people = numberText(numberIn(first.summary, "people"), 0);
    if (!result.hasCrowd()) {
        return i18n("Each layout was tried on the same simulated earthquakes, so that only the layouts differ. Access "
                    "is worked out from the geometry, and no crowd was walked. "
                    "Earthquakes: %1. The measure that decides: %2.",
                    result.info("REPLICATES"), measureOf(result, result.headline()).title.toLower());
    }
    if (result.isComparison()) {
        return i18n("Each layout was tried on the same simulated earthquakes, with the same people in the same "
                    "places, so that only the layouts differ. "
                    "Earthquakes: %1. People in each: %2. The measure that decides: %3.",
                    result.info("REPLICATES"), people, measureOf(result, result.headline()).title.toLower());
    }
    return i18n("One earthquake was simulated, and people then walked past the rubble and the parked cars. People: %1. "
                "Cars: %2. Another earthquake would give other figures, so this run gives no verdict on a layout.",
                people, numberText(numberIn(first.about, "cars"), 0));
}

TextTable headlineTable(const Result& result) {
    const ShownMeasure measure = measureOf(result, result.headline());
    TextTable table{{{i18n("Layout"), 2.2, Qt::AlignLeft},
                     {i18n("Cars"), 1.1},
                     {withUnit(measure), 2},
                     {i18n("Difference (95 % interval)"), 3.4},
                     {i18n("Call"), 2.3}},
                    {}};
    for (const VerdictRow& row : result.verdict) {
        if (row.measure == measure.name) {
            const LayoutResult& layout = result.layouts[row.layout];
            table.lines.push_back(
                {{layout.name, numberText(numberIn(layout.about, "cars"), 0), numberText(row.mean, measure.decimals),
                  differenceText(row, measure.decimals), row.layout == 0 ? i18n("baseline") : callTitle(row.call)},
                 false,
                 callColour(row.call)});
        }
    }
    return table;
}

/// What the mean time hides. It has no lines for a result without a crowd, or of an earlier model.
TextTable fateTable(const Result& result) {
    TextTable table{{{i18n("Layout"), 1.9, Qt::AlignLeft}}, {}};
    for (const char* name : {"arrived_s", "trapped", "cut_off", "no_room"}) {
        if (!result.hasMeasure("trapped") || !result.hasMeasure(name) || name == result.headline()) {
            continue;
        }
        const ShownMeasure measure = measureOf(result, name);
        table.columns.push_back({withUnit(measure), measure.name == "no_room" ? 2.6 : 3});
        for (int index = 0; const LayoutResult& layout : result.layouts) {
            if (std::ssize(table.lines) == index) {
                table.lines.push_back({{layout.name}});
            }
            const VerdictRow* row = result.judgement(index, name);
            table.lines[index++].cells.append(numberText(row != nullptr ? row->mean : std::nullopt, measure.decimals));
        }
    }
    return table;
}

void addVerdict(Pages& pages, const Dossier& dossier) {
    const Result& result = dossier.result;
    QStringList said{result.layouts.front().about["sentence"].toString()};
    for (const LayoutResult& layout : std::span(result.layouts).subspan(1)) {
        said.append(layout.about["sentence"].toString());
        pages.paragraph(said.back().simplified(), Voice::Lead);
    }
    pages.table(headlineTable(result));
    if (const TextTable fates = fateTable(result); !fates.lines.empty()) {
        pages.table(fates);
    }
    for (const QString& sentence : result.sentences) {
        if (!said.join('\n').contains(sentence)) {
            pages.paragraph(sentence);
        }
    }
    pages.leaveFirstColumn();
    for (const auto& [title, chart] : dossier.differences) {
        pages.heading(i18n("%1, against the baseline", title), chart.height_mm);
        pages.picture(chart.path, chart.height_mm);
    }
    if (!dossier.differences.empty()) {
        pages.paragraph(i18n("The dot is the mean difference, and the bar its 95 % interval."), Voice::Note);
    }
}

void addOutcome(Pages& pages, const Result& result) {
    const Cells& summary = result.layouts.front().summary;
    pages.paragraph(result.sentences.join(' '), Voice::Lead);
    TextTable table{{{i18n("Measure"), 3, Qt::AlignLeft}, {i18n("Value")}}, {}};
    for (const ShownMeasure& measure : measuresOf(result)) {
        table.lines.push_back({{withUnit(measure), numberText(numberIn(summary, measure.name), measure.decimals)}});
    }
    pages.table(table);
    pages.paragraph(i18n("In the mean time, whoever does not arrive counts as %1 s. The time until 95 % have arrived "
                         "leaves out the trapped. A dash marks what was never reached, or not measured.",
                         result.info("DURATION")),
                    Voice::Note);
    pages.paragraph(sentenceOnOmissions(result.info("not_modelled")));
    pages.leaveFirstColumn();
}

void addSites(Pages& pages, std::vector<Cells> sites) {
    constexpr std::size_t kMostSites = 8;
    const QMap<QString, QString> states{
        {"open", i18n("open")}, {"overfull", i18n("overfull")}, {"closed", i18n("closed")}};
    std::ranges::stable_sort(sites, std::greater(), [](const Cells& site) { return site["arrived"].toInt(); });
    TextTable table{{{i18n("Site"), 3, Qt::AlignLeft}, {i18n("Arrived")}, {i18n("Room for")}, {i18n("State")}}, {}};
    const bool hasVehicle = std::ranges::any_of(sites, [](const Cells& site) { return site["engine"].isValid(); });
    if (hasVehicle) {
        table.columns.push_back({i18n("Vehicle reaches it"), 1.9});
    }
    for (const Cells& site : std::span(sites).first(std::min(sites.size(), kMostSites))) {
        const std::optional<double> arrived = numberIn(site, "arrived");
        const std::optional<double> room = numberIn(site, "capacity");
        table.lines.push_back({{site["name"].toString(), numberText(arrived, 0),
                                arrived && !room ? i18n("not known") : numberText(room, 0),
                                states[site["state"].toString()], site["engine"].toBool() ? i18n("yes") : i18n("no")}});
    }
    pages.heading(sites.size() > kMostSites ? i18n("The busiest of %1 assembly sites", sites.size())
                                            : i18n("Assembly sites"));
    pages.table(table);
}

/// A line for each measure and each layout but the baseline, whose figure stands beside it.
TextTable measureTable(const Result& result, const std::vector<VerdictRow>& rows, const QString& group) {
    TextTable table{{{i18n("Measure"), 3.2, Qt::AlignLeft},
                     {i18n("Layout"), 2, Qt::AlignLeft},
                     {i18n("Baseline"), 1.1},
                     {i18n("This layout"), 1.1},
                     {i18n("Difference (95 % interval)"), 2.6},
                     {i18n("Margin"), 0.9},
                     {i18n("Call"), 1.7}},
                    {}};
    for (const ShownMeasure& measure : measuresOf(result)) {
        std::optional<double> baseline;
        for (const VerdictRow& row : rows) {
            if (row.measure != measure.name || row.group != group) {
                continue;
            }
            if (row.layout == 0) {
                baseline = row.mean;
            } else if (row.mean) {
                table.lines.push_back(
                    {{withUnit(measure), result.layouts[row.layout].name, numberText(baseline, measure.decimals),
                      numberText(row.mean, measure.decimals), differenceText(row, measure.decimals),
                      numberText(row.margin, 1), row.call.isEmpty() ? i18n("not ranked") : callTitle(row.call)},
                     measure.name == result.headline(),
                     callColour(row.call)});
            }
        }
    }
    return table;
}

QString clearAreaInWords(const Result& result) {
    QStringList parts{i18n("The area perceived clear does not rank layouts: it grows both when people walk more freely "
                           "and when they are pushed to spread out.")};
    for (const VerdictRow& row : result.verdict) {
        if (row.measure == "hull_m2" && row.layout > 0 && (row.low.value_or(0) > 0 || row.high.value_or(0) < 0)) {
            const QString name = quoted(result.layouts[row.layout]);
            parts.append(row.diff > 0 ? i18n("With %1 it is larger than with the baseline.", name)
                                      : i18n("With %1 it is smaller than with the baseline.", name));
        }
    }
    return parts.join(' ');
}

void addMeasures(Pages& pages, const Result& result) {
    pages.startPage(i18n("Every measure"), 1);
    pages.paragraph(i18n("Means over all earthquakes, against the baseline, %1. The measure in bold decides, and the "
                         "others explain it.",
                         quoted(result.layouts.front())));
    pages.table(measureTable(result, result.verdict, "everybody"));
    for (const GroupText& of : kGroupTexts) {
        if (const TextTable table = measureTable(result, result.groupVerdict, of.name); !table.lines.empty()) {
            pages.heading(i18n(of.title), 45);
            pages.table(table);
        }
    }
    pages.heading(i18n("How to read a call"), 32);
    pages.splitInto(2);
    pages.paragraph(i18n("The margin is the least difference that matters. It is a choice, and not a finding.\n"
                         "Equivalent: the whole interval lies within the margin.\n"
                         "Better or worse: the interval excludes zero, and the difference is beyond the margin.\n"
                         "Too close to call: the earthquakes do not settle it."));
    if (result.hasCrowd()) {
        pages.paragraph(i18n("A layout that clearly cuts off more people is never called better."));
    }
    pages.leaveFirstColumn();
    if (result.hasMeasure(kByVehicle)) {
        pages.paragraph(i18n("The vehicle's share is of all floor area in the study area, fallen or standing."));
    }
    if (result.hasMeasure(kByWheelchair)) {
        pages.paragraph(i18n("The wheelchairs' share is of the floor area that still stands. A building counts if a "
                             "wheelchair can get from one of its doors to an assembly site."));
    }
    if (!result.hasCrowd()) {
        return;
    }
    pages.paragraph(i18n("In the mean time, whoever does not arrive counts as %1 s. The time until 95 % have arrived "
                         "leaves out the trapped. The times near facades and in the carriageway are of those who "
                         "arrive under every layout.",
                         result.info("DURATION")));
    pages.paragraph(clearAreaInWords(result));
}

} // namespace

void addTitle(Pages& pages, const Dossier& dossier) {
    pages.startPage({}, 1);
    pages.paragraph(dossier.title.simplified(), Voice::Title);
    QStringList byline{dossier.author, QLocale().toString(QDate::currentDate(), i18n("d MMMM yyyy"))};
    byline.removeAll({});
    pages.paragraph(byline.join(QStringLiteral(" · ")));
    pages.skip(2);
    pages.splitInto(2);
}

void addAnswer(Pages& pages, const Dossier& dossier) {
    const Result& result = dossier.result;
    pages.heading(i18n("The question"));
    pages.paragraph(dossier.question.isEmpty() ? questionOf(result) : dossier.question);
    const QString shaking = i18n("Peak ground acceleration: %1 g.", result.info("PGA"));
    pages.paragraph(methodOf(result) + (hasOneShaking(result) ? ' ' + shaking : QString()));
    pages.heading(i18n("The answer"));
    if (result.isComparison()) {
        addVerdict(pages, dossier);
    } else {
        addOutcome(pages, result);
    }
    if (!dossier.arrivals.path.isEmpty()) {
        // A chart that nearly fits is drawn smaller, or its note would have the next page to itself.
        constexpr double kHeading_mm = 10;
        constexpr double kNote_mm = 9.5;
        constexpr double kLeastScale = 0.8;
        const double whole_mm = dossier.arrivals.height_mm;
        const double left_mm = pages.room().height() - kHeading_mm - kNote_mm;
        const double height_mm = left_mm >= kLeastScale * whole_mm ? std::min(left_mm, whole_mm) : whole_mm;
        pages.heading(i18n("Who has arrived, by when"), height_mm + kNote_mm);
        pages.picture(dossier.arrivals.path, height_mm);
        pages.paragraph(result.isComparison()
                            ? i18n("Of all people, the trapped included. A line is the mean, and its band holds nine "
                                   "in ten earthquakes: it shows how earthquakes differ, and not how sure the mean is.")
                            : i18n("Of all people, the trapped included."),
                        Voice::Note);
    }
    if (!result.isComparison()) {
        addSites(pages, dossier.sites);
    } else if (!result.verdict.empty()) {
        addMeasures(pages, result);
    }
}

} // namespace clearway
