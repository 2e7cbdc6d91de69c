#pragma once

#include <optional>
#include <string_view>

/// Numbers without a unit, as people type them, in UTF-8. What cannot be read with certainty gives nothing.
namespace clearway {

/// `1.5`, `1,5`, `1 234,5`, `1,234.5`, `2e3`. A lone comma or point is the decimal mark.
std::optional<double> parseDecimal(std::string_view text);

/// The same, for what may run to thousands: `1,234` and `1.234` could be read two ways, and give nothing.
std::optional<double> parseAmount(std::string_view text);

} // namespace clearway
