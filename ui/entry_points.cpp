// The loaders' way in: puts the provider, the dock and its button into QGIS, and takes them out again.
#include "plugin/base/text.h"
#include "plugin/provider.h"
#include "ui/dock.h"

#include <qgisinterface.h>
#include <qgsmessagebar.h>

#include <QAction>
#include <QPointer>

namespace {

constexpr const char* kMenu = "Clearway";

struct Opened {
    QgisInterface* desktop = nullptr;
    QPointer<QgsDockWidget> dock;
    QPointer<QAction> action;
};

Opened opened;

} // namespace

extern "C" Q_DECL_EXPORT void clearwayOpenDesktop(QgisInterface* desktop) {
    if (opened.dock != nullptr) {
        return;
    }
    if (!clearway::addProvider()) {
        desktop->messageBar()->pushMessage(
            kMenu, clearway::i18n("It is installed twice, so one copy stays off. Remove one, and restart QGIS."),
            Qgis::MessageLevel::Warning, 0);
        return;
    }
    auto* dock = clearway::makeDock(*desktop);
    desktop->addDockWidget(Qt::RightDockWidgetArea, dock);

    auto* action = new QAction(clearway::pluginIcon(), clearway::i18n("Clearway Panel"), dock);
    action->setObjectName("clearwayShowDock");
    dock->setToggleVisibilityAction(action);
    desktop->addToolBarIcon(action);
    desktop->addPluginToMenu(kMenu, action);
    opened = {desktop, dock, action};
}

extern "C" Q_DECL_EXPORT void clearwayCloseDesktop() {
    if (const auto& [desktop, dock, action] = opened; dock != nullptr) {
        desktop->removePluginMenu(kMenu, action);
        desktop->removeToolBarIcon(action);
        desktop->removeDockWidget(dock);
        delete dock;
    }
    clearway::removeProvider();
}
