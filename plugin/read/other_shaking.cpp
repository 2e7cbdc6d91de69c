#include "plugin/read/other_shaking.h"

#include "core/base/ranges.h"
#include "core/text/headings.h"
#include "plugin/base/text.h"

#include <QRegularExpression>

namespace clearway {
namespace {

/// Few instruments have recorded more, and an intensity that does damage is more.
constexpr double kStrongestUsual_g = 2;
/// No building is harmed by less, and a map in g that is read as per cent gives less.
constexpr double kWeakestUsual_g = 0.02;

QStringList wordsIn(const QString& name) {
    return transformedTo<QStringList>(wordsOf(name.toStdString()), textOf<std::string>);
}

} // namespace

QString otherMeasureIn(const QString& name) {
    static const QRegularExpression kSpectral(R"(^p?sa(\d|$))");
    const QStringList words = wordsIn(name);
    const auto hasAny = [&words](const QStringList& these) {
        return std::ranges::any_of(these, [&words](const QString& word) { return words.contains(word); });
    };
    if (hasAny({"stdpga"}) || (words.contains("pga") && hasAny({"std", "sigma", "stddev"}))) {
        return i18n("the uncertainty of the shaking");
    }
    if (words.contains("pga")) {
        return {};
    }
    if (hasAny({"mmi", "intensity", "mercalli", "ems98", "shindo"})) {
        return i18n("an intensity, such as MMI");
    }
    return words.contains("pgv")               ? i18n("a velocity")
           : words.filter(kSpectral).isEmpty() ? ""
                                               : i18n("a spectral acceleration");
}

bool namesPga(const QString& name) {
    return wordsIn(name).contains("pga") && otherMeasureIn(name).isEmpty();
}

void warnIfImplausible(double strongest_g, const QString& toCheck, const QString& label, Log& log) {
    if (strongest_g > kStrongestUsual_g || (strongest_g > 0 && strongest_g < kWeakestUsual_g)) {
        log.warn(i18n("A PGA of %1 g is not plausible for a damaging earthquake. See that %2, and that it holds "
                      "no intensity (MMI).",
                      QString::number(strongest_g, 'g', 3), toCheck),
                 {label});
    }
}

} // namespace clearway
