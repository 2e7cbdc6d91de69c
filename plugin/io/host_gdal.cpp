// On Windows GDAL's file is named after its minor release, as gdal311.dll. The plugin is linked to load that late,
// and this hook then hands over whichever GDAL the running QGIS has. Elsewhere the plugin names no GDAL at all.
#ifdef _WIN32

#include "core/base/loaded_function.h"

#include <windows.h>
// It needs the one above.
#include <delayimp.h>

namespace {

FARPROC WINAPI useLoadedGdal(unsigned step, DelayLoadInfo* /*wanted*/) {
    return step == dliNotePreLoadLibrary ? reinterpret_cast<FARPROC>(clearway::libraryExporting("GDALVersionInfo"))
                                         : nullptr;
}

} // namespace

#ifdef _MSC_VER
extern "C" const PfnDliHook __pfnDliNotifyHook2 = useLoadedGdal;
#else
PfnDliHook __pfnDliNotifyHook2 = useLoadedGdal;
#endif

#endif
