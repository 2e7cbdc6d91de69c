#pragma once

#include "plugin/present/plot.h"

#include <QMouseEvent>
#include <QPainter>
#include <QWidget>

#include <functional>

namespace clearway {

/// Shows whatever a function paints, in the font and the colours of the desktop.
class Chart final : public QWidget {
public:
    using Painting = std::function<void(QPainter&, const QRectF&, const ChartLook&)>;

    explicit Chart(const char* name) { setObjectName(name); }

    /// `lines` is its height, in lines of text.
    void setPainting(double lines, Painting painting) {
        painting_ = std::move(painting);
        setFixedHeight(static_cast<int>(lines * fontMetrics().height()));
        update();
    }

    /// It is given the place of each click.
    void setClickable(std::function<void(QPointF)> onClick) {
        onClick_ = std::move(onClick);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void mouseReleaseEvent(QMouseEvent* event) override {
        if (onClick_ && event->button() == Qt::LeftButton) {
            onClick_(event->pos());
        }
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        if (painting_) {
            QPainter painter(this);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.fillRect(rect(), palette().base());
            painting_(painter, QRectF(rect()).adjusted(4, 4, -4, -4), {font(), palette().color(QPalette::Text)});
        }
    }

private:
    Painting painting_;
    std::function<void(QPointF)> onClick_;
};

} // namespace clearway
