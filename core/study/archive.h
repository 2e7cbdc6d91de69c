#pragma once

#include "core/study/comparison.h"

/// A study as bytes, to be kept and taken up again. Equal values give equal bytes, on any machine.
namespace clearway {

std::string bytesOf(const StudyPlan& plan);
std::string bytesOf(const StudyRecord& record);

/// These two throw InputError for bytes that are cut short, or that a version with other fields wrote.
StudyPlan planFrom(std::string_view bytes);
StudyRecord recordFrom(std::string_view bytes);

} // namespace clearway
