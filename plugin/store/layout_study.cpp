#include "plugin/store/layout_study.h"

#include "core/study/archive.h"
#include "plugin/io/key_values.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace clearway {
namespace {

constexpr const char* kDataTable = "study_data";
/// Replicates are kept one at a time, so the threads of a study would queue for a slower one.
constexpr int kQuickestCompression = 1;

/// A code stays the same from one release of PROJ to the next, and a definition may not.
QString codeOf(const MapFrame& frame) {
    return frame.crs().authid().startsWith("EPSG:") ? frame.crs().authid() : "WKT:" + textOf(frame.crsWkt());
}

QString originOf(const MapFrame& frame) {
    return QString("%1 %2").arg(frame.origin().x, 0, 'f').arg(frame.origin().y, 0, 'f');
}

RunInfo::Entries entriesIn(const QString& path, const std::string& table) {
    RunInfo::Entries entries;
    for (const auto& [key, value] : keysAndValues(pathOf(path), table)) {
        entries.emplace_back(textOf(key), textOf(value));
    }
    return entries;
}

QString entryOf(const RunInfo::Entries& entries, const QString& key) {
    const auto entry = std::ranges::find(entries, key, &RunInfo::Entries::value_type::first);
    return entry == entries.end() ? QString() : entry->second;
}

void checkVersions(const RunInfo::Entries& info) {
    for (const auto& [key, own] : {std::pair{"format_version", kFormatVersion}, {"model_version", kModelVersion}}) {
        if (entryOf(info, key) != textOf(own)) {
            refuse(i18n("Its %1 is %2, and this Clearway's is %3. Use the version that wrote it, or run it again.", key,
                        entryOf(info, key), own));
        }
    }
}

bool isWhole(const LayoutStudy& study) {
    const std::size_t layouts = study.plan.layouts.size();
    return layouts > 1 && study.record.places.size() == layouts && !study.record.replicates.empty() &&
           study.buildingSources.size() == study.plan.scene.buildings.size() && study.frame.crs().isValid() &&
           std::ranges::all_of(study.record.replicates,
                               [layouts](const Replicate& replicate) { return replicate.layouts.size() == layouts; });
}

} // namespace

QByteArray packed(const std::string& bytes) {
    return qCompress(QByteArray::fromStdString(bytes), kQuickestCompression);
}

std::string unpacked(const QByteArray& bytes) {
    return bytes.isEmpty() ? std::string() : qUncompress(bytes).toStdString();
}

QString fingerprintOf(const LayoutStudy& study) {
    QCryptographicHash sum(QCryptographicHash::Sha256);
    sum.addData(QByteArray::fromStdString(bytesOf(study.plan)));
    sum.addData(QStringList{textOf(kModelVersion), codeOf(study.frame), originOf(study.frame)}.join(' ').toUtf8());
    return QString::fromLatin1(sum.result().toHex());
}

void writeStudyData(GeoPackage& package, const LayoutStudy& study) {
    QStringList fids;
    for (const Subject& source : study.buildingSources) {
        fids.append(textOf(source.fid.value_or(0)));
    }
    Table table =
        package.addLayer(kDataTable, GeometryType::None, {{"key", FieldType::Text}, {"value", FieldType::Text}});
    table.add({"crs", codeOf(study.frame).toStdString()});
    table.add({"origin", originOf(study.frame).toStdString()});
    table.add({"src_fids", fids.join(' ').toStdString()});
    table.add({"plan", packed(bytesOf(study.plan)).toBase64().toStdString()});
    table.add({"record", packed(bytesOf(study.record)).toBase64().toStdString()});
}

LayoutStudy readStudy(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        refuse(i18n("There is no such file."));
    }
    const RunInfo::Entries data = entriesIn(path, kDataTable);
    const RunInfo::Entries info = entriesIn(path, "run_info");
    if (data.empty() || info.empty()) {
        refuse(i18n("It is not a result of compare or merge, or it has lost its table %1 or run_info.", kDataTable));
    }
    checkVersions(info);
    const auto bytes = [&](const char* key) { return unpacked(QByteArray::fromBase64(entryOf(data, key).toLatin1())); };
    const QString origin = entryOf(data, "origin");
    const Vec2 centre{origin.section(' ', 0, 0).toDouble(), origin.section(' ', 1).toDouble()};
    LayoutStudy study{
        .plan = planFrom(bytes("plan")),
        .record = recordFrom(bytes("record")),
        .frame = {QgsCoordinateReferenceSystem(entryOf(data, "crs")), rectangleOf(boxAround(centre, 1)), {}},
        .info = RunInfo(info)};
    for (const QString& fid : entryOf(data, "src_fids").split(' ', Qt::SkipEmptyParts)) {
        study.buildingSources.push_back({.fid = fid.toLongLong()});
    }
    if (!isWhole(study) || study.frame.origin() != centre) {
        refuse(i18n("Its table %1 is damaged. Run it again.", kDataTable));
    }
    return study;
}

} // namespace clearway
