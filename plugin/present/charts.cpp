#include "plugin/present/charts.h"

#include "core/base/ranges.h"
#include "plugin/base/text.h"
#include "plugin/present/wording.h"

#include <QPainter>

#include <array>
#include <span>

namespace clearway {
namespace {

constexpr std::array<QRgb, 7> kLayoutColours{0x777777, 0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0x56B4E9, 0xD55E00};
/// So that curves which coincide both show, also in a grey print.
constexpr std::array kDashes{Qt::SolidLine, Qt::DashLine, Qt::DashDotLine, Qt::DotLine};
constexpr double kBandAlpha = 0.18;
constexpr double kLinesToARow = 2.4;
constexpr double kLinesOfAxes = 4;

Qt::PenStyle dashOf(int layout) {
    return kDashes.at(static_cast<std::size_t>(layout) % kDashes.size());
}

/// A little after the last curve has all but levelled off.
double lastTime_s(const Result& result) {
    constexpr double kLevel_pct = 0.2;
    double last_s = 0;
    for (const LayoutResult& layout : result.layouts) {
        const auto level = std::ranges::find_if(layout.arrivals, [&layout](const ArrivalPoint& point) {
            return point.mean_pct >= layout.arrivals.back().mean_pct - kLevel_pct && point.mean_pct > 0;
        });
        if (!layout.arrivals.empty()) {
            const double end_s = layout.arrivals.back().time_s;
            last_s = std::max(last_s, level == layout.arrivals.end() ? end_s : std::min(end_s, 1.15 * level->time_s));
        }
    }
    return last_s;
}

QPolygonF lineOf(const Plot& plot, std::span<const ArrivalPoint> curve, double ArrivalPoint::* share) {
    return transformedTo<QPolygonF>(curve, [&](const ArrivalPoint& it) { return plot.at(it.time_s, it.*share); });
}

void paintBand(QPainter& painter, const Plot& plot, std::span<const ArrivalPoint> curve, const QColor& colour) {
    QPolygonF band = lineOf(plot, curve, &ArrivalPoint::low_pct);
    std::ranges::reverse(band);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(colour, kBandAlpha));
    painter.drawPolygon(band + lineOf(plot, curve, &ArrivalPoint::high_pct));
}

/// Cut here and not by a clip, which an SVG file would lose.
std::vector<ArrivalPoint> until(double last_s, std::vector<ArrivalPoint> curve) {
    std::erase_if(curve, [last_s](const ArrivalPoint& point) { return point.time_s > last_s; });
    return curve;
}

void paintDeadline(QPainter& painter, const Plot& plot, double deadline_s, const ChartLook& look) {
    const QPointF foot = plot.at(deadline_s, 0);
    const double em = plot.em();
    painter.setPen(QPen(look.ink, 0.05 * em, Qt::DashLine));
    painter.drawLine(foot, plot.at(deadline_s, 100));
    const bool isLeft = foot.x() > plot.area().center().x();
    painter.drawText(QRectF(foot.x() + (isLeft ? -8.3 : 0.3) * em, foot.y() - 1.2 * em, 8 * em, em),
                     isLeft ? Qt::AlignRight : Qt::AlignLeft, i18n("Deadline"));
}

Axis differenceAxis(const std::vector<VerdictRow>& rows, const ShownMeasure& measure) {
    Axis axis{0, 0, i18n("Difference from the baseline (%1)", measure.differenceUnit)};
    for (const VerdictRow& row : rows) {
        const double margin = row.margin.value_or(0);
        axis.least = std::min({axis.least, -margin, row.low.value_or(row.diff.value_or(0))});
        axis.most = std::max({axis.most, margin, row.high.value_or(row.diff.value_or(0))});
    }
    const double room = axis.most > axis.least ? 0.1 * (axis.most - axis.least) : 1;
    axis.least -= room;
    axis.most += room;
    return axis;
}

void paintMargin(QPainter& painter, const Plot& plot, double margin, double rows, const ChartLook& look) {
    painter.fillRect(QRectF(plot.at(-margin, rows), plot.at(margin, 0)), withAlpha(look.ink, 0.08));
    painter.setPen(QPen(look.ink, 0.05 * plot.em()));
    painter.drawLine(plot.at(0, 0), plot.at(0, rows));
}

void paintInterval(QPainter& painter, const Plot& plot, const VerdictRow& row, double height) {
    const double em = plot.em();
    const QColor colour = layoutColour(row.layout);
    painter.setPen(QPen(colour, 0.16 * em, Qt::SolidLine, Qt::FlatCap));
    if (row.low && row.high) {
        painter.drawLine(plot.at(*row.low, height), plot.at(*row.high, height));
        for (const double end : {*row.low, *row.high}) {
            painter.drawLine(plot.at(end, height) - QPointF(0, em / 4), plot.at(end, height) + QPointF(0, em / 4));
        }
    }
    painter.setBrush(colour);
    painter.drawEllipse(plot.at(*row.diff, height), 0.2 * em, 0.2 * em);
}

Axis gainAxis(const Result& result) {
    const QString unit = measureOf(result, result.headline()).differenceUnit;
    Axis axis{0, 0, result.hasCrowd() ? i18n("Time saved (%1)", unit) : i18n("Gain (%1)", unit)};
    for (const Cells& row : result.frontier) {
        const double gain = row["gain"].toDouble();
        axis.least = std::min(axis.least, numberIn(row, "ci_low").value_or(gain));
        axis.most = std::max(axis.most, 1.05 * numberIn(row, "ci_high").value_or(gain));
    }
    return axis;
}

/// A line through rows of `frontier`, on the band of their intervals.
void paintGains(QPainter& painter, const Plot& plot, std::span<const Cells> rows, const LegendEntry& look) {
    const auto lineBy = [&](const char* field) {
        return transformedTo<QPolygonF>(rows, [&](const Cells& row) {
            return plot.at(row["bays"].toDouble(), numberIn(row, field).value_or(row["gain"].toDouble()));
        });
    };
    QPolygonF band = lineBy("ci_low");
    std::ranges::reverse(band);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(look.colour, kBandAlpha));
    painter.drawPolygon(band + lineBy("ci_high"));
    painter.setPen(QPen(look.colour, 0.12 * plot.em(), look.dash, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(lineBy("gain"));
}

} // namespace

QColor layoutColour(int layout) {
    const std::size_t others = kLayoutColours.size() - 1;
    return kLayoutColours.at(layout <= 0 ? 0 : 1 + static_cast<std::size_t>(layout - 1) % others);
}

QColor callColour(const QString& call) {
    return QRgb{call == "better" ? 0x0072B2U : call == "worse" ? 0xC44E00U : 0x6E6E6EU};
}

void paintArrivals(QPainter& painter, const QRectF& frame, const Result& result, const ChartLook& look) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(look.font);
    const double last_s = lastTime_s(result);
    std::vector<LegendEntry> entries;
    std::vector<std::vector<ArrivalPoint>> curves;
    for (int index = 0; const LayoutResult& layout : result.layouts) {
        entries.push_back({layout.name, layoutColour(result.isComparison() ? index : 1), dashOf(index)});
        curves.push_back(until(last_s, layout.arrivals));
        ++index;
    }
    const Plot plot(painter, result.isComparison() ? paintLegend(painter, frame, entries, look) : frame,
                    {0, last_s, i18n("Time after the earthquake (s)")}, {0, 100, i18n("Arrived (%)")}, look);
    if (const double deadline_s = result.info("DEADLINE").toDouble(); deadline_s > 0 && deadline_s <= last_s) {
        paintDeadline(painter, plot, deadline_s, look);
    }
    for (std::size_t index = 0; index < curves.size(); ++index) {
        paintBand(painter, plot, curves[index], entries[index].colour);
    }
    for (std::size_t index = 0; index < curves.size(); ++index) {
        painter.setPen(QPen(entries[index].colour, 0.12 * plot.em(), entries[index].dash, Qt::FlatCap, Qt::RoundJoin));
        painter.drawPolyline(lineOf(plot, curves[index], &ArrivalPoint::mean_pct));
    }
    painter.restore();
}

