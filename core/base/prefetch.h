#pragma once

#include <cstddef>

namespace clearway {

/// Asks the processor to bring some memory into its cache, and does not wait for it.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

inline void prefetch(const void* begin, const void* end) {
    constexpr std::ptrdiff_t kCacheLine = 64;
    const auto* first = static_cast<const char*>(begin);
    for (std::ptrdiff_t at = 0; at < static_cast<const char*>(end) - first; at += kCacheLine) {
        prefetch(first + at);
    }
}

template <typename Record>
void prefetchWhole(const Record& record) {
    prefetch(&record, &record + 1);
}

} // namespace clearway
