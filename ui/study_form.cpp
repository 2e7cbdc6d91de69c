#include "ui/study_form.h"

#include "plugin/layers/vector_input.h"
#include "plugin/processing/output.h"
#include "plugin/text.h"
#include "ui/layer_picker.h"

#include <qgsapplication.h>
#include <qgscollapsiblegroupbox.h>
#include <qgsdoublespinbox.h>
#include <qgsfieldcombobox.h>
#include <qgsfilewidget.h>
#include <qgsfilterlineedit.h>
#include <qgsprocessingalgorithm.h>
#include <qgsprocessingregistry.h>
#include <qgsproject.h>
#include <qgsvectorlayer.h>

#include <QCheckBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

namespace clearway {
namespace {

using Kind = Qgis::LayerFilter;

constexpr const char* kSimulate = "clearway:simulate";
/// So that the fields of all sections line up. In widths of an x.
constexpr int kLabelWidth = 14;

} // namespace

StudyForm::StudyForm() : algorithm_(QgsApplication::processingRegistry()->createAlgorithmById(kSimulate)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    addSite();
    addEarthquake();
    addPeople();
    addResult();
    column->addStretch();
}

StudyForm::~StudyForm() = default;

void StudyForm::addSite() {
    QFormLayout* section = addSection("Site", i18n("Site"));
    addPicker(section, "BUILDINGS", i18n("Buildings"), new LayerPicker(Kind::PolygonLayer, "building|footprint|bldg"));
    addField(section, "HEIGHT_FIELD", i18n("Height field"));
    addPointCloud(section);
    addPicker(section, "STREETS", i18n("Streets"),
              new LayerPicker(Kind::LineLayer | Kind::PolygonLayer, "^(?!.*parking).*(street|road|carriageway)"));
    addPicker(section, "CARS", i18n("Parked cars"),
              new LayerPicker(Kind::PolygonLayer, "parking|parked|(^|[^a-z])cars?($|[^a-z])"));
    addPicker(section, "OBSTACLES", i18n("Obstacles"),
              new LayerPicker(Kind::LineLayer | Kind::PolygonLayer, "obstacle|water|fence|wall"));
    addPicker(section, "AREA", i18n("Study area"), new LayerPicker(Kind::PolygonLayer, "^(study.?)?area$"));
}

void StudyForm::addEarthquake() {
    QFormLayout* section = addSection("Earthquake", i18n("Earthquake"));
    const QWidget* shaking = addNumber(section, "PGA", i18n("Shaking (PGA)"), i18n(" g"));
    const QWidget* damage = addField(section, "DAMAGE_FIELD", i18n("Damage field"));
    selectedFall_ = new QCheckBox(i18n("The selected buildings fall instead"));
    selectedFall_->setObjectName("SELECTED_FALL");
    selectedFall_->setToolTip(
        i18n("Select buildings on the map. They collapse, and no damage is drawn for the others."));
    section->addRow(selectedFall_);
    for (const QWidget* replaced : {shaking, damage}) {
        connect(selectedFall_, &QCheckBox::toggled, replaced, &QWidget::setDisabled);
    }
}

void StudyForm::addPeople() {
    QFormLayout* section = addSection("People", i18n("People"));
    addPicker(section, "ASSEMBLY", i18n("Assembly sites"),
              new LayerPicker(Kind::PointLayer | Kind::PolygonLayer | Kind::NoGeometry,
                              "assembly|muster|refuge|shelter|open.?space|^sites$"));
    QWidget* people = addNumber(section, "PEOPLE", i18n("People"));
    const LayerPicker* origins = addPicker(section, "ORIGINS", i18n("Or origins"),
                                           new LayerPicker(Kind::PointLayer | Kind::NoGeometry, "origin"));
    const auto follow = [people](const QgsMapLayer* layer) { people->setEnabled(layer == nullptr); };
    connect(origins, &LayerPicker::layerChanged, people, follow);
    follow(origins->currentLayer());
    addChoice(section, "PROFILE", i18n("Walking"));
}

void StudyForm::addResult() {
    QFormLayout* section = addSection("Run", i18n("Run"));
    addNumber(section, "SEED", i18n("Seed"));
    addNumber(section, "DURATION", i18n("Duration"), i18n(" s"));

    auto* alphas = new QgsFilterLineEdit;
    alphas->setClearMode(QgsFilterLineEdit::ClearToDefault);
    alphas->setDefaultValue(algorithm_->parameterDefinition("ALPHAS")->defaultValue().toString());
    alphas->setText(alphas->defaultValue());
    addRow(section, "ALPHAS", i18n("Alphas (m)"), alphas);
    readers_["ALPHAS"] = [alphas] { return alphas->text(); };

    auto* file = new QgsFileWidget;
    file->setStorageMode(QgsFileWidget::SaveFile);
    file->setFilter(i18n("GeoPackage (*.gpkg)"));
    file->lineEdit()->setPlaceholderText(i18n("Temporary file"));
    addRow(section, "OUTPUT", i18n("Save to"), file);
    readers_["OUTPUT"] = [file] {
        return file->filePath().isEmpty() ? QgsProcessing::TEMPORARY_OUTPUT : file->filePath();
    };
}

QFormLayout* StudyForm::addSection(const QString& name, const QString& title) {
    auto* box = new QgsCollapsibleGroupBox(title);
    box->setObjectName("clearway" + name);
    layout()->addWidget(box);
    auto* section = new QFormLayout(box);
    section->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    section->setVerticalSpacing(section->verticalSpacing() / 2);
    return section;
}

void StudyForm::addRow(QFormLayout* section, const QString& name, const QString& label, QWidget* widget) {
    auto* caption = new QLabel(label);
    caption->setMinimumWidth(kLabelWidth * fontMetrics().horizontalAdvance('x'));
    caption->setBuddy(widget);
    if (const QgsProcessingParameterDefinition* declared = algorithm_->parameterDefinition(name)) {
        widget->setObjectName(name);
        widget->setToolTip(QString("<b>%1</b><p>%2</p>")
                               .arg(declared->description().toHtmlEscaped(), declared->help().toHtmlEscaped()));
    }
    caption->setToolTip(widget->toolTip());
    section->addRow(caption, widget);
}

LayerPicker* StudyForm::addPicker(QFormLayout* section, const QString& name, const QString& label,
                                  LayerPicker* picker) {
    addRow(section, name, label, picker);
    readers_[name] = [picker] { return picker->source(); };
    pickers_[name] = picker;
    return picker;
}

QWidget* StudyForm::addField(QFormLayout* section, const QString& name, const QString& label) {
    auto* fields = new QgsFieldComboBox;
    const QString standard = algorithm_->parameterDefinition(name)->defaultValue().toString();
    const auto follow = [fields, standard](QgsMapLayer* layer) {
        fields->setLayer(layer);
        const QgsFields offered = fields->fields();
        const int index = offered.lookupField(standard);
        const int found = index >= 0 ? index : offered.lookupField(standard.section('_', 0, 0));
        // A run uses the default field wherever there is one, so there is then no choice of none.
        fields->setAllowEmptyFieldName(index < 0);
        fields->setField(found >= 0 ? offered.at(found).name() : QString());
    };
    connect(pickers_.at("BUILDINGS"), &LayerPicker::layerChanged, fields, follow);
    follow(pickers_.at("BUILDINGS")->currentLayer());
    addRow(section, name, label, fields);
    readers_[name] = [fields] { return fields->currentField(); };
    return fields;
}

QWidget* StudyForm::addNumber(QFormLayout* section, const QString& name, const QString& label, const QString& unit) {
    const auto& declared = dynamic_cast<const QgsProcessingParameterNumber&>(*algorithm_->parameterDefinition(name));
    const double standard = declared.defaultValue().toDouble();
    const bool isFine = standard != std::floor(standard);
    auto* box = new QgsDoubleSpinBox;
    box->setDecimals(isFine ? 2 : 0);
    box->setRange(declared.minimum(), declared.maximum());
    box->setSingleStep(isFine ? 0.05 : standard > 100 ? 100 : 1);
    box->setSuffix(unit);
    box->setValue(standard);
    box->setClearValue(standard);
    addRow(section, name, label, box);
    readers_[name] = [box, isFine] { return isFine ? QVariant(box->value()) : QVariant(qRound(box->value())); };
    return box;
}

void StudyForm::addChoice(QFormLayout* section, const QString& name, const QString& label) {
    auto* box = new QComboBox;
    box->addItems(dynamic_cast<const QgsProcessingParameterEnum&>(*algorithm_->parameterDefinition(name)).options());
    addRow(section, name, label, box);
    readers_[name] = [box] { return box->currentText(); };
}

void StudyForm::addPointCloud(QFormLayout* section) {
    pointCloud_ = new LayerPicker(Kind::PointCloudLayer, ".");
    pointCloud_->setObjectName("POINT_CLOUD");
    auto* browse = new QToolButton;
    browse->setObjectName("browsePointCloud");
    browse->setText("…");
    connect(browse, &QToolButton::clicked, this, [this] {
        const QString path = QFileDialog::getOpenFileName(this, i18n("Point Cloud"), QgsProject::instance()->homePath(),
                                                          i18n("Point clouds (*.las *.laz *.LAS *.LAZ)"));
        if (!path.isEmpty()) {
            pointCloud_->chooseFile(path);
        }
    });
    auto* row = new QWidget;
    row->setToolTip(
        i18n("LiDAR from which the heights are measured first. The height field serves where it has none."));
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins(0, 0, 0, 0);
    line->addWidget(pointCloud_, 1);
    line->addWidget(browse);
    addRow(section, "POINT_CLOUD", i18n("Point cloud"), row);
}

QVariantMap StudyForm::parameters() const {
    QVariantMap values;
    for (const auto& [name, read] : readers_) {
        if (const QVariant value = read(); !value.toString().isEmpty()) {
            values[name] = value;
        }
    }
    return values;
}

std::vector<BackgroundRun::Step> StudyForm::steps(QgsProcessingContext& context) const {
    QVariantMap values = parameters();
    auto* buildings = qobject_cast<QgsVectorLayer*>(pickers_.at("BUILDINGS")->currentLayer());
    if (buildings == nullptr && !values.contains("AREA")) {
        refuse(i18n("Choose the layer of buildings, under Site."));
    }
    if (!values.contains("ASSEMBLY")) {
        refuse(i18n("Choose the layer of assembly sites, under People."));
    }
    if (selectedFall_->isChecked()) {
        if (buildings == nullptr || buildings->selectedFeatureCount() == 0) {
            refuse(i18n(
                "No building is selected. Select those that fall on the map, or untick the box under Earthquake."));
        }
        // A copy, because the selection may change while the heights are measured.
        QgsVectorLayer* fallen =
            buildings->materialize(QgsFeatureRequest(buildings->selectedFeatureIds()).setNoAttributes());
        values["FALLEN"] = context.temporaryLayerStore()->addMapLayer(fallen)->id();
    }
    if (buildings == nullptr || pointCloud_->source().isEmpty()) {
        return {{kSimulate, values}};
    }
    // `simulate` will not see the footprints' own file, and so cannot guard it.
    if (values["OUTPUT"] != QgsProcessing::TEMPORARY_OUTPUT) {
        std::ignore = Output(values["OUTPUT"].toString(), {"gpkg"}, inputFiles(), context.project());
    }
    const QVariantMap heights{{"BUILDINGS", values["BUILDINGS"]},
                              {"POINT_CLOUD", QStringList{pointCloud_->source()}},
                              {"HEIGHT_FIELD", values.take("HEIGHT_FIELD")},
                              {"OUTPUT", QgsProcessing::TEMPORARY_OUTPUT}};
    return {{"clearway:heights", heights, {}, 0.2}, {kSimulate, values, "BUILDINGS", 0.8}};
}

QString StudyForm::title() const {
    const QgsMapLayer* cars = pickers_.at("CARS")->currentLayer();
    return i18n("Clearway: %1, seed %2", cars != nullptr ? cars->name() : i18n("no cars"),
                readers_.at("SEED")().toString());
}

QStringList StudyForm::inputFiles() const {
    QStringList files;
    for (const auto& [name, picker] : pickers_) {
        if (picker->currentLayer() != nullptr) {
            files.append(fileOf(*picker->currentLayer()));
        }
    }
    return files;
}

} // namespace clearway
