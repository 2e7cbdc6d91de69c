#pragma once

#include "core/collapse/collapse.h"

#include <span>
#include <string>
#include <string_view>

namespace clearway {

/// One Hazus class at one code level: a row of resources/fragility.csv.
struct Fragility {
    /// As `URML.PC`.
    std::string name;
    /// The shaking at which half of such buildings reach each state.
    double extensive_g = 0;
    double complete_g = 0;
    /// How many of the completely damaged collapse.
    double collapseShare = 0;

    /// The chance of extensive damage or worse.
    [[nodiscard]] double chanceOfDebris(double pga_g, double beta) const;
    [[nodiscard]] double chanceOfCollapse(double pga_g, double beta) const;
};

std::span<const Fragility> fragilityTable();

/// Reads a class as people type it: `URML.PC`, `urml-pc`, `URML pre-code`. Its `name` is the clean form.
/// Throws InputError, which quotes the text and says what would do.
const Fragility& fragilityOf(std::string_view typed);

/// The class of a building that states none.
const Fragility& assumedFragility(double height_m, Construction construction);

} // namespace clearway
