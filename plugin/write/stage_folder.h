#pragma once

#include <QDir>
#include <QLockFile>

namespace clearway {

/// A hidden folder in which an output is made before it is moved into place. It goes when this does. Making one
/// clears those that killed runs left in the same place.
class StageFolder {
public:
    /// Refuses in the name of `output` if it cannot be made.
    StageFolder(const QDir& parent, const QString& output);
    ~StageFolder();
    StageFolder(const StageFolder&) = delete;
    StageFolder& operator=(const StageFolder&) = delete;

    [[nodiscard]] const QDir& folder() const { return folder_; }

private:
    QDir folder_;
    /// Beside the folder, and taken first.
    QLockFile lock_;
};

} // namespace clearway
