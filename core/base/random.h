#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace clearway {

struct RandomKey {
    std::uint64_t seed = 1;
    std::uint64_t replicate = 0;
};

/// The draws of one entity for one purpose. No stream is shared, so no result depends on threads or on the order of
/// work. The distributions are our own, because those of the standard library differ between platforms.
class Random {
public:
    Random(RandomKey key, std::string_view purpose, std::uint64_t entity = 0);

    std::uint64_t bits();
    /// In [0, 1).
    double uniform();
    double uniform(double low, double high);
    /// One of 0 .. count - 1.
    std::size_t index(std::size_t count);
    bool chance(double probability);
    double normal(double mean, double deviation);

private:
    std::uint64_t state_;
};

} // namespace clearway
