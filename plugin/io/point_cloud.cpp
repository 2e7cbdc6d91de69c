#include "plugin/io/point_cloud.h"

#include "core/base/errors.h"
#include "plugin/io/gdal_support.h"
#include "plugin/io/geo_keys.h"

#include <fstream>

namespace clearway {
namespace {

constexpr std::size_t kBatchBytes = 1 << 19;

/// What a point says of the pulse and of what it struck.
struct Echo {
    int number = 0;
    int ofPulse = 0;
    int classification = 0;
    bool isWithheld = false;
};

Echo echoOf(std::string_view point, int format) {
    const int returns = numberAt<std::uint8_t>(point, 14);
    const int flags = numberAt<std::uint8_t>(point, 15);
    if (format < 6) {
        return {returns & 7, returns >> 3 & 7, flags & 31, (flags & 128) != 0};
    }
    return {returns & 15, returns >> 4, numberAt<std::uint8_t>(point, 16), (flags & 4) != 0};
}

/// The classes of the ASPRS LAS specification.
std::optional<Surface> surfaceOf(const Echo& echo) {
    if (echo.isWithheld) {
        return std::nullopt;
    }
    switch (echo.classification) {
    case 2:  // ground
    case 8:  // model key point
    case 11: // road surface
        return Surface::Ground;
    case 3:
    case 4:
    case 5:
        return Surface::Foliage;
    case 6:
        return Surface::Building;
    case 7:  // low noise
    case 9:  // water
    case 13: // wires, pylons and bridge decks
    case 14:
    case 15:
    case 16:
    case 17:
    case 18: // high noise
        return std::nullopt;
    default:
        break;
    }
    // A pulse that went on had met nothing solid yet.
    return echo.number > 0 && echo.number < echo.ofPulse ? Surface::Foliage : Surface::Unknown;
}

/// A file that gives its CRS as WKT may still carry old keys, which do not count.
StatedCrs crsOf(const LasHeader& header) {
    using Record = LasHeader::Record;
    const auto text = [&header](Record kind) {
        return std::string(header.record(kind).substr(0, header.record(kind).find('\0')));
    };
    const std::string wkt = text(Record::Wkt2).empty() ? text(Record::Wkt1) : text(Record::Wkt2);
    if (header.prefersWkt && !wkt.empty()) {
        return statedCrs(wkt, {});
    }
    const GeoKeys keys(header.record(Record::GeoKeys), header.record(Record::GeoNumbers),
                       header.record(Record::GeoTexts));
    const std::string keyed = keys.wkt();
    return statedCrs(keyed.empty() ? wkt : keyed, keys.directory);
}

LasHeader lasHeaderOf(const std::filesystem::path& path) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
        refuseCloud(path, "there is no such file");
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        refuseCloud(path, "it may not be opened");
    }
    try {
        return readLasHeader(file);
    } catch (const std::runtime_error& error) {
        refuseCloud(path, error.what());
    }
}

} // namespace

void refuseCloud(const std::filesystem::path& path, const std::string& cause) {
    throw InputError("The point cloud " + utf8Of(path) + " cannot be read: " + cause +
                     ". Give a whole LAS, LAZ or COPC file; copy or download it again if need be.");
}

CloudHeader readCloudHeader(const std::filesystem::path& path) {
    const LasHeader header = lasHeaderOf(path);
    return {header, crsOf(header)};
}

PointSource storedPoints(const std::filesystem::path& path, const LasHeader& header) {
    const auto file = std::make_shared<std::ifstream>(path, std::ios::binary);
    file->seekg(static_cast<std::streamoff>(header.pointsAt));
    return [file, left = header.points * header.pointSize](std::span<char> buffer) mutable {
        file->read(buffer.data(), static_cast<std::streamsize>(std::min<std::uint64_t>(buffer.size(), left)));
        left -= static_cast<std::uint64_t>(file->gcount());
        return static_cast<std::size_t>(file->gcount());
    };
}

void readCloud(const std::filesystem::path& path, const LasHeader& header, const PointSource& source, const Box& window,
               const PointVisitor& visit, const Progress& progress) {
    // A header may be a little out of date. Points far beyond it are what damage decompresses to.
    const Box plausible = header.extent.grown(length(header.extent.size()) + 1);
    std::string batch(kBatchBytes / header.pointSize * header.pointSize, '\0');
    std::uint64_t count = 0;
    for (std::size_t filled = source(batch); filled > 0; filled = source(batch)) {
        for (std::size_t at = 0; at + header.pointSize <= filled; at += header.pointSize, ++count) {
            const std::string_view point = std::string_view(batch).substr(at, header.pointSize);
            const auto along = [&](std::size_t axis) {
                return numberAt<std::int32_t>(point, 4 * axis) * header.scale.at(axis) + header.offset.at(axis);
            };
            const Vec2 position{along(0), along(1)};
            if (!plausible.contains(position)) {
                refuseCloud(path, "it is damaged, for it holds points far outside its own stated extent");
            }
            if (const auto surface =
                    window.contains(position) ? surfaceOf(echoOf(point, header.pointFormat)) : std::nullopt) {
                visit(position, along(2), *surface);
            }
        }
        progress.advance(static_cast<double>(count) / static_cast<double>(std::max(header.points, count)));
    }
    if (!header.isReadInPart(window) && count < header.points) {
        refuseCloud(path, "it holds fewer points than it says");
    }
}

} // namespace clearway
