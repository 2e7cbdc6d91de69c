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

/// `collapse` on a few of the buildings, shaken as the form says.
BackgroundRun::Plan rubblePlan(const StudyForm& form, std::unique_ptr<QgsVectorLayer> buildings, int earthquakes,
                               double depth_m);

/// Whether the crowd of a comparison is so large that the answer on access should not wait for it.
bool isWorthAccessFirst(const StudyForm& form);

/// The same comparison without its crowd.
BackgroundRun::Plan accessAlone(BackgroundRun::Plan comparison, const QString& output);

} // namespace clearway
