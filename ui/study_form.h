#pragma once

#include "ui/background_run.h"

#include <QWidget>

#include <map>

class QCheckBox;
class QFormLayout;
class QgsProcessingAlgorithm;

namespace clearway {

class LayerPicker;

/// The inputs and settings of a run, in the order of the job. Defaults, limits and help are the algorithm's own.
class StudyForm final : public QWidget {
public:
    StudyForm();
    ~StudyForm() override;

    /// What to run. Throws InputError where something is yet to be chosen. Layers that it makes go into the context.
    [[nodiscard]] std::vector<BackgroundRun::Step> steps(QgsProcessingContext& context) const;
    /// Names the run in the layer tree.
    [[nodiscard]] QString title() const;
    [[nodiscard]] QStringList inputFiles() const;

private:
    /// For `simulate`, with the heights from the field.
    [[nodiscard]] QVariantMap parameters() const;

    void addSite();
    void addEarthquake();
    void addPeople();
    void addResult();

    QFormLayout* addSection(const QString& name, const QString& title);
    /// Names the widget after the parameter, and gives it the parameter's help.
    void addRow(QFormLayout* section, const QString& name, const QString& label, QWidget* widget);
    LayerPicker* addPicker(QFormLayout* section, const QString& name, const QString& label, LayerPicker* picker);
    QWidget* addField(QFormLayout* section, const QString& name, const QString& label);
    QWidget* addNumber(QFormLayout* section, const QString& name, const QString& label, const QString& unit = {});
    void addChoice(QFormLayout* section, const QString& name, const QString& label);
    void addPointCloud(QFormLayout* section);

    std::unique_ptr<const QgsProcessingAlgorithm> algorithm_;
    /// How to read each parameter of `simulate`.
    std::map<QString, std::function<QVariant()>> readers_;
    std::map<QString, LayerPicker*> pickers_;
    LayerPicker* pointCloud_ = nullptr;
    QCheckBox* selectedFall_ = nullptr;
};

} // namespace clearway
