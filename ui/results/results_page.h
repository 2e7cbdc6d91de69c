#pragma once

#include "ui/desk.h"
#include "ui/results/stage.h"

class QgsLayerTreeGroup;

namespace clearway {

class ApproachView;
class ChangesView;
class MapChooser;
class PersonView;
class ScorecardView;
class VerdictView;

/// The answer of any result in the layer tree, with the ways to look into it and to hand it on.
class ResultsPage final : public QWidget {
public:
    explicit ResultsPage(const Desk& desk);

    /// Loads a result into the project, and shows it. Throws InputError for a file that is none.
    void load(const QString& path, const QString& title);

    /// A result covers the inputs, so the map shows either the chosen one or the highlighted layout.
    void setOnMap(bool isOnMap);

private:
    QWidget* makeChooser();
    QWidget* makeTools();
    QWidget* makeExportButtons();

    /// Follows the layer tree.
    void refresh();
    /// Selects a result, and puts it on the map.
    void turnTo(QgsLayerTreeGroup* group);
    void select(QgsLayerTreeGroup* group);
    /// The Layers panel may have put another layout or subject on the map.
    void followTree();
    void turnToSubject(const QString& subject);
    /// Shows the tools that have something to work on.
    void offerTools();
    void switchTo(int layout);
    void toggle(Staged scene);
    /// Of the person and of the vehicle, which belong to one layout of one result.
    void forgetWays();
    /// Throws InputError where there is no result.
    [[nodiscard]] ShownRun shownRun() const;

    Desk desk_;
    QComboBox* chooser_ = new QComboBox;
    /// In the chooser's order.
    QList<QPointer<QgsLayerTreeGroup>> groups_;
    QPointer<QgsLayerTreeGroup> group_;
    /// Null for a file that cannot be read.
    std::shared_ptr<const Result> result_;
    QLabel* answer_ = makeLabel("verdict");
    /// The answer opens the page, unless a scorecard does.
    QWidget* opening_ = nullptr;
    QWidget* inFull_ = nullptr;
    QWidget* details_ = new QWidget;
    MapChooser* map_;
    QPushButton* trace_ = nullptr;
    QPushButton* follow_ = nullptr;
    QPushButton* play_ = nullptr;
    QPushButton* solids_ = nullptr;
    PersonView* person_;
    ApproachView* approach_;
    ChangesView* changes_;
    ScorecardView* scorecard_;
    VerdictView* verdict_;
    QgsScrollArea* scroll_ = nullptr;
    QPushButton* exportHulls_ = nullptr;
    QWidget* exportButtons_ = nullptr;
    QTimer refresher_;
};

} // namespace clearway
