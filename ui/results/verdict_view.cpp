#include "ui/results/verdict_view.h"

#include "plugin/base/text.h"
#include "plugin/present/charts.h"
#include "plugin/present/plain_words.h"
#include "plugin/present/scorecard.h"
#include "plugin/present/wording.h"
#include "plugin/schema/notices.h"
#include "ui/results/chart.h"
#include "ui/widgets.h"

#include <qgscollapsiblegroupbox.h>

#include <QComboBox>

namespace clearway {
namespace {

constexpr double kArrivalsLines = 14;

QString cell(const QString& text, const char* attributes = "") {
    return QString("<td %1>%2</td>").arg(attributes, text.toHtmlEscaped());
}

QString rowsOfComparison(const Result& result, const ShownMeasure& measure) {
    QString rows = QString("<tr><td colspan=3 style='padding-top: 5px'><b>%1</b></td></tr>")
                       .arg(i18n("%1 (%2)", measure.title, measure.unit).toHtmlEscaped());
    for (int index = 0; const LayoutResult& layout : result.layouts) {
        if (const VerdictRow* row = result.judgement(index++, measure.name)) {
            rows +=
                "<tr>" + cell(layout.name) + cell(numberText(row->mean, measure.decimals), "align=right") +
                QString("<td style='padding-left: 8px'>%1 <i>%2</i></td></tr>")
                    .arg(differenceText(*row, measure.decimals).toHtmlEscaped(), callTitle(row->call).toHtmlEscaped());
        }
    }
    return rows;
}

QString tableOfMeasures(const Result& result) {
    QString rows;
    for (const ShownMeasure& measure : measuresOf(result)) {
        const std::optional<double> own = numberIn(result.layouts.front().summary, measure.name);
        rows += result.isComparison()
                    ? rowsOfComparison(result, measure)
                    : "<tr>" + cell(measure.title) + cell(numberText(own, measure.decimals), "align=right") +
                          cell(measure.unit, "style='padding-left: 4px'") + "</tr>";
    }
    const QString note = result.isComparison() ? i18n("Means, and differences from the baseline with 95 % intervals.")
                                               : i18n("One run has no interval. Compare layouts to get them.");
    return note.toHtmlEscaped() + "<table width=100% cellspacing=2>" + rows + "</table>";
}

QWidget* makeFold(const QString& title, std::initializer_list<QWidget*> widgets) {
    return withColumn(new QgsCollapsibleGroupBoxBasic(title), widgets);
}

} // namespace

QStringList answerOf(const Result& result) {
    if (result.isSearch()) {
        return result.sentences.mid(0, static_cast<int>(result.sentences.size()) - 1); // the last is on the limits
    }
    // After the layouts' own sentences come those on the trapped, on access, and on each group of people.
    const auto isAsUnderBaseline = [&result](const VerdictRow& row) {
        return row.measure != "trapped" || row.mean == figureOf(result, 0, "trapped");
    };
    const bool tellsTheTrapped = result.isComparison() && result.hasMeasure("trapped") &&
                                 result.headline() != "trapped" &&
                                 std::ranges::all_of(result.verdict, isAsUnderBaseline);
    const auto onAccess = std::ranges::count_if(result.verdict, [&result](const VerdictRow& row) {
        return isOfAccess(row.measure) && row.measure != result.headline() &&
               (row.call == "better" || row.call == "worse");
    });
    const auto onGroups = std::ranges::count_if(
        result.groupVerdict, [&result](const VerdictRow& row) { return row.measure == result.headline() && row.diff; });
    return result.sentences.mid(
        0, static_cast<int>(std::ssize(result.layouts) + (tellsTheTrapped ? 1 : 0) + onAccess + onGroups));
}

QString paragraphsOf(const Result& result, QStringList sentences) {
    const QStringList names = namesIn(result);
    for (QString& sentence : sentences) {
        sentence = withLabels(sentence, names);
    }
    return sentences.join("\n\n");
}

VerdictView::VerdictView()
    : measure_(new QComboBox), differences_(new Chart("differences")), arrivals_(new Chart("arrivals")),
      bandNote_(makeLabel("bandNote", i18n("A line is the mean, and its band holds 9 in 10 earthquakes."))),
      measures_(makeLabel("measures")), notes_(makeLabel("notes")) {
    measure_->setObjectName("measure");
    measure_->setToolTip(i18n("The measure to draw. The first decides the verdict."));
    differences_->setToolTip(i18n("A bar is the 95 % interval. A difference within the grey margin does not matter."));
    measures_->setTextFormat(Qt::RichText);
    differencesBox_ = makeFold(i18n("Against the baseline"), {measure_, differences_});
    arrivalsBox_ = makeFold(i18n("Arrivals"), {arrivals_, bandNote_});
    measuresBox_ = makeFold(i18n("All measures"), {measures_});
    withColumn(this, {differencesBox_, arrivalsBox_, measuresBox_, makeFold(i18n("Limits and assumptions"), {notes_})},
               0);
    connect(measure_, qOverload<int>(&QComboBox::currentIndexChanged), this, &VerdictView::drawDifferences);
}

void VerdictView::present(std::shared_ptr<const Result> result) {
    constexpr int kMostOfAKind = 10;
    result_ = std::move(result);
    differencesBox_->setVisible(!result_->verdict.empty());
    arrivalsBox_->setVisible(result_->hasCrowd() && !result_->isSearch());
    measuresBox_->setVisible(!result_->isSearch() && !measuresOf(*result_).empty());
    bandNote_->setVisible(result_->isComparison());
    measure_->clear();
    for (const ShownMeasure& measure : measuresOf(*result_)) {
        measure_->addItem(measure.title, measure.name);
    }
    arrivals_->setPainting(kArrivalsLines, [this](QPainter& painter, const QRectF& frame, const ChartLook& look) {
        paintArrivals(painter, frame, *result_, look);
    });
    measures_->setText(tableOfMeasures(*result_));
    QStringList notes = result_->sentences.mid(answerOf(*result_).size());
    if (!result_->isComparison() && !result_->isSearch()) {
        notes.append(sentenceOnOmissions(result_->info("not_modelled")));
    }
    notes += limitsOfAccess(*result_);
    notes += (result_->numbered("warning") + result_->numbered("study.warning")).mid(0, kMostOfAKind);
    notes += result_->numbered("assumption").mid(0, kMostOfAKind);
    notes.removeDuplicates();
    notes_->setText(paragraphsOf(*result_, notes));
}

void VerdictView::drawDifferences() {
    differences_->setPainting(differencesLines(*result_),
                              [this](QPainter& painter, const QRectF& frame, const ChartLook& look) {
                                  paintDifferences(painter, frame, *result_, measure_->currentData().toString(), look);
                              });
}

} // namespace clearway
