#pragma once

#include <optional>
#include <string_view>

/// Reads measurements as people type them, in UTF-8. What cannot be read for certain gives nothing.
namespace clearway {

inline constexpr double kFoot_m = 0.3048;
inline constexpr double kUsSurveyFoot_m = 1200.0 / 3937;

/// The tallest building is 828 m high and has 163 storeys. More is a code for "unknown", or a slip.
inline constexpr double kGreatestHeight_m = 1000;
inline constexpr double kMostStoreys = 200;

/// `22`, `89,10`, `22 m`, `40 ft`, `16'3"` or `ca. 12`. A bare number is in units of `unit_m`.
/// A list (`9;12`) or a range (`9-12`) gives its greatest. A bound (`<4`) or a negative number gives nothing.
std::optional<double> parseLength_m(std::string_view text, double unit_m = 1);

/// A length above 0 that a building can have.
std::optional<double> parseHeight_m(std::string_view text, double unit_m = 1);

/// `4`, `2,5`, `3;5` or `4 floors`: a count above 0 that a building can have.
std::optional<double> parseStoreys(std::string_view text);

} // namespace clearway
