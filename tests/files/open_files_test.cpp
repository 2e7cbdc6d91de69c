#include "plugin/io/open_files.h"

#include <gtest/gtest.h>
#include <sqlite3.h>

#include <fstream>
#include <random>

namespace clearway {
namespace {

namespace fs = std::filesystem;

#ifdef _WIN32
constexpr bool kHoldsOpenFiles = true;
#else
constexpr bool kHoldsOpenFiles = false;
#endif

class Database {
public:
    explicit Database(const fs::path& path) {
        sqlite3_open(reinterpret_cast<const char*>(path.u8string().c_str()), &handle_);
    }
    ~Database() { sqlite3_close(handle_); }
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    /// The last row's first cell, or the error.
    std::string ask(const std::string& statements) {
        std::string answer;
        const auto keep = [](void* kept, int /*count*/, char** cells, char** /*names*/) {
            *static_cast<std::string*>(kept) = cells[0];
            return 0;
        };
        return sqlite3_exec(handle_, statements.c_str(), keep, &answer, nullptr) == SQLITE_OK ? answer
                                                                                              : sqlite3_errmsg(handle_);
    }

private:
    sqlite3* handle_ = nullptr;
};

class OpenFiles : public testing::TestWithParam<std::string> {
public:
    OpenFiles() {
        fs::create_directories(folder);
        Database(result).ask("PRAGMA journal_mode = " + GetParam() + "; CREATE TABLE old AS SELECT 'first run'");
        Database(draft).ask("CREATE TABLE new AS SELECT 'second run'");
    }
    ~OpenFiles() override { fs::remove_all(folder); }

    fs::path folder = fs::temp_directory_path() / (fs::path(u8"Töölö ż ") += std::to_string(std::random_device()()));
    fs::path result = folder / "result.gpkg";
    fs::path draft = folder / "draft.gpkg";
};

TEST_P(OpenFiles, AreHeldExactlyWhereARenameWouldFail) {
    EXPECT_FALSE(isHeldOpen(result));
    EXPECT_FALSE(isHeldOpen(folder / "missing.gpkg"));
    Database onMap(result);
    ASSERT_EQ(onMap.ask("SELECT * FROM old"), "first run");
    EXPECT_EQ(isHeldOpen(result), kHoldsOpenFiles);
    std::error_code failure;
    fs::rename(draft, result, failure);
    EXPECT_EQ(static_cast<bool>(failure), kHoldsOpenFiles);
}

TEST_P(OpenFiles, AreOverwrittenUnderTheirReaders) {
    Database onMap(result);
    ASSERT_EQ(onMap.ask("SELECT * FROM old"), "first run");
    ASSERT_EQ(overwriteDatabase(result, draft), std::nullopt);
    EXPECT_EQ(onMap.ask("SELECT * FROM new"), "second run");
    EXPECT_EQ(onMap.ask("SELECT * FROM old"), "no such table: old");
    EXPECT_EQ(onMap.ask("PRAGMA integrity_check"), "ok");
    const fs::path journal = folder / "result.gpkg-wal";
    EXPECT_TRUE(!fs::exists(journal) || fs::file_size(journal) == 0);
}

TEST_P(OpenFiles, StayAsTheyWereAfterAFailure) {
    std::ofstream(draft) << std::string(5000, '?');
    EXPECT_NE(overwriteDatabase(result, draft), std::nullopt);
    EXPECT_NE(overwriteDatabase(result, folder / "missing.gpkg"), std::nullopt);
    EXPECT_EQ(Database(result).ask("SELECT * FROM old"), "first run");
}

INSTANTIATE_TEST_SUITE_P(Journals, OpenFiles, testing::Values("DELETE", "WAL"));

} // namespace
} // namespace clearway
