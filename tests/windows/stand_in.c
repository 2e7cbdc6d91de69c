// The entry points of the plugin's library, for loader_test.py.

const char* GDALVersionInfo(const char* request);

__declspec(dllexport) void clearwayAddProvider(void) {}
__declspec(dllexport) void clearwayRemoveProvider(void) {}
__declspec(dllexport) void clearwayOpenDesktop(int* timesOpened) {
    ++*timesOpened;
}
__declspec(dllexport) void clearwayCloseDesktop(void) {}

__declspec(dllexport) const char* gdalRelease(void) {
    return GDALVersionInfo("RELEASE_NAME");
}
