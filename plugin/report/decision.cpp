#include "plugin/base/text.h"
#include "plugin/present/wording.h"
#include "plugin/report/chapters.h"

namespace clearway {
namespace {

/// With more the report would no longer be short. All are in its tables.
constexpr std::size_t kMostRows = 36;

QString questionOf(const Result& result) {
    const QString& layout = result.layouts.front().name;
    if (result.headline() == kByVehicle) {
        return i18n("Which few bays of \"%1\" keep an emergency vehicle from the most floor area after an earthquake?",
                    layout);
    }
    return result.headline() == kByWheelchair
               ? i18n("Which few bays of \"%1\" shut wheelchair users in after an earthquake?", layout)
               : i18n("Which few bays of \"%1\" delay the walk to an assembly site after an earthquake?", layout);
}

QString methodOf(const Result& result) {
    const QString count = result.info("REPLICATES");
    const bool wasPutToTheTest = result.layouts.front().summary["bays"].toInt() > 0;
    QStringList parts{wasPutToTheTest ? i18n("The bays were chosen on %1 simulated earthquakes, and their gain was "
                                             "measured on %1 others.",
                                             count)
                                      : i18n("The search took %1 simulated earthquakes.", count)};
    if (hasOneShaking(result)) {
        parts.append(i18n("Peak ground acceleration: %1 g.", result.info("PGA")));
    }
    return parts.join(' ');
}

/// The gain of all steps up to this one.
QString gainAfter(const Result& result, int step) {
    const auto found = std::ranges::find(result.frontier, step, [](const Cells& row) { return row["step"].toInt(); });
    // To one decimal, the steps of a small gain would all read alike.
    const bool isSmall = result.layouts.front().summary["gain"].toDouble() < 3;
    return found == result.frontier.end() ? QString() : gainText(*found, isSmall ? 2 : 1);
}

void addChanges(Pages& pages, const Result& result) {
    const QString unit = measureOf(result, result.headline()).differenceUnit;
    TextTable table{{{i18n("Step"), 0.75, Qt::AlignLeft},
                     {i18n("Street"), 2.3, Qt::AlignLeft},
                     {i18n("Where"), 3.7, Qt::AlignLeft},
                     {i18n("Bays"), 0.75},
                     {i18n("Gain so far (%1)", unit), 2.8}},
                    {}};
    const std::vector<Cells>& changes = result.changes;
    for (std::size_t index = 0; index < std::min(changes.size(), kMostRows); ++index) {
        const Cells& change = changes[index];
        const bool endsStep = index + 1 == changes.size() || changes[index + 1]["step"] != change["step"];
        table.lines.push_back(
            {{change["step"].toString(), change["street"].toString(), placeOfChange(change), change["bays"].toString(),
              endsStep ? gainAfter(result, change["step"].toInt()) : QString()}});
    }
    pages.heading(i18n("The bays to give up, in order"));
    pages.paragraph(
        i18n("The rows of one step only work together. A gain is that of all steps so far, with its 95 % interval."),
        Voice::Note);
    pages.table(table);
    if (changes.size() > kMostRows) {
        pages.paragraph(i18n("The other %1 rows are in tables/changes.csv.", changes.size() - kMostRows), Voice::Note);
    }
}

void addTriedKerbs(Pages& pages, std::span<const Cells> kerbs) {
    TextTable table{{{i18n("Stretch"), 4, Qt::AlignLeft}, {i18n("Bays"), 0.8}, {i18n("Delay in s (95 % interval)"), 3}},
                    {}};
    for (Cells kerb : kerbs.first(std::min(kerbs.size(), kMostRows))) {
        kerb["gain"] = kerb["delay_s"];
        const QString rank = kerb["rank"].toString();
        const QString street = kerb["street"].toString();
        table.lines.push_back({{street.isEmpty() ? i18n("Rank %1", rank) : i18n("Rank %1: %2", rank, street),
                                kerb["bays"].toString(), gainText(kerb)}});
    }
    pages.heading(i18n("The stretches that were tried, each alone"));
    pages.table(table);
}

} // namespace

void addDecision(Pages& pages, const Dossier& dossier, QgsProject& project) {
    const Result& result = dossier.result;
    pages.heading(i18n("The decision"));
    pages.paragraph(result.sentences.value(0), Voice::Lead);
    // The last is on the limits, which have a chapter.
    pages.paragraph(result.sentences.mid(1, std::max(0, static_cast<int>(result.sentences.size()) - 2)).join('\n'));
    pages.heading(i18n("The question"));
    pages.paragraph(dossier.question.isEmpty() ? questionOf(result) : dossier.question);
    pages.paragraph(methodOf(result));
    pages.leaveFirstColumn();
    addMapOfChanges(pages, dossier, project);

    pages.startPage(i18n("What the decision rests on"), 2);
    if (!result.changes.empty()) {
        addChanges(pages, result);
    } else if (!dossier.triedKerbs.empty()) {
        addTriedKerbs(pages, dossier.triedKerbs);
    }
    if (dossier.frontier.path.isEmpty()) {
        pages.paragraph(i18n("An earlier Clearway wrote this result, with no street names, steps or curve. Run kerbs "
                             "again to get them."),
                        Voice::Note);
        return;
    }
    pages.heading(i18n("Bays given up, against gain"), dossier.frontier.height_mm + 8);
    pages.picture(dossier.frontier.path, dossier.frontier.height_mm);
    pages.paragraph(i18n("A line is the mean gain, and its band the 95 % interval."), Voice::Note);
}

} // namespace clearway
