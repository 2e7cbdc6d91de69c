#include "ui/form/earlier_results.h"

#include "plugin/present/result_tree.h"
#include "plugin/read/vector_input.h"
#include "plugin/store/reuse.h"

#include <qgslayertree.h>
#include <qgsproject.h>

namespace clearway {

QStringList comparisonsToReuse(const QString& chosen, const QString& output) {
    QStringList files{chosen, output};
    for (const QgsLayerTreeLayer* node : QgsProject::instance()->layerTreeRoot()->findLayers()) {
        if (node->layer() != nullptr && node->layer()->customProperty(kTableProperty).isValid()) {
            files.append(fileOf(*node->layer()));
        }
    }
    files.removeDuplicates();
    // A file that the user did not ask for must never get the run refused.
    QStringList usable;
    std::ranges::copy_if(std::as_const(files), std::back_inserter(usable), [&chosen](const QString& file) {
        return !file.isEmpty() && (file == chosen || isComparisonResult(file));
    });
    return usable;
}

} // namespace clearway
