#include "umpire/record/formats.hpp"

#include <fmt/core.h>

#include <array>

namespace kriegsspiel {
namespace {

// A file's schema is compared with this text, so not even a space of it may change.
void make_first_format(const Database& database) {
  database.execute(
      "CREATE TABLE seal(sum INTEGER);"
      "CREATE TABLE game(name TEXT, scenario TEXT, start INTEGER, turn_length INTEGER, date TEXT);"
      "CREATE TABLE present(head INTEGER, revision INTEGER);"
      "CREATE TABLE fields(names TEXT);"
      "CREATE TABLE files(name TEXT, bytes BLOB);"
      "CREATE TABLE figures(id TEXT, xml TEXT);"
      "CREATE TABLE commands(number INTEGER PRIMARY KEY, line TEXT, turn INTEGER, resumes INTEGER, "
      "resumes_turn INTEGER, releases INTEGER);"
      "CREATE TABLE states(number INTEGER PRIMARY KEY, command INTEGER, turn INTEGER);"
      "CREATE TABLE leaps(state INTEGER, span INTEGER, changes BLOB, PRIMARY KEY(state, span));"
      "CREATE TABLE decisions(command INTEGER, ruling TEXT, question TEXT, chosen TEXT);"
      "CREATE TABLE log(command INTEGER, time INTEGER, text TEXT, notable INTEGER);"
      "CREATE INDEX decisions_by_command ON decisions(command);"
      "CREATE INDEX log_by_command ON log(command);"
      "INSERT INTO seal VALUES(0)");
}

/// Append only. Each needs its games in tests/fixtures.
constexpr std::array<Migration, 1> all_formats{make_first_format};

}  // namespace

Formats game_formats() { return all_formats; }

void migrate(const Database& database, Formats formats) {
  const auto had = static_cast<std::size_t>(database.integer("PRAGMA user_version"));
  if (had >= formats.size()) return;
  for (const Migration step : formats.subspan(had)) step(database);
  database.execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", game_application_id,
                               formats.size()));
}

}  // namespace kriegsspiel
