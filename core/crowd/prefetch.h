#pragma once

#include <cstddef>

namespace clearway {

/// Asks the processor to bring some memory into its cache, and does not wait for it.
inline void prefetch([[maybe_unused]] const void* begin, [[maybe_unused]] const void* end) {
#ifdef __GNUC__
    constexpr std::ptrdiff_t kCacheLine = 64;
    const auto* first = static_cast<const char*>(begin);
    for (std::ptrdiff_t at = 0; at < static_cast<const char*>(end) - first; at += kCacheLine) {
        __builtin_prefetch(first + at);
    }
#endif
}

} // namespace clearway
