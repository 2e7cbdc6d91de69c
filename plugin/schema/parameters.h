#pragma once

#include "core/city/population_settings.h"
#include "plugin/base/text.h"

#include <qgsprocessingparameters.h>

#include <deque>
#include <functional>

namespace clearway {

/// What a number may be. A unit is put after the label of its parameter.
struct Bounds {
    double least = 0;
    double most = 0;
    const char* unit = nullptr;
};

/// The parts of the panel.
enum class Part : std::uint8_t { Site, Earthquake, Crowd, Layouts, Run, Comparison, Simulation, Kerbs };

/// How the panel shows a parameter, beyond what its definition says.
struct Look {
    /// A short one, beside the widget. Without it the parameter's own stands above the widget.
    QString label;
    QString unit;
    /// A regular expression for the names of the layers or fields to guess.
    QString pattern;
};

/// When a report lists a setting. By default it lists the main ones, and any that is not at its default.
enum class Reported : std::uint8_t { ByDefault, Always, Never };

/// How a study reads a layer. Where no area is given, it is the extent of the layers of the site.
enum class LayerRole : std::uint8_t { None, Site, Overlay, OverlayWithBareRows };

/// One row of an algorithm's table. Processing, the panel, the report and the manual's reference all read it.
struct Parameter {
    std::unique_ptr<QgsProcessingParameterDefinition> definition;
    /// Reads a value, as text, into the setting that the row is bound to. Throws InputError. Layers have none.
    std::function<void(const QString&)> assign;
    Part part = Part::Site;
    /// Among the main rows of its part of the panel, from 1. At 0 it is folded away.
    int place = 0;
    Look look;
    Reported reported = Reported::ByDefault;
    LayerRole role = LayerRole::None;
    /// An input that leaves this parameter without effect.
    QString replacement;
    /// It takes several numbers between commas.
    bool isList = false;

    [[nodiscard]] QString name() const { return definition->name(); }

    Parameter& optional();
    Parameter& inPanel(int atPlace, Look withLook);
    Parameter& inReport(Reported when);
    Parameter& readAs(LayerRole as);
    Parameter& replacedBy(const QString& input);
};

/// Whether a layer is wanted for its polygons, so that a closed line in it is an outline.
bool takesOutlines(const QgsProcessingParameterDefinition& definition);

/// The table of an algorithm's parameters. A row is bound to its setting, which must outlive the table: the setting's
/// value at that moment is the default, and a run writes the user's value into it.
class Parameters {
public:
    using SourceTypes = QList<Qgis::ProcessingSourceType>;
    template <typename Value>
    using Choices = std::vector<std::pair<QString, std::type_identity_t<Value>>>;

    /// These two say where the rows after them go.
    void basic(Part part = Part::Site) { section_ = {part, false}; }
    void advanced(Part part = Part::Site) { section_ = {part, true}; }

    /// A setting that is an integer takes whole numbers, and one that is a std::optional may be left empty.
    template <typename Number>
    Parameter& number(const QString& name, const QString& label, Number& setting, Bounds bounds,
                      const QString& help = {}) {
        if constexpr (std::is_arithmetic_v<Number>) {
            return addNumber(name, label, static_cast<double>(setting), bounds, std::is_integral_v<Number>, help,
                             [&setting](double value) { setting = static_cast<Number>(value); });
        } else {
            return addNumber(name, label, setting, bounds, false, help, [&setting](double value) { setting = value; });
        }
    }
    /// The first is the default. Saved models hold a choice by its position, so a new one goes last.
    template <typename Value>
    Parameter& choice(const QString& name, const QString& label, Value& setting, const Choices<Value>& choices,
                      const QString& help = {}) {
        QStringList names;
        std::ranges::transform(choices, std::back_inserter(names), [](const auto& each) { return each.first; });
        return addChoice(name, label, names, help,
                         [&setting, choices](std::size_t index) { setting = choices[index].second; });
    }
    Parameter& flag(const QString& name, const QString& label, bool& setting, const QString& help = {});
    Parameter& text(const QString& name, const QString& label, QString& setting, const QString& help,
                    bool isLong = false);
    /// The least and the most, with a comma between. One number stands for both.
    Parameter& range(const QString& name, const QString& label, double& low, double& high, Bounds bounds,
                     const QString& help = {});
    Parameter& range(const QString& name, const QString& label, std::optional<Range>& setting, Bounds bounds,
                     const QString& help);
    /// `ALPHAS`, the disc radii of the hulls.
    Parameter& alphas(std::vector<double>& setting);
    Parameter& seed(std::uint64_t& setting, const QString& help);
    Parameter& threads(int& setting);

    /// Layers and fields are not bound. Arguments opens them by name.
    Parameter& vector(const QString& name, const QString& label, const SourceTypes& types, const QString& help = {});
    Parameter& field(const QString& name, const QString& label, const QString& layer, const QString& standard,
                     const QString& help = {});
    /// `ASSUME_CRS` and `CSV_ENCODING`, which every vector input heeds.
    void assumedCrs();
    /// `OUTPUT`, as one layer or as a GeoPackage of several. Algorithm::resultLayers says which of those are loaded.
    Parameter& layerOutput(const QString& label, Qgis::ProcessingSourceType type);
    Parameter& packageOutput(const QString& label);
    /// Any other kind. Takes ownership.
    Parameter& add(QgsProcessingParameterDefinition* definition, const QString& help = {});

    /// Null where there is none.
    [[nodiscard]] const Parameter* find(const QString& name) const;

    std::deque<Parameter> rows;
    /// Checks of several settings together, made once all are assigned. They throw InputError.
    std::vector<std::function<void()>> rules;

private:
    Parameter& addNumber(const QString& name, const QString& label, std::optional<double> standard, Bounds bounds,
                         bool isWhole, const QString& help, std::function<void(double)> set);
    Parameter& addChoice(const QString& name, const QString& label, const QStringList& names, const QString& help,
                         std::function<void(std::size_t)> set);
    Parameter& addText(const QString& name, const QString& label, const QString& standard, const QString& help,
                       std::function<void(const QString&)> assign);

    struct {
        Part part = Part::Site;
        bool isAdvanced = false;
    } section_;
};

/// As a flag is typed. Empty for what is neither on nor off.
std::optional<bool> parseFlag(const QString& text);

} // namespace clearway
