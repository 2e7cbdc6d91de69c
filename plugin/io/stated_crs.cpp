#include "plugin/io/stated_crs.h"

#include "core/text/typed_values.h"
#include "plugin/io/gdal_support.h"

#include <cpl_vsi.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <regex>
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

/// Null for text that is no WKT.
GdalCrs crsOf(const std::string& wkt) {
    return owned<OGRSpatialReference>(OSRNewSpatialReference(wkt.c_str()));
}

std::string wktWithoutCodes(const GdalCrs& crs) {
    char* text = nullptr;
    OSRExportToWkt(crs.get(), &text);
    const std::unique_ptr<char, void (*)(void*)> wkt(text, VSIFree);
    return wkt ? std::regex_replace(wkt.get(), std::regex(R"(,AUTHORITY\[[^\]]*\])"), "") : "";
}

std::string correctedWktOf(GdalCrs crs, std::span<const std::uint16_t> keys) {
    if (OSRIsProjected(crs.get()) == 0 || OSRStripVertical(crs.get()) != OGRERR_NONE) {
        return {};
    }
    const double stated_m = unitOfKey(keys, kPlanarUnitKey).value_or(OSRGetLinearUnits(crs.get(), nullptr));
    const char* const code = OSRGetAuthorityCode(crs.get(), nullptr);
    // A reader that has itself applied the unit's key drops the code.
    const std::string name = code != nullptr ? std::string(OSRGetAuthorityName(crs.get(), nullptr)) + ':' + code
                                             : "EPSG:" + std::to_string(valueOfKey(keys, kProjectedCrsKey));
    GdalCrs coded = crsOf("");
    if (OSRSetFromUserInput(coded.get(), name.c_str()) != OGRERR_NONE) {
        coded = std::move(crs);
    }
    if (!differ(stated_m, OSRGetLinearUnits(coded.get(), nullptr))) {
        return {};
    }
    OSRSetLinearUnitsAndUpdateParameters(coded.get(), "unit", stated_m);
    OSRSetProjCS(coded.get(), "As the file states");
    return wktWithoutCodes(coded);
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
    if (GdalCrs crs = wkt.empty() ? nullptr : crsOf(wkt)) {
        if (OSRIsVertical(crs.get()) != 0) {
            stated.codedZUnit_m = OSRGetTargetLinearUnits(crs.get(), "VERT_CS", nullptr);
        }
        stated.correctedWkt = correctedWktOf(std::move(crs), geoKeys);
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
    const GdalCrs from = crsOf(fromWkt);
    const GdalCrs to = crsOf(toWkt);
    if (!from || !to || OSRIsSameGeogCS(from.get(), to.get()) != 0) {
        return !from || !to;
    }
    const double east = std::clamp(std::remainder(place.x, 360), -180 + kAround_deg, 180 - kAround_deg);
    const double north = std::clamp(place.y, -90 + kAround_deg, 90 - kAround_deg);
    OGRCoordinateTransformationOptionsH options = OCTNewCoordinateTransformationOptions();
    OCTCoordinateTransformationOptionsSetBallparkAllowed(options, FALSE);
    OCTCoordinateTransformationOptionsSetAreaOfInterest(options, east - kAround_deg, north - kAround_deg,
                                                        east + kAround_deg, north + kAround_deg);
    OGRCoordinateTransformationH known = OCTNewCoordinateTransformationEx(from.get(), to.get(), options);
    const bool isKnown = known != nullptr;
    OCTDestroyCoordinateTransformation(known);
    OCTDestroyCoordinateTransformationOptions(options);
    return !isKnown;
}

} // namespace clearway
