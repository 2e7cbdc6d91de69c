#include "plugin/io/las_header.h"

namespace clearway {
namespace {

using enum LasHeader::Record;

constexpr std::size_t kOldestHeadSize = 227;
constexpr std::size_t kNewestHeadSize = 375;
/// Of each point format, without extra bytes.
constexpr std::array<std::size_t, 11> kPointSizes{20, 28, 26, 34, 57, 63, 30, 36, 38, 59, 67};
/// No record that Clearway reads comes near it.
constexpr std::uint64_t kLargestRecord = 1 << 20;

struct RecordName {
    std::string_view owner;
    std::uint16_t number = 0;
    LasHeader::Record kind = Wkt1;
};

constexpr std::array<RecordName, 8> kRecordNames{{{"LASF_Projection", 2112, Wkt1},
                                                  {"liblas", 2112, Wkt1},
                                                  {"LASF_Projection", 4224, Wkt2},
                                                  {"LASF_Projection", 34735, GeoKeys},
                                                  {"LASF_Projection", 34736, GeoNumbers},
                                                  {"LASF_Projection", 34737, GeoTexts},
                                                  {"laszip encoded", 22204, Compression},
                                                  {"copc", 1, Copc}}};

/// `Length` is 16 bits in the records before the points, and 64 in those after. Headers overstate their count.
template <typename Length>
void readRecords(std::istream& file, std::uint64_t at, std::uint64_t end, std::uint32_t count, LasHeader& header) {
    constexpr std::size_t kHeadSize = 52 + sizeof(Length);
    for (; count > 0 && at < end && end - at >= kHeadSize; --count) {
        const std::string head = bytesAt(file, at, kHeadSize);
        const std::string owner = head.substr(2, std::min<std::size_t>(head.find('\0', 2) - 2, 16));
        const std::uint64_t length = numberAt<Length>(head, 20);
        at += kHeadSize;
        if (length > end - at) {
            throw std::runtime_error("its header is damaged or cut short");
        }
        for (const RecordName& name : kRecordNames) {
            if (name.owner == owner && name.number == numberAt<std::uint16_t>(head, 18) && length <= kLargestRecord) {
                header.records.emplace(name.kind, bytesAt(file, at, length));
            }
        }
        at += length;
    }
}

void checkSound(const LasHeader& header) {
    if (header.pointFormat >= std::ssize(kPointSizes) || header.pointSize < kPointSizes.at(header.pointFormat)) {
        throw std::runtime_error("its points are in no format of LAS");
    }
    for (std::size_t axis = 0; axis < header.scale.size(); ++axis) {
        if (!std::isnormal(header.scale.at(axis)) || !std::isfinite(header.offset.at(axis))) {
            throw std::runtime_error("its header is damaged");
        }
    }
    if (header.points > 0 && !std::isfinite(length(header.extent.size()))) {
        throw std::runtime_error("its header is damaged");
    }
}

/// A LAZ file begins its points with the place of a table that ends them.
bool isCutShort(std::istream& file, const LasHeader& header) {
    const std::uint64_t size = sizeOf(file);
    if (header.isCompressed) {
        return numberAt<std::int64_t>(bytesAt(file, header.pointsAt, 8), 0) > static_cast<std::int64_t>(size);
    }
    return header.pointsAt > size || header.points > (size - header.pointsAt) / header.pointSize;
}

} // namespace

std::uint64_t sizeOf(std::istream& file) {
    return static_cast<std::uint64_t>(std::max<std::streamoff>(file.seekg(0, std::ios::end).tellg(), 0));
}

std::string bytesAt(std::istream& file, std::uint64_t at, std::uint64_t count) {
    if (const std::uint64_t size = sizeOf(file); at > size || count > size - at) {
        throw std::runtime_error("it is cut short");
    }
    std::string bytes(count, '\0');
    if (!file.seekg(static_cast<std::streamoff>(at)).read(bytes.data(), std::ssize(bytes))) {
        throw std::runtime_error("the disk does not give it");
    }
    return bytes;
}

LasHeader readLasHeader(std::istream& file) {
    const std::string head =
        bytesAt(file, 0, std::clamp<std::uint64_t>(sizeOf(file), kOldestHeadSize, kNewestHeadSize));
    if (!head.starts_with("LASF")) {
        throw std::runtime_error("it is not in that format");
    }
    const auto real = [&head](std::size_t at) { return numberAt<double>(head, at); };
    const auto format = numberAt<std::uint8_t>(head, 104);
    const bool hasLongHead = numberAt<std::uint8_t>(head, 25) >= 4;
    LasHeader header{.pointFormat = format & 0x3F,
                     .isCompressed = (format & 0xC0) != 0,
                     .prefersWkt = hasLongHead && (numberAt<std::uint16_t>(head, 6) & 0x10) != 0,
                     .pointSize = numberAt<std::uint16_t>(head, 105),
                     .pointsAt = numberAt<std::uint32_t>(head, 96),
                     .points = numberAt<std::uint32_t>(head, 107),
                     .scale = {real(131), real(139), real(147)},
                     .offset = {real(155), real(163), real(171)},
                     .extent = {{real(187), real(203)}, {real(179), real(195)}}};
    if (hasLongHead && numberAt<std::uint64_t>(head, 247) > 0) {
        header.points = numberAt<std::uint64_t>(head, 247);
    }
    checkSound(header);
    if (header.points > 0 && isCutShort(file, header)) {
        throw std::runtime_error("it is cut short");
    }
    readRecords<std::uint16_t>(file, numberAt<std::uint16_t>(head, 94), header.pointsAt,
                               numberAt<std::uint32_t>(head, 100), header);
    if (hasLongHead && numberAt<std::uint64_t>(head, 235) >= header.pointsAt) {
        readRecords<std::uint64_t>(file, numberAt<std::uint64_t>(head, 235), sizeOf(file),
                                   numberAt<std::uint32_t>(head, 243), header);
    }
    return header;
}

} // namespace clearway
