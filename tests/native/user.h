#pragma once

#include <qgisinterface.h>
#include <qgsmapcanvas.h>

#include <QAbstractButton>
#include <QApplication>
#include <QDeadlineTimer>
#include <QMouseEvent>
#include <QScreen>
#include <QTimer>

#include <functional>
#include <stdexcept>

/// What a user does in the desktop. A widget is found by its object name.
namespace user {

inline QgisInterface* desktop = nullptr;

inline QWidget* dock() {
    return desktop->mainWindow()->findChild<QWidget*>("ClearwayDock");
}

template <typename Widget = QWidget>
Widget& widget(const QString& name) {
    Widget* found = dock() != nullptr ? dock()->findChild<Widget*>(name) : nullptr;
    if (found == nullptr) {
        throw std::runtime_error("The dock has no " + name.toStdString());
    }
    return *found;
}

inline std::string text(const QString& name) {
    return widget(name).property("text").toString().replace(QChar::Nbsp, ' ').toStdString();
}

inline void click(const QString& name) {
    widget<QAbstractButton>(name).click();
}

inline void clickMap(const QgsPointXY& point) {
    QgsMapCanvas& canvas = *desktop->mapCanvas();
    const QPointF place = canvas.getCoordinateTransform()->transform(point).toQPointF();
    for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
        QMouseEvent event(type, place, place, Qt::LeftButton, Qt::LeftButton, Qt::NoModifier);
        QApplication::sendEvent(canvas.viewport(), &event);
    }
}

inline void pause(int time_ms) {
    // An inner loop would leave alive what the last click has closed.
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QEventLoop loop;
    QTimer::singleShot(time_ms, &loop, &QEventLoop::quit);
    loop.exec();
}

inline void waitUntil(const std::function<bool()>& isSo) {
    const QDeadlineTimer deadline(std::chrono::minutes(5));
    do {
        pause(100);
        if (deadline.hasExpired()) {
            throw std::runtime_error("It took too long. The dock says: " + text("outcome"));
        }
    } while (!isSo());
}

inline void waitForRuns() {
    waitUntil([] { return dock()->findChild<QWidget*>("stage") == nullptr; });
}

inline void screenshot(const QString& name) {
    pause(500);
    waitUntil([] { return !desktop->mapCanvas()->isDrawing(); });
    pause(200);
    QApplication::primaryScreen()->grabWindow(0).save(name + ".png");
}

} // namespace user
