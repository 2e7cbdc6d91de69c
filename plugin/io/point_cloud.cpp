#include "plugin/io/point_cloud.h"

#include "core/base/errors.h"
#include "plugin/io/gdal_support.h"

#ifdef CLEARWAY_HAS_PDAL

#include <pdal/filters/StreamCallbackFilter.hpp>
#include <pdal/io/CopcReader.hpp>
#include <pdal/io/LasHeader.hpp>
#include <pdal/io/LasReader.hpp>
#include <pdal/io/LasVLR.hpp>

#include <cstring>
#include <fstream>

namespace clearway {
namespace {

using Dimension = pdal::Dimension::Id;

constexpr pdal::point_count_t kBatch = 10'000;

[[noreturn]] void refuseCloud(const std::filesystem::path& path, const std::string& cause) {
    throw InputError("The point cloud " + utf8Of(path) + " cannot be read: " + cause +
                     ". Give a whole LAS, LAZ or COPC file; copy or download it again if need be.");
}

/// The classes of the ASPRS LAS specification.
std::optional<Surface> surfaceOf(const pdal::PointRef& point) {
    if (point.hasDim(Dimension::Withheld) && point.getFieldAs<int>(Dimension::Withheld) != 0) {
        return std::nullopt;
    }
    switch (point.getFieldAs<int>(Dimension::Classification)) {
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
    const int number = point.getFieldAs<int>(Dimension::ReturnNumber);
    const bool wentOn = number > 0 && number < point.getFieldAs<int>(Dimension::NumberOfReturns);
    return wentOn ? Surface::Foliage : Surface::Unknown;
}

/// A LAZ file begins its points with the place of a table that ends them.
std::uint64_t leastFileSize(const std::filesystem::path& path, const pdal::LasHeader& header) {
    if (!header.compressed()) {
        return header.pointOffset() + header.pointCount() * header.pointLen();
    }
    std::ifstream file(path, std::ios::binary);
    file.seekg(header.pointOffset());
    std::uint64_t table = 0;
    for (int shift = 0; shift < 64; shift += 8) {
        table |= static_cast<std::uint64_t>(file.get() & 0xFF) << shift;
    }
    const bool isUnstated = file && table == ~std::uint64_t{0};
    return isUnstated ? 0 : table;
}

/// The COPC specification puts its name at a fixed place.
bool isCopc(const std::filesystem::path& path) {
    constexpr std::streamoff kPlaceOfName = 377;
    std::string name(4, ' ');
    std::ifstream(path, std::ios::binary).seekg(kPlaceOfName).read(name.data(), std::ssize(name));
    return name == "copc";
}

/// A file that gives its CRS as WKT may still carry old keys, which do not count.
std::vector<std::uint16_t> geoKeysIn(const pdal::LasHeader& header) {
    constexpr std::uint16_t kKeyDirectory = 34735;
    std::vector<std::uint16_t> keys;
    const pdal::LasVLR* record = header.useWkt() ? nullptr : header.findVlr("LASF_Projection", kKeyDirectory);
    if (record != nullptr && record->dataLen() > 1) {
        keys.resize(record->dataLen() / 2);
        std::memcpy(keys.data(), record->data(), 2 * keys.size());
    }
    return keys;
}

pdal::Options optionsFor(const std::filesystem::path& path) {
    pdal::Options options;
    options.add("filename", utf8Of(path));
    return options;
}

template <typename Action>
auto namingFailures(const std::filesystem::path& path, const Action& action) {
    try {
        return action();
    } catch (const InputError&) {
        throw;
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& error) {
        refuseCloud(path, error.what());
    }
}

} // namespace

CloudHeader readCloudHeader(const std::filesystem::path& path) {
    return namingFailures(path, [&] {
        if (!std::filesystem::is_regular_file(path)) {
            refuseCloud(path, "there is no such file");
        }
        pdal::LasReader reader;
        reader.setOptions(optionsFor(path));
        const std::string wkt = reader.preview().m_srs.getWKT();
        const pdal::LasHeader& las = reader.header();
        if (las.pointCount() > 0 && std::filesystem::file_size(path) < leastFileSize(path, las)) {
            refuseCloud(path, "it is cut short");
        }
        return CloudHeader{.extent = {{las.minX(), las.minY()}, {las.maxX(), las.maxY()}},
                           .points = las.pointCount(),
                           .crs = statedCrs(wkt, geoKeysIn(las)),
                           .isCompressed = las.compressed(),
                           .isCopc = isCopc(path)};
    });
}

void readCloud(const std::filesystem::path& path, const CloudHeader& header, const Box& window,
               const PointVisitor& visit, const Progress& progress) {
    namingFailures(path, [&] {
        const bool isPart = header.isReadInPart(window);
        pdal::Options options = optionsFor(path);
        std::unique_ptr<pdal::Stage> reader;
        if (isPart) {
            options.add("bounds", pdal::BOX2D(window.low.x, window.low.y, window.high.x, window.high.y));
            reader = std::make_unique<pdal::CopcReader>();
        } else {
            reader = std::make_unique<pdal::LasReader>();
        }
        reader->setOptions(options);

        // A header may be a little out of date. Points far beyond it are what damage decompresses to.
        const Box plausible = header.extent.grown(length(header.extent.size()) + 1);
        std::uint64_t count = 0;
        pdal::StreamCallbackFilter sink;
        sink.setInput(*reader);
        sink.setCallback([&](pdal::PointRef& point) {
            if (count++ % kBatch == 0) {
                progress.advance(static_cast<double>(count) / static_cast<double>(std::max(header.points, count)));
            }
            const Vec2 position{point.getFieldAs<double>(Dimension::X), point.getFieldAs<double>(Dimension::Y)};
            if (!plausible.contains(position)) {
                refuseCloud(path, "it is damaged, for it holds points far outside its own stated extent");
            }
            if (const auto surface = window.contains(position) ? surfaceOf(point) : std::nullopt) {
                visit(position, point.getFieldAs<double>(Dimension::Z), *surface);
            }
            return true;
        });
        pdal::FixedPointTable table(kBatch);
        sink.prepare(table);
        sink.execute(table);
        if (!isPart && count < header.points) {
            refuseCloud(path, "it holds fewer points than it says");
        }
    });
}

} // namespace clearway

#else

namespace clearway {

CloudHeader readCloudHeader(const std::filesystem::path& path) {
    throw InputError("The point cloud " + utf8Of(path) +
                     " cannot be read, because this Clearway was built without PDAL. Give a DSM and a DTM, or a height "
                     "field, or install PDAL and build again.");
}

void readCloud(const std::filesystem::path& path, const CloudHeader& /*header*/, const Box& /*window*/,
               const PointVisitor& /*visit*/, const Progress& /*progress*/) {
    readCloudHeader(path);
}

} // namespace clearway

#endif
