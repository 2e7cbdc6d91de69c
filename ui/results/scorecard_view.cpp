#include "ui/results/scorecard_view.h"

#include "core/base/ranges.h"
#include "plugin/base/text.h"
#include "plugin/present/charts.h"
#include "plugin/present/recommendation.h"
#include "plugin/present/scorecard.h"
#include "plugin/present/wording.h"
#include "ui/widgets.h"

#include <QRegularExpression>

namespace clearway {
namespace {

QString cellOf(const Scorecard::Score& score) {
    if (score.call != "better" && score.call != "worse") {
        return "<td align=right>" + score.text().toHtmlEscaped().replace(' ', "&nbsp;") + "</td>";
    }
    return QString("<td align=right style='color: %1'><b>%2</b><br><small>%3</small></td>")
        .arg(callColour(score.call).name(), score.figure.toHtmlEscaped(), callTitle(score.call).toHtmlEscaped());
}

/// Each name has a line to itself, since a panel has no room for it beside the figures.
QString tableOf(const Scorecard& card, const Result& result) {
    const auto shareOf = [](const Scorecard::Column& column) { return column.measure.isEmpty() ? 2 : 4; };
    const auto shares = static_cast<int>(sumOf(card.columns, shareOf));
    QString rows = "<tr>";
    for (const Scorecard::Column& column : card.columns) {
        const QString heading = column.unit.isEmpty() ? column.heading : i18n("%1 (%2)", column.heading, column.unit);
        rows += QString("<td align=right valign=bottom width=%1%><small>%2</small></td>")
                    .arg(textOf(100 * shareOf(column) / shares), heading.toHtmlEscaped());
    }
    for (std::size_t layout = 0; layout < result.layouts.size(); ++layout) {
        rows += QString("</tr><tr><td colspan=%1 bgcolor=#20808080><b>%2</b></td></tr><tr>")
                    .arg(textOf(card.columns.size()), result.layouts[layout].name.toHtmlEscaped());
        for (const Scorecard::Column& column : card.columns) {
            rows += cellOf(column.scores[layout]);
        }
    }
    const bool hasOpenCall = std::ranges::any_of(card.columns, [](const Scorecard::Column& column) {
        return std::ranges::count(column.scores, "too_close", &Scorecard::Score::call) > 0;
    });
    const QString key =
        hasOpenCall ? "<small>" + i18n("? is too close to call.").toHtmlEscaped() + "</small>" : QString();
    return "<table width=100% cellspacing=0 cellpadding=2>" + rows + "</tr></table>" + key;
}

} // namespace

ScorecardView::ScorecardView()
    : sentence_(makeLabel("recommendation")), reasons_(makeLabel("reasons")), table_(makeLabel("scorecard")) {
    QFont strong = sentence_->font();
    strong.setBold(true);
    sentence_->setFont(strong);
    table_->setTextFormat(Qt::RichText);
    withColumn(this, {sentence_, table_, reasons_}, 0);
}

void ScorecardView::present(const Result& result) {
    const Recommendation advice = recommendationOf(result);
    const Scorecard card = scorecardOf(result);
    sentence_->setText(withUnitsKept(advice.sentence));
    reasons_->setText(withUnitsKept(advice.reasons.join(' ')));
    reasons_->setVisible(!advice.reasons.isEmpty());
    table_->setText(tableOf(card, result));
    table_->setToolTip("<p>" + card.note.toHtmlEscaped() + "</p>");
}

QString withUnitsKept(QString text) {
    static const QRegularExpression kGap(R"((?<=\d) (?=[sm]\b|%))");
    return text.replace(kGap, QChar(QChar::Nbsp));
}

} // namespace clearway
