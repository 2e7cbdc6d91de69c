#include "ui/runs/problem_list.h"

#include "plugin/base/text.h"
#include "plugin/present/plain_words.h"
#include "ui/form/study_plans.h"
#include "ui/runs/forecast.h"
#include "ui/widgets.h"

#include <qgsmapcanvas.h>
#include <qgsproject.h>
#include <qgsvectorlayer.h>

#include <QListWidget>

namespace clearway {
namespace {

using Level = Qgis::MessageLevel;

constexpr int kPause_ms = 600;
constexpr int kLinesShown = 8;
constexpr std::size_t kMostListed = 100;
constexpr double kCloseUpScale = 1500;

Level levelOf(const QString& severity) {
    return severity == "error" ? Level::Critical : severity == "warning" ? Level::Warning : Level::Info;
}

} // namespace

ProblemList::ProblemList(const StudyForm& form, QgsMapCanvas& canvas)
    : form_(form), canvas_(canvas), sign_(new QLabel), heading_(makeLabel("problemCount")),
      forecast_(makeLabel("forecast")), searchForecast_(makeLabel("searchForecast")), list_(new QListWidget) {
    list_->setObjectName("problems");
    list_->setWordWrap(true);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setResizeMode(QListView::Adjust);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setAlternatingRowColors(true);

    list_->hide();
    forecast_->hide();
    sign_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    withColumn(this, {forecast_, makeRow({sign_, heading_}), list_}, 0);

    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &ProblemList::check);
    connect(list_, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* item) { visit(problems_.at(static_cast<std::size_t>(list_->row(item)))); });
    connect(QgsProject::instance(), &QgsProject::aboutToBeCleared, this, [this] {
        run_.reset();
        outdate();
    });
    outdate();
}

void ProblemList::outdate() {
    isOutdated_ = true;
    heading_->setText(i18n("Checking the inputs…"));
    sign_->setPixmap(QgsApplication::getThemeIcon("/mActionRefresh.svg").pixmap(fontMetrics().height()));
    list_->setEnabled(false);
    if (run_) {
        run_->cancel();
    }
    pause_.start(kPause_ms);
}

void ProblemList::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    pause_.start(kPause_ms);
}

void ProblemList::check() {
    if (!isOutdated_ || !isVisible() || run_) {
        return;
    }
    isOutdated_ = false;
    try {
        run_ = std::make_unique<BackgroundRun>(checkPlan(form_), std::bind_front(&ProblemList::end, this));
    } catch (const InputError& missing) {
        list_->hide();
        forecast_->hide();
        searchForecast_->clear();
        heading_->setText(QString::fromUtf8(missing.what()));
        sign_->setPixmap(iconOf(Level::Info).pixmap(fontMetrics().height()));
    }
}

void ProblemList::end(const BackgroundRun::Ending& ending) {
    run_.release()->deleteLater(); // it is the caller
    if (isOutdated_) {
        pause_.start(kPause_ms);
        return;
    }
    const QVariantMap checked = ending.results.empty() ? QVariantMap() : ending.results.front();
    forecast_->setText((crowdInWords(checked) + ' ' + timeInWords(checked, form_)).trimmed());
    forecast_->setVisible(!forecast_->text().isEmpty());
    searchForecast_->setText(searchTimeInWords(checked, form_));
    problems_.clear();
    QHash<QString, std::size_t> kinds;
    QSet<QString> seen;
    for (const QVariantMap& results : ending.results) {
        read(results["OUTPUT"].toString(), kinds, seen);
        QFile::remove(results["OUTPUT"].toString());
    }
    if (ending.results.empty()) {
        problems_.push_back(
            {Level::Critical, ending.error.isEmpty() ? i18n("The check was cancelled.") : ending.error});
    }
    std::ranges::stable_sort(problems_, std::greater(), &Problem::level);
    list();
}

