#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Reads the names that people give to fields, columns and bands.
namespace clearway {

/// Their own units are the metre, the metre a second, the second, the per cent and g.
enum class Quantity : std::uint8_t { Length, Speed, Time, Percentage, Shaking };

struct Unit {
    /// As `ft` or `km/h`. Empty where no unit is named.
    std::string_view symbol;
    /// In the quantity's own unit.
    double size = 1;
};

struct Heading {
    /// The words before the unit, joined: `roofheight` of `Roof height (ft)`.
    std::string subject;
    Unit unit;
};

/// In lower case, and split at marks and at a capital within a word. `%` is the word `pct`.
std::vector<std::string> wordsOf(std::string_view name);

/// `height_ft`, `Height (feet)`, `HEIGHTFT`, `Speed m/s`. Gives nothing for a name with no unit of this quantity.
std::optional<Heading> readHeading(std::string_view name, Quantity quantity);

/// A unit by itself, as `ftUS` or `US survey foot`.
std::optional<Unit> unitCalled(std::string_view name, Quantity quantity);

} // namespace clearway
