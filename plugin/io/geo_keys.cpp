#include "plugin/io/geo_keys.h"

#include "plugin/io/gdal_support.h"
#include "plugin/io/las_header.h"

namespace clearway {
namespace {

/// The directory's head and each key are four numbers.
constexpr std::size_t kKeyLength = 4;

enum class TiffType : std::uint8_t { Text = 2, Short = 3, Double = 12 };

struct TiffTag {
    std::uint16_t number = 0;
    TiffType type = TiffType::Short;
    std::string bytes;
};

template <typename Number>
std::string bytesOf(std::size_t value) {
    const auto bytes = std::bit_cast<std::array<char, sizeof(Number)>>(static_cast<Number>(value));
    return {bytes.begin(), bytes.end()};
}

/// A TIFF of one pixel, with more tags. They must be in rising order.
std::string tiffWith(const std::vector<TiffTag>& more) {
    std::vector<TiffTag> tags;
    // Width, height, bits, colour model, the pixel's place and its size. Any byte of the file serves as the pixel.
    for (const auto& [number, value] : {std::pair{256, 1}, {257, 1}, {258, 8}, {262, 1}, {273, 8}, {279, 1}}) {
        tags.push_back({static_cast<std::uint16_t>(number), TiffType::Short, bytesOf<std::uint16_t>(value)});
    }
    std::ranges::copy_if(more, std::back_inserter(tags), [](const TiffTag& tag) { return !tag.bytes.empty(); });
    std::string head =
        "II" + bytesOf<std::uint16_t>(42) + bytesOf<std::uint32_t>(8) + bytesOf<std::uint16_t>(tags.size());
    const std::size_t tailAt = head.size() + 12 * tags.size() + 4;
    std::string tail;
    for (const auto& [number, type, bytes] : tags) {
        const std::size_t size = type == TiffType::Double ? 8 : (type == TiffType::Short ? 2 : 1);
        head += bytesOf<std::uint16_t>(number) + bytesOf<std::uint16_t>(static_cast<std::size_t>(type)) +
                bytesOf<std::uint32_t>(bytes.size() / size);
        if (bytes.size() <= 4) {
            head += bytes + std::string(4 - bytes.size(), '\0');
        } else {
            head += bytesOf<std::uint32_t>(tailAt + tail.size());
            tail += bytes;
        }
    }
    return head + bytesOf<std::uint32_t>(0) + tail;
}

} // namespace

GeoKeys::GeoKeys(std::string_view directoryBytes, std::string_view numberBytes, std::string_view textBytes)
    : numbers(numberBytes), texts(textBytes) {
    for (std::size_t at = 0; at + 2 * kKeyLength <= directoryBytes.size(); at += 2 * kKeyLength) {
        if (at == 0 || numberAt<std::uint16_t>(directoryBytes, at) != 0) {
            for (std::size_t part = 0; part < kKeyLength; ++part) {
                directory.push_back(numberAt<std::uint16_t>(directoryBytes, at + 2 * part));
            }
        }
    }
    if (!directory.empty()) {
        directory[kKeyLength - 1] = static_cast<std::uint16_t>(directory.size() / kKeyLength - 1);
    }
    // LAS ends each text with a null, and TIFF only the last.
    std::ranges::replace(texts, '\0', '|');
}

/// GDAL reads such keys only from a TIFF.
std::string GeoKeys::wkt() const {
    if (directory.size() <= kKeyLength) {
        return {};
    }
    std::string keys;
    for (const std::uint16_t number : directory) {
        keys += bytesOf<std::uint16_t>(number);
    }
    const MemoryFile tiff(tiffWith({{34735, TiffType::Short, keys},
                                    {34736, TiffType::Double, numbers},
                                    {34737, TiffType::Text, texts.empty() ? "" : texts + '\0'}}),
                          "tif");
    const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
    const GdalSetting withVertical("GTIFF_REPORT_COMPD_CS", "YES");
    const GdalDataset dataset = openDataset(tiff.path, GDAL_OF_RASTER, {"GTiff"}, {"GEOREF_SOURCES=INTERNAL"});
    OGRSpatialReferenceH crs = dataset ? GDALGetSpatialRef(dataset.get()) : nullptr;
    // GDAL makes up a local CRS for keys that give units alone.
    return crs != nullptr && OSRIsLocal(crs) == 0 ? GDALGetProjectionRef(dataset.get()) : "";
}

} // namespace clearway
