#include "ui/form/study_form.h"

#include "core/analysis/measures.h"
#include "plugin/base/text.h"
#include "plugin/present/plain_words.h"
#include "plugin/present/wording.h"
#include "ui/form/input_kinds.h"
#include "ui/widgets.h"

#include <qgscollapsiblegroupbox.h>
#include <qgsproject.h>
#include <qgsvectorlayer.h>

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QJsonDocument>
#include <QMenu>
#include <QTabWidget>
#include <QToolButton>

namespace clearway {
namespace {

/// Rises when a saved value changes its meaning.
constexpr int kSettingsVersion = 1;
constexpr const char* kScope = "Clearway";
constexpr const char* kLayoutsKey = "compare/LAYOUTS";
constexpr const char* kReportKey = "report";

QFormLayout* makeForm(QWidget* parent) {
    auto* form = new QFormLayout(parent);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

QgsCollapsibleGroupBoxBasic* makeFold(const QString& title, bool isFolded) {
    auto* box = new QgsCollapsibleGroupBoxBasic(title);
    box->setCollapsed(isFolded);
    return box;
}

/// Shows the measures by their titles, and the margin in the chosen one's unit.
void wordMeasures(const Settings& settings, const QString& measureKey, const QString& marginKey) {
    auto& measures = dynamic_cast<QComboBox&>(*settings.widget(measureKey));
    auto& margin = dynamic_cast<QDoubleSpinBox&>(*settings.widget(marginKey));
    for (int index = 0; index < measures.count(); ++index) {
        measures.setItemText(index, measureOf({}, measures.itemData(index).toString()).title);
    }
    measures.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const auto showUnit = [&measures, &margin] {
        margin.setSuffix(' ' + measureOf({}, measures.currentData().toString()).differenceUnit);
    };
    QObject::connect(&measures, qOverload<int>(&QComboBox::currentIndexChanged), &margin, showUnit);
    showUnit();
}

/// Without the crowd, access must decide. A margin that was left at its default follows to access and back.
void tieHeadlineToAccess(Settings& settings) {
    auto* measures = qobject_cast<QComboBox*>(settings.widget("compare/HEADLINE"));
    auto* margin = qobject_cast<QDoubleSpinBox*>(settings.widget("compare/MARGIN"));
    const double ofTheWalk = settings.rowOf("compare/MARGIN").definition->defaultValue().toDouble();
    const auto followWithMargin = [measures, margin, ofTheWalk] {
        const double ofAccess = measureNamed(kEngineShare).margin;
        if (margin->value() == ofTheWalk || margin->value() == ofAccess) {
            margin->setValue(isOfAccess(measures->currentData().toString()) ? ofAccess : ofTheWalk);
        }
    };
    QObject::connect(measures, qOverload<int>(&QComboBox::activated), margin, followWithMargin);
    QObject::connect(qobject_cast<QCheckBox*>(settings.widget("compare/WALK")), &QCheckBox::clicked, &settings,
                     [&settings, measures, followWithMargin](bool walks) {
                         if (!walks && !isOfAccess(measures->currentData().toString())) {
                             const bool hasStreets = settings.value("simulate/STREETS").isValid();
                             settings.set("compare/HEADLINE", hasStreets ? kByVehicle : kByWheelchair);
                             followWithMargin();
                         }
                     });
}

/// The number of people counts only where neither the hour nor a layer of origins decides it.
void tiePeopleToCrowd(const Settings& settings) {
    auto* crowd = qobject_cast<QComboBox*>(settings.widget("simulate/CROWD"));
    const LayerPicker* origins = settings.picker("simulate/ORIGINS");
    QWidget* people = settings.widget("simulate/PEOPLE");
    const auto follow = [crowd, origins, people] {
        people->setEnabled(origins->currentLayer() == nullptr && crowd->currentData().toString() == "count");
    };
    QObject::connect(crowd, qOverload<int>(&QComboBox::currentIndexChanged), people, follow);
    QObject::connect(origins, &LayerPicker::layerChanged, people, follow);
    follow();
}

} // namespace

StudyForm::StudyForm(QTabWidget& tabs, std::function<void()> onChange, std::function<void(const QString&)> warn)
    : onChange_(std::move(onChange)), warn_(std::move(warn)), settings_(std::bind_front(&StudyForm::hear, this)),
      layouts_(new LayoutList([this](Change change) {
          followBaseline(change);
          hear(change);
      })) {
    addPage(tabs, Part::Site, i18n("Site"),
            i18n("The district, and where its people gather. It needs buildings and assembly sites."));
    addPage(tabs, Part::Earthquake, i18n("Earthquake"),
            i18n("Damage is drawn from the shaking and each building's class, unless you say which buildings fall."));
    addPage(tabs, Part::Crowd, i18n("People"),
            i18n("People start at doors and on pavements, unless a layer of origins says where."));
    addPage(tabs, Part::Layouts, i18n("Layouts"),
            i18n("A layout is a layer of parked cars, and may hold parklets, wider pavements, sites and retrofits too. "
                 "Each is compared with the baseline."));
    addRunPage(tabs);
    addLayouts();
    addRows();
    connect(QgsProject::instance(), &QgsProject::readProject, this, &StudyForm::restore);
    connect(QgsProject::instance(), &QgsProject::cleared, this, &StudyForm::restore);
    restore();
}

void StudyForm::addPage(QTabWidget& tabs, Part part, const QString& title, const QString& guidance) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addWidget(makeLabel("guidance", guidance));
    addSection(*column, part);
    column->addStretch();
    tabs.addTab(makeScrolling(page), title);
}

void StudyForm::addSection(QVBoxLayout& column, Part part) {
    QgsCollapsibleGroupBoxBasic* fold = makeFold(i18n("Advanced"), true);
    sections_[part] = {makeForm(nullptr), makeForm(fold)};
    column.addLayout(sections_[part].main);
    column.addWidget(fold);
}

void StudyForm::addRunPage(QTabWidget& tabs) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    for (const auto& [part, title] : {std::pair{Part::Comparison, i18n("Which layout is better?")},
                                      {Part::Simulation, i18n("What happens in one earthquake?")},
                                      {Part::Kerbs, i18n("Which kerbs matter?")},
                                      {Part::Run, i18n("For every run")}}) {
        QgsCollapsibleGroupBoxBasic* fold = makeFold(title, part == Part::Kerbs);
        addSection(*new QVBoxLayout(fold), part);
        column->addWidget(fold);
    }
    column->addStretch();
    tabs.addTab(makeScrolling(page), i18n("Run"));
}

