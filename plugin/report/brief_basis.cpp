#include "plugin/base/text.h"
#include "plugin/present/plain_words.h"
#include "plugin/present/wording.h"
#include "plugin/report/chapters.h"

#include <QLocale>

namespace clearway {
namespace {

/// Sets as many as the column has room for, and says how many more there are.
void fill(Pages& pages, const QString& title, const QStringList& paragraphs) {
    constexpr double kHeading_mm = 9;
    const QString rest = i18n("%1 more are in the table of the run's record.", paragraphs.size());
    const double spare = pages.heightOf(rest, Voice::Note);
    if (paragraphs.isEmpty() || pages.room().height() < kHeading_mm + spare) {
        return;
    }
    pages.heading(title, 0);
    for (auto left = paragraphs.size(); const QString& paragraph : paragraphs) {
        if (pages.heightOf(paragraph, Voice::Body) + (left > 1 ? spare : 0) > pages.room().height()) {
            pages.paragraph(i18n("%1 more are in the table of the run's record.", left), Voice::Note);
            return;
        }
        pages.paragraph(paragraph.simplified());
        --left;
    }
}

QStringList inPlainWords(const Result& result, const QStringList& findings) {
    const QStringList names = namesIn(result);
    QStringList plain;
    for (const QString& finding : findings) {
        plain.append(withoutAdvice(finding, names));
    }
    plain.removeDuplicates();
    return condensed(plain);
}

QStringList methodOf(const Dossier& dossier) {
    const Result& result = dossier.result;
    QStringList parts;
    if (result.isComparison()) {
        const ShownMeasure decider = measureOf(result, result.headline());
        parts.append(i18n("Every design was tried on the same %1 simulated earthquakes, so that only the designs "
                          "differ. The measure that was to decide is \"%2\", and a difference in it matters beyond %3.",
                          result.info("REPLICATES"), decider.title,
                          marginText(result.info("MARGIN").toDouble(), decider)));
    }
    if (hasOneShaking(result)) {
        parts.append(i18n("Peak ground acceleration: %1 g.", QLocale().toString(result.info("PGA").toDouble())));
    }
    if (result.hasCrowd()) {
        parts.append(
            i18n("People in the crowd: %1.", numberText(numberIn(result.layouts.front().summary, "people"), 0)));
    }
    return parts;
}

QStringList assumptionsOf(const Result& result) {
    QStringList parts;
    if (std::ranges::any_of(result.layouts, [](const LayoutResult& layout) {
            return layout.about["exact_cars"].toBool() && layout.about["bays"].toInt() > 0;
        })) {
        parts.append(i18n("At least one design has the same cars in every earthquake. On another day they would stand "
                          "elsewhere."));
    }
    return parts + inPlainWords(result, result.numbered("assumption"));
}

} // namespace

void addBriefBasis(Pages& pages, const Dossier& dossier) {
    const Result& result = dossier.result;
    pages.startPage(i18n("What the answer rests on"), dossier.isUpright ? 2 : 3);
    fill(pages, i18n("The study"), methodOf(dossier));
    fill(pages, i18n("What was assumed"), assumptionsOf(result));
    pages.nextColumn();
    fill(pages, i18n("Limits"), limitsOf(dossier));
    if (!dossier.isUpright) {
        pages.nextColumn();
    }
    const QStringList credits = creditsOf(dossier);
    fill(pages, i18n("Data"),
         credits.isEmpty() ? QStringList{i18n("No source was stated for these layers.")} : credits);
    fill(
        pages, i18n("To repeat it"),
        {i18n("Clearway %1, model version %2, seed %3, in %4. The record of the run, with every setting, warning and "
              "repair, is tables/run_info.csv.",
              result.info("clearway_version"), result.info("model_version"), result.info("SEED"), result.info("crs"))});
    fill(pages, i18n("Warnings"), inPlainWords(result, result.numbered("study.warning") + result.numbered("warning")));
}

} // namespace clearway
