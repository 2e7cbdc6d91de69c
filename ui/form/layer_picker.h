#pragma once

#include <qgsmaplayercombobox.h>

#include <QListWidget>
#include <QPointer>
#include <QRegularExpression>

#include <functional>

class QgsVectorLayer;

namespace clearway {

/// Who changed an input: the user, or a guess or an edit of the layer.
enum class Change : std::uint8_t { Chosen, Followed };
using ChangeListener = std::function<void(Change)>;

/// Offers the project's layers of some kinds, but for results, and guesses one by its name until the user chooses.
class LayerPicker final : public QgsMapLayerComboBox {
public:
    /// `namePattern` is a regular expression, matched whatever the case. With none, nothing is guessed.
    LayerPicker(Qgis::LayerFilters kinds, Qgis::LayerFilters guessedKinds, const QString& namePattern,
                ChangeListener onChange);

    /// A layer's id or a file's path, or nothing for no layer.
    void choose(const QString& source);
    /// Forgets the user's choice, and guesses.
    void guessAgain();
    /// In place of its own guess, unless the user has chosen.
    void suggest(QgsMapLayer* layer);
    /// For Processing: a layer's id or a file's path. Empty where nothing is chosen.
    [[nodiscard]] QString source() const;
    [[nodiscard]] bool isChosen() const { return isChosenByUser_; }

private:
    void guess();
    void watch(QgsMapLayer* layer);

    Qgis::LayerFilters guessedKinds_;
    QString namePattern_;
    ChangeListener onChange_;
    bool isChosenByUser_ = false;
    QPointer<QgsMapLayer> watched_;
};

/// The layouts to compare, the baseline first. They are guessed by name until the user changes the list.
class LayoutList final : public QListWidget {
public:
    explicit LayoutList(ChangeListener onChange);

    void choose(const QStringList& ids);
    void guessAgain();
    [[nodiscard]] const QStringList& ids() const { return ids_; }
    /// The highlighted one, or else the baseline. Null in an empty list.
    [[nodiscard]] QgsVectorLayer* current() const;
    /// Adds the layer if need be, highlights it, and shows it alone.
    void present(const QgsMapLayer& layer);
    /// Hides every other layout on the map.
    void showOnly(const QString& id) const;

private:
    void recount();
    void refresh();

    ChangeListener onChange_;
    QStringList ids_;
    /// By id. Kept, because every layer of a result that loads refreshes the list.
    QHash<QString, qint64> bays_;
    bool isChosenByUser_ = false;
};

/// The project's layers of some kinds whose names match, but for results and for what a name would mistake. Those that
/// are shown come first.
QList<QgsMapLayer*> inputLayers(Qgis::LayerFilters kinds, const QString& namePattern = {});

} // namespace clearway
