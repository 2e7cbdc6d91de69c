#pragma once

#include <QString>

#include <string>
#include <vector>

namespace clearway {

/// The QML of resources/styles/NAME.qml.
std::string styleNamed(const std::string& name);

struct Category {
    QString value;
    QString label;
};

/// How categories take a style's symbols: one after another and round again, or evenly from the first to the last.
enum class Palette : std::uint8_t { Cycle, Ramp };

/// A categorized style, with these categories in place of its own.
std::string styleNamed(const std::string& name, const std::vector<Category>& categories, Palette palette);

/// A style of hulls with a shade for each alpha. `label` has %1 for the alpha.
std::string styleByAlpha(const std::string& name, std::vector<double> alphas_m, const QString& label);

} // namespace clearway
