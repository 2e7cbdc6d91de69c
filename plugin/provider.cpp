#include "plugin/provider.h"

#include "plugin/processing/algorithm.h"
#include "plugin/schema/output_layer.h"

#include <qgsapplication.h>
#include <qgsprocessingprovider.h>
#include <qgsprocessingregistry.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QPointer>
#include <QTranslator>

namespace clearway {
namespace {

constexpr const char* kProviderId = "clearway";

class Provider final : public QgsProcessingProvider {
public:
    /// Takes the translation for QGIS's locale from the user's profile, or else from the resources.
    Provider() {
        const QString name = "clearway_" + QgsApplication::locale();
        if (translator_.load(name, QgsApplication::qgisSettingsDirPath() + "i18n") ||
            translator_.load(name, ":/clearway/i18n")) {
            QCoreApplication::installTranslator(&translator_);
        }
    }

    [[nodiscard]] QString id() const override { return kProviderId; }
    [[nodiscard]] QString name() const override { return "Clearway"; }
    [[nodiscard]] QString versionInfo() const override { return CLEARWAY_VERSION; }
    [[nodiscard]] QIcon icon() const override { return pluginIcon(); }
    [[nodiscard]] QString svgIconPath() const override { return kIconPath; }
    [[nodiscard]] bool supportsNonFileBasedOutput() const override { return false; }
    [[nodiscard]] QStringList supportedOutputVectorLayerExtensions() const override { return Output::layerFormats(); }
    [[nodiscard]] QString defaultVectorFileExtension(bool /*hasGeometry*/) const override { return "gpkg"; }

protected:
    void loadAlgorithms() override {
        for (const auto& [kind, make] : algorithmFactories()) {
            addAlgorithm(make().release());
        }
    }

private:
    QTranslator translator_;
};

/// Null unless this copy of the library added it.
QPointer<QgsProcessingProvider>& ownProvider() {
    static QPointer<QgsProcessingProvider> one;
    return one;
}

} // namespace

bool addProvider() {
    QgsProcessingRegistry* registry = QgsApplication::processingRegistry();
    if (registry->providerById(kProviderId) == nullptr) {
        ownProvider() = new Provider;
        registry->addProvider(ownProvider());
    }
    return ownProvider() != nullptr;
}

void removeProvider() {
    Algorithm::abandonAll();
    if (ownProvider() != nullptr) {
        QgsApplication::processingRegistry()->removeProvider(ownProvider());
    }
}

QIcon pluginIcon() {
    return QIcon(kIconPath);
}

} // namespace clearway

// The loader's way in, where there is no desktop.
extern "C" Q_DECL_EXPORT void clearwayAddProvider() {
    clearway::addProvider();
}

// For the manual's reference: what an algorithm writes, as JSON. The text lasts until the next call.
extern "C" Q_DECL_EXPORT const char* clearwayDescribeLayers(const char* algorithm) {
    static QByteArray json;
    QJsonArray layers;
    for (const clearway::LayerInfo* layer : clearway::layersOf(algorithm)) {
        QJsonArray fields;
        for (const clearway::FieldInfo& field : layer->fields) {
            fields.append(QJsonArray{field.name, static_cast<int>(field.type), field.unit(), field.meaning});
        }
        layers.append(QJsonArray{layer->name.c_str(), static_cast<int>(layer->geometry), layer->meaning, fields});
    }
    json = QJsonDocument(layers).toJson();
    return json.constData();
}

extern "C" Q_DECL_EXPORT void clearwayRemoveProvider() {
    clearway::removeProvider();
}
