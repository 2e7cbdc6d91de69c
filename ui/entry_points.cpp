#include "plugin/provider.h"

class QgisInterface;

extern "C" Q_DECL_EXPORT void clearwayOpenDesktop(QgisInterface* /*desktop*/) {
    clearway::addProvider();
}

extern "C" Q_DECL_EXPORT void clearwayCloseDesktop() {
    clearway::removeProvider();
}
