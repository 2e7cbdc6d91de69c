#pragma once

#include "core/city/population_settings.h"
#include "plugin/base/text.h"
#include "plugin/read/arguments.h"
#include "plugin/schema/parameters.h"

/// Parameters that are the least and the most of something, with a comma between.
namespace clearway {

inline QString rangeText(Range range) {
    return textOf(range.low) + ',' + textOf(range.high);
}

/// One number stands for both ends.
inline Range rangeOf(const Arguments& arguments, const QString& name, Bounds bounds) {
    const std::vector<double> ends = arguments.numbers(name);
    if (ends.empty() || ends.size() > 2 || ends.front() > ends.back() || ends.front() < bounds.least ||
        ends.back() > bounds.most) {
        refuse(i18n("%1 is \"%2\", but must be the least and the most with a comma between, within %3 and %4.", name,
                    arguments.text(name), bounds.least, bounds.most));
    }
    return {ends.front(), ends.back()};
}

} // namespace clearway
