#include "plugin/report/neck_table.h"

#include "plugin/base/text.h"
#include "plugin/present/wording.h"

#include <span>

namespace clearway {
namespace {

/// As many as the style of the layer numbers.
constexpr std::size_t kWorstNecks = 5;

} // namespace

TextTable neckTable(const Dossier& dossier, const LayoutResult& layout) {
    const Result& result = dossier.result;
    const QMap<QString, QString> causes{
        {"car", i18n("Car")}, {"rubble", i18n("Rubble")}, {"wall", i18n("Wall")}, {"crowd", i18n("Crowd")}};
    TextTable table{{{i18n("No."), 7.5},
                     {i18n("Street"), 37, Qt::AlignLeft},
                     {i18n("Cause"), 13, Qt::AlignLeft},
                     {i18n("Gap (m)"), 9.5},
                     {i18n("People at once"), 13.5},
                     {i18n("Length (m)"), 13},
                     {i18n("Density (1/m²)"), 14}},
                    {}};
    if (result.isComparison()) {
        table.columns.push_back({i18n("Earth- quakes"), 13.5});
        table.columns.push_back({i18n("By cars"), 9.5});
    }
    const std::vector<Cells>& necks = dossier.necks.at(static_cast<std::size_t>(&layout - result.layouts.data()));
    for (const Cells& neck : std::span(necks).first(std::min(necks.size(), kWorstNecks))) {
        const auto number = [&neck](const char* field, int decimals) {
            return numberText(numberIn(neck, field), decimals);
        };
        const QString street = neck["street"].toString();
        table.lines.push_back(
            {{number("rank", 0), street.isEmpty() ? i18n("No named street") : street,
              causes.value(neck["cause"].toString()), number("gap_m", 1), number("at_once", 0), number("length_m", 0),
              number("density", 1), number("quakes", 0), number("by_cars", 0)}});
    }
    return table;
}

} // namespace clearway
