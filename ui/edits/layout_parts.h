#pragma once

#include "ui/desk.h"
#include "ui/form/settings_dialog.h"

class QLineEdit;

/// What the tools that make and change layouts share. Each function throws InputError where it cannot.
namespace clearway {

inline constexpr const char* kLayoutRole = "CARS";

/// `wanted`, or with a number if a layout has that name.
QString freshName(const Desk& desk, const QString& wanted);

/// `reusable` is the one name of an existing layout that may be given.
QLineEdit* addNameRow(const Desk& desk, SettingsDialog& dialog, const QString& label, const QString& name,
                      const QString& reusable = {});
/// The baseline and the user's own layers stay as they are, so a change to one of them needs a new name.
QLineEdit* addSaveAsRow(const Desk& desk, SettingsDialog& dialog, const QgsVectorLayer& base);
/// Those of `parking` that a street and a whole layout both need.
void addSharedRows(const Desk& desk, SettingsDialog& dialog);
QVariantMap parkingValues(const Desk& desk, SettingsDialog& dialog);

/// The highlighted one.
QgsVectorLayer& layoutToChange(const Desk& desk);
/// `base` itself if that is the name, or else a copy of it. It may have been removed while a dialog was open.
QgsVectorLayer& layoutToWrite(QgsVectorLayer* base, const QString& name);
QgsVectorLayer& copyOf(const QgsVectorLayer& cars, const QString& name);

/// All the elements or the bays of a layout, as features of `target`. Bays keep their numbers, plus `shift`.
QgsFeatureList carsFor(const QgsVectorLayer& target, const QgsVectorLayer& cars, qint64 shift = 0);

/// Puts it in the list and on the map, and says how many cars it has.
void announce(const Desk& desk, const QgsVectorLayer& layout);

} // namespace clearway
