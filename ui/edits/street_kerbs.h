#pragma once

#include <qgscoordinatereferencesystem.h>
#include <qgsfeature.h>

#include <array>

class QgsVectorLayer;

/// What a layout has at the kerbs of some streets.
namespace clearway {

struct StreetPart {
    QgsFeature feature;
    /// Whether it is drawn against the stretch that was clicked, whose left and right stand for all.
    bool isReversed = false;
};

/// Apart from their layer, which may be gone when the cars are parked.
struct Streets {
    std::vector<StreetPart> parts;
    QgsCoordinateReferenceSystem crs;
};

/// From kerb to kerb, in metres. 0 where it is not given.
double widthOf(const QgsFeature& street);

/// Those of the features that have a line and a width.
Streets streetsOf(const QgsVectorLayer& layer, const QgsFeature& clicked, const QgsFeatureList& features);

/// The left kerb, and then the right.
struct Kerbside {
    std::array<QgsFeatureIds, 2> cars;
    /// How most of those stand, as `park_left` would say it.
    std::array<QString, 2> parking;
    /// All that takes ground in the streets or beside them, those cars included.
    QgsFeatureIds beside;
};

/// A car is a street's by its `street_id`, or by standing between the kerbs.
Kerbside kerbsideOf(const Streets& streets, const QgsVectorLayer& layout);

} // namespace clearway
