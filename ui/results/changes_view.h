#pragma once

#include "plugin/present/result.h"
#include "ui/desk.h"

class QListWidget;

namespace clearway {

class Chart;

/// What a search for bays proposes: its changes, each of which leads to its place, and the curve of their gain.
class ChangesView final : public QWidget {
public:
    explicit ChangesView(const Desk& desk);

    /// Hides itself for any other kind of result.
    void present(std::shared_ptr<const Result> result);

private:
    void visit(int row) const;
    /// Adds the layout of the step whose dot is at that place of the chart.
    void takeStepAt(QPointF place) const;

    Desk desk_;
    std::shared_ptr<const Result> result_;
    QPushButton* use_;
    QListWidget* list_;
    QWidget* listBox_;
    Chart* curve_;
    QWidget* curveBox_;
    /// As the chart last drew them.
    QPolygonF dots_;
};

/// Copies the proposal of a search to a layout of the dock's own. Throws InputError.
void addProposal(const Desk& desk, const QString& package);

} // namespace clearway
