#pragma once

#include "plugin/base/map_frame.h"
#include "plugin/io/geopackage.h"

#include <QStringList>

#include <functional>

class QgsProject;

namespace clearway {

/// The file that an algorithm writes. What is there stays as it was until the new file is whole.
class Output {
public:
    /// The endings that an output of one layer may have.
    static QStringList layerFormats();

    Output() = default;
    /// On the main thread. Refuses a file that is one of the inputs, that holds others' layers, that another
    /// algorithm wrote, that is being edited in the project, or that cannot be written.
    Output(const QString& path, const QStringList& formats, QStringList inputFiles, const QgsProject* project,
           QString algorithm);

    [[nodiscard]] const QString& path() const { return path_; }

    /// Lets `fill` write a GeoPackage beside the target, converts it if the target has another format, and renames it.
    void write(const MapFrame& frame, const Progress& progress, const std::function<void(GeoPackage&)>& fill) const;

    /// The same for a layer that a GeoPackage already holds, to a target of another format.
    void copy(const QString& package, const std::string& layer, const std::string& style) const;

    /// Lets `make` write the file under a path beside the target, and renames all that it wrote.
    void publish(const Progress& progress, const std::function<void(const QString& staged)>& make) const;

    /// On the main thread, afterwards: layers that show the old file would go on doing so.
    void reloadLayers(const QgsProject* project) const;

private:
    void convert(const QString& package, const std::string& layer, const std::string& style,
                 const QString& staged) const;
    void checkReplaceable() const;
    [[nodiscard]] bool sharesStemWithInput() const;

    QString path_;
    QString format_;
    QStringList inputFiles_;
    QString algorithm_;
};

} // namespace clearway
