#pragma once

#include "plugin/read/feature.h"

namespace clearway {

/// The fields of an output that carries an input's own and adds some. An added field replaces one of its name.
class OwnFields {
public:
    OwnFields(const QgsFields& own, const std::vector<Field>& added) {
        for (int index = 0; index < own.count(); ++index) {
            if (std::ranges::find(added, own.at(index).name().toLower().toStdString(), &Field::name) == added.end()) {
                all_.push_back(fieldOf(own.at(index)));
                kept_.push_back(index);
            }
        }
        all_.insert(all_.end(), added.begin(), added.end());
    }

    [[nodiscard]] const std::vector<Field>& all() const { return all_; }

    [[nodiscard]] Row row(const Feature& feature, const Row& added) const {
        Row row;
        for (const int index : kept_) {
            row.push_back(valueOf(feature.attributes.value(index)));
        }
        row.insert(row.end(), added.begin(), added.end());
        return row;
    }

private:
    std::vector<Field> all_;
    std::vector<int> kept_;
};

} // namespace clearway
