#include "plugin/base/text.h"
#include "plugin/present/wording.h"
#include "plugin/report/chapters.h"
#include "plugin/schema/notices.h"

#include <QLocale>
#include <QRegularExpression>

namespace clearway {
namespace {

struct Statistic {
    QString field;
    QString heading;
    int decimals = 0;
};

/// A line for each row of each layout.
TextTable statisticsOf(const Result& result, std::vector<Cells> LayoutResult::* rows,
                       const std::vector<Statistic>& statistics) {
    const bool hasZones = rows == &LayoutResult::pathStats;
    TextTable table{{{i18n("Layout"), 1.7, Qt::AlignLeft}, {i18n("Alpha (m)"), 0.7}}, {}};
    if (hasZones) {
        table.columns.push_back({i18n("Zone"), 0.8});
    }
    for (const Statistic& statistic : statistics) {
        table.columns.push_back({statistic.heading});
    }
    for (const LayoutResult& layout : result.layouts) {
        for (const Cells& row : layout.*rows) {
            QStringList cells{layout.name, QLocale().toString(row["alpha_m"].toDouble())};
            if (hasZones) {
                cells.append(row["zone"] == "inside" ? i18n("inside") : i18n("outside"));
            }
            for (const Statistic& statistic : statistics) {
                cells.append(numberText(numberIn(row, statistic.field), statistic.decimals));
            }
            table.lines.push_back({cells});
        }
    }
    return table;
}

void addFindings(Pages& pages, const QString& title, const QStringList& findings) {
    constexpr int kMostLines = 12;
    if (findings.isEmpty()) {
        return;
    }
    const QStringList lines = condensed(findings).mid(0, kMostLines);
    pages.heading(title);
    pages.paragraph(lines.join('\n'));
    if (lines.size() < findings.size()) {
        pages.paragraph(i18n("All %1 are in tables/run_info.csv.", findings.size()), Voice::Note);
    }
}

TextTable pairsOf(const QString& left, const QString& right, const std::vector<std::pair<QString, QString>>& pairs) {
    TextTable table{{{left, 3, Qt::AlignLeft}, {right, 2}}, {}};
    for (const auto& [name, value] : pairs) {
        if (!value.isEmpty()) {
            table.lines.push_back({{name, value}});
        }
    }
    return table;
}

void addData(Pages& pages, const Dossier& dossier) {
    constexpr int kHashDigits = 12;
    const Result& result = dossier.result;
    TextTable table{
        {{i18n("Input"), 2, Qt::AlignLeft}, {i18n("Layer"), 2, Qt::AlignLeft}, {i18n("SHA-256 begins"), 1.3}}, {}};
    for (const auto& [key, hash] : result.runInfo) {
        if (key.endsWith(".sha256")) {
            const QString input = key.section('.', 0, -2);
            const QString label = dossier.labels.value(input.section('.', 0, 0), input);
            table.lines.push_back({{label, result.info(input + ".name"), hash.left(kHashDigits)}});
        }
    }
    pages.heading(i18n("Data and credits"), 55);
    const QStringList credits = creditsOf(dossier);
    pages.paragraph(credits.isEmpty() ? i18n("No source was stated for these layers.") : credits.join('\n'));
    pages.table(table);
}

void addSeeds(Pages& pages, const Result& result) {
    pages.heading(i18n("To repeat it"), 45);
    pages.paragraph(i18n("The same data, settings, seed and model version give the same figures."));
    pages.table(pairsOf(i18n("Record"), i18n("Value"),
                        {{i18n("Seed"), result.info("SEED")},
                         {i18n("Numbers of the earthquakes"), result.info("study.replicates")},
                         {i18n("Typical earthquake"), result.info("study.typical_replicate")},
                         {i18n("Number of the earthquake"), result.info("REPLICATE")},
                         {i18n("Model version"), result.info("model_version")},
                         {"Clearway", result.info("clearway_version")},
                         {"QGIS", result.info("qgis_version")},
                         {i18n("Coordinate system"), result.info("crs")}}));
}

} // namespace

QStringList limitsOf(const Dossier& dossier) {
    const Result& result = dossier.result;
    QStringList limits;
    limits.append(sentenceOnOmissions(result.info("not_modelled")));
    if (!result.isComparison() && !result.isSearch()) {
        limits.append(
            i18n("This is one earthquake and one crowd. The difference between two such runs may be chance."));
    } else if (result.hasCrowd()) {
        limits.append(i18n("The intervals cover chance, not the model's error. More earthquakes do nothing about a "
                           "wrong height, an assumed structural class, or the way that people walk here."));
    } else {
        limits.append(i18n("The intervals cover chance, not the model's error. More earthquakes do nothing about a "
                           "wrong height or street width, or an assumed structural class."));
    }
    limits += limitsOfAccess(result);
    if (result.hasCrowd()) {
        limits.append(
            result.info("KNOWLEDGE").toLower() == "limited"
                ? i18n("The collapse ends before people set out. They learn that a street is closed only when "
                       "they see its rubble.")
                : i18n("The collapse ends before people set out, and they know which streets it closed."));
    }
    if (dossier.drawsDamage) {
        limits.append(
            i18n("Damage that is not stated is drawn by structural class. It does not assess any one building."));
    } else if (!result.info("BUILDINGS").isEmpty()) {
        limits.append(i18n(
            "The damage was stated, and not drawn from the shaking, so the result says nothing of how likely it is."));
    }
    if (result.hasCrowd() && !result.isSearch()) {
        limits.append(i18n("Hulls show where people perceived the way as clear. That is not safety, and a larger hull "
                           "is not a better layout."));
    }
    return limits;
}

QStringList condensed(const QStringList& findings) {
    static const QRegularExpression kNumbers("[0-9]([0-9., ]*[0-9])?");
    QStringList patterns;
    QMap<QString, QStringList> alike;
    for (const QString& finding : findings) {
        patterns.append(QString(finding).remove(kNumbers));
        alike[patterns.back()].append(finding);
    }
    patterns.removeDuplicates();
    QStringList lines;
    for (const QString& pattern : std::as_const(patterns)) {
        const QStringList& all = alike[pattern];
        lines.append(all.size() > 1 ? i18n("%1 (And %2 more like it.)", all.front(), all.size() - 1) : all.front());
    }
    return lines;
}

void addPaperTables(Pages& pages, const Result& result) {
    pages.startPage(i18n("Hulls and paths in figures"), 1);
    pages.paragraph(i18n("A safe egress hull bounds the places where people walked at their own pace, facing ahead, "
                         "and saw no collision coming. It leaves out any gap that a disc of radius alpha fits into. "
                         "These figures describe one earthquake, and do not rank layouts."));
    pages.heading(i18n("Table 1. Safe egress hulls"));
    pages.table(statisticsOf(result, &LayoutResult::hullStats,
                             {{"count", i18n("Hulls")},
                              {"total_m2", i18n("Total area (m²)")},
                              {"mean_m2", i18n("Mean area (m²)")},
                              {"max_m2", i18n("Largest area (m²)")},
                              {"mean_per_m", i18n("Mean perimeter (m)")},
                              {"max_per_m", i18n("Longest perimeter (m)")},
                              {"pa_mean", i18n("Perimeter to area, mean (1/m)"), 2},
                              {"pa_total", i18n("Perimeter to area, total (1/m)"), 2}}));
    pages.heading(i18n("Table 2. Paths inside and outside the hulls"), 30);
    pages.table(statisticsOf(result, &LayoutResult::pathStats,
                             {{"speed_ms", i18n("Mean speed (m/s)"), 2},
                              {"threats", i18n("Threats")},
                              {"angle_deg", i18n("Their mean angle (°)"), 1},
                              {"closing_ms", i18n("Their mean speed (m/s)"), 2},
                              {"paths", i18n("Paths")},
                              {"path_m", i18n("Mean path (m)")},
                              {"per_path", i18n("Threats per path"), 1},
                              {"per_length", i18n("Threats per mean path (1/m)"), 1},
                              {"per_m2", i18n("Threats per m² of hull"), 3},
                              {"per_m", i18n("Threats per metre walked"), 3}}));
    pages.paragraph(i18n("A threat is half a second in which somebody saw a collision coming, and not a contact. "
                         "Threats are sorted by where they lie, and a path is inside if any part of it is, so only "
                         "the last column is a true rate."),
                    Voice::Note);
}

void addBasis(Pages& pages, const Dossier& dossier) {
    const Result& result = dossier.result;
    if (!result.isSearch()) {
        pages.startPage(i18n("What the answer rests on"), 2);
    }
    pages.heading(i18n("Limits"));
    pages.paragraph(limitsOf(dossier).join('\n'));
    addFindings(pages, i18n("Assumptions about the data"), result.numbered("assumption"));
    addFindings(pages, i18n("Warnings"), result.numbered("warning") + result.numbered("study.warning"));
    addFindings(pages, i18n("Repairs to the data"), result.numbered("repair"));
    pages.heading(i18n("Settings"), 60);
    pages.table(pairsOf(i18n("Setting"), i18n("Value"), dossier.settings));
    pages.paragraph(i18n("All others are Clearway's defaults, and are in tables/run_info.csv."), Voice::Note);
    addData(pages, dossier);
    addSeeds(pages, result);
}

QStringList creditsOf(const Dossier& dossier) {
    QStringList credits = dossier.credits.split('\n', Qt::SkipEmptyParts);
    for (const auto& [key, value] : dossier.result.runInfo) {
        if (key.endsWith(".credit")) {
            credits.append(value);
        }
    }
    credits.removeDuplicates();
    return credits;
}

} // namespace clearway
