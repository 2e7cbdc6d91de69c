#include "core/study/replicates.h"

#include "core/base/jobs.h"
#include "core/base/parallel.h"
#include "core/geometry/overlay.h"

#include <algorithm>

namespace clearway {
namespace {

/// The share of a replicate's time that comes before its designs, roughly.
constexpr double kEarthquakeShare = 0.2;

RunSettings withoutMaps(RunSettings settings, std::uint64_t replicate) {
    settings.key.replicate = replicate;
    settings.crowd.explain = false;
    settings.crowd.recordInterval_s = settings.crowd.duration_s;
    settings.analysis.drawsClearZones = false;
    // The smallest alpha decides how samples are thinned, and so has a part in the first one's hulls.
    std::vector<double>& alphas_m = settings.analysis.alphas_m;
    if (!alphas_m.empty()) {
        std::erase_if(alphas_m, [first = alphas_m.front(), least = std::ranges::min(alphas_m)](double alpha_m) {
            return alpha_m != first && alpha_m != least;
        });
    }
    return settings;
}

} // namespace

void forEachReplicate(IntactCity& city, const RunSettings& settings, std::span<const std::uint64_t> numbers,
                      int threads, const Progress& progress,
                      const std::function<void(std::size_t, Replicate&, const Progress&)>& work,
                      const std::function<std::optional<Ruins>(std::size_t)>& knownRuins) {
    const auto atOnce = static_cast<std::size_t>(threadCount(threads));
    const auto run = [&](std::size_t index, const Progress& own) {
        const auto job = [&] {
            const InterruptibleOverlay interruptible(own);
            const std::optional<Ruins> ruins = knownRuins ? knownRuins(index) : std::nullopt;
            Replicate replicate(city, withoutMaps(settings, numbers[index]), own.part(0, kEarthquakeShare),
                                ruins ? &*ruins : nullptr);
            work(index, replicate, own.part(kEarthquakeShare, 1));
        };
        // Only the last few share their loops, with the threads that have run out of replicates.
        if (index + atOnce < numbers.size()) {
            withThreads(1, job);
        } else {
            undisturbed(job);
        }
    };
    withThreads(threads, [&] { forEachJob(numbers.size(), progress, run); });
}

} // namespace clearway
