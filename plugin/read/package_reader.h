#pragma once

#include <QStringList>
#include <QVariantMap>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

class GDALDataset;
class OGRLayer;

namespace clearway {

/// A row by its fields' names. An empty cell is an invalid QVariant.
using Cells = QVariantMap;

std::optional<double> numberIn(const Cells& cells, const QString& field);

/// Reads the tables of a GeoPackage, and never writes to it. It needs no layer, so any one thread may use it.
/// A table that is not there counts as empty, and one that is damaged throws InputError.
class PackageReader {
public:
    /// Throws InputError for a file that is missing, or is no GeoPackage.
    explicit PackageReader(const QString& path);

    /// Map layers and tables, without the styles.
    [[nodiscard]] QStringList layers() const;
    [[nodiscard]] bool hasGeometry(const QString& layer) const;
    [[nodiscard]] qint64 count(const QString& layer) const;
    [[nodiscard]] QStringList fields(const QString& layer) const;
    /// Of all fields, or of those named.
    void forEachRow(const QString& layer, const std::function<void(const Cells&)>& visit,
                    const QStringList& only = {}) const;
    [[nodiscard]] std::vector<Cells> rows(const QString& layer, const QStringList& only = {}) const;

    /// Of a table with the fields `key` and `value`.
    [[nodiscard]] std::vector<std::pair<QString, QString>> entries(const QString& table) const;
    /// Each layer's default QML, by its name.
    [[nodiscard]] QMap<QString, QString> styles() const;

private:
    [[nodiscard]] OGRLayer* find(const QString& layer) const;

    QString path_;
    std::shared_ptr<GDALDataset> dataset_;
};

} // namespace clearway
