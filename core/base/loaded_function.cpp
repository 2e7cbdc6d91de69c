#include "core/base/loaded_function.h"

#ifdef _WIN32

#include <windows.h>
// It needs the one above.
#include <psapi.h>

#include <vector>

namespace clearway {

void* libraryExporting(const char* name) {
    constexpr std::size_t kMostLibraries = 8192;
    std::vector<HMODULE> libraries(kMostLibraries);
    DWORD bytes = 0;
    K32EnumProcessModules(GetCurrentProcess(), libraries.data(), kMostLibraries * sizeof(HMODULE), &bytes);
    for (HMODULE library : libraries) {
        if (library != nullptr && GetProcAddress(library, name) != nullptr) {
            return library;
        }
    }
    return nullptr;
}

void* loadedFunction(const char* name) {
    auto* library = static_cast<HMODULE>(libraryExporting(name));
    return library != nullptr ? reinterpret_cast<void*>(GetProcAddress(library, name)) : nullptr;
}

} // namespace clearway

#else

#include <dlfcn.h>

namespace clearway {

void* loadedFunction(const char* name) {
    return dlsym(RTLD_DEFAULT, name);
}

} // namespace clearway

#endif
