#include "plugin/store/earlier_maps.h"

#include "plugin/base/text.h"
#include "plugin/read/package_reader.h"
#include "plugin/store/archive.h"
#include "plugin/store/layout_study.h"

#include <QCryptographicHash>
#include <QXmlStreamReader>

namespace clearway {
namespace {

class LayerDigest {
public:
    /// Another release or language would write other layers for the same run. One legend stands for the language.
    LayerDigest() { add(CLEARWAY_VERSION + i18n("Neighbourhood %1").toStdString()); }

    void add(std::string_view bytes) {
        sum_.addData(QByteArray::fromRawData(bytes.data(), static_cast<int>(bytes.size())));
    }

    /// Qt orders a style's attributes anew in each process.
    void addStyle(const std::string& style) {
        for (QXmlStreamReader xml(QByteArray::fromStdString(style)); !xml.atEnd(); xml.readNext()) {
            QStringList words{xml.name().toString(), xml.text().toString()};
            for (const QXmlStreamAttribute& attribute : xml.attributes()) {
                words.append(attribute.name().toString() + '=' + attribute.value().toString());
            }
            words.sort();
            add(words.join('\n').toStdString());
        }
    }

    [[nodiscard]] ByteReader reader() { return std::bind_front(&LayerDigest::add, this); }
    [[nodiscard]] std::string text() const { return sum_.result().toHex().toStdString(); }

private:
    /// It guards against edits and not against forgery, so the quickest will do.
    QCryptographicHash sum_{QCryptographicHash::Md5};
};

/// Those of the run's layers, in their order. Empty where a layer or a style is not as it was written.
std::vector<std::string> stylesIfUnchanged(const QString& path, const RunMaps& maps) {
    try {
        const QMap<QString, QString> all = PackageReader(path).styles();
        std::vector<std::string> names;
        std::vector<std::string> styles;
        LayerDigest digest;
        for (const std::string& layer : maps.layers) {
            names.push_back(layer + maps.suffix);
            digest.addStyle(styles.emplace_back(all[textOf(names.back())].toStdString()));
        }
        const bool isUnchanged = readLayers(pathOf(path), names, digest.reader()) && digest.text() == maps.digest;
        return isUnchanged ? styles : std::vector<std::string>();
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

void noteLayers(RunMaps& maps, const Destination& written, std::size_t first) {
    LayerDigest digest;
    std::vector<std::string> names;
    for (const GeoPackage::Layer& layer : std::span(written.package.layers()).subspan(first)) {
        names.push_back(layer.name);
        maps.layers.push_back(layer.name.substr(0, layer.name.size() - written.suffix.size()));
        digest.addStyle(layer.style);
    }
    written.package.readBack(names, digest.reader());
    maps.suffix = written.suffix;
    maps.digest = digest.text();
}

void EarlierMaps::add(const QString& path, const QString& key, const QByteArray& bytes) {
    try {
        if (key.startsWith(kMapsKey)) {
            known_.emplace_back(path, mapsFrom(unpacked(bytes)));
        }
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): the run is repeated, and the result is the same
    }
}

bool EarlierMaps::knows(const std::string& design, std::uint64_t replicate) const {
    return std::ranges::any_of(
        known_, [&](const auto& it) { return it.second.design == design && it.second.replicate == replicate; });
}

std::optional<RunMaps> EarlierMaps::copy(const std::string& design, std::uint64_t replicate,
                                         const Destination& to) const {
    for (const auto& [path, maps] : known_) {
        if (maps.design != design || maps.replicate != replicate) {
            continue;
        }
        if (const std::vector<std::string> styles = stylesIfUnchanged(path, maps); !styles.empty()) {
            for (std::size_t index = 0; const std::string& layer : maps.layers) {
                to.package.copyLayer(pathOf(path), layer + maps.suffix, layer + to.suffix, styles[index++]);
            }
            RunMaps copied = maps;
            copied.suffix = to.suffix;
            return copied;
        }
    }
    return std::nullopt;
}

} // namespace clearway
