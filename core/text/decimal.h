#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace clearway {

struct Decimal {
    /// Nothing if there is no number, or if it is too large.
    std::optional<double> value;
    std::size_t letters = 0;
};

/// The number, such as `-2.5`, with which a text begins, in any locale. libc++ 19 has no std::from_chars for it.
Decimal leadingDecimal(std::string_view text);

} // namespace clearway
