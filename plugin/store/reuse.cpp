#include "plugin/store/reuse.h"

#include "plugin/read/package_reader.h"
#include "plugin/schema/output_layer.h"
#include "plugin/store/study_terms.h"

#include <QFileInfo>

namespace clearway {
namespace {

bool hasStudy(const PackageReader& reader) {
    const QStringList layers = reader.layers();
    return layers.contains("verdict") && layers.contains("study_data");
}

PackageReader open(const QString& path) {
    try {
        PackageReader reader(path);
        if (!hasStudy(reader)) {
            refuse(i18n("%1 is not a result of compare or merge, or it has lost one of its tables.", path));
        }
        return reader;
    } catch (const InputError& error) {
        refuse(i18n("REUSE: %1 Give the result of an earlier comparison, or leave REUSE empty.", error.what()));
    }
}

} // namespace

bool isComparisonResult(const QString& path) {
    try {
        return hasStudy(PackageReader(path));
    } catch (const InputError&) {
        return false;
    }
}

Reuse::Reuse(const LayoutStudy& study, std::uint64_t first, std::size_t count)
    : study_(study), first_(first), count_(count), basis_(basisOf(study)),
      designKeys_(designKeysOf(basis_, study.plan.designs)), variants_(variantsOf(study.plan)) {}

void Reuse::read(const QStringList& paths, const QString& output, Log& log, const Progress& progress) {
    for (const QString& path : paths) {
        if (const QFileInfo file(path); !file.exists() && file.absoluteFilePath() == output) {
            log.info(i18n("Nothing is reused from %1: it is the output, and is yet to be written.", path));
        } else {
            readOne(path, log, progress);
        }
    }
    if (const auto count = std::ranges::count_if(ruins_, [](const auto& it) { return !it.second.isEmpty(); });
        count > 0) {
        log.info(i18n("The collapse is reused in %1 of %2 earthquakes.", count, count_));
    }
    for (std::size_t design = 0; !held_.empty() && design < study_.plan.designs.size(); ++design) {
        log.info(accountOf(design));
    }
}

void Reuse::readOne(const QString& path, Log& log, const Progress& progress) {
    const PackageReader reader = open(path);
    try {
        if (const QString reason = whyNothingFits(RunInfo(reader.entries("run_info"))); !reason.isEmpty()) {
            log.info(i18n("Nothing is reused from %1: %2", path, reason));
        } else {
            takeRuns(reader, path, log, progress);
        }
    } catch (const InputError&) {
        log.warn(i18n("REUSE: %1 is damaged. What cannot be read of it is run again.", path));
    }
}

QString Reuse::whyNothingFits(const RunInfo& info) const {
    if (info.value("model_version").toInt() != kModelVersion) {
        return i18n("its model version is \"%1\", and this Clearway's is %2, which gives other results.",
                    info.value("model_version"), kModelVersion);
    }
    if (info.value("format_version").toInt() != kFormatVersion || info.value("study.basis").isEmpty()) {
        return i18n("another version of Clearway wrote it, and this one finds no single runs in it.");
    }
    if (info.value("study.basis") != basis_) {
        // The parameters of what basisOfRuns clears.
        const QStringList noPart{"LAYOUTS",          "DEADLINE",     "HEADLINE",     "MARGIN",
                                 "TWICE_THE_PEOPLE", "OTHER_MODELS", "UNTIL_SETTLED"};
        return i18n("that study and this one differ in %1.", differencesBetween(info, study_.info, noPart));
    }
    return {};
}

void Reuse::takeRuns(const PackageReader& reader, const QString& path, Log& log, const Progress& progress) {
    int ofTheseLayouts = 0;
    int wanted = 0;
    int taken = 0;
    int damaged = 0;
    int damagedRuins = 0;
    reader.forEachRow("study_data", [&](const Cells& row) {
        progress.throwIfCancelled();
        const std::optional<RunKey> key = RunKey::of(row["key"].toString());
        const QByteArray bytes = QByteArray::fromBase64(row["value"].toString().toLatin1());
        if (!key) {
            maps_.add(path, row["key"].toString(), bytes);
            return;
        }
        const bool isRun = designKeys_.contains(key->design);
        ofTheseLayouts += isRun ? 1 : 0;
        if (key->replicate < first_ || key->replicate - first_ >= count_) {
            return;
        }
        try {
            if (isRun) {
                ++wanted;
                taken += take(*key, bytes) ? 1 : 0;
            } else if (key->design.isEmpty()) {
                takeRuins(*key, bytes);
            }
        } catch (const InputError&) {
            ++(isRun ? damaged : damagedRuins);
        }
    });
    if (damaged > 0) {
        log.warn(i18n("REUSE: %1 has damaged runs (%2), which are not used.", path, damaged));
    }
    if (damagedRuins > 0) {
        log.warn(i18n("REUSE: %1 has unreadable ruins (%2), so those collapses are run again.", path, damagedRuins));
    }
    if (taken > 0) {
        log.info(i18n("Runs reused from %1: %2.", path, taken));
    } else if (wanted == 0) {
        log.info(
            ofTheseLayouts == 0
                ? i18n("No layout is reused from %1: it has no run of any of these layouts, as they now are.", path)
                : i18n("Nothing is reused from %1: it has none of the earthquakes from %2 to %3.", path, first_,
                       first_ + count_ - 1));
    } else if (damaged == 0) {
        log.info(i18n("Nothing is reused from %1: the results before it hold all that it has of this study.", path));
    }
}

bool Reuse::take(const RunKey& key, const QByteArray& bytes) {
    const std::size_t before = variantsHeld(key);
    if (before == variants_.size()) {
        return false;
    }
    const UnpairedRun run = runFrom(key, bytes);
    const auto variants = static_cast<std::size_t>(
        std::ranges::count_if(variants_, [&run](Variant variant) { return run.crowds.contains(variant); }));
    if (variants > before) {
        held_[key] = {bytes, variants};
    }
    return variants > before;
}

void Reuse::takeRuins(const RunKey& key, const QByteArray& bytes) {
    if (QByteArray& held = ruins_[key.replicate]; held.isEmpty()) {
        keptRuinsFrom(key, bytes, study_.plan.scene.buildings.size());
        held = bytes;
    }
}

std::size_t Reuse::variantsHeld(const RunKey& key) const {
    const auto found = held_.find(key);
    return found == held_.end() ? 0 : found->second.variants;
}

QString Reuse::accountOf(std::size_t design) const {
    std::size_t reused = 0;
    bool lacksVariants = false;
    for (std::uint64_t number = first_; number < first_ + count_; ++number) {
        const std::size_t variants = variantsHeld({designKeys_.at(static_cast<int>(design)), number});
        reused += variants > 0 ? 1 : 0;
        lacksVariants = lacksVariants || (variants > 0 && variants < variants_.size());
    }
    const std::string& name = study_.plan.designs[design].name;
    if (reused == 0) {
        return i18n("\"%1\" is new or has changed, so it is run in every earthquake.", name);
    }
    return lacksVariants ? i18n("\"%1\" is reused in %2 of %3 earthquakes, but for its new runs with twice the people "
                                "or other models.",
                                name, reused, count_)
                         : i18n("\"%1\" is reused in %2 of %3 earthquakes.", name, reused, count_);
}

bool Reuse::hasAllOf(std::uint64_t number) const {
    const auto ruins = ruins_.find(number);
    const auto isWhole = [&](const QString& design) { return variantsHeld({design, number}) == variants_.size(); };
    return (ruins == ruins_.end() || !ruins->second.isEmpty()) && std::ranges::all_of(designKeys_, isWhole);
}

ReplicateRuns Reuse::runsOf(std::uint64_t number) const {
    ReplicateRuns runs{number};
    for (const QString& design : designKeys_) {
        const auto found = held_.find({design, number});
        UnpairedRun& run = runs.designs.emplace_back(found == held_.end() ? UnpairedRun()
                                                                          : runFrom(found->first, found->second.bytes));
        // The result is to hold what one without REUSE would.
        std::erase_if(run.crowds,
                      [this](const auto& crowd) { return std::ranges::count(variants_, crowd.first) == 0; });
    }
    if (const auto found = ruins_.find(number); found != ruins_.end() && !found->second.isEmpty()) {
        runs.ruins = keptRuinsFrom({.replicate = number}, found->second, study_.plan.scene.buildings.size());
    }
    return runs;
}

} // namespace clearway