void StudyForm::addLayouts() {
    constexpr int kLinesShown = 12;
    const auto makeTool = [](const ButtonText& about) {
        auto* button = makeButton<QToolButton>(about);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        return button;
    };
    QToolButton* more = makeTool({"addLayout", "/symbologyAdd.svg", i18n("Add"), i18n("Adds a layer of cars.")});
    auto* menu = new QMenu(more);
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (QgsMapLayer* layer : inputLayers(Qgis::LayerFilter::PolygonLayer)) {
            const auto isIts = [&](const char* input) { return layer == this->layer(input); };
            if (!mayBeLayout(*layer) ||
                std::ranges::any_of(std::array{"BUILDINGS", "AREA", "STREETS", "OBSTACLES", "GROUND", "ASSEMBLY"},
                                    isIts)) {
                continue;
            }
            QAction* action = menu->addAction(layer->name().replace('&', "&&"));
            action->setEnabled(!layouts_->ids().contains(layer->id()));
            connect(action, &QAction::triggered, layer, [this, layer] { layouts_->present(*layer); });
        }
    });
    QToolButton* less = makeTool({"removeLayout", "/symbologyRemove.svg", i18n("Remove"),
                                  i18n("Leaves this layout out of the comparison. Its layer stays.")});
    connect(less, &QToolButton::clicked, this, [this] {
        QStringList ids = layouts_->ids();
        ids.removeOne(ids.value(layouts_->currentRow()));
        layouts_->choose(ids);
    });
    QToolButton* first = makeTool(
        {"makeBaseline", "/mActionArrowUp.svg", i18n("Make Baseline"), i18n("Compares the others with this layout.")});
    connect(first, &QToolButton::clicked, this,
            [this] { layouts_->choose(QStringList{layouts_->ids().value(layouts_->currentRow())} + layouts_->ids()); });
    layouts_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    layouts_->setFixedHeight(kLinesShown * layouts_->fontMetrics().lineSpacing());
    add(Part::Layouts, layouts_);
    add(Part::Layouts, makeRow({more, less, first, nullptr}));
}

