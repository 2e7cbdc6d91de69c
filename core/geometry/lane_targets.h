#pragma once

#include <cstddef>

// The instruction sets that lanes are compiled for. This comes before any of Highway's headers.
#define HWY_DISABLED_TARGETS (~(HWY_SSE2 | HWY_AVX2 | HWY_AVX3 | HWY_NEON_WITHOUT_AES | HWY_EMU128 | HWY_SCALAR))
#define HWY_BROKEN_EMU128 0 // or other processors would get one lane
#ifdef __MINGW32__          // it does not align the stack for the wider ones
#define HWY_COMPILE_ONLY_STATIC
#endif

namespace clearway {

/// The floats in the widest vector.
inline constexpr std::size_t kMostLanes = 16;

} // namespace clearway
