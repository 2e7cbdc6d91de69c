#include "plugin/io/open_files.h"

#include <sqlite3.h>

#include <memory>

namespace clearway {
namespace {

/// A map that is being drawn holds its lock for about so long at most.
constexpr int kPatience_ms = 10'000;

using Database = std::unique_ptr<sqlite3, int (*)(sqlite3*)>;

/// A failure shows at its first use.
Database opened(const std::filesystem::path& path) {
    sqlite3* database = nullptr;
    sqlite3_open_v2(reinterpret_cast<const char*>(path.u8string().c_str()), &database, SQLITE_OPEN_READWRITE, nullptr);
    sqlite3_busy_timeout(database, kPatience_ms);
    return {database, sqlite3_close};
}

} // namespace

bool isHeldOpen(const std::filesystem::path& path) {
    // To rename a file to its own name changes nothing, and needs the same rights.
    std::error_code failure;
    if (std::filesystem::exists(path, failure)) {
        std::filesystem::rename(path, path, failure);
        return static_cast<bool>(failure);
    }
    return false;
}

std::optional<std::string> overwriteDatabase(const std::filesystem::path& target, const std::filesystem::path& source) {
    const Database to = opened(target);
    const Database from = opened(source);
    for (const Database* database : {&to, &from}) {
        if (sqlite3_errcode(database->get()) != SQLITE_OK) {
            return sqlite3_errmsg(database->get());
        }
    }
    sqlite3_backup* copy = sqlite3_backup_init(to.get(), "main", from.get(), "main");
    if (copy == nullptr) {
        return sqlite3_errmsg(to.get());
    }
    const int outcome = sqlite3_backup_step(copy, -1);
    sqlite3_backup_finish(copy);
    if (outcome != SQLITE_DONE) {
        return sqlite3_errstr(outcome);
    }
    // Or the new content would lie only in the journal, and the next run would take that for unsaved edits.
    sqlite3_wal_checkpoint_v2(to.get(), "main", SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
    return std::nullopt;
}

} // namespace clearway
