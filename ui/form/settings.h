#pragma once

#include "plugin/schema/parameters.h"
#include "ui/form/layer_picker.h"

#include <qgsprocessingalgorithm.h>
#include <qgsprocessingcontext.h>

#include <map>

class QFormLayout;

namespace clearway {

/// Makes a widget for any parameter of Clearway's algorithms, and reads, saves and restores them all. Defaults,
/// limits and help are the algorithm's own. A key is the algorithm and the parameter, as `simulate/PEOPLE`.
class Settings final : public QObject {
public:
    explicit Settings(ChangeListener onChange = [](Change) {});

    void addRow(QFormLayout& form, const QString& key, const Look& look = {});
    /// The keys of an algorithm's parameters, in their order.
    [[nodiscard]] QStringList keysOf(const QString& algorithmName);
    [[nodiscard]] const Parameter& rowOf(const QString& key);
    [[nodiscard]] bool has(const QString& key) const { return find(key) != nullptr; }
    [[nodiscard]] QWidget* widget(const QString& key) const;
    [[nodiscard]] LayerPicker* picker(const QString& key) const;
    [[nodiscard]] QVariant value(const QString& key) const;
    void set(const QString& key, const QVariant& value);
    /// Shows these words for the choices of those names.
    void wordChoices(const QString& key, const QMap<QString, QString>& words) const;

    /// The values for one algorithm. A parameter with no widget of its own takes that of `shared`.
    [[nodiscard]] QVariantMap valuesFor(const QString& algorithmName, const QString& shared = {}) const;
    [[nodiscard]] QStringList inputFiles() const;

    /// All that is not at its default, as text, with paths as the project stores them.
    [[nodiscard]] QVariantMap saved();
    /// Whatever is not given goes back to its default.
    void restore(const QVariantMap& values);

private:
    struct Setting {
        QString key;
        const QgsProcessingParameterDefinition* definition = nullptr;
        QWidget* widget = nullptr;
        std::function<QVariant()> read;
        std::function<void(const QVariant&)> write;
    };

    const QgsProcessingAlgorithm& algorithm(const QString& name);
    [[nodiscard]] const Setting* find(const QString& key) const;
    QWidget* makePicker(Setting& setting, Qgis::LayerFilters kinds, const Look& look);
    QWidget* makeField(Setting& setting, const Look& look);
    QWidget* makeDestination(Setting& setting);
    QWidget* makePercent(Setting& setting);
    QWidget* makeStandard(Setting& setting, const Look& look);

    ChangeListener onChange_;
    QgsProcessingContext context_;
    /// Its own, because Processing may make the provider's anew.
    std::map<QString, std::unique_ptr<QgsProcessingAlgorithm>> algorithms_;
    /// A layer comes before its fields.
    std::vector<Setting> settings_;
};

} // namespace clearway