void ProblemList::read(const QString& path, QHash<QString, std::size_t>& kinds, QSet<QString>& seen) {
    static const QRegularExpression kParticulars(R"(\d+|"[^"]*")");
    // The panel shows no parameter's name.
    static const QRegularExpression kLabel(R"(^[A-Z_]+ \((.+)\)$)");
    const QgsVectorLayer layer(path, {}, "ogr", QgsVectorLayer::LayerOptions(false));
    const QStringList names = namesOfLayers();
    QgsFeatureIterator rows = layer.getFeatures();
    for (QgsFeature row; rows.nextFeature(row);) {
        const QString source = row.attribute("layer").toString().replace(kLabel, "\\1");
        const QString message = row.attribute("message").toString();
        const QString fid =
            QgsVariantUtils::isNull(row.attribute("src_fid")) ? "" : row.attribute("src_fid").toString();
        const QString subject = fid.isEmpty() ? source : i18n("%1, feature %2", source, fid);
        const QString said = withLabels(message, names);
        const QString text = subject.isEmpty() ? said : i18n("%1: %2", subject, said);
        // Each layout is checked with the same city, and a survey will fill in the heights.
        if (seen.contains(text) || (measuresHeights(form_) && message.contains("HEIGHT_FIELD"))) {
            continue;
        }
        seen.insert(text);
        const QString kind = source + QString(message).remove(kParticulars);
        if (!kinds.contains(kind)) {
            kinds[kind] = problems_.size();
            problems_.push_back({levelOf(row.attribute("severity").toString()), text});
        }
        Problem& problem = problems_[kinds[kind]];
        ++problem.count;
        if (row.hasGeometry() && !row.geometry().isEmpty()) {
            problem.places.append({row.geometry().asPoint(), layer.crs()});
        }
    }
}

void ProblemList::list() {
    list_->clear();
    QMap<Level, int> counts;
    for (const Problem& problem : problems_) {
        counts[problem.level] += std::max(1, problem.count);
    }
    problems_.resize(std::min(problems_.size(), kMostListed));
    for (const Problem& problem : problems_) {
        auto* item = new QListWidgetItem(
            iconOf(problem.level),
            problem.count > 1 ? i18n("%1 (%2 more like it)", problem.text, problem.count - 1) : problem.text, list_);
        item->setToolTip(problem.places.isEmpty() ? QString() : i18n("Each click shows the next place on the map."));
    }
    const Level worst = counts[Level::Critical] > 0  ? Level::Critical
                        : counts[Level::Warning] > 0 ? Level::Warning
                                                     : Level::Success;
    const QString tally = i18n("Errors: %1. Warnings: %2. Notes: %3.", counts[Level::Critical], counts[Level::Warning],
                               counts[Level::Info]);
    heading_->setText(problems_.empty()          ? i18n("Ready to run. The inputs have no problem.")
                      : worst == Level::Critical ? i18n("Not ready to run. %1", tally)
                                                 : i18n("Ready to run. %1", tally));
    sign_->setPixmap(iconOf(worst).pixmap(fontMetrics().height()));
    list_->setFixedHeight((problems_.size() > 1 ? kLinesShown : kLinesShown / 2) * fontMetrics().lineSpacing());
    list_->setEnabled(true);
    list_->setVisible(!problems_.empty());
}

void ProblemList::visit(Problem& problem) {
    if (problem.places.isEmpty()) {
        return;
    }
    const QgsReferencedPointXY& place = problem.places[problem.visits++ % problem.places.size()];
    try {
        canvas_.setCenter(
            QgsCoordinateTransform(place.crs(), canvas_.mapSettings().destinationCrs(), QgsProject::instance())
                .transform(place));
    } catch (const QgsCsException&) {
        return; // it has no place on this map
    }
    canvas_.zoomScale(std::min(canvas_.scale(), kCloseUpScale));
    canvas_.flashGeometries({QgsGeometry::fromPointXY(place)}, place.crs());
}

} // namespace clearway