/// Every parameter of the four algorithms, where its row of the schema puts it. They share those of `simulate`.
void StudyForm::addRows() {
    QStringList keys = settings_.keysOf("simulate");
    for (const QString& key : settings_.keysOf("heights") + settings_.keysOf("compare") + settings_.keysOf("kerbs")) {
        if (key != kLayoutsKey && !keys.contains("simulate/" + key.section('/', 1))) {
            keys.append(key);
        }
    }
    // The folded rows come last, so that a layer comes before its fields.
    const auto rank = [this](const QString& key) {
        return std::pair(settings_.rowOf(key).place == 0, settings_.rowOf(key).place);
    };
    std::stable_sort(keys.begin(), keys.end(), [&](const QString& a, const QString& b) { return rank(a) < rank(b); });
    for (const QString& key : std::as_const(keys)) {
        const Parameter& row = settings_.rowOf(key);
        settings_.addRow(*(row.place > 0 ? sections_[row.part].main : sections_[row.part].advanced), key, row.look);
    }
    std::ranges::for_each(keys, [this](const QString& key) { disableIfReplaced(key); });
    for (const QString& name : QStringList{"CROWD", "ASSIGN", "PROFILE", "DEFAULT_CLASS", "VEHICLE"}) {
        settings_.wordChoices("simulate/" + name, wordsForChoices(name));
    }
    wordMeasures(settings_, "compare/HEADLINE", "compare/MARGIN");
    wordMeasures(settings_, "kerbs/GOAL", "kerbs/MARGIN");
    tieHeadlineToAccess(settings_);
    tiePeopleToCrowd(settings_);
    for (const auto& [name, section] : sections_) {
        if (section.advanced->rowCount() == 0) {
            section.advanced->parentWidget()->hide();
        }
    }
}

void StudyForm::disableIfReplaced(const QString& key) {
    if (const QString by = settings_.rowOf(key).replacement; !by.isEmpty()) {
        const LayerPicker* picker = settings_.picker("simulate/" + by);
        QWidget* widget = settings_.widget(key);
        widget->setEnabled(picker->currentLayer() == nullptr);
        connect(picker, &LayerPicker::layerChanged, widget,
                [widget](const QgsMapLayer* layer) { widget->setEnabled(layer == nullptr); });
    }
}

void StudyForm::add(Part part, QWidget* widget) {
    sections_.at(part).main->addRow(widget);
}

void StudyForm::addFirst(Part part, QWidget* widget) {
    sections_.at(part).main->insertRow(0, widget);
}

QgsVectorLayer* StudyForm::layer(const QString& name) const {
    return qobject_cast<QgsVectorLayer*>(settings_.picker("simulate/" + name)->currentLayer());
}

void StudyForm::choose(const QString& name, const QgsMapLayer* layer) {
    settings_.set("simulate/" + name, layer != nullptr ? layer->id() : QString(""));
}

void StudyForm::keepReportWords(const QVariantMap& words) {
    reportWords_ = words;
    save();
}

void StudyForm::followBaseline(Change change) {
    if (!settings_.has("kerbs/LAYOUT")) {
        return;
    }
    QgsMapLayer* baseline = QgsProject::instance()->mapLayer(layouts_->ids().value(0));
    settings_.picker("kerbs/LAYOUT")->suggest(baseline);
    // A single run whose layer was removed must not move on to the next without a word.
    if (change == Change::Chosen) {
        settings_.picker("simulate/CARS")->suggest(baseline);
    }
}

void StudyForm::hear(Change change) {
    if (change == Change::Chosen) {
        save();
    }
    onChange_();
}

void StudyForm::save() {
    if (!mayWrite_) {
        return;
    }
    QVariantMap values = settings_.saved();
    if (!layouts_->ids().isEmpty()) {
        values[kLayoutsKey] = layouts_->ids();
    }
    if (!reportWords_.isEmpty()) {
        values[kReportKey] = reportWords_;
    }
    QgsProject::instance()->writeEntry(kScope, "version", kSettingsVersion);
    QgsProject::instance()->writeEntry(
        kScope, "settings", QString::fromUtf8(QJsonDocument::fromVariant(values).toJson(QJsonDocument::Compact)));
}

void StudyForm::restore() {
    const QgsProject* project = QgsProject::instance();
    const bool isNewer = project->readNumEntry(kScope, "version") > kSettingsVersion;
    const QString text = isNewer ? QString() : project->readEntry(kScope, "settings");
    QVariantMap values = QJsonDocument::fromJson(text.toUtf8()).toVariant().toMap();
    // Saved settings leave out what is at the algorithm's default, so only a project that has none starts otherwise.
    if (text.isEmpty()) {
        values["simulate/CROWD"] = "day";
    }
    mayWrite_ = false;
    settings_.restore(values);
    reportWords_ = values[kReportKey].toMap();
    values.contains(kLayoutsKey) ? layouts_->choose(values[kLayoutsKey].toStringList()) : layouts_->guessAgain();
    followBaseline(Change::Followed);
    mayWrite_ = !isNewer;
    if (isNewer) {
        warn_(i18n("A newer Clearway saved this project's settings. They are left as they are, and the panel starts "
                   "from its defaults."));
    }
    onChange_();
}

} // namespace clearway
