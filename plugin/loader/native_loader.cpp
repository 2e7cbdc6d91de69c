// The plain C++ plugin, which loads the library as __init__.py does. It outlives an upgrade of QGIS, so until it has
// seen that the library fits, it uses nothing that differs between releases.
#include <qgis.h>
#include <qgisplugin.h>
#include <qgsapplication.h>

#include <QDir>
#include <QLibrary>
#include <QMainWindow>
#include <QSettings>
#include <QTimer>

namespace {

/// In the library's folder, which is beside this plugin. QGIS looks for plugins in this order.
QString installed(const QString& file) {
    QStringList folders = QSettings().value("plugins/searchPathsForPlugins").toStringList();
    folders.prepend(QgsApplication::pluginPath());
    for (const QDir folder : std::as_const(folders)) {
        if (folder.exists("clearway/metadata.txt")) {
            return folder.filePath("clearway/" + file);
        }
    }
    return {};
}

QString metadata(const QString& key) {
    QFile file(installed("metadata.txt"));
    const QString text = file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : "";
    return text.section('\n' + key + '=', 1).section('\n', 0, 0);
}

/// Finds the message bar and its slot by name, because the layout of QgisInterface differs between releases.
void say(const char* slot, const QString& message) {
    qWarning("%s", qUtf8Printable(message));
    for (QWidget* widget : QApplication::allWidgets()) {
        const auto* window = qobject_cast<QMainWindow*>(widget->window());
        if (widget->inherits("QgsMessageBar") && window != nullptr && widget->parent() == window->centralWidget()) {
            const auto push = [widget, slot, message] {
                QMetaObject::invokeMethod(widget, slot, Q_ARG(QString, "Clearway"), Q_ARG(QString, message));
            };
            push();
            // QGIS may empty the bar as it finishes starting. It shows no message twice.
            auto* again = new QTimer(widget);
            again->setSingleShot(true);
            again->callOnTimeout(widget, push);
            QObject::connect(window, SIGNAL(initializationCompleted()), again, SLOT(start()));
        }
    }
}

void sayMisfit(const QString& cause) {
    say("pushCritical", cause + " Build Clearway against this QGIS and install it again, as "
                                "docs/contributing/building.md in its source describes.");
}

/// Once for each release, as __init__.py does.
void sayIfUnchecked() {
    const QString release = Qgis::version().section('-', 0, 0);
    const QStringList checked = metadata("checkedIn").split(' ');
    const auto patch = [](const QString& version) { return version.section('.', 2, 2).toInt(); };
    const bool isNewer = patch(release) > patch(checked.last());
    if ((isNewer || patch(release) < patch(checked.first())) && QSettings().value("clearway/warnedOf") != release) {
        QSettings().setValue("clearway/warnedOf", release);
        say("pushWarning",
            QString("QGIS %1 is %2 than those that this Clearway was checked in (%3). It should work. If it "
                    "does not, build it again.")
                .arg(release, isNewer ? "newer" : "older", checked.join(", ")));
    }
}

class Loader final : public QgisPlugin {
public:
    explicit Loader(QgisInterface* desktop)
        : QgisPlugin("Clearway", metadata("description"), metadata("category"), metadata("version"), QgisPlugin::UI),
          desktop_(desktop) {}

    void initGui() override {
        const QString builtFor = metadata("builtFor").section(" on ", 0, 0);
        const QString host = QString("QGIS %1 with Qt %2")
                                 .arg(Qgis::version().section('.', 0, 1), QString(qVersion()).section('.', 0, 0));
        library_.setFileName(installed(CLEARWAY_LIBRARY));
        library_.setLoadHints(QLibrary::ResolveAllSymbolsHint); // or a missing one would end QGIS at its first use
        if (builtFor.isEmpty()) {
            sayMisfit("The folder \"clearway\" is missing from beside Clearway's plugin.");
        } else if (builtFor != host) {
            sayMisfit(QString("This Clearway was built for %1, and cannot run in %2.").arg(builtFor, host));
        } else if (const QFunctionPointer open = library_.resolve("clearwayOpenDesktop")) {
            reinterpret_cast<void (*)(QgisInterface*)>(open)(desktop_);
            close_ = library_.resolve("clearwayCloseDesktop");
            sayIfUnchecked();
        } else {
            sayMisfit(
                QString("This Clearway was built for another build of %1 (%2).").arg(host, library_.errorString()));
        }
    }

    void unload() override {
        if (close_ != nullptr) {
            close_();
        }
    }

private:
    QgisInterface* desktop_;
    QLibrary library_;
    QFunctionPointer close_ = nullptr;
};

const Loader& about() {
    static const Loader kAbout(nullptr);
    return kAbout;
}

} // namespace

// What QGIS looks for in a C++ plugin.
extern "C" {
Q_DECL_EXPORT QgisPlugin* classFactory(QgisInterface* desktop) {
    return new Loader(desktop);
}

Q_DECL_EXPORT void unload(QgisPlugin* plugin) {
    delete plugin;
}

Q_DECL_EXPORT const QString* name() {
    return &about().name();
}

Q_DECL_EXPORT const QString* description() {
    return &about().description();
}

Q_DECL_EXPORT const QString* category() {
    return &about().category();
}

Q_DECL_EXPORT const QString* version() {
    return &about().version();
}

Q_DECL_EXPORT int type() {
    return about().type();
}

Q_DECL_EXPORT const QString* icon() {
    static const QString kIcon = installed("clearway.svg");
    return &kIcon;
}

} // extern "C"
