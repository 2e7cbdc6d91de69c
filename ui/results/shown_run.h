#pragma once

#include "plugin/base/text.h"
#include "plugin/present/result.h"
#include "plugin/schema/layer_plan.h"

#include <qgsproject.h>
#include <qgsvectorlayer.h>

namespace clearway {

/// The one run that the map shows: a single run, or a layout's typical replicate.
struct ShownRun {
    const Result& result;
    const LayoutResult& layout;

    /// With the layout's number, unless all layouts share it.
    [[nodiscard]] QString table(const QString& name) const {
        return result.layers.contains(name + layout.suffix) ? name + layout.suffix : name;
    }

    /// A styled layer that is in no project. Throws InputError where the file lacks it.
    [[nodiscard]] std::unique_ptr<QgsVectorLayer> open(const QString& name, const QString& title = {},
                                                       const QString& filter = {}) const {
        // A filter that is set afterwards breaks the file's other open layers.
        auto layer = std::make_unique<QgsVectorLayer>(
            sourceOf({table(name), {}}, result.path) + (filter.isEmpty() ? filter : "|subset=" + filter), title, "ogr",
            QgsVectorLayer::LayerOptions(QgsProject::instance()->transformContext()));
        if (!layer->isValid()) {
            refuse(i18n("%1 has no layer %2. Run the study again.", result.path, table(name)));
        }
        return layer;
    }
};

} // namespace clearway
