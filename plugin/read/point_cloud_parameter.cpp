#include "plugin/read/point_cloud_parameter.h"

#include "core/base/ranges.h"
#include "plugin/base/text.h"

#include <qgsmaplayer.h>
#include <qgsprocessingutils.h>

#include <QDir>
#include <QRegularExpression>

namespace clearway {
namespace {

QVariantList itemsOf(const QVariant& value) {
    const bool isList = value.userType() == QMetaType::QVariantList || value.userType() == QMetaType::QStringList;
    return isList ? value.toList() : QVariantList{value};
}

ElevationFile fileNamedBy(const QVariant& item, QgsProcessingContext& context) {
    const auto* layer = qobject_cast<QgsMapLayer*>(qvariant_cast<QObject*>(item));
    if (layer == nullptr) {
        layer = QgsProcessingUtils::mapLayerFromString(item.toString(), context, false);
    }
    if (layer == nullptr) {
        return {item.toString().remove(QRegularExpression("^(pdal|copc)://")), {}};
    }
    return {fileOf(*layer).isEmpty() ? layer->source() : fileOf(*layer), layer->crs()};
}

class PointCloudParameter final : public QgsProcessingParameterMultipleLayers {
public:
    PointCloudParameter(const QString& name, const QString& label)
        : QgsProcessingParameterMultipleLayers(name, label, Qgis::ProcessingSourceType::PointCloud, {}, true) {}

    [[nodiscard]] QgsProcessingParameterDefinition* clone() const override { return new PointCloudParameter(*this); }

    bool checkValueIsAcceptable(const QVariant& /*value*/, QgsProcessingContext* /*context*/) const override {
        return true;
    }

    QString valueAsPythonString(const QVariant& value, QgsProcessingContext& context) const override {
        return value.isValid() ? QgsProcessingUtils::variantToPythonLiteral(valueAsJsonObject(value, context)) : "None";
    }

    QVariant valueAsJsonObject(const QVariant& value, QgsProcessingContext& context) const override {
        return value.isValid() ? QVariant(QVariant(pathsIn(value, context)).toList()) : QVariant();
    }

    QString valueAsString(const QVariant& value, QgsProcessingContext& context, bool& ok) const override {
        const QStringList paths = valueAsStringList(value, context, ok);
        ok = paths.size() <= 1;
        return paths.value(0);
    }

    QStringList valueAsStringList(const QVariant& value, QgsProcessingContext& context, bool& ok) const override {
        ok = true;
        return value.isValid() ? pathsIn(value, context) : QStringList();
    }

private:
    static QStringList pathsIn(const QVariant& value, QgsProcessingContext& context) {
        const auto pathIn = [&context](const QVariant& item) { return fileNamedBy(item, context).path; };
        return transformedTo<QStringList>(itemsOf(value), pathIn);
    }
};

QStringList cloudsInFolder(const QDir& folder) {
    const QStringList names = folder.entryList({"*.las", "*.laz"}, QDir::Files, QDir::Name);
    QStringList paths;
    for (const QString& name : names) {
        // QGIS writes such a copy beside each cloud that it loads.
        const QString stem = name.endsWith(".copc.laz") ? name.chopped(QString(".copc.laz").size()) : QString();
        if (!names.contains(stem + ".las") && !names.contains(stem + ".laz")) {
            paths.append(folder.filePath(name));
        }
    }
    if (paths.isEmpty()) {
        refuse(i18n("The folder %1 holds no LAS or LAZ file. Choose the point cloud's files.", folder.path()));
    }
    return paths;
}

} // namespace

QgsProcessingParameterDefinition* makePointCloudParameter(const QString& name, const QString& label) {
    return new PointCloudParameter(name, label);
}

std::vector<ElevationFile> pointCloudsOf(const Arguments& arguments, const QString& name) {
    std::vector<ElevationFile> files;
    for (const QVariant& item : arguments.isGiven(name) ? itemsOf(arguments.values().value(name)) : QVariantList()) {
        const ElevationFile named = fileNamedBy(item, arguments.context());
        const QFileInfo place(named.path);
        for (const QString& path :
             place.isDir() ? cloudsInFolder(place.absoluteFilePath()) : QStringList{place.absoluteFilePath()}) {
            if (std::ranges::find(files, path, &ElevationFile::path) == files.end()) {
                files.push_back({path, named.crs});
            }
        }
    }
    return files;
}

} // namespace clearway
