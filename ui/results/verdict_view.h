#pragma once

#include "plugin/present/result.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace clearway {

class Chart;

/// A result's figures: the differences with their intervals, the arrival curves, every measure, and the limits.
/// It hides what a result has no figures for.
class VerdictView final : public QWidget {
public:
    VerdictView();

    void present(std::shared_ptr<const Result> result);

private:
    void drawDifferences();

    std::shared_ptr<const Result> result_;
    QWidget* differencesBox_;
    QComboBox* measure_;
    Chart* differences_;
    QWidget* arrivalsBox_;
    QWidget* measuresBox_;
    Chart* arrivals_;
    QLabel* bandNote_;
    QLabel* measures_;
    QLabel* notes_;
};

/// The sentences that answer the question. The result's others qualify them.
QStringList answerOf(const Result& result);

/// Some of its sentences, in the panel's words.
QString paragraphsOf(const Result& result, QStringList sentences);

} // namespace clearway
