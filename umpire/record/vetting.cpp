#include "umpire/record/vetting.hpp"

#include <cerrno>
#include <fstream>
#include <new>

#include "maps/text/language.hpp"
#include "maps/text/temporary_folder.hpp"
#include "maps/text/words.hpp"
#include "umpire/record/disk.hpp"
#include "umpire/record/seal.hpp"

namespace kriegsspiel {
namespace {

namespace fs = std::filesystem;

// From SQLite's description of its file format.
constexpr std::string_view database_magic("SQLite format 3\0", 16);
constexpr std::string_view journal_magic = "\xd9\xd5\x05\xf9\x20\xa1\x63\xd7";
constexpr std::size_t header_size = 100;
constexpr std::size_t journal_modes_at = 18;
constexpr std::size_t user_version_at = 60;
constexpr std::size_t application_id_at = 68;

/// Fewer if the file has no more. A negative start counts from the end.
std::string bytes_at(const fs::path& file, std::streamoff start, std::size_t count) {
  std::error_code ignored;
  if (!fs::is_regular_file(file, ignored)) return {};
  const auto alone = sole_use_of_game_files();
  std::ifstream in(file, std::ios::binary);
  if (!in) {
    throw InputError({file.string()},
                     tr("cannot be read: {}", lowered(std::generic_category().message(errno))));
  }
  std::string bytes(count, '\0');
  in.seekg(start, start < 0 ? std::ios::end : std::ios::beg).read(bytes.data(), std::ssize(bytes));
  bytes.resize(static_cast<std::size_t>(in.gcount()));
  return bytes;
}

std::uint32_t header_number(std::string_view header, std::size_t at) {
  std::uint32_t number = 0;
  for (const char byte : header.substr(at, 4)) number = number << 8 | static_cast<unsigned char>(byte);
  return number;
}

fs::path companion_of(const fs::path& file, const char* ending) {
  std::error_code ignored;
  return fs::weakly_canonical(file, ignored) += ending;
}

void require_known_format(const std::string& file, std::int64_t format, Formats formats) {
  if (format < 1) throw damaged_game(file, tr("it has no format number"));
  if (format > std::ssize(formats)) {
    throw InputError(
        {file}, tr("is a game of format {}, and this Kriegsspiel reads up to {}; use a newer one", format,
                   formats.size()));
  }
}

/// SQLite must not see the file before this: merely to read one it may play back a journal, make others, and
/// delete any file that a journal names as its superior.
void require_game_header(const fs::path& file, Formats formats) {
  const Where where{file.string()};
  std::error_code ignored;
  if (!fs::is_regular_file(file, ignored))
    throw InputError(where, tr("there is no such file; check the name and the folder"));
  const std::string header = bytes_at(file, 0, header_size);
  if (header.size() < header_size || !header.starts_with(database_magic))
    throw damaged_game(where.file, tr("it does not begin as a game does"));
  if (header_number(header, application_id_at) != game_application_id)
    throw InputError(where, tr("is another program's database; name a Kriegsspiel game"));
  require_known_format(where.file, header_number(header, user_version_at), formats);
  if (header.substr(journal_modes_at, 2) != "\1\1")
    throw damaged_game(where.file, tr("another program has altered it"));

  const fs::path log = companion_of(file, "-wal");
  const fs::path journal = companion_of(file, "-journal");
  const bool has_log = fs::exists(log, ignored);
  if (has_log || bytes_at(journal, -std::ssize(journal_magic), journal_magic.size()) == journal_magic) {
    throw InputError(where, tr("has another program's \"{}\" beside it; move that away",
                               (has_log ? log : journal).filename().string()));
  }
}

std::string schema_of(const Database& database) {
  std::string text;
  Statement rows = database.prepare("SELECT type, name, tbl_name, sql FROM sqlite_schema ORDER BY name");
  while (rows.step()) {
    for (int column = 0; column < 4; ++column) text.append(rows.text(column)).push_back('\0');
  }
  return text;
}

/// So there is no trigger, view, virtual table or computed column.
void require_own_schema(const Database& database, Formats formats) {
  const std::int64_t format = database.integer("PRAGMA user_version");
  require_known_format(database.name(), format, formats);
  const Database model = Database::in_memory(database.name());
  migrate(model, formats.first(static_cast<std::size_t>(format)));
  if (schema_of(database) != schema_of(model))
    throw damaged_game(database.name(), tr("its tables are not those of a game"));
}

void require_whole(const Database& database, Formats formats) {
  require_own_schema(database, formats);
  if (database.prepare("PRAGMA integrity_check(1)").first_row().text(0) != "ok")
    throw damaged_game(database.name(), tr("its pages do not fit together"));
  if (seal_due(database) != seal_of(database))
    throw damaged_game(database.name(), tr("its checksum is wrong"));
}

/// Whether a copy of the file is whole, once a copy of the journal, if one is given, has been played into it.
/// Nothing if there is no room to try.
std::optional<bool> is_whole_on_trial(const fs::path& file, const std::optional<fs::path>& journal,
                                      Formats formats) try {
  const TemporaryFolder folder("trial");
  const auto copy = [&](const fs::path& from, const char* name) {
    fs::copy_file(from, folder.path() / name);
    fs::permissions(folder.path() / name, fs::perms::owner_write, fs::perm_options::add);
  };
  copy(file, "game");
  if (journal) copy(*journal, "game-journal");
  require_whole(Database::open(folder.path() / "game"), formats);
  return true;
} catch (const fs::filesystem_error&) {
  return std::nullopt;
} catch (const FileFailure&) {
  return std::nullopt;
} catch (const InputError&) {
  return false;
}

/// SQLite plays back any journal of the right name, and so would ruin a good copy that was put in a crashed
/// game's place.
void require_fitting_journal(const fs::path& file, Formats formats) {
  const fs::path journal = companion_of(file, "-journal");
  if (std::error_code ignored; !fs::exists(journal, ignored) || !Database::awaits_recovery(file)) return;
  if (is_whole_on_trial(file, journal, formats).value_or(true)) return;
  if (!is_whole_on_trial(file, std::nullopt, formats).value_or(false))
    throw damaged_game(file.string(), tr("its pages do not fit together"));
  throw InputError({file.string()},
                   tr("is whole, but \"{}\" beside it was left by another copy; move that away",
                      journal.filename().string()));
}

}  // namespace

bool is_database(const fs::path& file) { return bytes_at(file, 0, database_magic.size()) == database_magic; }

Database connect_to_game(const fs::path& file, Formats formats) {
  require_game_header(file, formats);
  require_fitting_journal(file, formats);
  try {
    Database database = Database::open(file);
    require_own_schema(database, formats);
    return database;
  } catch (const FileFailure& failure) {
    const fs::path journal = companion_of(file, "-journal");
    if (std::error_code ignored; !fs::exists(journal, ignored)) throw;
    throw FileFailure(file.string(),
                      tr("has a half-written command, which cannot be taken back here: {}; copy it together "
                         "with \"{}\" to another folder, and open that",
                         failure.trouble().cause, journal.filename().string()),
                      failure.trouble());
  }
}

Database read_whole_game(const fs::path& file, Formats formats) try {
  auto alone = sole_use_of_game_files();
  Database copy = connect_to_game(file, formats).copy_in_memory();
  alone.unlock();
  require_whole(copy, formats);
  return copy;
} catch (const std::bad_alloc&) {
  throw InputError({file.string()}, tr("is too large for this computer's memory"));
}

}  // namespace kriegsspiel
