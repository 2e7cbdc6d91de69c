#pragma once

namespace clearway {

/// Two lanes. Parking and a run must assume the same, or the cars would not stand at the kerbs.
inline constexpr double kAssumedStreetWidth_m = 7;

} // namespace clearway
