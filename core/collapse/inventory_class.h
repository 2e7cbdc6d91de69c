#pragma once

#include "core/collapse/fragility.h"

namespace clearway {

/// What a city's inventory says of a building, as a class of Hazus.
struct InventoryClass {
    const Fragility* fragility = nullptr;
    /// The inventory does not state that very class.
    bool isCompleted = false;
};

/// Reads what `fragilityOf` does, a class of Hazus that lacks its rise or its code level (`RM1`, `C2.MC`), and a
/// string of GEM's taxonomy (`CR/LFINF+CDL/HEX:4`). A missing rise follows from the height. A missing level is that
/// of the class which would be assumed. Throws InputError for anything else.
InventoryClass inventoryClassOf(std::string_view typed, double height_m, Construction construction);

} // namespace clearway
