#include "plugin/store/layout_study.h"

#include "core/base/ranges.h"
#include "plugin/read/package_reader.h"
#include "plugin/schema/comparison_layers.h"
#include "plugin/schema/limits.h"
#include "plugin/schema/run_parameters.h"
#include "plugin/store/archive.h"
#include "plugin/write/layer_writer.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace clearway {
namespace {

/// Replicates are kept one at a time, so the threads of a study would queue for a slower one.
constexpr int kQuickestCompression = 1;

/// A code stays the same from one release of PROJ to the next, and a definition may not.
QString codeOf(const MapFrame& frame) {
    return frame.crs().authid().startsWith("EPSG:") ? frame.crs().authid() : "WKT:" + textOf(frame.crsWkt());
}

QString originOf(const MapFrame& frame) {
    return QString("%1 %2").arg(frame.origin().x, 0, 'f').arg(frame.origin().y, 0, 'f');
}

void checkVersions(const RunInfo& info) {
    for (const auto& [key, own] : {std::pair{"format_version", kFormatVersion}, {"model_version", kModelVersion}}) {
        if (const int version = info.value(key).toInt(); version < 1 || version > own) {
            refuse(i18n("Its %1 is %2, and this Clearway's is %3. Use the version that wrote it, or run it again.", key,
                        info.value(key), own));
        }
    }
}

/// All that a verdict needs of the plan of an earlier model, from the parameters and the layouts that its result lists.
StudyPlan planOfEarlierModel(const RunInfo& info, const PackageReader& reader) {
    ComparisonSettings settings;
    Parameters table;
    addComparison(table, settings);
    for (const Parameter& row : table.rows) {
        if (const QString given = info.value(row.name()); row.assign && !given.isEmpty()) {
            row.assign(given);
        }
    }
    settings.plan.settings.threads = 0;
    for (const Cells& row : reader.rows("layouts")) {
        const Stall stall{.chance = row["exact_cars"].toBool() ? 1 : 0.5};
        settings.plan.designs.push_back({row["layout"].toString().toStdString(),
                                         {std::min<std::size_t>(row["bays"].toUInt(), kMostFeatures), stall}});
    }
    return settings.plan;
}

QByteArray bytesIn(const RunInfo& data, const char* key) {
    return unpacked(QByteArray::fromBase64(data.value(key).toLatin1()));
}

MapFrame frameIn(const RunInfo& data) {
    const Vec2 centre{data.value("origin").section(' ', 0, 0).toDouble(),
                      data.value("origin").section(' ', 1).toDouble()};
    MapFrame frame(QgsCoordinateReferenceSystem(data.value("crs")), rectangleOf(boxAround(centre, 1)), {});
    if (!frame.crs().isValid() || frame.origin() != centre) {
        refuse(i18n("Its table study_data is damaged. Run it again."));
    }
    return frame;
}

QString digestOf(const StudyPlan& plan, const MapFrame& frame) {
    QCryptographicHash sum(QCryptographicHash::Sha256);
    sum.addData(bytesOf(plan));
    sum.addData(QStringList{textOf(kModelVersion), codeOf(frame), originOf(frame)}.join(' ').toUtf8());
    return QString::fromLatin1(sum.result().toHex());
}

/// The table but for its runs, which are most of it. They go to `runs`, if that is given.
RunInfo dataIn(const PackageReader& reader, StoredRuns* runs = nullptr) {
    RunInfo data;
    reader.forEachRow("study_data", [&](const Cells& row) {
        if (const std::optional<RunKey> key = RunKey::of(row["key"].toString()); !key) {
            data.add(row["key"].toString(), row["value"].toString());
        } else if (runs != nullptr) {
            (*runs)[*key] = QByteArray::fromBase64(row["value"].toString().toLatin1());
        }
    });
    return data;
}

bool isWhole(const LayoutStudy& study) {
    const std::size_t layouts = study.plan.designs.size();
    return layouts > 1 && study.record.places.size() == layouts && !study.record.replicates.empty() &&
           study.buildingSources.size() == study.plan.scene.buildings.size() &&
           (!study.earlierResult.isEmpty() || study.record.reaches.size() == layouts) &&
           std::ranges::all_of(study.record.replicates, [layouts](const ReplicateRecord& replicate) {
               return replicate.designs.size() == layouts;
           });
}

} // namespace

