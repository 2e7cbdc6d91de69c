#pragma once

#include "plugin/present/result.h"

/// The tables of access hold two measures and their gains. A view draws one of the four, so that each map can be read.
namespace clearway {

struct AccessView {
    /// The table without its layout's number: `access`, `access_chance` or `street_access`.
    QString table;
    /// Empty for plain footprints and streets, on which a search for a quicker walk is drawn.
    QString measure;
    bool isGain = false;

    [[nodiscard]] bool isOfStreets() const { return table == "street_access"; }
    /// Its name among a result's layers, as `wheel_access_chance_change`.
    [[nodiscard]] QString kind() const;
    /// What a view by building and one by street have in common: the measure, or `engine_pct_change` for its gain.
    [[nodiscard]] QString subject() const { return isGain ? measure + "_change" : measure; }
    [[nodiscard]] QString subjectTitle(const Result& result) const;
    [[nodiscard]] QString title(const Result& result) const;
    /// As QML.
    [[nodiscard]] QString style() const;
};

bool isAccessTable(const QString& table);

/// Those that have something to show for a layout. The headline's come first, and a gain before its measure.
std::vector<AccessView> accessViewsOf(const Result& result, const LayoutResult& layout, const QString& table);

/// The table of access by building: of one earthquake, or of many.
QString buildingAccessOf(const Result& result);

} // namespace clearway
