#include "ui/desktop_plugin.h"

#include "plugin/provider.h"
#include "plugin/text.h"
#include "ui/dock.h"

#include <qgisinterface.h>

namespace clearway {

DesktopPlugin::DesktopPlugin(QgisInterface* desktop)
    : QgisPlugin("Clearway", i18n("Simulates escape on foot after an earthquake, and maps the safe egress hulls."),
                 i18n("Analysis"), CLEARWAY_VERSION, QgisPlugin::UI),
      desktop_(desktop) {}

void DesktopPlugin::initGui() {
    addProvider();
    auto* dock = new Dock(*desktop_);
    dock_ = dock;
    desktop_->addDockWidget(Qt::RightDockWidgetArea, dock);

    action_ = new QAction(pluginIcon(), i18n("Clearway Panel"), dock);
    action_->setObjectName("clearwayShowDock");
    dock->setToggleVisibilityAction(action_);
    desktop_->addToolBarIcon(action_);
    desktop_->addPluginToMenu(name(), action_);
}

void DesktopPlugin::unload() {
    if (dock_ != nullptr) {
        desktop_->removePluginMenu(name(), action_);
        desktop_->removeToolBarIcon(action_);
        desktop_->removeDockWidget(dock_);
        delete dock_;
    }
    removeProvider();
}

} // namespace clearway
