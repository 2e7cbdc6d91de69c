#include "plugin/report/plan_files.h"

#include "plugin/io/dxf_file.h"
#include "plugin/report/plans.h"
#include "plugin/write/layer_writer.h"

#include <QRegularExpression>

namespace clearway {
namespace {

constexpr int kLongestFileName = 40;
constexpr double kLetterHeight_m = 2;

/// From the bottom of a drawing up.
void forEachOfDistrict(const Scene& scene, const std::function<void(const Shape&, const DistrictRow&)>& visit) {
    visit(scene.area, {"area"});
    visit(scene.carriageway, {"carriageway"});
    for (const Obstacle& obstacle : scene.obstacles) {
        visit(obstacle.shape, {"obstacle"});
    }
    for (const Building& building : scene.buildings) {
        visit(building.footprint, {"building"});
    }
    for (const AssemblySite& site : scene.sites) {
        visit(site.shape, {"site", site.name});
    }
}

/// The number keeps two designs apart whose names differ only in what a file's name cannot hold.
QString fileNameOf(std::size_t design, const std::string& name) {
    static const QRegularExpression kUnsafe(R"([^\w-]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QString words = textOf(name).left(kLongestFileName).replace(kUnsafe, " ").simplified();
    return (textOf(design + 1) + ' ' + words).trimmed().replace(' ', '_') + ".dxf";
}

void draw(DxfFile& file, const Scene& scene, const std::vector<PlanPart>& parts) {
    static const std::map<std::string, DxfFile::Layer> kOfDistrict{{"area", {"STUDY_AREA", "#808080"}},
                                                                   {"carriageway", {"KERBS", "#808080"}},
                                                                   {"obstacle", {"WALLS_AND_WATER", "#00FFFF"}},
                                                                   {"building", {"BUILDINGS", "#C0C0C0"}},
                                                                   {"site", {"ASSEMBLY_SITES", "#FF00FF"}}};
    static const std::map<std::string, DxfFile::Layer> kOfDesign{{"bay", {"BAYS", "#0000FF"}},
                                                                 {"new_bay", {"NEW_BAYS", "#007FFF"}},
                                                                 {"given_up", {"BAYS_GIVEN_UP", "#FF0000"}},
                                                                 {"obstacle", {"STREET_FURNITURE", "#00FF00"}},
                                                                 {"pavement", {"NEW_PAVEMENTS", "#FFFF00"}},
                                                                 {"site", {"NEW_SITES", "#FF00FF"}},
                                                                 {"retrofit", {"RETROFITS", "#FF7F00"}}};
    forEachOfDistrict(
        scene, [&file](const Shape& shape, const DistrictRow& row) { file.add(kOfDistrict.at(row.kind), shape); });
    for (const PlanPart& part : parts) {
        file.add(kOfDesign.at(part.element), part.shape);
    }
    const auto lengthOf = [](const Stretch& stretch) { return distance(stretch.axis.from, stretch.axis.to); };
    for (const NamedStreet& street : scene.streets) {
        if (!street.name.empty() && !street.stretches.empty()) {
            file.addText({"STREET_NAMES", "#808080"}, std::ranges::max(street.stretches, {}, lengthOf).axis,
                         street.name, kLetterHeight_m);
        }
    }
}

void writeStreetNames(GeoPackage& package, const Scene& scene, const StreetTable& table) {
    LayerWriter names({package}, kStreetNames);
    for (const NamedStreet& street : scene.streets) {
        const auto row = std::ranges::find(table.rows, textOf(street.name), &StreetTable::Row::name);
        if (!street.name.empty()) {
            names.add(linesOf(street.stretches),
                      {street.name, onlyIf(row != table.rows.end(), static_cast<int>(row - table.rows.begin()) + 1)});
        }
    }
}

} // namespace

void writePlansPackage(const Dossier& dossier, const Plans& plans, const QDir& folder, const Progress& progress) {
    GeoPackage package(pathOf(folder.filePath(kPlansPackage)), plans.crsWkt, plans.origin, progress);
    LayerWriter district({package}, kDistrict);
    forEachOfDistrict(plans.scene, [&district](const Shape& shape, const DistrictRow& row) {
        if (!shape.empty()) {
            district.add(shape, row);
        }
    });
    LayerWriter designs({package}, kPlans);
    for (std::size_t design = 0; design < plans.designs.size(); ++design) {
        for (const PlanPart& part : plans.parts[design]) {
            designs.add(part.shape, {design, plans.designs[design].name, part});
        }
    }
    writeStreetNames(package, plans.scene, dossier.streets);
    if (dossier.section) {
        const Segment& cut = dossier.section->cut;
        LayerWriter({package}, kSectionLine)
            .add(Polyline{cut.from - plans.origin, cut.to - plans.origin},
                 dossier.streets.rows.front().name.toStdString());
    }
    package.close();
}

void writeDrawings(const Plans& plans, const QDir& folder, const Progress& progress) {
    folder.mkpath("drawings");
    for (std::size_t design = 0; design < plans.designs.size(); ++design) {
        progress.throwIfCancelled();
        DxfFile file(pathOf(folder.filePath("drawings/" + fileNameOf(design, plans.designs[design].name))),
                     plans.origin);
        draw(file, plans.scene, plans.parts[design]);
        file.close();
    }
}

} // namespace clearway
