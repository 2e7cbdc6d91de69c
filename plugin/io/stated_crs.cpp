#include "plugin/io/stated_crs.h"

#include "core/text/typed_values.h"

#include <cpl_error.h>
#include <cpl_vsi.h>
#include <ogr_spatialref.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

namespace clearway {
namespace {

constexpr std::uint16_t kKeyDirectoryTag = 34735;
constexpr std::uint16_t kProjectedCrsKey = 3072;
constexpr std::uint16_t kPlanarUnitKey = 3076;
constexpr std::uint16_t kVerticalUnitKey = 4099;

/// After a head of four numbers, each key is its id, 0 where it holds its own value, a count and the value.
int valueOfKey(std::span<const std::uint16_t> keys, std::uint16_t id) {
    for (std::size_t at = 4; at + 4 <= keys.size(); at += 4) {
        if (keys[at] == id && keys[at + 1] == 0) {
            return keys[at + 3];
        }
    }
    return 0;
}

std::optional<double> unitOfKey(std::span<const std::uint16_t> keys, std::uint16_t id) {
    constexpr std::array<std::pair<int, double>, 3> kUnits{{{9001, 1}, {9002, kFoot_m}, {9003, kUsSurveyFoot_m}}};
    for (const auto& [code, unit_m] : kUnits) {
        if (valueOfKey(keys, id) == code) {
            return unit_m;
        }
    }
    return std::nullopt;
}

bool differ(double one, double other) {
    return std::abs(one / other - 1) > 1e-8;
}

std::string correctedWktOf(OGRSpatialReference crs, std::span<const std::uint16_t> keys) {
    if (crs.IsProjected() == 0 || crs.StripVertical() != OGRERR_NONE) {
        return {};
    }
    const double stated_m = unitOfKey(keys, kPlanarUnitKey).value_or(crs.GetLinearUnits());
    const char* const code = crs.GetAuthorityCode(nullptr);
    // A reader that has itself applied the unit's key drops the code.
    const std::string name = code != nullptr ? std::string(crs.GetAuthorityName(nullptr)) + ':' + code
                                             : "EPSG:" + std::to_string(valueOfKey(keys, kProjectedCrsKey));
    OGRSpatialReference coded;
    if (coded.SetFromUserInput(name.c_str()) != OGRERR_NONE) {
        coded = crs;
    }
    if (!differ(stated_m, coded.GetLinearUnits())) {
        return {};
    }
    coded.SetLinearUnitsAndUpdateParameters("unit", stated_m);
    coded.SetProjCS("As the file states");
    coded.GetRoot()->StripNodes("AUTHORITY");
    char* text = nullptr;
    coded.exportToWkt(&text);
    return std::unique_ptr<char, void (*)(void*)>(text, VSIFree).get();
}

/// Reads whole numbers in a TIFF's own byte order. Beyond its end they are 0.
class Tiff {
public:
    explicit Tiff(const std::string& path) : file_(VSIFOpenL(path.c_str(), "rb"), VSIFCloseL) {
        isBigEndian_ = number(0, 1) == 'M';
    }

    [[nodiscard]] std::uint64_t number(std::uint64_t at, std::size_t size) const {
        std::array<unsigned char, 8> bytes{};
        if (!file_ || VSIFSeekL(file_.get(), at, SEEK_SET) != 0 || VSIFReadL(bytes.data(), size, 1, file_.get()) != 1) {
            return 0;
        }
        std::uint64_t value = 0;
        for (std::size_t i = 0; i < size; ++i) {
            value = value << 8U | bytes.at(isBigEndian_ ? i : size - 1 - i);
        }
        return value;
    }

private:
    std::unique_ptr<VSILFILE, int (*)(VSILFILE*)> file_;
    bool isBigEndian_ = false;
};

} // namespace

StatedCrs statedCrs(const std::string& wkt, std::span<const std::uint16_t> geoKeys) {
    const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
    StatedCrs stated{.wkt = wkt};
    if (OGRSpatialReference crs; !wkt.empty() && crs.importFromWkt(wkt.c_str()) == OGRERR_NONE) {
        stated.codedZUnit_m = crs.IsVertical() != 0 ? std::optional(crs.GetTargetLinearUnits("VERT_CS")) : std::nullopt;
        stated.correctedWkt = correctedWktOf(crs, geoKeys);
    }
    const std::optional<double> keyed_m = unitOfKey(geoKeys, kVerticalUnitKey);
    stated.zUnit_m = keyed_m ? keyed_m : stated.codedZUnit_m;
    return stated;
}

std::vector<std::uint16_t> geoKeysOf(const std::string& tiff) {
    constexpr std::uint64_t kClassic = 42;
    constexpr std::uint64_t kBig = 43;
    constexpr std::uint64_t kMostEntries = 4096;
    const Tiff file(tiff);
    const std::uint64_t version = file.number(2, 2);
    if (version != kClassic && version != kBig) {
        return {};
    }
    const std::size_t wide = version == kBig ? 8 : 4;
    const std::size_t head = version == kBig ? 8 : 2;
    const std::uint64_t directory = file.number(wide, wide);
    std::vector<std::uint16_t> keys;
    for (std::uint64_t tag = 0; tag < std::min(file.number(directory, head), kMostEntries); ++tag) {
        const std::uint64_t entry = directory + head + tag * (4 + 2 * wide);
        if (file.number(entry, 2) == kKeyDirectoryTag) {
            keys.resize(std::min(file.number(entry + 4, wide), kMostEntries));
            std::uint64_t at = file.number(entry + 4 + wide, wide);
            std::ranges::generate(
                keys, [&] { return static_cast<std::uint16_t>(file.number(std::exchange(at, at + 2), 2)); });
        }
    }
    return keys;
}

bool isBallparkShift(const std::string& fromWkt, const std::string& toWkt, Vec2 place) {
    constexpr double kAround_deg = 0.01;
    const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
    const OGRSpatialReference from(fromWkt.c_str());
    const OGRSpatialReference to(toWkt.c_str());
    const double east = std::clamp(std::remainder(place.x, 360), -180 + kAround_deg, 180 - kAround_deg);
    const double north = std::clamp(place.y, -90 + kAround_deg, 90 - kAround_deg);
    OGRCoordinateTransformationOptions options;
    options.SetBallparkAllowed(false);
    options.SetAreaOfInterest(east - kAround_deg, north - kAround_deg, east + kAround_deg, north + kAround_deg);
    const std::unique_ptr<OGRCoordinateTransformation> known(OGRCreateCoordinateTransformation(&from, &to, options));
    return from.IsSameGeogCS(&to) == 0 && known == nullptr;
}

} // namespace clearway
