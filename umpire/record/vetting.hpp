#pragma once

#include <filesystem>

#include "umpire/record/formats.hpp"

// The way in for a file that may be damaged, newer, another program's or a stranger's. A refusal throws
// InputError, and leaves the file and its folder as they were.

namespace kriegsspiel {

/// Whether it begins as every SQLite database does.
bool is_database(const std::filesystem::path& file);

/// Quick: it checks the header and the schema. The caller holds `sole_use_of_game_files` until it is closed.
Database connect_to_game(const std::filesystem::path& file, Formats formats);

/// A copy in memory, of which every page and row has been checked. It has the file's format.
Database read_whole_game(const std::filesystem::path& file, Formats formats);

}  // namespace kriegsspiel
