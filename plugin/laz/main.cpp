// clearway_laz WEST SOUTH EAST NORTH < PATH writes the points of a LAZ file, unpacked, to standard output. From a
// COPC file it leaves out most that lie outside the window.
//
// It is a program of its own because laz-perf crashes on a file that is damaged inside, and would take QGIS with it.
// The path comes in UTF-8 on standard input, since Windows would recode an argument.
#include "plugin/laz/chunks.h"

#include <cstdio>
#include <deque>
#include <filesystem>
#include <fstream>
#include <future>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace clearway {
namespace {

/// More would only wait for the plugin to take their points.
constexpr std::size_t kChunksAtOnce = 4;

std::filesystem::path givenPath() {
    std::u8string path;
    for (int letter = std::getchar(); letter != EOF; letter = std::getchar()) {
        path += static_cast<char8_t>(letter);
    }
    return path;
}

void writePoints(const std::filesystem::path& path, const Box& window) {
    std::ifstream file(path, std::ios::binary);
    const LasHeader header = readLasHeader(file);
    std::deque<std::future<std::string>> underWay;
    const auto writeDownTo = [&underWay](std::size_t count) {
        for (; underWay.size() > count; underWay.pop_front()) {
            const std::string points = underWay.front().get();
            if (std::fwrite(points.data(), 1, points.size(), stdout) != points.size()) {
                throw std::runtime_error("nothing takes its points");
            }
        }
    };
    for (const Chunk& chunk : chunksOf(file, header, window)) {
        underWay.push_back(std::async(std::launch::async, unpacked, std::cref(header),
                                      bytesAt(file, chunk.at, chunk.bytes), chunk.points));
        writeDownTo(kChunksAtOnce - 1);
    }
    writeDownTo(0);
}

} // namespace
} // namespace clearway

int main(int count, char** words) {
    if (count != 5) {
        std::fputs("Clearway runs this program to unpack LAZ files.\n", stderr);
        return 2;
    }
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    try {
        clearway::writePoints(clearway::givenPath(),
                              {{std::stod(words[1]), std::stod(words[2])}, {std::stod(words[3]), std::stod(words[4])}});
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
    return 0;
}
