#pragma once

#include "plugin/store/earlier_maps.h"
#include "plugin/store/layout_study.h"

namespace clearway {

class PackageReader;

/// Whether a file is one that `REUSE` takes. It may yet hold nothing of a study.
bool isComparisonResult(const QString& path);

/// What earlier results hold of a study.
class Reuse {
public:
    /// For `count` replicates from `first`. The study must outlive it.
    Reuse(const LayoutStudy& study, std::uint64_t first, std::size_t count);

    /// Says what it took from each, or why it took nothing, and what is left to run. Refuses a file that is no result
    /// of `compare` or `merge`, but for an `output` that is yet to be written. A run that is damaged is left out.
    void read(const QStringList& paths, const QString& output, Log& log, const Progress& progress);

    [[nodiscard]] const QStringList& designKeys() const { return designKeys_; }
    [[nodiscard]] const EarlierMaps& maps() const { return maps_; }
    /// Whether nothing is left to run in a replicate.
    [[nodiscard]] bool hasAllOf(std::uint64_t number) const;
    /// Those that it lacks are empty. Any thread may ask.
    [[nodiscard]] ReplicateRuns runsOf(std::uint64_t number) const;

private:
    void readOne(const QString& path, Log& log, const Progress& progress);
    /// Empty where the result may hold runs of this study.
    [[nodiscard]] QString whyNothingFits(const RunInfo& info) const;
    void takeRuns(const PackageReader& reader, const QString& path, Log& log, const Progress& progress);
    /// Whether it holds more than was known. Throws InputError.
    bool take(const RunKey& key, const QByteArray& bytes);
    /// Throws InputError.
    void takeRuins(const RunKey& key, const QByteArray& bytes);
    [[nodiscard]] std::size_t variantsHeld(const RunKey& key) const;
    [[nodiscard]] QString accountOf(std::size_t design) const;

    /// A run, and how many of the study's variants it has.
    struct Held {
        QByteArray bytes;
        std::size_t variants = 0;
    };

    const LayoutStudy& study_;
    std::uint64_t first_;
    std::size_t count_;
    QString basis_;
    QStringList designKeys_;
    std::vector<Variant> variants_;
    std::map<RunKey, Held> held_;
    /// By replicate. Empty for those that were found damaged, and so are to be made again.
    std::map<std::uint64_t, QByteArray> ruins_;
    EarlierMaps maps_;
};

} // namespace clearway
