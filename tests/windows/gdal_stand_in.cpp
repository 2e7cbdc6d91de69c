// The GDAL that the running QGIS has, for loader_test.py.
#ifdef _WIN32

extern "C" __declspec(dllexport) const char* GDALVersionInfo(const char* /*request*/) {
    return "9.9.9";
}

#endif
