#include "plugin/provider.h"
#include "ui/desktop_plugin.h"

#include <utility>

using clearway::DesktopPlugin;

namespace {

/// The one that the Python loader has opened.
DesktopPlugin* loaded = nullptr; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

const DesktopPlugin& about() {
    static const DesktopPlugin kAbout(nullptr);
    return kAbout;
}

} // namespace

extern "C" {

// The loader's way in.

Q_DECL_EXPORT void clearwayOpenDesktop(QgisInterface* desktop) {
    if (loaded == nullptr) {
        loaded = new DesktopPlugin(desktop);
        loaded->initGui();
    }
}

Q_DECL_EXPORT void clearwayCloseDesktop() {
    if (loaded != nullptr) {
        loaded->unload();
        delete std::exchange(loaded, nullptr);
    }
}

// What QGIS looks for in a C++ plugin.

Q_DECL_EXPORT QgisPlugin* classFactory(QgisInterface* desktop) {
    return new DesktopPlugin(desktop);
}

Q_DECL_EXPORT void unload(QgisPlugin* plugin) {
    delete plugin;
}

Q_DECL_EXPORT const QString* name() {
    return &about().name();
}

Q_DECL_EXPORT const QString* description() {
    return &about().description();
}

Q_DECL_EXPORT const QString* category() {
    return &about().category();
}

Q_DECL_EXPORT const QString* version() {
    return &about().version();
}

Q_DECL_EXPORT int type() {
    return about().type();
}

Q_DECL_EXPORT const QString* icon() {
    static const QString kIcon(clearway::kIconPath);
    return &kIcon;
}

} // extern "C"
