// The entry points of the plugin's library, for loader_test.py.
#ifdef _WIN32

extern "C" {

const char* GDALVersionInfo(const char* request);

__declspec(dllexport) void clearwayAddProvider() {}
__declspec(dllexport) void clearwayRemoveProvider() {}
__declspec(dllexport) void clearwayOpenDesktop(int* timesOpened) {
    ++*timesOpened;
}
__declspec(dllexport) void clearwayCloseDesktop() {}

__declspec(dllexport) const char* gdalRelease() {
    return GDALVersionInfo("RELEASE_NAME");
}

} // extern "C"

#endif
