#include "plugin/laz/chunks.h"

#include <lazperf/lazperf.hpp>

#include <set>

namespace clearway {
namespace {

using Record = LasHeader::Record;

/// A chunk has 50,000 points as a rule. One that claims this many bytes is damaged.
constexpr std::uint64_t kLargestChunk = 1 << 30;

[[noreturn]] void refuseDamage() {
    throw std::runtime_error("it is damaged inside");
}

/// Gives laz-perf its input, and stops it at the end.
lazperf::InputCb readerOf(std::string_view& bytes) {
    return [&bytes](unsigned char* to, std::size_t count) {
        if (count > bytes.size()) {
            refuseDamage();
        }
        std::memcpy(to, bytes.data(), count);
        bytes.remove_prefix(count);
    };
}

/// laz-perf knows the chunked compression of LASzip 2.0 and later, for points without waveforms.
void checkCompression(const LasHeader& header) {
    const std::string_view method = header.record(Record::Compression);
    if (method.empty()) {
        refuseDamage();
    }
    const bool hasWaveforms = header.pointFormat == 4 || header.pointFormat == 5 || header.pointFormat > 8;
    if (hasWaveforms || numberAt<std::uint16_t>(method, 0) < 2 || numberAt<std::uint16_t>(method, 38) < 2) {
        throw std::runtime_error("its compression is from before 2011, or holds waveforms; save it as LAS");
    }
}

std::vector<Chunk> allChunks(std::istream& file, const LasHeader& header) {
    const std::uint64_t size = sizeOf(file);
    auto tableAt = numberAt<std::int64_t>(bytesAt(file, header.pointsAt, 8), 0);
    if (tableAt == -1) { // a writer that could not go back has put it last
        tableAt = numberAt<std::int64_t>(bytesAt(file, size - 8, 8), 0);
    }
    const std::uint64_t entriesAt = static_cast<std::uint64_t>(tableAt) + 8;
    const std::uint64_t count = numberAt<std::uint32_t>(bytesAt(file, entriesAt - 8, 8), 4);
    if (count > size / header.pointSize) {
        refuseDamage();
    }
    // An entry takes less than 16 bytes, and the decoder may look a few ahead.
    const std::string table =
        bytesAt(file, entriesAt, std::min(size - entriesAt, 16 * (count + 1))) + std::string(8, '\0');
    std::string_view unread = table;
    const auto fixed = numberAt<std::uint32_t>(header.record(Record::Compression), 12);
    const bool isVariable = fixed == lazperf::VariableChunkSize;
    std::vector<Chunk> chunks;
    std::uint64_t at = header.pointsAt + 8;
    std::uint64_t left = header.points;
    for (const auto& [points, bytes] : lazperf::decompress_chunk_table(readerOf(unread), count, isVariable)) {
        chunks.push_back({at, bytes, std::min<std::uint64_t>(isVariable ? points : fixed, left)});
        at += bytes;
        left -= chunks.back().points;
    }
    return chunks;
}

/// The plan of the octree's node that an entry names.
Box boxOfNode(std::string_view copc, std::string_view entry) {
    const auto half = numberAt<double>(copc, 24);
    const double side = 2 * half * std::exp2(-static_cast<double>(numberAt<std::int32_t>(entry, 0)));
    const Vec2 low{numberAt<double>(copc, 0) - half + side * numberAt<std::int32_t>(entry, 4),
                   numberAt<double>(copc, 8) - half + side * numberAt<std::int32_t>(entry, 8)};
    return {low, low + Vec2{side, side}};
}

/// By the COPC specification 1.0: an entry with -1 points is a further page of entries.
std::vector<Chunk> chunksInOctree(std::istream& file, std::string_view copc, const Box& window) {
    constexpr std::size_t kEntrySize = 32;
    std::vector<Chunk> chunks;
    std::vector<Chunk> pages{{numberAt<std::uint64_t>(copc, 40), numberAt<std::uint64_t>(copc, 48)}};
    for (std::set<std::uint64_t> seen; !pages.empty();) {
        if (!seen.insert(pages.back().at).second) {
            refuseDamage();
        }
        const std::string page = bytesAt(file, pages.back().at, pages.back().bytes);
        pages.pop_back();
        for (std::size_t at = 0; at < page.size(); at += kEntrySize) {
            const std::string_view entry = std::string_view(page).substr(at, kEntrySize);
            const auto points = numberAt<std::int32_t>(entry, 28);
            if (points != 0 && boxOfNode(copc, entry).overlaps(window)) {
                (points < 0 ? pages : chunks)
                    .push_back({numberAt<std::uint64_t>(entry, 16), numberAt<std::uint32_t>(entry, 24),
                                static_cast<std::uint64_t>(points)});
            }
        }
    }
    std::ranges::sort(chunks, {}, &Chunk::at);
    return chunks;
}

} // namespace

std::vector<Chunk> chunksOf(std::istream& file, const LasHeader& header, const Box& window) {
    checkCompression(header);
    return header.isReadInPart(window) ? chunksInOctree(file, header.record(Record::Copc), window)
                                       : allChunks(file, header);
}

std::string unpacked(const LasHeader& header, std::string_view packed, std::uint64_t points) {
    if (points > kLargestChunk / header.pointSize) {
        refuseDamage();
    }
    const std::size_t extraBytes = header.pointSize - static_cast<std::size_t>(lazperf::baseCount(header.pointFormat));
    const auto decoder = lazperf::build_las_decompressor(readerOf(packed), header.pointFormat, extraBytes);
    std::string plain(points * header.pointSize, '\0');
    for (std::size_t at = 0; at < plain.size(); at += header.pointSize) {
        decoder->decompress(&plain[at]);
    }
    return plain;
}

} // namespace clearway
