#pragma once

#include <qgisplugin.h>

#include <QAction>
#include <QDockWidget>
#include <QPointer>

namespace clearway {

/// Puts the provider, the dock and its button into QGIS, and takes them out again.
class DesktopPlugin final : public QgisPlugin {
public:
    explicit DesktopPlugin(QgisInterface* desktop);

    void initGui() override;
    void unload() override;

private:
    QgisInterface* desktop_;
    QPointer<QDockWidget> dock_;
    QPointer<QAction> action_;
};

} // namespace clearway
