#include "plugin/read/site_capacity.h"

#include "plugin/base/text.h"

namespace clearway {
namespace {

constexpr double kLargestCapacity = 1e9;

} // namespace

CapacityReader::CapacityReader(const VectorInput& input, Assignment assignment)
    : layer_(input.label()), column_(input.column("capacity")), assignment_(assignment) {}

std::optional<int> CapacityReader::of(const Feature& feature, Log& log) {
    const QString typed = feature.text(column_);
    if (typed.isEmpty()) {
        return std::nullopt;
    }
    // A capacity that was worked out from an area has a fraction, which holds nobody.
    if (const std::optional<double> people = feature.amount(column_);
        people && *people >= 0 && *people <= kLargestCapacity) {
        ++stated_;
        return static_cast<int>(*people);
    }
    const QString fault = i18n("%1 is \"%2\", but must be a number of people, from 0 and with no thousands mark. "
                               "Correct it, leave it empty, or rename the field.",
                               column_.name, typed);
    if (assignment_ == Assignment::Capacity) {
        log.error(fault, feature.subject);
    } else if (++unusable_ == 1) {
        firstUnusable_ = {.subject = feature.subject, .text = fault};
    }
    return std::nullopt;
}

void CapacityReader::report(Log& log) const {
    if (unusable_ > 0) {
        log.warn(i18n("%1 Sites with such a value are taken to state no capacity: %2.", firstUnusable_.text, unusable_),
                 firstUnusable_.subject);
    }
    if (stated_ > 0) {
        log.assume(
            i18n("Sites that take their room from the field %1, and not from their area: %2.", column_.name, stated_),
            {layer_});
    }
}

} // namespace clearway
