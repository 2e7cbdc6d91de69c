#include "ui/samples.h"

#include "plugin/base/text.h"

#include <QDir>
#include <QMenu>
#include <QToolButton>

namespace clearway {
namespace {

/// The user's own copy of a sample, which is made once and then keeps their changes. Returns its project.
/// It is not in the plugin's folder, which every upgrade empties.
QString unpack(const QString& sample) {
    const QDir folder(QDir(QgsApplication::qgisSettingsDirPath()).filePath("clearway/" + sample));
    for (const QFileInfo& packed : QDir(":/clearway_samples/" + sample).entryInfoList(QDir::Files)) {
        const QString copy = folder.filePath(packed.fileName());
        if (QFileInfo::exists(copy)) {
            continue;
        }
        // A copy of a resource is read-only.
        if (!folder.mkpath(".") || !QFile::copy(packed.filePath(), copy) ||
            !QFile::setPermissions(copy, QFile::permissions(copy) | QFile::WriteOwner)) {
            refuse(i18n("The sample could not be copied to %1. See that the disk has room.", folder.path()));
        }
    }
    return folder.filePath(sample + ".qgz");
}

QAction* offer(const Desk& desk, QMenu& menu, const QString& sample, const QString& title) {
    QAction* action = menu.addAction(title);
    action->setObjectName(sample);
    QObject::connect(action, &QAction::triggered, &desk.runs, [desk, sample] {
        desk.runs.attempt([&] {
            const QString project = unpack(sample);
            if (desk.qgis.newProject(true)) {
                desk.qgis.addProject(project);
            }
        });
    });
    return action;
}

} // namespace

QWidget* makeSampleButton(const Desk& desk) {
    auto* button =
        makeButton<QToolButton>({"openSample", "/mActionFileOpen.svg", i18n("Open Sample"),
                                 i18n("Opens a made downtown with two layouts. The arrow also offers a real city.")});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::MenuButtonPopup);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred); // as high as its neighbour
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    const QAction* usual = offer(desk, *menu, "salt_lake_plat", i18n("A Made Downtown"));
    offer(desk, *menu, "helsinki", i18n("Central Helsinki"));
    QObject::connect(button, &QToolButton::clicked, usual, &QAction::trigger);
    return button;
}

} // namespace clearway
