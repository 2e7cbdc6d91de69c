#pragma once

#include "plugin/base/map_frame.h"
#include "plugin/present/street_section.h"
#include "ui/desk.h"
#include "ui/runs/background_run.h"

#include <qgsfeature.h>

namespace clearway {

class Chart;

/// A cut across a street before any study is run: its walls, pavements and cars, the likely rubble, and the clear
/// width. The rubble comes from the buildings round about, which fall in the background.
class SectionView final : public QWidget {
public:
    /// Through the street's nearest point to `place`, which is in its CRS. `leftSide` names the kerb on its left.
    SectionView(const Desk& desk, const QgsFeature& street, const QgsCoordinateReferenceSystem& crs,
                const QgsPointXY& place, QString leftSide);

    /// The section shows nothing of a layout that lies outside this.
    [[nodiscard]] QgsRectangle surroundings(const QgsCoordinateReferenceSystem& crs) const;
    void showLayout(const QgsFeatureList& elements, const QgsCoordinateReferenceSystem& crs);

private:
    [[nodiscard]] Shape shapeOf(const QgsFeature& feature, const QgsCoordinateReferenceSystem& crs) const;
    [[nodiscard]] QgsRectangle within(double reach_m, const QgsCoordinateReferenceSystem& crs) const;
    void letBuildingsFall(const StudyForm& form);
    void takeRubble(const BackgroundRun::Ending& ending);
    void redraw();

    MapFrame frame_;
    double width_m_;
    double needed_m_;
    double depth_m_;
    QString leftSide_;
    Segment cut_;
    /// The walls and the rubble.
    std::vector<Solid> ruins_;
    /// The layout's cars and obstacles.
    std::vector<Solid> parked_;
    std::vector<Shape> pavements_;
    /// Why there is no rubble yet. Empty once there is.
    QString pending_;
    Chart* chart_ = nullptr;
    QLabel* note_ = makeLabel("sectionNote");
    std::unique_ptr<BackgroundRun> run_;
};

} // namespace clearway
