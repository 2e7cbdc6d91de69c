#pragma once

#include <iosfwd>
#include <memory>

namespace clearway {

/// Where the engine puts the samples that do not fit its budget of memory. The file goes with the stream. Null where
/// there is no temporary folder, and the samples then stay in memory.
std::shared_ptr<std::iostream> makeSpillFile();

} // namespace clearway
