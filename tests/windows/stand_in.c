// The entry points of the plugin's library, for loader_test.py.

#include <windows.h>

const char* GDALVersionInfo(const char* request);
extern void* __imp_GDALVersionInfo;

__declspec(dllexport) void clearwayAddProvider(void) {}
__declspec(dllexport) void clearwayRemoveProvider(void) {}
__declspec(dllexport) void clearwayOpenDesktop(int* timesOpened) {
    ++*timesOpened;
}
__declspec(dllexport) void clearwayCloseDesktop(void) {}

__declspec(dllexport) const char* gdalRelease(void) {
    // MinGW's linker, unlike MSVC's, puts the slot of a late-bound function into read-only memory.
    DWORD earlier = 0;
    VirtualProtect(&__imp_GDALVersionInfo, sizeof(void*), PAGE_READWRITE, &earlier);
    return GDALVersionInfo("RELEASE_NAME");
}
