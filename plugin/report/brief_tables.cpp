#include "plugin/report/brief_tables.h"

#include "plugin/base/text.h"
#include "plugin/present/charts.h"
#include "plugin/present/wording.h"

namespace clearway {

TextTable tableOf(const Scorecard& card, const Result& result, std::optional<int> chosen) {
    TextTable table{{{i18n("Design"), 1.45, Qt::AlignLeft}}, {}};
    for (const LayoutResult& layout : result.layouts) {
        table.lines.push_back({{layout.name}, std::ssize(table.lines) == chosen});
    }
    for (const Scorecard::Column& column : card.columns) {
        table.columns.push_back({column.unit.isEmpty() ? column.heading : i18n("%1 (%2)", column.heading, column.unit),
                                 column.measure.isEmpty() ? 0.55 : 1.15});
        for (std::size_t layout = 0; const Scorecard::Score& score : column.scores) {
            TextTable::Line& line = table.lines[layout++];
            if (score.call == "better" || score.call == "worse") {
                line.accents[static_cast<int>(line.cells.size())] = callColour(score.call);
            }
            line.cells.append(score.text());
        }
    }
    return table;
}

TextTable tableOf(const StreetTable& streets, const Result& result) {
    const bool isChange = streets.layout > 0;
    TextTable table{{{i18n("No."), 0.5}, {i18n("Street"), 2.4, Qt::AlignLeft}, {i18n("Bays"), 0.7}}, {}};
    for (const StreetTable::Row& row : streets.rows) {
        table.lines.push_back({{textOf(table.lines.size() + 1), row.name.isEmpty() ? i18n("Unnamed streets") : row.name,
                                numberText(row.bays, 0)}});
        if (isChange) {
            table.lines.back().cells.append(numberText(row.givenUp, 0));
        }
    }
    if (isChange) {
        table.columns.push_back({i18n("Net loss"), 0.75});
    }
    const auto addColumn = [&](const QString& heading, std::optional<StreetTable::Open> StreetTable::Row::* whose) {
        table.columns.push_back({heading, 1.45});
        for (std::size_t index = 0; const StreetTable::Row& row : streets.rows) {
            const std::optional<StreetTable::Open>& open = row.*whose;
            const QString before = numberText(open ? std::optional(open->before_pct) : std::nullopt, 0);
            table.lines[index++].cells.append(
                open && isChange ? i18n("%1 to %2", before, numberText(open->after_pct, 0)) : before);
        }
    };
    if (result.hasMeasure(kByVehicle)) {
        addColumn(i18n("Open to the %1 (%)", vehicleOf(result)), &StreetTable::Row::vehicle);
    }
    if (result.hasMeasure(kByWheelchair)) {
        addColumn(i18n("Open to wheelchairs (%)"), &StreetTable::Row::wheelchair);
    }
    return table;
}

TextTable walksOf(const Result& result) {
    TextTable table{{{i18n("Design"), 2, Qt::AlignLeft}}, {}};
    for (const LayoutResult& layout : result.layouts) {
        table.lines.push_back({{layout.name}});
    }
    for (const char* name : {"arrived_s", "ontime_pct", "cut_off"}) {
        const ShownMeasure measure = measureOf(result, name);
        table.columns.push_back({i18n("%1 (%2)", measure.title, measure.unit), 1.2});
        for (int layout = 0; layout < std::ssize(result.layouts); ++layout) {
            table.lines[layout].cells.append(numberText(figureOf(result, layout, name), measure.decimals));
        }
    }
    return table;
}

TextTable queuesOf(std::span<const Cells> necks) {
    constexpr std::size_t kMostQueues = 5;
    const QMap<QString, QString> causes{{"car", i18n("A parked car")},
                                        {"rubble", i18n("Rubble")},
                                        {"wall", i18n("A wall")},
                                        {"crowd", i18n("The crowd itself")}};
    TextTable table{{{i18n("No."), 0.5},
                     {i18n("The worst queues"), 2.5, Qt::AlignLeft},
                     {i18n("Held up by"), 1.6, Qt::AlignLeft},
                     {i18n("Gap (m)"), 0.9},
                     {i18n("People at once"), 1.5}},
                    {}};
    for (const Cells& neck : necks.first(std::min(necks.size(), kMostQueues))) {
        const QString street = neck["street"].toString();
        table.lines.push_back({{neck["rank"].toString(), street.isEmpty() ? i18n("No named street") : street,
                                causes.value(neck["cause"].toString()), numberText(numberIn(neck, "gap_m"), 1),
                                numberText(numberIn(neck, "at_once"), 0)}});
    }
    return table;
}

} // namespace clearway
