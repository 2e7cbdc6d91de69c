#pragma once

#include "ui/form/study_form.h"
#include "ui/runs/run_list.h"
#include "ui/widgets.h"

#include <qgisinterface.h>
#include <qgsmapcanvas.h>
#include <qgsmaptoolemitpoint.h>

#include <QAction>

namespace clearway {

/// What the dock's tools have to hand. All of it outlives their buttons' last click.
struct Desk {
    QgisInterface& qgis;
    StudyForm& form;
    RunList& runs;

    /// A button whose action may throw.
    [[nodiscard]] QPushButton* button(const ButtonText& about, std::function<void()> action) const {
        QPushButton* made = makeButton(about);
        QObject::connect(made, &QPushButton::clicked, &runs,
                         [&list = runs, act = std::move(action)] { list.attempt(act); });
        return made;
    }
};

/// A button that takes up a map tool, and puts it down again. A click on the map gives a point in the map's CRS.
class MapToolButton final : public QPushButton {
public:
    MapToolButton(const Desk& desk, const ButtonText& about, std::function<void(const QgsPointXY&)> onClick,
                  std::function<void()> onRightClick = {})
        : tool_(new QgsMapToolEmitPoint(desk.qgis.mapCanvas())) {
        describeButton(*this, about);
        setCheckable(true);
        tool_->setButton(this);
        tool_->setCursor(Qt::CrossCursor);
        connect(this, &QPushButton::clicked, this, [this, desk, tip = about.tip](bool isDown) {
            if (isDown) {
                tool_->canvas()->setMapTool(tool_);
                desk.runs.say(tip, Qgis::MessageLevel::Info);
            } else {
                desk.qgis.actionPan()->trigger();
            }
        });
        connect(tool_, &QgsMapToolEmitPoint::canvasClicked, this,
                [desk, act = std::move(onClick), end = std::move(onRightClick)](const QgsPointXY& point,
                                                                                Qt::MouseButton button) {
                    if (button == Qt::LeftButton) {
                        desk.runs.attempt([&] { act(point); });
                    } else if (button == Qt::RightButton) {
                        if (end) {
                            desk.runs.attempt(end);
                        }
                        desk.qgis.actionPan()->trigger();
                    }
                });
    }

    ~MapToolButton() override { delete tool_; }

private:
    /// The canvas owns it, and may go first.
    QPointer<QgsMapToolEmitPoint> tool_;
};

} // namespace clearway
