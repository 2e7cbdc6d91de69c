#pragma once

#include <QString>

#include <optional>

/// Numbers without a unit, as people type them. What cannot be read with certainty gives nothing.
namespace clearway {

/// `1.5`, `1,5`, `1 234,5`, `1,234.5`, `2e3`. A lone comma or point is the decimal mark.
std::optional<double> parseDecimal(const QString& text);

/// The same, for what may run to thousands: `1,234` and `1.234` could be read two ways, and give nothing.
std::optional<double> parseAmount(const QString& text);

} // namespace clearway
