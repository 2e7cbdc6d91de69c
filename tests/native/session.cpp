// A C++ plugin that runs these tests inside the desktop, and quits. Each test of a session goes on from the last.
#include "tests/native/user.h"

#include <gtest/gtest.h>
#include <qgisplugin.h>
#include <qgsapplication.h>
#include <qgsfilewidget.h>
#include <qgslayertree.h>
#include <qgsmessagebar.h>
#include <qgsmessagebaritem.h>
#include <qgsprocessingalgorithm.h>
#include <qgsprocessingfeedback.h>
#include <qgsprocessingregistry.h>
#include <qgsproject.h>
#include <qgssettings.h>
#include <qgstemporalnavigationobject.h>
#include <qgsvectorlayer.h>

#include <QAction>
#include <QDockWidget>
#include <QMainWindow>
#include <QTabWidget>

#include <iostream>

namespace {

using namespace user;

constexpr int kPeople = 40;
constexpr bool kHas3dView = CLEARWAY_EXPECTS_3D != 0;
constexpr bool kUnpacksLaz = CLEARWAY_EXPECTS_LAZ != 0;

testing::AssertionResult says(const std::string& whole, const std::string& part) {
    return testing::AssertionResult(whole.find(part) != std::string::npos)
           << '"' << whole << "\" lacks \"" << part << '"';
}

QgsProject& project() {
    return *QgsProject::instance();
}

bool hasProvider() {
    return QgsApplication::processingRegistry()->providerById("clearway") != nullptr;
}

QString write(const QString& name, const QByteArray& content) {
    QFile file(QDir().absoluteFilePath(name));
    EXPECT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(content);
    return file.fileName();
}

/// A CSV file of shapes in local metres.
QString shapes(const QString& name, const QByteArray& rows, const QByteArray& fields = {}) {
    return write(name + ".csv", "wkt" + fields + "\n" + rows + "\n");
}

QList<QgsFeature> rows(const QString& path, const QString& table = {}) {
    const QgsVectorLayer layer(table.isEmpty() ? path : path + "|layername=" + table);
    QList<QgsFeature> all;
    QgsFeatureIterator features = layer.getFeatures();
    for (QgsFeature feature; features.nextFeature(feature);) {
        all.append(feature);
    }
    return all;
}

double first(const QVariantMap& results, const char* field, const QString& table = {}) {
    const QVariant value = rows(results["OUTPUT"].toString(), table).value(0).attribute(field);
    EXPECT_FALSE(value.isNull()) << field;
    return value.toDouble();
}

/// Returns the algorithm's results, or else its log as REFUSAL.
QVariantMap attempt(const QString& name, QVariantMap parameters) {
    static int count = 0;
    parameters["OUTPUT"] = QDir().absoluteFilePath(QString("%1_%2.gpkg").arg(name).arg(++count));
    const std::unique_ptr<QgsProcessingAlgorithm> algorithm(
        QgsApplication::processingRegistry()->createAlgorithmById("clearway:" + name));
    if (algorithm == nullptr) {
        throw std::runtime_error("There is no algorithm " + name.toStdString());
    }
    if (algorithm->parameterDefinition("ASSUME_CRS") != nullptr) {
        parameters["ASSUME_CRS"] = "EPSG:32612";
    }
    QgsProcessingContext context;
    QgsProcessingFeedback feedback;
    bool isDone = false;
    const QVariantMap results = algorithm->run(parameters, context, &feedback, &isDone);
    return isDone ? results : QVariantMap{{"REFUSAL", feedback.textLog()}};
}

QVariantMap run(const QString& name, const QVariantMap& parameters) {
    const QVariantMap results = attempt(name, parameters);
    EXPECT_EQ(results["REFUSAL"].toString().toStdString(), "") << name.toStdString();
    return results;
}

/// One person, who walks 50 m east at 1 m/s.
QVariantMap street(QVariantMap more) {
    more.insert({{"AREA", shapes("area", R"x("POLYGON((499990 0,500060 0,500060 40,499990 40,499990 0))")x")},
                 {"ASSEMBLY", shapes("site", R"x("POLYGON((500050 5,500055 5,500055 15,500050 15,500050 5))")x")},
                 {"ORIGINS", shapes("origin", "POINT(500000 10),1", ",speed_ms")}});
    return more;
}

QString car(const QString& name, int north_m) {
    const QString outline = R"x("POLYGON((500020 %1,500022 %1,500022 %2,500020 %2,500020 %1))")x";
    return shapes(name, outline.arg(north_m - 2).arg(north_m + 2).toUtf8());
}

/// Of the topmost group on the map.
QgsVectorLayer& shown(const QString& table) {
    for (const QgsLayerTreeLayer* node : project().layerTreeRoot()->findLayers()) {
        if (node->layer()->source().endsWith("layername=" + table)) {
            return *qobject_cast<QgsVectorLayer*>(node->layer());
        }
    }
    throw std::runtime_error("The project has no " + table.toStdString());
}

QString topGroup() {
    return project().layerTreeRoot()->children().constFirst()->name();
}

TEST(Session, OpensTheSample) {
    click("openSample");
    waitUntil([] { return says(text("problemCount"), "eady to run"); });
    EXPECT_TRUE(says(text("problemCount"), "Ready to run"));
    EXPECT_EQ(widget("simulate/CARS").property("currentText"), "Heavy parking");
    screenshot("1_sample");
}

TEST(Session, Simulates) {
    widget("simulate/CROWD").setProperty("currentText", "A number that I give");
    widget("simulate/PEOPLE").setProperty("value", kPeople);
    auto& pages = widget<QTabWidget>("pages");
    pages.setCurrentIndex(pages.count() - 2);
    screenshot("2_run");
    click("simulate");
    waitForRuns();
    ASSERT_TRUE(says(text("verdict"), "Of 40 people")) << text("outcome");
    EXPECT_EQ(shown("people").featureCount(), kPeople);
    EXPECT_GT(shown("hulls").featureCount(), 0);
    EXPECT_GT(shown("rubble").featureCount(), 0);
    std::cout << text("verdict") << '\n';
    screenshot("3_result");
}

TEST(Session, FollowsAPerson) {
    click("followPerson");
    const QgsFeature path = rows(shown("trajectories").source()).value(0);
    const QgsPointXY place = path.geometry().interpolate(path.geometry().length() / 3).asPoint();
    QgsMapCanvas& canvas = *desktop->mapCanvas();
    const QgsRectangle extent = canvas.extent();
    canvas.setCenter(place);
    canvas.zoomScale(5);
    clickMap(place);
    canvas.setExtent(extent);
    canvas.refresh();
    EXPECT_TRUE(says(text("person"), "Person " + path.attribute("person_id").toString().toStdString() + " "));
    EXPECT_TRUE(widget("timeline").isVisible());
    screenshot("4_person");
}

TEST(Session, PlaysBack) {
    click("play");
    auto* clock = desktop->mainWindow()->findChild<QgsTemporalNavigationObject*>();
    ASSERT_NE(clock, nullptr);
    waitUntil([clock] { return clock->currentFrameNumber() > 1; });
    clock->pause();
    clock->setCurrentFrameNumber(150);
    EXPECT_EQ(topGroup(), "Playback: Heavy parking");
    screenshot("5_playback");
    click("play");
    EXPECT_FALSE(desktop->mapCanvas()->mapSettings().isTemporal());
}

TEST(Session, OpensA3dViewIfBuiltWithOne) {
    click("view3d");
    screenshot("6_3d");
    EXPECT_EQ(desktop->mapCanvases3D().size(), kHas3dView ? 1 : 0) << text("outcome");
    if constexpr (kHas3dView) {
        EXPECT_EQ(topGroup(), "3D: Heavy parking");
        click("view3d");
    } else {
        EXPECT_TRUE(says(text("outcome"), "built against a QGIS that has no 3D view"));
    }
    EXPECT_EQ(topGroup(), "Earthquake: Heavy parking, seed 1");
}

TEST(Session, Compares) {
    widget("compare/REPLICATES").setProperty("value", 2);
    click("compare");
    waitForRuns();
    ASSERT_EQ(topGroup(), "Comparison of 2 layouts, seed 1") << text("outcome");
    const QList<QgsFeature> layouts = rows(shown("verdict").source().section('|', 0, 0), "layouts");
    ASSERT_EQ(layouts.size(), 2);
    const QString sentence = layouts[1].attribute("sentence").toString();
    EXPECT_TRUE(says(text("verdict"), sentence.toStdString()));
    EXPECT_TRUE(says(text("verdict"), "Light parking"));
    std::cout << text("verdict") << '\n';
    screenshot("7_comparison");
}

TEST(Session, WritesTheReport) {
    click("report");
    auto& folder = widget<QgsFileWidget>("report/OUTPUT");
    folder.setFilePath(QDir().absoluteFilePath("report"));
    screenshot("8_report");
    qobject_cast<QDialog*>(folder.window())->accept();
    waitForRuns();
    EXPECT_TRUE(says(text("outcome"), "The report is ready"));
    QFile pdf("report/report.pdf");
    ASSERT_TRUE(pdf.open(QIODevice::ReadOnly));
    EXPECT_TRUE(pdf.readAll().startsWith("%PDF"));
}

TEST(Session, ReopensTheProject) {
    const std::string verdict = text("verdict");
    const QString path = project().fileName();
    ASSERT_TRUE(project().write());
    desktop->newProject();
    waitUntil([] { return says(text("verdict"), "no result yet"); });
    EXPECT_EQ(widget("simulate/PEOPLE").property("value"), 2000);
    desktop->addProject(path);
    screenshot("9_reopened");
    EXPECT_EQ(text("verdict"), verdict);
    EXPECT_EQ(widget("simulate/PEOPLE").property("value"), kPeople);
}

TEST(Session, MeasuresHeightsFromACloudIfBuiltWithLazPerf) {
    const QDir sample(project().homePath());
    const QVariantMap results = attempt(
        "heights", {{"BUILDINGS", sample.filePath("buildings.gpkg")}, {"POINT_CLOUD", sample.filePath("cloud.laz")}});
    const std::string refusal = results["REFUSAL"].toString().toStdString();
    if constexpr (kUnpacksLaz) {
        ASSERT_EQ(refusal, "");
        EXPECT_EQ(rows(results["OUTPUT"].toString()).value(0).attribute("height_src"), "lidar");
        EXPECT_NEAR(first(results, "height_m"), first(results, "made_m"), 0.5);
    } else {
        EXPECT_TRUE(says(refusal, "is compressed, and this Clearway lacks"));
    }
}

TEST(Session, PreparesInputs) {
    const QString house = shapes("house", R"x("POLYGON((500000 0,500010 0,500010 10,500000 10,500000 0))",4,collapse)x",
                                 ",levels,damage");
    EXPECT_EQ(first(run("heights", {{"BUILDINGS", house}}), "height_m"), 12);
    EXPECT_EQ(first(run("collapse", {{"BUILDINGS", house}, {"REPLICATES", 2}}), "fall_pct", "damage_chance"), 100);
    EXPECT_EQ(run("check", street({{"BUILDINGS", house}, {"DAMAGE_FIELD", "levels"}}))["ERRORS"], 1);

    const QString extract = write("town.osm", R"(<osm version="0.6"><node id="1" lat="60" lon="25"/>
        <node id="2" lat="60" lon="25.0004"/><node id="3" lat="60.0002" lon="25"/><way id="1"><nd ref="1"/><nd ref="2"/>
        <nd ref="3"/><nd ref="1"/><tag k="building" v="yes"/><tag k="height" v="17,5 m"/></way></osm>)");
    EXPECT_EQ(first(run("osm", {{"INPUT", extract}}), "height_m", "buildings"), 17.5);

    // Each kerb has room for 19 stalls of 5.2 m.
    const QString line = shapes("line", R"x("LINESTRING(500000 0,500100 0)",12)x", ",width_m");
    const QVariantMap cars = run("parking", {{"STREETS", line}, {"ORIENTATION", "parallel"}, {"OCCUPANCY", 1}});
    EXPECT_EQ(rows(cars["OUTPUT"].toString()).size(), 2 * 19);
}

TEST(Session, MeasuresShapes) {
    const QString corners = shapes("corners", "POINT(500000 0)\nPOINT(500003 0)\nPOINT(500000 4)");
    EXPECT_NEAR(first(run("hulls", {{"INPUT", corners}, {"ALPHAS", "3"}}), "area_m2"), 6, 1e-6);
    const QString bend = shapes("bend", R"x("LINESTRING(500000 0,500030 0,500030 40)")x");
    EXPECT_NEAR(first(run("pathmetrics", {{"INPUT", bend}}), "length_m"), 70, 1e-6);
}

TEST(Session, StudiesAStreet) {
    EXPECT_NEAR(first(run("simulate", street({})), "end_s", "people"), 50, 1);
    EXPECT_EQ(first(run("kerbs", street({{"LAYOUT", car("aside", 35)}, {"REPLICATES", 2}})), "cars_s", "summary"), 0);

    const QVariantList layouts{car("aside", 35), car("across", 10)};
    const auto compare = [&layouts](int from, int count) {
        return run("compare", street({{"LAYOUTS", layouts}, {"FIRST_REPLICATE", from}, {"REPLICATES", count}}));
    };
    const QVariantList parts{compare(0, 2)["OUTPUT"], compare(2, 2)["OUTPUT"]};
    EXPECT_EQ(run("merge", {{"INPUTS", parts}})["SUMMARY"].toString(), compare(0, 4)["SUMMARY"].toString());
}

std::string messages() {
    std::string all;
    for (const QgsMessageBarItem* item : desktop->messageBar()->items()) {
        all += item->text().toStdString();
    }
    return all;
}

TEST(Unchecked, SaysSoAndLoads) {
    EXPECT_TRUE(says(messages(), "older than those that this Clearway was checked in"));
    EXPECT_NE(dock(), nullptr);
    EXPECT_TRUE(hasProvider());
}

TEST(Misfit, SaysWhyAndLoadsNothing) {
    screenshot("misfit");
    const std::string message = messages();
    EXPECT_TRUE(says(message, "built for QGIS 3.38 with"));
    EXPECT_TRUE(says(message, "Build Clearway against this QGIS"));
    EXPECT_EQ(dock(), nullptr);
    EXPECT_FALSE(hasProvider());
}

class Runner final : public QgisPlugin {
public:
    void initGui() override {
        QObject::connect(
            desktop, &QgisInterface::initializationCompleted, desktop, [this] { runAndQuit(); }, Qt::QueuedConnection);
    }

