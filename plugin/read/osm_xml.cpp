#include "plugin/read/osm_xml.h"

#include "plugin/base/text.h"

#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <array>
#include <map>
#include <unordered_set>

namespace clearway {
namespace {

constexpr std::array kKinds{"node", "way", "relation"};

/// Steps through the children of the root.
class Elements {
public:
    Elements(const QString& path, Progress progress) : file_(path), progress_(std::move(progress)) {
        if (file_.open(QIODevice::ReadOnly)) {
            xml_.setDevice(&file_);
            isOsm_ = xml_.readNextStartElement() && is("osm");
        }
    }

    bool next() {
        progress_.advance(static_cast<double>(file_.pos()) / static_cast<double>(std::max<qint64>(file_.size(), 1)));
        return isOsm_ && xml_.readNextStartElement();
    }

    [[nodiscard]] bool is(const char* name) const { return xml_.name() == QLatin1String(name); }
    [[nodiscard]] qint64 id() const { return xml_.attributes().value(QLatin1String("id")).toLongLong(); }
    [[nodiscard]] double number(const char* name) const {
        return xml_.attributes().value(QLatin1String(name)).toDouble();
    }
    [[nodiscard]] bool isDeleted() const {
        const QXmlStreamAttributes attributes = xml_.attributes();
        return attributes.value(QLatin1String("action")) == QLatin1String("delete") ||
               attributes.value(QLatin1String("visible")) == QLatin1String("false");
    }
    [[nodiscard]] bool isBroken() const { return xml_.hasError(); }

    void skip() { xml_.skipCurrentElement(); }
    QString text() { return xml_.readElementText(QXmlStreamReader::SkipChildElements).simplified(); }

    /// Reads a relation to its end. Empty unless it is a building.
    std::vector<qint64> courtyards() {
        std::vector<qint64> ways;
        bool isBuilding = false;
        for (; xml_.readNextStartElement(); skip()) {
            isBuilding = isBuilding || xml_.attributes().value(QLatin1String("k")) == QLatin1String("building");
            if (const std::optional<qint64> way = innerWay()) {
                ways.push_back(*way);
            }
        }
        return isBuilding ? ways : std::vector<qint64>();
    }

    void copyTo(QXmlStreamWriter& writer, const std::unordered_set<qint64>& withoutInnerWays) {
        for (int depth = 0; !xml_.hasError(); xml_.readNext()) {
            if (const std::optional<qint64> way = innerWay(); way && withoutInnerWays.contains(*way)) {
                skip();
                continue;
            }
            writer.writeCurrentToken(xml_);
            depth += (xml_.isStartElement() ? 1 : 0) - (xml_.isEndElement() ? 1 : 0);
            if (depth == 0) {
                return;
            }
        }
    }

private:
    [[nodiscard]] std::optional<qint64> innerWay() const {
        const bool isInner = xml_.isStartElement() && is("member") &&
                             xml_.attributes().value(QLatin1String("role")) == QLatin1String("inner");
        return isInner ? std::optional(xml_.attributes().value(QLatin1String("ref")).toLongLong()) : std::nullopt;
    }

    QFile file_;
    QXmlStreamReader xml_;
    Progress progress_;
    bool isOsm_ = false;
};

struct Faults {
    bool isUntidy = false;
    std::unordered_set<qint64> missingCourtyards;
    QStringList filledIn;
};

Faults faultsOf(const QString& path, const Progress& progress) {
    Elements elements(path, progress);
    bool isUntidy = false;
    std::unordered_set<qint64> ways;
    std::map<qint64, std::vector<qint64>> courtyards;
    // Rising kinds and ids also rule out repeats.
    std::pair<std::ptrdiff_t, qint64> last{-1, 0};
    while (elements.next()) {
        if (elements.is("remark")) {
            // Overpass ends a failed query as a well-formed file.
            if (const QString remark = elements.text(); remark.contains("runtime error")) {
                refuse(i18n("The OpenStreetMap file %1 is incomplete, for the server says \"%2\". Download it again, "
                            "or a smaller area.",
                            path, remark));
            }
            continue;
        }
        const auto kind =
            std::ranges::find_if(kKinds, [&](const char* name) { return elements.is(name); }) - kKinds.begin();
        if (kind < std::ssize(kKinds)) {
            const std::pair place{kind, elements.id()};
            isUntidy = isUntidy || place <= last || elements.isDeleted();
            last = place;
        }
        if (elements.is("way") && !elements.isDeleted()) {
            ways.insert(elements.id());
        }
        if (elements.is("relation") && !elements.isDeleted()) {
            const qint64 id = elements.id();
            courtyards.try_emplace(id, elements.courtyards());
        } else {
            elements.skip();
        }
    }
    Faults faults{isUntidy};
    for (auto& [relation, inner] : courtyards) {
        std::erase_if(inner, [&ways](qint64 way) { return ways.contains(way); });
        if (!inner.empty()) {
            faults.isUntidy = true;
            faults.missingCourtyards.insert(inner.begin(), inner.end());
            faults.filledIn.append('r' + textOf(relation));
        }
    }
    // GDAL names the fault of a broken file.
    return elements.isBroken() ? Faults() : faults;
}

} // namespace

TidiedOsm tidiedOsmXml(const QString& path, const Progress& progress) {
    const Faults faults = faultsOf(path, progress.part(0, 0.25));
    if (!faults.isUntidy) {
        return {};
    }
    auto copy = std::make_unique<QTemporaryFile>();
    const bool isOpen = copy->open();
    QXmlStreamWriter writer(copy.get());
    writer.writeStartDocument();
    writer.writeStartElement("osm");
    double done = 0.25;
    for (const char* kind : kKinds) {
        // Overpass repeats an element without its tags, so the first counts.
        std::unordered_set<qint64> written;
        Elements elements(path, progress.part(done, done + 0.25));
        while (isOpen && elements.next()) {
            const bool isKept = elements.is(kind) && !elements.isDeleted() && written.insert(elements.id()).second;
            isKept ? elements.copyTo(writer, faults.missingCourtyards) : elements.skip();
        }
        done += 0.25;
    }
    writer.writeEndDocument();
    if (!isOpen || writer.hasError() || !copy->flush()) {
        refuse(i18n("The OpenStreetMap file %1 needs sorting, but no temporary copy can be written: %2", path,
                    copy->errorString()));
    }
    copy->close();
    return {std::move(copy), faults.filledIn};
}

std::vector<Box> boundsInOsmXml(const QString& path) {
    std::vector<Box> found;
    for (Elements head(path, {}); head.next() && !head.is("node") && !head.is("way"); head.skip()) {
        if (head.is("bounds")) {
            found.push_back(
                {{head.number("minlon"), head.number("minlat")}, {head.number("maxlon"), head.number("maxlat")}});
        }
    }
    return found;
}

} // namespace clearway
