#pragma once

#include "ui/form/study_form.h"
#include "ui/runs/background_run.h"

/// From the form to the algorithms to run. Each throws InputError where something is yet to be chosen.
namespace clearway {

bool measuresHeights(const StudyForm& form);

/// `check`, once for each layout.
BackgroundRun::Plan checkPlan(const StudyForm& form);

/// `simulate`, `compare` or `kerbs`, after `heights` where there is a survey.
BackgroundRun::Plan studyPlan(const StudyForm& form, const QString& algorithm, const QString& output);

} // namespace clearway
