#include "core/collapse/inventory_class.h"

#include "core/base/errors.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

std::string classOf(std::string_view typed, double height_m, Construction construction = Construction::ByHeight) {
    return inventoryClassOf(typed, height_m, construction).fragility->name;
}

TEST(InventoryClass, AWholeClassStandsWhateverTheHeight) {
    for (const Fragility& row : fragilityTable()) {
        const InventoryClass read = inventoryClassOf(row.name, 40, Construction::Steel);
        EXPECT_EQ(read.fragility, &row);
        EXPECT_FALSE(read.isCompleted) << row.name;
    }
}

TEST(InventoryClass, TheRiseFollowsTheHeight) {
    EXPECT_EQ(classOf("C2.MC", 9), "C2L.MC");
    EXPECT_EQ(classOf("c2 moderate code", 12), "C2M.MC");
    EXPECT_EQ(classOf("C2-MC", 24), "C2H.MC");
    EXPECT_EQ(classOf("URM", 6), "URML.PC");
    EXPECT_EQ(classOf("URM", 9), "URMM.PC");
    EXPECT_EQ(classOf("RM1.LC", 40), "RM1M.LC");
}

TEST(InventoryClass, TheCodeLevelFollowsWhatWouldBeAssumed) {
    EXPECT_EQ(classOf("W1", 6), "W1.PC");
    EXPECT_EQ(classOf("W1", 6, Construction::ModernConcrete), "W1.HC");
    EXPECT_EQ(classOf("URML", 6, Construction::ModernConcrete), "URML.LC");
    EXPECT_TRUE(inventoryClassOf("W1", 6, Construction::ByHeight).isCompleted);
}

TEST(InventoryClass, GemsStringsAreRead) {
    EXPECT_EQ(classOf("MUR/HEX:2", 30), "URML.PC");
    EXPECT_EQ(classOf("MUR+CLBRS/LWAL+CDL/H:4", 6), "URMM.LC");
    EXPECT_EQ(classOf("CR/LFINF+CDL/HBET:4-7/RES", 6), "C3M.LC");
    EXPECT_EQ(classOf("CR/LFM+CDH/H:12", 6), "C1H.HC");
    EXPECT_EQ(classOf("CR/LWAL+CDM", 9), "C2L.MC");
    EXPECT_EQ(classOf("S/LFBR+CDM/H:1", 9), "S2L.MC");
    EXPECT_EQ(classOf("W+WLI/LWAL+CDM/H:1", 9), "W1.MC");
}

TEST(InventoryClass, AnythingElseIsRefused) {
    for (const char* typed : {"brick", "C9", "MATO/H:2", "?", "W1.XX"}) {
        EXPECT_THROW(classOf(typed, 9), InputError) << typed;
    }
}

} // namespace
} // namespace clearway
