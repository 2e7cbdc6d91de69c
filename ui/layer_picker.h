#pragma once

#include <qgsmaplayercombobox.h>

#include <QRegularExpression>

namespace clearway {

/// Offers the project's layers of some kinds, but for results, and guesses one by its name until the user chooses.
class LayerPicker final : public QgsMapLayerComboBox {
public:
    /// `namePattern` is a regular expression, matched whatever the case.
    LayerPicker(Qgis::LayerFilters kinds, const QString& namePattern);

    /// Adds a file to the choices, and chooses it.
    void chooseFile(const QString& path);
    /// For Processing: a layer's id or a file's path. Empty where nothing is chosen.
    [[nodiscard]] QString source() const;

private:
    void guess();

    QRegularExpression namePattern_;
    bool isChosenByUser_ = false;
};

} // namespace clearway
