#pragma once

#include "plugin/present/plot.h"
#include "plugin/present/result.h"

#include <QPolygonF>

/// The charts of a result, for a widget or a page. They paint no background, and leave the painter as it was.
namespace clearway {

/// From Okabe and Ito's palette, which the colour-blind can tell apart. The baseline is grey.
QColor layoutColour(int layout);

/// Blue for `better`, vermilion for `worse`, and grey for the rest.
QColor callColour(const QString& call);

/// Each layout's arrivals over time, with its band, and a comparison's deadline.
void paintArrivals(QPainter& painter, const QRectF& frame, const Result& result, const ChartLook& look);

/// Each layout's difference from the baseline by one measure, with its interval, against the margin.
void paintDifferences(QPainter& painter, const QRectF& frame, const Result& result, const QString& measure,
                      const ChartLook& look);

/// The height that paintDifferences needs, in lines of text.
double differencesLines(const Result& result);

/// What a search for bays gains with each step, with its interval, against what giving up every bay would.
/// Returns where it drew each of the first rows of `frontier`.
QPolygonF paintFrontier(QPainter& painter, const QRectF& frame, const Result& result, const ChartLook& look);

} // namespace clearway
