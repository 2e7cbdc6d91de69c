#include "plugin/present/plot.h"

#include "plugin/present/wording.h"

#include <QPainter>

#include <cmath>

namespace clearway {
namespace {

constexpr double kGridAlpha = 0.15;

Axis withRoom(Axis axis) {
    if (!(axis.most > axis.least)) {
        axis.most = axis.least + 1;
    }
    return axis;
}

double textWidth(const QPainter& painter, const QString& text) {
    return QFontMetricsF(painter.font(), painter.device()).horizontalAdvance(text);
}

} // namespace

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

double lineHeight(const QPainter& painter, const ChartLook& look) {
    return QFontMetricsF(look.font, painter.device()).height();
}

QString elided(const QPainter& painter, const QString& text, double width) {
    return QFontMetricsF(painter.font(), painter.device()).elidedText(text.simplified(), Qt::ElideMiddle, width);
}

std::vector<Tick> ticksBetween(double least, double most, int wanted) {
    const double rough = (most - least) / std::max(1, wanted);
    if (!std::isfinite(rough) || rough <= 0) {
        return {};
    }
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step = power * (rough > 7 * power ? 10 : rough > 3 * power ? 5 : rough > 1.5 * power ? 2 : 1);
    const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9)));
    const double first = std::ceil(least / step - 1e-9);
    std::vector<Tick> ticks;
    for (int index = 0; index <= 2 * wanted + 2 && first + index <= most / step + 1e-9; ++index) {
        const double value = (first + index) * step;
        ticks.push_back({value, numberText(value, decimals)});
    }
    return ticks;
}

QRectF paintLegend(QPainter& painter, const QRectF& frame, const std::vector<LegendEntry>& entries,
                   const ChartLook& look) {
    const double em = lineHeight(painter, look);
    painter.save();
    painter.setFont(look.font);
    QPointF place = frame.topLeft();
    for (const LegendEntry& entry : entries) {
        const QString label = elided(painter, entry.label, frame.width() - 3 * em);
        const double width = 3 * em + textWidth(painter, label);
        if (place.x() > frame.left() && place.x() + width > frame.right()) {
            place = {frame.left(), place.y() + em};
        }
        painter.setPen(QPen(entry.colour, 0.14 * em, entry.dash, Qt::FlatCap));
        painter.drawLine(place + QPointF(0, em / 2), place + QPointF(1.7 * em, em / 2));
        painter.setPen(look.ink);
        painter.drawText(QRectF(place + QPointF(2 * em, 0), QSizeF(width, em)), Qt::AlignVCenter, label);
        place.rx() += width;
    }
    painter.restore();
    return entries.empty() ? frame : frame.adjusted(0, place.y() + 1.2 * em - frame.top(), 0, 0);
}

Plot::Plot(QPainter& painter, const QRectF& frame, Axis x, Axis y, const ChartLook& look)
    : x_(withRoom(std::move(x))), y_(withRoom(std::move(y))), em_(lineHeight(painter, look)),
      area_(frame.adjusted(y_.title.isEmpty() ? 0 : 3.2 * em_, em_ / 2, -em_, -2.4 * em_)) {
    painter.save();
    painter.setFont(look.font);
    paintX(painter, look);
    if (!y_.title.isEmpty()) {
        paintY(painter, frame, look);
    }
    painter.restore();
}

QPointF Plot::at(double x, double y) const {
    return {std::lerp(area_.left(), area_.right(), (x - x_.least) / (x_.most - x_.least)),
            std::lerp(area_.bottom(), area_.top(), (y - y_.least) / (y_.most - y_.least))};
}

void Plot::paintX(QPainter& painter, const ChartLook& look) const {
    const int fitting = std::max(2, static_cast<int>(area_.width() / em_ / 4));
    const int wanted = x_.isWhole ? std::min(fitting, static_cast<int>(x_.most - x_.least)) : fitting;
    for (const Tick& tick : ticksBetween(x_.least, x_.most, wanted)) {
        const QPointF foot = at(tick.value, y_.least);
        painter.setPen(QPen(withAlpha(look.ink, kGridAlpha), 0.04 * em_));
        painter.drawLine(foot, at(tick.value, y_.most));
        painter.setPen(look.ink);
        painter.drawText(QRectF(foot.x() - 3 * em_, foot.y() + 0.2 * em_, 6 * em_, em_), Qt::AlignCenter, tick.label);
    }
    painter.setPen(QPen(look.ink, 0.05 * em_));
    painter.drawLine(area_.bottomLeft(), area_.bottomRight());
    painter.drawText(QRectF(area_.left(), area_.bottom() + 1.3 * em_, area_.width() + em_, em_), Qt::AlignCenter,
                     elided(painter, x_.title, area_.width() + em_));
}

void Plot::paintY(QPainter& painter, const QRectF& frame, const ChartLook& look) const {
    for (const Tick& tick : ticksBetween(y_.least, y_.most, std::max(2, static_cast<int>(area_.height() / em_ / 2)))) {
        const QPointF side = at(x_.least, tick.value);
        painter.setPen(QPen(withAlpha(look.ink, kGridAlpha), 0.04 * em_));
        painter.drawLine(side, at(x_.most, tick.value));
        painter.setPen(look.ink);
        painter.drawText(QRectF(side.x() - 3.3 * em_, side.y() - em_ / 2, 3 * em_, em_),
                         Qt::AlignRight | Qt::AlignVCenter, tick.label);
    }
    painter.translate(frame.left(), area_.center().y());
    painter.rotate(-90);
    painter.drawText(QRectF(-frame.height() / 2, 0, frame.height(), em_), Qt::AlignCenter,
                     elided(painter, y_.title, frame.height()));
}

} // namespace clearway