    /// QGIS unloads its plugins in the order of their files' names, so Clearway has gone.
    void unload() override {
        if (dock() != nullptr || hasProvider()) {
            std::cout << "Clearway left its dock or its provider behind.\n";
        } else if (hasPassed_) {
            write("passed", {});
        }
    }

private:
    void runAndQuit() {
        QLocale::setDefault(QLocale("en_US"));
        QgsSettings().setValue("app/askToSaveMemoryLayers", false);
        auto& window = *qobject_cast<QMainWindow*>(desktop->mainWindow());
        window.setGeometry(QApplication::primaryScreen()->geometry());
        window.findChild<QWidget*>("Browser")->hide();
        pause(200);
        window.resizeDocks({window.findChild<QDockWidget*>("Layers")}, {300}, Qt::Horizontal);
        testing::InitGoogleTest();
        hasPassed_ = RUN_ALL_TESTS() == 0 && testing::UnitTest::GetInstance()->successful_test_count() > 0;
        project().setDirty(false);
        desktop->actionExit()->trigger();
    }

    bool hasPassed_ = false;
};

const QString* title() {
    static const QString kTitle = "Clearway's tests";
    return &kTitle;
}

} // namespace

extern "C" {

Q_DECL_EXPORT QgisPlugin* classFactory(QgisInterface* given) {
    desktop = given;
    return new Runner;
}

Q_DECL_EXPORT void unload(QgisPlugin* plugin) {
    delete plugin;
}

Q_DECL_EXPORT int type() {
    return QgisPlugin::UI;
}

Q_DECL_EXPORT const QString* name() {
    return title();
}

Q_DECL_EXPORT const QString* description() {
    return title();
}

Q_DECL_EXPORT const QString* category() {
    return title();
}

Q_DECL_EXPORT const QString* version() {
    return title();
}

} // extern "C"
