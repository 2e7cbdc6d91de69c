#include "ui/form/settings.h"

#include "core/base/ranges.h"
#include "plugin/base/text.h"
#include "plugin/processing/algorithm.h"
#include "plugin/read/vector_input.h"
#include "ui/form/percent_box.h"
#include "ui/widgets.h"

#include <qgsfieldcombobox.h>
#include <qgsfilewidget.h>
#include <qgsfilterlineedit.h>
#include <qgsgui.h>
#include <qgsprocessingguiregistry.h>
#include <qgsprocessingregistry.h>
#include <qgsprocessingwidgetwrapper.h>
#include <qgsproject.h>

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QToolButton>

namespace clearway {
namespace {

using Kind = Qgis::LayerFilter;

/// So that the widgets of all forms line up. In widths of an x.
constexpr int kLabelWidth = 15;
constexpr int kLinesOfText = 4;

/// None for a parameter that takes no layer.
Qgis::LayerFilters kindsOf(const QgsProcessingParameterDefinition& definition) {
    using enum Qgis::ProcessingSourceType;
    if (definition.type() == QgsProcessingParameterRasterLayer::typeName()) {
        return Kind::RasterLayer;
    }
    if (const auto* many = dynamic_cast<const QgsProcessingParameterMultipleLayers*>(&definition)) {
        return many->layerType() == PointCloud ? Kind::PointCloudLayer : Qgis::LayerFilters();
    }
    Qgis::LayerFilters kinds;
    if (const auto* source = dynamic_cast<const QgsProcessingParameterFeatureSource*>(&definition)) {
        for (const auto& [type, kind] : {std::pair{VectorPoint, Kind::PointLayer},
                                         {VectorLine, Kind::LineLayer},
                                         {VectorPolygon, Kind::PolygonLayer},
                                         {VectorAnyGeometry, Kind::HasGeometry},
                                         {Vector, Kind::NoGeometry}}) {
            kinds |= source->dataTypes().contains(static_cast<int>(type)) ? kind : Qgis::LayerFilters();
        }
    }
    return kinds;
}

/// Fits Processing's widget to a panel. Its own step is a share of the whole range, which is far too much here.
void tune(QWidget& widget, const QgsProcessingParameterDefinition& definition, const QString& unit) {
    const double standard = definition.defaultValue().toDouble();
    const QString suffix = unit.isEmpty() ? unit : ' ' + unit;
    if (auto* decimal = qobject_cast<QDoubleSpinBox*>(&widget)) {
        decimal->setSuffix(suffix);
        decimal->setSingleStep(standard >= 100 ? 30 : standard >= 2 ? 1 : 0.05);
        decimal->setDecimals(standard >= 100 ? 0 : decimal->decimals());
    } else if (auto* whole = qobject_cast<QSpinBox*>(&widget)) {
        whole->setSuffix(suffix);
        whole->setSingleStep(standard >= 1000 ? 100 : 1);
    } else if (qobject_cast<QPlainTextEdit*>(&widget) != nullptr) {
        widget.setFixedHeight(kLinesOfText * widget.fontMetrics().lineSpacing());
    } else if (auto* choices = qobject_cast<QComboBox*>(&widget)) {
        for (int index = 0; index < choices->count(); ++index) {
            choices->setItemText(index, choices->itemText(index).replace('_', ' '));
        }
    }
}

QWidget* withCloudButton(LayerPicker* picker) {
    auto* browse = new QToolButton;
    browse->setObjectName("browsePointCloud");
    browse->setText("…");
    QObject::connect(browse, &QToolButton::clicked, picker, [picker] {
        const QString path =
            QFileDialog::getOpenFileName(picker, i18n("Point Cloud"), QgsProject::instance()->homePath(),
                                         i18n("Point clouds (*.las *.laz *.LAS *.LAZ)"));
        if (!path.isEmpty()) {
            picker->choose(path);
        }
    });
    return makeRow({picker, browse});
}

bool isPath(const QgsProcessingParameterDefinition& definition, const QString& value) {
    const bool mayBe = definition.isDestination() || kindsOf(definition) != Qgis::LayerFilters();
    return mayBe && (value.contains('/') || value.contains('\\'));
}

} // namespace

Settings::Settings(ChangeListener onChange) : onChange_(std::move(onChange)) {
    context_.setProject(QgsProject::instance());
}

const QgsProcessingAlgorithm& Settings::algorithm(const QString& name) {
    std::unique_ptr<QgsProcessingAlgorithm>& held = algorithms_[name];
    if (!held) {
        held.reset(QgsApplication::processingRegistry()->createAlgorithmById("clearway:" + name));
    }
    if (!held) {
        throw std::logic_error("There is no algorithm " + name.toStdString());
    }
    return *held;
}

QStringList Settings::keysOf(const QString& algorithmName) {
    const auto keyOf = [&](const auto* definition) { return QString(algorithmName + '/' + definition->name()); };
    return transformedTo<QStringList>(algorithm(algorithmName).parameterDefinitions(), keyOf);
}

const Parameter& Settings::rowOf(const QString& key) {
    return *dynamic_cast<const Algorithm&>(algorithm(key.section('/', 0, 0))).rows().find(key.section('/', 1));
}

void Settings::addRow(QFormLayout& form, const QString& key, const Look& look) {
    Setting setting{key, algorithm(key.section('/', 0, 0)).parameterDefinition(key.section('/', 1))};
    const QgsProcessingParameterDefinition& definition = *setting.definition;
    QWidget* row = nullptr;
    if (const Qgis::LayerFilters kinds = kindsOf(definition); kinds != Qgis::LayerFilters()) {
        row = makePicker(setting, kinds, look);
    } else if (definition.type() == QgsProcessingParameterField::typeName()) {
        row = makeField(setting, look);
    } else if (look.unit == "%") {
        row = makePercent(setting);
    } else {
        row = definition.isDestination() ? makeDestination(setting) : makeStandard(setting, look);
    }
    setting.widget->setObjectName(key);
    setting.widget->setToolTip(
        QString("<b>%1</b><p>%2</p><p><tt>%3</tt></p>")
            .arg(definition.description().toHtmlEscaped(), definition.help().toHtmlEscaped(), definition.name()));
    if (qobject_cast<QCheckBox*>(row) != nullptr) {
        form.addRow(row);
    } else {
        auto* caption = new QLabel(look.label.isEmpty() ? definition.description() : look.label);
        caption->setToolTip(setting.widget->toolTip());
        caption->setBuddy(setting.widget);
        caption->setMinimumWidth(kLabelWidth * caption->fontMetrics().horizontalAdvance('x'));
        if (look.label.isEmpty()) {
            form.addRow(caption);
            form.addRow(row);
        } else {
            form.addRow(caption, row);
        }
    }
    settings_.push_back(std::move(setting));
}

QWidget* Settings::makePicker(Setting& setting, Qgis::LayerFilters kinds, const Look& look) {
    // Lines serve as outlines only if they are closed, which no name tells.
    const auto guessed = Qgis::LayerFilters(kinds).setFlag(Kind::LineLayer, kinds.testFlag(Kind::LineLayer) &&
                                                                                !takesOutlines(*setting.definition));
    // The widget outlives this by a moment.
    auto* box = new LayerPicker(kinds, guessed, look.pattern, [self = QPointer(this)](Change change) {
        if (self != nullptr) {
            self->onChange_(change);
        }
    });
    setting.widget = box;
    setting.read = [box] { return box->source(); };
    setting.write = [box](const QVariant& source) {
        source.isValid() ? box->choose(source.toString()) : box->guessAgain();
    };
    return kinds.testFlag(Kind::PointCloudLayer) ? withCloudButton(box) : box;
}

QWidget* Settings::makeField(Setting& setting, const Look& look) {
    const QString layerName =
        dynamic_cast<const QgsProcessingParameterField&>(*setting.definition).parentLayerParameterName();
    const QString own = setting.key.section('/', 0, 0) + '/' + layerName;
    const LayerPicker* layers = picker(has(own) ? own : "simulate/" + layerName);
    auto* box = new QgsFieldComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const auto guess = [box, layers, standard = setting.definition->defaultValue().toString(), pattern = look.pattern] {
        box->setLayer(layers->currentLayer());
        const QStringList names = box->fields().names();
        const int index = box->fields().lookupField(standard);
        const QRegularExpression likely(pattern, QRegularExpression::CaseInsensitiveOption);
        // A run uses the default field wherever there is one, so there is then no choice of none.
        box->setAllowEmptyFieldName(index < 0);
        box->setField(index >= 0 || pattern.isEmpty() ? names.value(index) : names.filter(likely).value(0));
    };
    // The picker also signals when the project's other layers come and go.
    connect(layers, &LayerPicker::layerChanged, box, [box, guess](const QgsMapLayer* layer) {
        if (layer != box->layer()) {
            guess();
        }
    });
    connect(box, qOverload<int>(&QComboBox::activated), this, [this] { onChange_(Change::Chosen); });
    guess();
    setting.widget = box;
    setting.read = [box] { return box->currentField(); };
    setting.write = [box, guess](const QVariant& name) { name.isValid() ? box->setField(name.toString()) : guess(); };
    return box;
}

QWidget* Settings::makeDestination(Setting& setting) {
    const bool isFolder = setting.definition->type() == QgsProcessingParameterFolderDestination::typeName();
    const bool isRaster = setting.definition->type() == QgsProcessingParameterRasterDestination::typeName();
    auto* file = new QgsFileWidget;
    file->setStorageMode(isFolder ? QgsFileWidget::GetDirectory : QgsFileWidget::SaveFile);
    file->setFilter(isRaster ? i18n("GeoTIFF (*.tif *.tiff)") : i18n("GeoPackage (*.gpkg)"));
    if (!setting.definition->flags().testFlag(Qgis::ProcessingParameterFlag::Optional)) {
        file->lineEdit()->setPlaceholderText(isFolder ? i18n("A new folder beside the project")
                                                      : i18n("A new file beside the project"));
    }
    connect(file, &QgsFileWidget::fileChanged, this, [this] { onChange_(Change::Chosen); });
    setting.widget = file;
    setting.read = [file] {
        const QString typed = file->filePath().trimmed();
        return typed.isEmpty() ? typed : QDir(QgsProject::instance()->homePath()).absoluteFilePath(typed);
    };
    setting.write = [file](const QVariant& path) { file->setFilePath(path.toString()); };
    return file;
}

QWidget* Settings::makePercent(Setting& setting) {
    auto* box = new PercentBox;
    connect(box, qOverload<double>(&QDoubleSpinBox::valueChanged), this, [this] { onChange_(Change::Chosen); });
    setting.widget = box;
    setting.read = [box] { return box->value(); };
    setting.write = [box, standard = setting.definition->defaultValue()](const QVariant& share) {
        box->setValue((share.isValid() ? share : standard).toDouble());
    };
    return box;
}

QWidget* Settings::makeStandard(Setting& setting, const Look& look) {
    QgsAbstractProcessingParameterWidgetWrapper* wrapper =
        QgsGui::processingGuiRegistry()->createParameterWidgetWrapper(setting.definition, {});
    wrapper->setParent(this);
    setting.widget = wrapper->createWrappedWidget(context_);
    tune(*setting.widget, *setting.definition, look.unit);
    connect(wrapper, &QgsAbstractProcessingParameterWidgetWrapper::widgetValueHasChanged, this,
            [this] { onChange_(Change::Chosen); });
    setting.read = [wrapper] { return wrapper->parameterValue(); };
    setting.write = [this, wrapper](const QVariant& given) {
        wrapper->setParameterValue(given.isValid() ? given : wrapper->parameterDefinition()->defaultValue(), context_);
    };
    return setting.widget;
}

const Settings::Setting* Settings::find(const QString& key) const {
    const auto found = std::ranges::find(settings_, key, &Setting::key);
    return found == settings_.end() ? nullptr : &*found;
}

QWidget* Settings::widget(const QString& key) const {
    return find(key)->widget;
}

LayerPicker* Settings::picker(const QString& key) const {
    return dynamic_cast<LayerPicker*>(widget(key));
}

QVariant Settings::value(const QString& key) const {
    const QVariant held = has(key) ? find(key)->read() : QVariant();
    return held.userType() == QMetaType::QString && held.toString().isEmpty() ? QVariant() : held;
}

void Settings::set(const QString& key, const QVariant& value) {
    find(key)->write(value);
}

void Settings::wordChoices(const QString& key, const QMap<QString, QString>& words) const {
    auto& choices = dynamic_cast<QComboBox&>(*widget(key));
    for (int index = 0; index < choices.count(); ++index) {
        choices.setItemText(index, words.value(choices.itemData(index).toString(), choices.itemText(index)));
    }
}

QVariantMap Settings::valuesFor(const QString& algorithmName, const QString& shared) const {
    QVariantMap values;
    for (const auto* definition :
         QgsApplication::processingRegistry()->algorithmById("clearway:" + algorithmName)->parameterDefinitions()) {
        const QString own = algorithmName + '/' + definition->name();
        if (const QVariant given = value(has(own) ? own : shared + '/' + definition->name()); given.isValid()) {
            values[definition->name()] = given;
        }
    }
    return values;
}

QStringList Settings::inputFiles() const {
    QStringList files;
    for (const Setting& setting : settings_) {
        if (const LayerPicker* box = picker(setting.key); box != nullptr && box->currentLayer() != nullptr) {
            files.append(fileOf(*box->currentLayer()));
        }
    }
    return files;
}

QVariantMap Settings::saved() {
    QVariantMap values;
    for (const Setting& setting : settings_) {
        const QVariant held = value(setting.key);
        const QString text = held.userType() == qMetaTypeId<QgsCoordinateReferenceSystem>()
                                 ? QgsProcessingParameters::parameterAsCrs(setting.definition, held, context_).toWkt()
                                 : held.toString();
        const LayerPicker* box = picker(setting.key);
        if (text != setting.definition->defaultValue().toString() || (box != nullptr && box->isChosen())) {
            values[setting.key] = isPath(*setting.definition, text) ? QgsProject::instance()->writePath(text) : text;
        }
    }
    return values;
}

void Settings::restore(const QVariantMap& values) {
    for (const Setting& setting : settings_) {
        const QVariant given = values.value(setting.key);
        setting.write(isPath(*setting.definition, given.toString()) ? QgsProject::instance()->readPath(given.toString())
                                                                    : given);
    }
}

} // namespace clearway
