#pragma once

#include <optional>
#include <string_view>

namespace clearway {

/// The finite number that the whole text spells, with a decimal point and whatever the locale.
std::optional<double> plainDecimal(std::string_view text);

} // namespace clearway
