#pragma once

#include <array>
#include <optional>

namespace clearway {

/// Finds the number with which a raster of levels fills its gaps, where it does not declare one.
class FillValues {
public:
    /// One that no land has, as -9999, whatever the other levels are.
    static bool isAlwaysFill(double value);

    void add(double value);

    /// The usual fill that occurs, and lies further than `leastJump` from every other value.
    [[nodiscard]] std::optional<double> found(double leastJump) const;

private:
    static constexpr std::array kDoubtful{0.0, -1.0, -99.0, 999.0};

    struct Tally {
        bool occurs = false;
        std::optional<double> nearestOther;
    };
    std::array<Tally, kDoubtful.size()> tallies_;
};

} // namespace clearway
