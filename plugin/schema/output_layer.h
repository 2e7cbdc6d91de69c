#pragma once

#include "plugin/io/geopackage.h"
#include "plugin/schema/measure_texts.h"

#include <functional>

/// How a field gets its value from `it`, the record of one feature. The value's type is the field's.
#define CELL(expression) [](const auto& it) { return expression; }

/// The tables of what the algorithms write. The writers, a report's fields.csv and the manual's reference read them.
/// Their text is translated where it is shown.
namespace clearway {

/// Rises when a layer or a field of a result is removed or changes its meaning.
inline constexpr int kFormatVersion = 2;

struct FieldInfo {
    /// Of at most ten letters, for a shapefile.
    const char* name;
    FieldType type;
    const char* meaning;
    /// Where the end of its name does not give it.
    const char* ownUnit = nullptr;

    [[nodiscard]] QString unit() const;
};

struct LayerInfo {
    std::string name;
    GeometryType geometry;
    const char* meaning;
    std::vector<FieldInfo> fields;

    [[nodiscard]] std::vector<Field> columns() const;
};

template <typename Held>
constexpr FieldType fieldTypeOf() {
    if constexpr (requires(Held held) { held.has_value(); }) {
        return fieldTypeOf<typename Held::value_type>();
    } else {
        constexpr bool isWhole = std::integral<Held> || requires(Held id) { id.index(); };
        return isWhole ? FieldType::Integer : std::floating_point<Held> ? FieldType::Real : FieldType::Text;
    }
}

template <typename Record>
struct OutputField {
    template <typename Get>
    OutputField(const char* name, Get /*get*/, const char* meaning, const char* unit = nullptr)
        : info{name, fieldTypeOf<std::invoke_result_t<Get, const Record&>>(), meaning, unit},
          value([](const Record& record) { return Value(Get()(record)); }) {}
    /// Stands for a field for each measure that the layer does not have already.
    explicit OutputField(const Summary* (*ofRecord)(const Record&)) : summary(ofRecord) {}

    FieldInfo info{};
    Value (*value)(const Record&) = nullptr;
    const Summary* (*summary)(const Record&) = nullptr;
};

/// A layer or a table with a row for each Record.
template <typename Record>
class OutputLayer : public LayerInfo {
public:
    using Fields = std::vector<OutputField<Record>>;

    OutputLayer(const char* layer, GeometryType type, const char* about, const Fields& all, const Fields& more = {})
        : LayerInfo{layer, type, about, {}} {
        for (const Fields* some : {&all, &more}) {
            std::ranges::for_each(*some, [this](const OutputField<Record>& field) { add(field); });
        }
    }

    [[nodiscard]] Row rowOf(const Record& record) const {
        Row row(values_.size());
        std::ranges::transform(values_, row.begin(), [&record](const auto& value) { return value(record); });
        return row;
    }

private:
    void add(const OutputField<Record>& field) {
        if (field.value != nullptr) {
            fields.push_back(field.info);
            values_.emplace_back(field.value);
            return;
        }
        for (const Measure& measure : measures()) {
            const MeasureText& text = measureText(measure.name);
            if (std::ranges::find(fields, measure.name, &FieldInfo::name) == fields.end()) {
                fields.push_back({text.name, text.unit.isCount ? FieldType::Integer : FieldType::Real, text.meaning});
                values_.emplace_back(
                    [of = field.summary, &measure](const Record& it) { return (*of(it))[measure.name]; });
            }
        }
    }

    std::vector<std::function<Value(const Record&)>> values_;
};

/// For a cell that is empty unless something holds.
template <typename Held>
std::optional<Held> onlyIf(bool holds, Held value) {
    return holds ? std::optional(std::move(value)) : std::nullopt;
}

inline std::optional<std::string> unlessEmpty(std::string_view text) {
    return onlyIf(!text.empty(), std::string(text));
}

inline double toCentimetre(double length_m) {
    return std::round(100 * length_m) / 100;
}

/// All that an algorithm may write, by its name. A comparison also has a run's layers, for each layout.
std::vector<const LayerInfo*> layersOf(const QString& algorithm);

} // namespace clearway