void paintDifferences(QPainter& painter, const QRectF& frame, const Result& result, const QString& measure,
                      const ChartLook& look) {
    std::vector<VerdictRow> rows;
    std::ranges::copy_if(result.verdict, std::back_inserter(rows),
                         [&measure](const VerdictRow& row) { return row.measure == measure && row.layout > 0; });
    if (rows.empty()) {
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(look.font);
    const ShownMeasure text = measureOf(result, measure);
    const auto count = static_cast<double>(rows.size());
    const double em = lineHeight(painter, look);
    double longest = 8 * em;
    for (const VerdictRow& row : rows) {
        longest = std::max(
            longest,
            QFontMetricsF(painter.font(), painter.device()).horizontalAdvance(result.layouts[row.layout].name) + em);
    }
    // In a narrow frame, the axis keeps the room for its title.
    const double names =
        std::min(longest, std::clamp(frame.width() - 18 * em, 0.3 * frame.width(), 0.45 * frame.width()));
    const Plot plot(painter, frame.adjusted(names, em, 0, 0), differenceAxis(rows, text), {0, count, {}}, look);
    const std::optional<double> margin = rows.front().margin;
    paintMargin(painter, plot, margin.value_or(0), count, look);
    if (margin) {
        const QString note = i18n("Shaded: too small to matter (±%1)", marginText(*margin, text));
        painter.drawText(QRectF(frame.topLeft(), QSizeF(frame.width() - em, em)), Qt::AlignRight,
                         elided(painter, note, frame.width() - em));
    }
    // A name that is too long for its column runs on above its interval, which then lies beside the call.
    const double drop = longest > names ? 0.5 / kLinesToARow : 0;
    for (double height = count - 0.5; const VerdictRow& row : rows) {
        const QRectF upper(frame.left(), plot.at(0, height).y() - em, frame.width(), em);
        painter.setPen(look.ink);
        painter.drawText(upper, Qt::AlignLeft, elided(painter, result.layouts[row.layout].name, upper.width()));
        painter.setPen(withAlpha(look.ink, 0.7));
        painter.drawText(upper.translated(0, em), Qt::AlignLeft, elided(painter, callTitle(row.call), names - em / 2));
        if (row.diff) {
            paintInterval(painter, plot, row, height - drop);
        }
        height -= 1;
    }
    painter.restore();
}

QPolygonF paintFrontier(QPainter& painter, const QRectF& frame, const Result& result, const ChartLook& look) {
    if (result.frontier.size() < 2) {
        return {};
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(look.font);
    // A few bays among hundreds would vanish on an axis that ran to all of them, so all are a level to measure against.
    const bool hasLevel = result.frontier.size() > 2 && !numberIn(result.frontier.back(), "step");
    const auto steps = std::span(result.frontier).first(result.frontier.size() - (hasLevel ? 1 : 0));
    const Cells& all = result.frontier.back();
    std::vector<LegendEntry> entries{{i18n("Step by step"), layoutColour(1)},
                                     {i18n("All %1 bays", all["bays"].toInt()), layoutColour(0), Qt::DashLine}};
    const double most = 1.04 * steps.back()["bays"].toDouble();
    const Plot plot(painter, hasLevel ? paintLegend(painter, frame, entries, look) : frame,
                    {0, most, i18n("Bays given up"), true}, gainAxis(result), look);
    if (hasLevel) {
        std::array level{all, all};
        level.front()["bays"] = 0;
        level.back()["bays"] = most;
        paintGains(painter, plot, level, entries.back());
    }
    paintGains(painter, plot, steps, entries.front());
    painter.setBrush(entries.front().colour);
    QPolygonF dots;
    for (const Cells& step : steps) {
        dots.append(plot.at(step["bays"].toDouble(), step["gain"].toDouble()));
        painter.drawEllipse(dots.back(), plot.em() / 7, plot.em() / 7);
    }
    painter.restore();
    return dots;
}

double differencesLines(const Result& result) {
    return kLinesOfAxes + kLinesToARow * (static_cast<double>(result.layouts.size()) - 1);
}

} // namespace clearway
