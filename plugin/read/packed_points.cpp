#include "plugin/read/packed_points.h"

#include "plugin/base/text.h"

#include <QFileInfo>
#include <QProcess>

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>

namespace clearway {
namespace {

constexpr int kPoll_ms = 100;
#ifdef Q_OS_WIN
constexpr const char* kProgram = "clearway_laz.exe";
#else
constexpr const char* kProgram = "clearway_laz";
#endif

QString programBesideLibrary() {
    return QString::fromStdU16String(boost::dll::this_line_location().replace_filename(kProgram).u16string());
}

/// The program needs as new a C++ library as the plugin does. conda's QGIS has one where the system may not.
QProcessEnvironment environmentWithOurLibraries() {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
#ifdef Q_OS_LINUX
    const QString folder =
        QString::fromStdU16String(boost::dll::symbol_location(std::terminate).parent_path().u16string());
    const QString earlier = environment.value("LD_LIBRARY_PATH");
    environment.insert("LD_LIBRARY_PATH", earlier.isEmpty() ? folder : folder + ':' + earlier);
#endif
    return environment;
}

class Unpacking {
public:
    Unpacking(QString path, const Box& window, Progress progress)
        : path_(std::move(path)), progress_(std::move(progress)) {
        const QFileInfo program(programBesideLibrary());
        if (!program.exists()) {
            refuse(
                i18n("The point cloud %1 is compressed, and this Clearway lacks %2, which unpacks it. Give it as LAS, "
                     "or install Clearway's ZIP and restart QGIS.",
                     path_, program.filePath()));
        }
        // Installing from a ZIP drops the right to run it.
        if (!program.isExecutable()) {
            QFile::setPermissions(program.filePath(), program.permissions() | QFile::ExeOwner);
        }
        QStringList corners;
        for (const double edge : {window.low.x, window.low.y, window.high.x, window.high.y}) {
            corners.append(QString::number(edge, 'g', std::numeric_limits<double>::max_digits10));
        }
        process_.setProcessEnvironment(environmentWithOurLibraries());
        process_.start(program.filePath(), corners);
        if (!process_.waitForStarted()) {
            refuse(
                i18n("%1, which unpacks the point cloud %2, cannot be started (%3). Allow it to run, or give the cloud "
                     "as LAS.",
                     program.filePath(), path_, process_.errorString()));
        }
        process_.write(path_.toUtf8());
        process_.closeWriteChannel();
    }

    ~Unpacking() {
        process_.kill();
        process_.waitForFinished();
    }
    Unpacking(const Unpacking&) = delete;
    Unpacking& operator=(const Unpacking&) = delete;

    std::size_t fill(std::span<char> buffer) {
        while (process_.bytesAvailable() < std::ssize(buffer) && process_.state() != QProcess::NotRunning) {
            progress_.throwIfCancelled();
            process_.waitForReadyRead(kPoll_ms);
        }
        if (process_.state() == QProcess::NotRunning &&
            (process_.exitStatus() == QProcess::CrashExit || process_.exitCode() != 0)) {
            const std::string cause = process_.readAllStandardError().trimmed().toStdString();
            refuseCloud(pathOf(path_),
                        process_.exitStatus() == QProcess::CrashExit || cause.empty() ? "it is damaged inside" : cause);
        }
        return static_cast<std::size_t>(std::max<qint64>(process_.read(buffer.data(), std::ssize(buffer)), 0));
    }

private:
    QString path_;
    Progress progress_;
    QProcess process_;
};

} // namespace

PointSource packedPoints(const QString& path, const Box& window, const Progress& progress) {
    return std::bind_front(&Unpacking::fill, std::make_shared<Unpacking>(path, window, progress));
}

} // namespace clearway
