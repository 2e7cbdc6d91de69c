#include "plugin/schema/parameters.h"

#include "plugin/base/typed_numbers.h"

#include <QRegularExpression>

namespace clearway {
namespace {

constexpr const char* kOutlines = "closed_lines_are_outlines";

Parameter& asList(Parameter& row) {
    row.isList = true;
    return row;
}

QString withUnit(const QString& label, Bounds bounds) {
    return bounds.unit != nullptr ? i18n("%1 (%2)", label, i18n(bounds.unit)) : label;
}

/// For a spin box: enough for the least value, and for a thousandth of the greatest.
int decimalsFor(Bounds bounds) {
    const double finest = std::min({0.01, bounds.most / 1000, bounds.least > 0 ? bounds.least : 1});
    return static_cast<int>(std::ceil(-std::log10(finest) - 1e-9));
}

/// Numbers between commas, or between semicolons where they have decimal commas.
std::vector<double> numbersIn(const QString& typed, const QString& name) {
    static const QRegularExpression kCommaOrSpace(R"(\s*,\s*|\s+)");
    std::vector<double> found;
    for (const QString& item :
         typed.contains(';') ? typed.split(';', Qt::SkipEmptyParts) : typed.split(kCommaOrSpace, Qt::SkipEmptyParts)) {
        const std::optional<double> value = parseDecimal(item);
        if (!value) {
            refuse(i18n("%1 is \"%2\", and \"%3\" is not a number. Give numbers between commas, as 3.75,7.5.", name,
                        typed, item));
        }
        found.push_back(*value);
    }
    return found;
}

Range rangeIn(const QString& typed, const QString& name, Bounds bounds) {
    const std::vector<double> ends = numbersIn(typed, name);
    if (ends.empty() || ends.size() > 2 || ends.front() > ends.back() || ends.front() < bounds.least ||
        ends.back() > bounds.most) {
        refuse(i18n("%1 is \"%2\", but must be the least and the most with a comma between, within %3 and %4.", name,
                    typed, bounds.least, bounds.most));
    }
    return {ends.front(), ends.back()};
}

std::vector<double> alphasIn(const QString& typed) {
    constexpr std::size_t kMostAlphas = 20;
    std::vector<double> alphas_m;
    for (const double alpha_m : numbersIn(typed, "ALPHAS")) {
        if (alpha_m <= 0) {
            refuse(i18n("ALPHAS is \"%1\", but each alpha is a radius and must be above 0.", typed));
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

} // namespace

std::optional<bool> parseFlag(const QString& text) {
    const bool isOn = QStringList{"true", "1", "yes", "on"}.contains(text.toLower());
    return isOn || QStringList{"false", "0", "no", "off"}.contains(text.toLower()) ? std::optional(isOn) : std::nullopt;
}

bool takesOutlines(const QgsProcessingParameterDefinition& definition) {
    return definition.metadata().value(kOutlines).toBool() ||
           definition.type() == QgsProcessingParameterMultipleLayers::typeName();
}

Parameter& Parameter::optional() {
    definition->setFlags(definition->flags() | Qgis::ProcessingParameterFlag::Optional);
    return *this;
}

Parameter& Parameter::inPanel(int atPlace, Look withLook) {
    place = atPlace;
    look = std::move(withLook);
    return *this;
}

Parameter& Parameter::inReport(Reported when) {
    reported = when;
    return *this;
}

Parameter& Parameter::readAs(LayerRole as) {
    role = as;
    return *this;
}

Parameter& Parameter::replacedBy(const QString& input) {
    replacement = input;
    return *this;
}

Parameter& Parameters::add(QgsProcessingParameterDefinition* definition, const QString& help) {
    definition->setHelp(help);
    definition->setFlags(definition->flags().setFlag(Qgis::ProcessingParameterFlag::Advanced,
                                                     section_.isAdvanced && !definition->isDestination()));
    Parameter& row = rows.emplace_back();
    row.definition.reset(definition);
    row.part = section_.part;
    return row;
}

const Parameter* Parameters::find(const QString& name) const {
    const auto found = std::ranges::find(rows, name, &Parameter::name);
    return found == rows.end() ? nullptr : &*found;
}

Parameter& Parameters::addNumber(const QString& name, const QString& label, std::optional<double> standard,
                                 Bounds bounds, bool isWhole, const QString& help, std::function<void(double)> set) {
    using enum Qgis::ProcessingNumberParameterType;
    const QVariant initial = !standard ? QVariant() : isWhole ? QVariant(static_cast<int>(*standard)) : *standard;
    Parameter& row = add(new QgsProcessingParameterNumber(name, withUnit(label, bounds), isWhole ? Integer : Double,
                                                          initial, !standard, bounds.least, bounds.most),
                         help);
    row.definition->setMetadata({{"widget_wrapper", QVariantMap{{"decimals", decimalsFor(bounds)}}}});
    row.assign = [=, set = std::move(set)](const QString& typed) {
        const std::optional<double> value = isWhole ? parseAmount(typed) : parseDecimal(typed);
        if (!value || *value < bounds.least || *value > bounds.most || (isWhole && *value != std::floor(*value))) {
            refuse(i18n("%1 is \"%2\", but must be %3 within the limits of %4 and %5.", name, typed,
                        isWhole ? i18n("a whole number") : i18n("a number"), bounds.least, bounds.most));
        }
        set(*value);
    };
    return row;
}

Parameter& Parameters::addChoice(const QString& name, const QString& label, const QStringList& names,
                                 const QString& help, std::function<void(std::size_t)> set) {
    Parameter& row = add(new QgsProcessingParameterEnum(name, label, names, false, names.first(), false, true), help);
    row.assign = [=, set = std::move(set)](const QString& typed) {
        if (!names.contains(typed.toLower())) {
            refuse(i18n("%1 is \"%2\", but must be one of these names: %3.", name, typed, names.join(", ")));
        }
        set(static_cast<std::size_t>(names.indexOf(typed.toLower())));
    };
    return row;
}

Parameter& Parameters::flag(const QString& name, const QString& label, bool& setting, const QString& help) {
    Parameter& row = add(new QgsProcessingParameterBoolean(name, label, setting), help);
    row.assign = [name, &setting](const QString& typed) {
        if (!parseFlag(typed)) {
            refuse(i18n("%1 is \"%2\", but must be true or false.", name, typed));
        }
        setting = parseFlag(typed) == true;
    };
    return row;
}

Parameter& Parameters::addText(const QString& name, const QString& label, const QString& standard, const QString& help,
                               std::function<void(const QString&)> assign) {
    Parameter& row = add(new QgsProcessingParameterString(name, label, standard.isEmpty() ? QVariant() : standard,
                                                          false, standard.isEmpty()),
                         help);
    row.assign = std::move(assign);
    return row;
}

Parameter& Parameters::text(const QString& name, const QString& label, QString& setting, const QString& help,
                            bool isLong) {
    Parameter& row = addText(name, label, setting, help, [&setting](const QString& typed) { setting = typed; });
    dynamic_cast<QgsProcessingParameterString&>(*row.definition).setMultiLine(isLong);
    return row;
}

Parameter& Parameters::range(const QString& name, const QString& label, double& low, double& high, Bounds bounds,
                             const QString& help) {
    return asList(addText(name, withUnit(label, bounds), textOf(low) + ',' + textOf(high), help,
                          [=, &low, &high](const QString& typed) {
                              const Range ends = rangeIn(typed, name, bounds);
                              low = ends.low;
                              high = ends.high;
                          }));
}

Parameter& Parameters::range(const QString& name, const QString& label, std::optional<Range>& setting, Bounds bounds,
                             const QString& help) {
    return asList(addText(name, withUnit(label, bounds), {}, help,
                          [=, &setting](const QString& typed) { setting = rangeIn(typed, name, bounds); }));
}

Parameter& Parameters::alphas(std::vector<double>& setting) {
    QStringList standard;
    std::ranges::transform(setting, std::back_inserter(standard), textOf<double>);
    return asList(
        addText("ALPHAS", i18n("Hull radii, or alphas (m)"), standard.join(','),
                i18n("Disc radii, between commas. A hull leaves out any gap that such a disc fits into, so a smaller "
                     "radius gives a tighter hull."),
                [&setting](const QString& typed) { setting = alphasIn(typed); }));
}

Parameter& Parameters::seed(std::uint64_t& setting, const QString& help) {
    return number("SEED", i18n("Seed"), setting, {0, std::numeric_limits<int>::max()}, help).inReport(Reported::Never);
}

Parameter& Parameters::threads(int& setting) {
    advanced(Part::Run);
    return number("THREADS", i18n("Threads"), setting, {0, 1024},
                  i18n("0 is all. The result is the same for any number."))
        .inReport(Reported::Never);
}

Parameter& Parameters::vector(const QString& name, const QString& label, const SourceTypes& types,
                              const QString& help) {
    using enum Qgis::ProcessingSourceType;
    const bool wantsOutlines = types.contains(VectorPolygon) && !types.contains(VectorLine);
    QList<int> numbers;
    std::ranges::transform(wantsOutlines ? types + SourceTypes{VectorLine} : types, std::back_inserter(numbers),
                           [](auto type) { return static_cast<int>(type); });
    Parameter& row = add(new QgsProcessingParameterFeatureSource(name, label, numbers), help);
    row.definition->metadata().insert(kOutlines, wantsOutlines);
    return row;
}

Parameter& Parameters::field(const QString& name, const QString& label, const QString& layer, const QString& standard,
                             const QString& help) {
    return add(new QgsProcessingParameterField(name, label, standard.isEmpty() ? QVariant() : standard, layer), help)
        .optional();
}

void Parameters::assumedCrs() {
    advanced(Part::Site);
    add(new QgsProcessingParameterCrs("ASSUME_CRS", i18n("CRS of inputs that have none"), {}, true),
        i18n("Without it, an input that has no CRS is refused."));
    addText("CSV_ENCODING", i18n("Encoding of CSV files"), {},
            i18n("As CP1251 or SHIFT_JIS, for a file that is neither Unicode nor Windows-1252."), {})
        .inReport(Reported::Never);
}

Parameter& Parameters::layerOutput(const QString& label, Qgis::ProcessingSourceType type) {
    return add(new QgsProcessingParameterVectorDestination("OUTPUT", label, type));
}

Parameter& Parameters::packageOutput(const QString& label) {
    section_.part = Part::Run;
    return add(new QgsProcessingParameterFileDestination("OUTPUT", label, i18n("GeoPackage (*.gpkg)")));
}

} // namespace clearway