QByteArray packed(const QByteArray& bytes) {
    return qCompress(bytes, kQuickestCompression);
}

QByteArray unpacked(const QByteArray& bytes) {
    return bytes.isEmpty() ? bytes : qUncompress(bytes);
}

QString fingerprintOf(const LayoutStudy& study) {
    return study.earlierResult.isEmpty() ? digestOf(study.plan, study.frame) : study.info.value("study.fingerprint");
}

QString basisOf(const LayoutStudy& study) {
    return digestOf(basisOfRuns(study.plan), study.frame);
}

void writeStudyData(GeoPackage& package, const LayoutStudy& study, std::span<const RunMaps> maps) {
    const auto fids =
        transformedTo<QStringList>(study.buildingSources, [](const Subject& it) { return textOf(it.fid.value_or(0)); });
    LayerWriter table({package}, kStudyData);
    table.addAll({{"crs", codeOf(study.frame)},
                  {"origin", originOf(study.frame)},
                  {"src_fids", fids.join(' ')},
                  {"plan", packed(bytesOf(study.plan)).toBase64()},
                  {"record", packed(bytesOf(study.record)).toBase64()}});
    for (const auto& [key, bytes] : study.runs) {
        table.add({key.text(), bytes.toBase64()});
    }
    for (const RunMaps& run : maps) {
        table.add({kMapsKey + textOf(run.suffix), packed(bytesOf(run)).toBase64()});
    }
}

void writeRunPlan(GeoPackage& package, StudyPlan plan, const MapFrame& frame) {
    plan.scene.origins.clear();
    plan.settings.threads = 0;
    LayerWriter({package}, kStudyData)
        .addAll({{"crs", codeOf(frame)}, {"origin", originOf(frame)}, {"plan", packed(bytesOf(plan)).toBase64()}});
}

std::pair<StudyPlan, MapFrame> readPlan(const QString& path) {
    const PackageReader reader(path);
    const RunInfo data = dataIn(reader);
    const RunInfo info(reader.entries("run_info"));
    if (data.value("plan").isEmpty() || info.value("model_version").toInt() != kModelVersion) {
        refuse(i18n("It is no result of simulate, compare or merge with STREETS, or another version of Clearway wrote "
                    "it. Run it again, with STREETS."));
    }
    checkVersions(info);
    StudyPlan plan = planFrom(bytesIn(data, "plan"));
    if (const QString typical = info.value("study.typical_replicate"); !typical.isEmpty()) {
        plan.settings.key.replicate = typical.toULongLong();
    }
    return {std::move(plan), frameIn(data)};
}

LayoutStudy readStudy(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        refuse(i18n("There is no such file."));
    }
    const PackageReader reader(path);
    StoredRuns runs;
    const RunInfo data = dataIn(reader, &runs);
    const RunInfo info(reader.entries("run_info"));
    if (data.value("record").isEmpty() || info.entries().empty()) {
        refuse(i18n("It is not a result of compare or merge, or it has lost its table study_data or run_info."));
    }
    checkVersions(info);
    const bool isEarlier = info.value("model_version").toInt() < kModelVersion;
    const auto bytes = [&data](const char* key) { return bytesIn(data, key); };
    LayoutStudy study{.plan = isEarlier ? planOfEarlierModel(info, reader) : planFrom(bytes("plan")),
                      .record = (info.value("format_version") == "1" ? recordFromFormat1 : recordFrom)(bytes("record")),
                      .frame = frameIn(data),
                      .info = info,
                      .earlierResult = isEarlier ? path : QString(),
                      .runs = std::move(runs)};
    for (const QString& fid : isEarlier ? QStringList() : data.value("src_fids").split(' ', Qt::SkipEmptyParts)) {
        study.buildingSources.push_back({.fid = fid.toLongLong()});
    }
    if (!isWhole(study)) {
        refuse(i18n("Its table study_data is damaged. Run it again."));
    }
    return study;
}

} // namespace clearway
