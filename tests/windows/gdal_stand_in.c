// The GDAL that the running QGIS has, for loader_test.py.

__declspec(dllexport) const char* GDALVersionInfo(const char* request) {
    return "9.9.9";
}
