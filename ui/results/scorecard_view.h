#pragma once

#include "plugin/present/result.h"

#include <QWidget>

class QLabel;

namespace clearway {

/// What a comparison opens on: what to do, why, and the scorecard.
class ScorecardView final : public QWidget {
public:
    ScorecardView();

    void present(const Result& result);

private:
    QLabel* sentence_;
    QLabel* reasons_;
    QLabel* table_;
};

/// So that no line ends between a figure and its unit.
QString withUnitsKept(QString text);

} // namespace clearway
