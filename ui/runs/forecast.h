#pragma once

#include "ui/form/study_form.h"

/// What can be said of a study before it runs, from the results of `check`. Each is empty where those lack its figures.
namespace clearway {

/// How many people there are, and whether the sites have room.
QString crowdInWords(const QVariantMap& checked);

/// About how long the form's comparison takes, or with fewer than two layouts its single run.
QString timeInWords(const QVariantMap& checked, const StudyForm& form);

/// About how long its search for bays takes.
QString searchTimeInWords(const QVariantMap& checked, const StudyForm& form);

} // namespace clearway
