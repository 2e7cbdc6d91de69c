#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>
#include <QString>

#include <vector>

class QPainter;

namespace clearway {

/// Every size in a chart follows the font's. A widget gives its own font and its palette's text colour.
struct ChartLook {
    QFont font;
    QColor ink = QColor(40, 40, 40);
};

struct Axis {
    double least = 0;
    double most = 1;
    /// With the unit. An upright axis that has none is not drawn.
    QString title;
    /// Of a count along the foot, which has no tick between two whole numbers.
    bool isWhole = false;
};

struct LegendEntry {
    QString label;
    QColor colour;
    Qt::PenStyle dash = Qt::SolidLine;
};

QColor withAlpha(QColor colour, double alpha);

double lineHeight(const QPainter& painter, const ChartLook& look);

/// On one line, and cut short to fit the painter's font into the width.
QString elided(const QPainter& painter, const QString& text, double width);

struct Tick {
    double value = 0;
    QString label;
};

/// Round values between the two, about `wanted` of them.
std::vector<Tick> ticksBetween(double least, double most, int wanted);

/// Draws a legend along the top of `frame`, on as many lines as it takes. Returns what is left of the frame.
QRectF paintLegend(QPainter& painter, const QRectF& frame, const std::vector<LegendEntry>& entries,
                   const ChartLook& look);

/// Two axes with their grid, ticks and titles, which the constructor draws inside `frame`.
class Plot {
public:
    Plot(QPainter& painter, const QRectF& frame, Axis x, Axis y, const ChartLook& look);

    [[nodiscard]] QPointF at(double x, double y) const;
    /// Inside the axes.
    [[nodiscard]] const QRectF& area() const { return area_; }
    /// The height of a line of text.
    [[nodiscard]] double em() const { return em_; }

private:
    void paintX(QPainter& painter, const ChartLook& look) const;
    void paintY(QPainter& painter, const QRectF& frame, const ChartLook& look) const;

    Axis x_;
    Axis y_;
    double em_;
    QRectF area_;
};

} // namespace clearway
