#pragma once

#include "core/base/id.h"
#include "core/base/progress.h"
#include "core/geometry/shape.h"

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>

class GDALDataset;
class OGRFeature;
class OGRGeometry;
class OGRLayer;

namespace clearway {

/// A shape of several parts goes into a `Polygon` layer as one feature for each.
enum class GeometryType : std::uint8_t { None, Point, Line, MultiLine, LineM, LineZ, Polygon, MultiPolygon };

/// Dates and times are given as ISO 8601 text.
enum class FieldType : std::uint8_t { Integer, Real, Text, Boolean, Date, DateTime };

struct Field {
    std::string name;
    FieldType type = FieldType::Real;
};

/// One cell. A default one, an empty optional and a number that is not finite are all written as null.
struct Value {
    std::variant<std::monostate, std::int64_t, double, std::string> held;

    // NOLINTBEGIN(google-explicit-constructor): a row is written as a plain list
    Value() = default;
    Value(std::integral auto number) : held(static_cast<std::int64_t>(number)) {}
    Value(std::floating_point auto number) : held(static_cast<double>(number)) {}
    /// Users count from 1.
    template <typename Tag>
    Value(Id<Tag> id) : Value(id.index() + 1) {}
    Value(std::string text) : held(std::move(text)) {}
    Value(const char* text) : held(std::string(text)) {}
    template <typename Held>
    Value(const std::optional<Held>& maybe) : Value(maybe ? Value(*maybe) : Value()) {}
    // NOLINTEND(google-explicit-constructor)
};

/// In the order of the layer's fields.
using Row = std::vector<Value>;

/// A vertex with its M or its Z.
struct MeasuredPoint {
    Vec2 position;
    double measure = 0;
};

/// A layer that is being written. It takes local metres and writes map coordinates. Each row may throw Cancelled.
class Table {
public:
    void add(const Row& row);
    void add(Vec2 point, const Row& row);
    void add(const Polyline& line, const Row& row);
    void add(const std::vector<Polyline>& lines, const Row& row);
    void add(std::span<const MeasuredPoint> line, const Row& row);
    /// Repairs what rounding to map coordinates makes invalid. An empty shape is written as no geometry.
    void add(const Shape& shape, const Row& row);

private:
    friend class GeoPackage;
    Table(OGRLayer* layer, GeometryType type, Vec2 origin, Progress progress);
    void write(std::unique_ptr<OGRGeometry> geometry, const Row& row);

    OGRLayer* layer_;
    std::shared_ptr<OGRFeature> feature_;
    GeometryType type_;
    Vec2 origin_;
    Progress progress_;
};

using ByteReader = std::function<void(std::string_view)>;

/// Writes a new GeoPackage in one transaction. A failure, such as a full disk, throws InputError.
class GeoPackage {
public:
    /// `origin` is where the local (0, 0) lies on the map.
    GeoPackage(const std::filesystem::path& path, std::string crsWkt, Vec2 origin, Progress progress = {});
    ~GeoPackage();
    GeoPackage(const GeoPackage&) = delete;
    GeoPackage& operator=(const GeoPackage&) = delete;

    /// `style` is QML, and becomes the layer's default. The table must not outlive the GeoPackage.
    Table addLayer(const std::string& name, GeometryType type, const std::vector<Field>& fields,
                   std::string style = {});

    /// Adds the layer `source` of another GeoPackage in the same CRS.
    void copyLayer(const std::filesystem::path& from, const std::string& source, const std::string& name,
                   std::string style);

    /// As readLayers, for layers that are written in full.
    void readBack(std::span<const std::string> names, const ByteReader& read);

    /// Without this the file is incomplete.
    void close();

    struct Layer {
        std::string name;
        std::string geometryColumn;
        std::string style;
    };
    [[nodiscard]] const std::vector<Layer>& layers() const { return layers_; }

private:
    void writeStyles();

    GDALDataset* dataset_ = nullptr;
    std::string crsWkt_;
    Vec2 origin_;
    Progress progress_;
    std::vector<Layer> layers_;
};

/// Hands over the fields and the rows of these layers, for a checksum. False where one is missing or damaged.
bool readLayers(const std::filesystem::path& path, std::span<const std::string> names, const ByteReader& read);

/// Empty for a file that cannot be opened.
std::vector<std::string> layerNames(const std::filesystem::path& path);

/// The tables of an existing file that GeoPackage did not write. Throws InputError for a database that cannot be read.
std::vector<std::string> foreignLayers(const std::filesystem::path& path);

} // namespace clearway
