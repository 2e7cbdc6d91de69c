#pragma once

namespace clearway {

/// A C function of a library that the process has loaded, or null. For one that only later releases have.
void* loadedFunction(const char* name);

/// On Windows, the first loaded library that exports the function, or null.
#ifdef _WIN32
void* libraryExporting(const char* name);
#endif

} // namespace clearway
