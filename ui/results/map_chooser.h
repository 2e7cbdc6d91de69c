#pragma once

#include "plugin/present/result.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QPushButton;

namespace clearway {

/// Asks which of a result's layouts the map shows, and what of it. It does not touch the map.
class MapChooser final : public QWidget {
public:
    MapChooser(const std::function<void(int)>& onLayout, const std::function<void(const QString&)>& onSubject);

    /// Lists the layouts. Null for no result.
    void present(const Result* result);
    /// Marks what is on the map. Returns whether that is another layout than was marked.
    bool follow(const Result& result, int layout, const QString& subject);

private:
    QWidget* layoutBox_;
    QButtonGroup* layouts_;
    QComboBox* subjects_;
    QPushButton* hulls_;
};

/// The access that the featured design changes, since a change in the walk is mostly too faint to see. Failing that,
/// the access itself, unless the walk is what differs.
QString openingSubjectOf(const Result& result);

} // namespace clearway
