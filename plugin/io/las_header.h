#pragma once

#include "core/geometry/vec2.h"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <istream>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>

/// The head of a LAS, LAZ or COPC file, by the ASPRS LAS specification 1.0 to 1.4. What is malformed throws
/// std::runtime_error with a cause that can follow "cannot be read:".
namespace clearway {

/// The number that starts at a byte.
template <typename Number>
Number numberAt(std::string_view bytes, std::size_t at) {
    static_assert(std::endian::native == std::endian::little, "LAS is little-endian");
    if (at + sizeof(Number) > bytes.size()) {
        throw std::runtime_error("it is cut short");
    }
    Number number{};
    std::memcpy(&number, &bytes[at], sizeof number);
    return number;
}

std::uint64_t sizeOf(std::istream& file);
std::string bytesAt(std::istream& file, std::uint64_t at, std::uint64_t count);

struct LasHeader {
    /// The variable-length records that Clearway reads.
    enum class Record : std::uint8_t { Wkt1, Wkt2, GeoKeys, GeoNumbers, GeoTexts, Compression, Copc };

    int pointFormat = 0;
    bool isCompressed = false;
    bool prefersWkt = false;
    std::size_t pointSize = 0;
    std::uint64_t pointsAt = 0;
    std::uint64_t points = 0;
    /// Of X, Y and Z.
    std::array<double, 3> scale{};
    std::array<double, 3> offset{};
    Box extent;
    std::map<Record, std::string> records;

    /// Empty where the file has none.
    [[nodiscard]] std::string_view record(Record kind) const {
        return records.contains(kind) ? std::string_view(records.at(kind)) : std::string_view();
    }

    /// Only a COPC file can skip what lies outside a window.
    [[nodiscard]] bool isReadInPart(const Box& window) const {
        return isCompressed && records.contains(Record::Copc) &&
               !(window.contains(extent.low) && window.contains(extent.high));
    }
};

LasHeader readLasHeader(std::istream& file);

} // namespace clearway
