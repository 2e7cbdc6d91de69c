#include "plugin/read/class_reader.h"

#include "core/collapse/inventory_class.h"
#include "core/prepare/heights/height_choice.h"
#include "plugin/base/text.h"

namespace clearway {

std::string retrofitClassOf(const Feature& feature, const Column& column, Log& log) {
    // Whether a class is known or whole depends on neither the height nor the construction.
    ClassReader reader(column, {});
    std::string structure = reader.of(feature, kAssumedHeight_m, log);
    if (reader.hasCompletedAny()) {
        log.assume(i18n("Its class \"%1\" is partly assumed. A missing rise follows each building's height, and a "
                        "missing code level follows DEFAULT_CLASS.",
                        structure),
                   feature.subject);
    }
    return structure;
}

std::string ClassReader::of(const Feature& feature, double height_m, Log& log) {
    const QString typed = feature.text(column_);
    if (typed.isEmpty()) {
        return {};
    }
    try {
        const InventoryClass read = inventoryClassOf(typed.toStdString(), height_m, construction_);
        if (!read.isCompleted) {
            return read.fragility->name;
        }
        ++completed_[i18n("%1 as %2", typed, read.fragility->name)];
        // The engine completes it again, and so knows to mark it as assumed.
        return typed.toStdString();
    } catch (const InputError& unknown) {
        const QString ofGem =
            typed.contains('/') ? ' ' + i18n("Of GEM's materials, MUR, MR, W, CR and S are read.") : QString();
        log.error(QString::fromUtf8(unknown.what()) + ofGem, feature.subject);
        return {};
    }
}

void ClassReader::report(const QString& label, Log& log) const {
    constexpr int kMostListed = 12;
    QStringList readings;
    int count = 0;
    for (const auto& [reading, buildings] : completed_) {
        readings.append(QString("%1 (%2)").arg(reading, textOf(buildings)));
        count += buildings;
    }
    if (count > 0) {
        log.assume(i18n("The class of %1 buildings is partly assumed. A missing rise follows the height, and a missing "
                        "code level follows DEFAULT_CLASS. Among the readings are %2.",
                        count, QStringList(readings.mid(0, kMostListed)).join(", ")),
                   {label});
    }
}

} // namespace clearway
