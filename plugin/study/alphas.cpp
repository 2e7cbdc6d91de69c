#include "plugin/study/alphas.h"

#include "plugin/write/styles.h"

namespace clearway {
namespace {

constexpr std::size_t kMostAlphas = 20;

} // namespace

void declareAlphas(Parameters& parameters) {
    parameters.text("ALPHAS", i18n("Alphas (m)"), "3.75,7.5")
        .help(i18n("Disc radii, between commas. A hull leaves out any gap that such a disc fits into, so a smaller "
                   "alpha gives a tighter hull."));
}

std::vector<double> alphasOf(const Arguments& arguments) {
    std::vector<double> alphas_m;
    for (const double alpha_m : arguments.numbers("ALPHAS")) {
        if (alpha_m <= 0) {
            refuse(i18n("ALPHAS is \"%1\", but each alpha is a radius and must be above 0.", arguments.text("ALPHAS")));
        }
        if (std::ranges::find(alphas_m, alpha_m) == alphas_m.end()) {
            alphas_m.push_back(alpha_m);
        }
    }
    if (alphas_m.empty() || alphas_m.size() > kMostAlphas) {
        refuse(i18n("ALPHAS must hold from 1 to %1 radii, as 3.75,7.5.", kMostAlphas));
    }
    return alphas_m;
}

std::string styleByAlpha(const std::string& name, std::vector<double> alphas_m, const QString& label) {
    std::ranges::sort(alphas_m);
    std::vector<Category> categories;
    categories.reserve(alphas_m.size());
    for (const double alpha_m : alphas_m) {
        categories.push_back({QVariant(alpha_m).toString(), label.arg(alpha_m)});
    }
    return styleNamed(name, categories, Palette::Ramp);
}

} // namespace clearway
