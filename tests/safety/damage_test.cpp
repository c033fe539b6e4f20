#include <random>

#include "tests/safety/mishaps.hpp"
#include "tests/support/disk_faults.hpp"
#include "umpire/game/history.hpp"
#include "umpire/game/library.hpp"
#include "umpire/record/packing.hpp"
#include "umpire/record/seal.hpp"
#include "umpire/record/store.hpp"

namespace kriegsspiel::testing::damage_test {
namespace {

namespace fs = std::filesystem;
using namespace mishaps;

class Spoilt : public OnAStick {
 protected:
  Spoilt() {
    Sandbox game(Game::start(scenario, 1, std::nullopt));
    game.play("march b to 3000,9000\nmarch r to 4500,1000\nadvance 20\nrewind 3\nadvance 2\nadvance\nundo");
    game.game().save_copy(file);
    sound = contents(file);
    whole = all_of(game.game());
  }

  void put(const std::string& bytes) const { folder.write("stick/" + file.filename().string(), bytes); }

  void alter(const std::string& sql) const {
    put(sound);
    Database::open(file).execute(sql);
  }

  /// As a stranger would, who knows the format.
  void forge(const std::string& sql, const SqlRow& values = {}) const {
    put(sound);
    const Database database = Database::open(file);
    database.execute("PRAGMA synchronous = OFF");
    database.prepare(sql).with(values).step();
    set_seal(database, seal_due(database));
  }

  void expect_refused(const std::string& cause) const {
    const auto before = files_in(stick);
    for (const char* verb : {"play", "check"}) {
      const Finished run = cli({verb, file}, "advance");
      EXPECT_EQ(run.status, 1);
      EXPECT_TRUE(run.err.starts_with(file.string() + ": ")) << run.err;
      EXPECT_TRUE(holds(run.err, cause));
    }
    EXPECT_TRUE(files_in(stick) == before) << cause;
  }

  /// Leaves the file and its journal as a program would that died in the middle of a write.
  void die_while_writing() const {
    const Database writer = Database::open(file);
    writer.execute("PRAGMA cache_size = 1; BEGIN; UPDATE files SET bytes = zeroblob(200000)");
    const auto half_written = files_in(stick);
    writer.roll_back();
    ASSERT_EQ(half_written.size(), 2U);
    for (const auto& [name, bytes] : half_written) folder.write("stick/" + name, bytes);
  }

  std::string sound;
  std::string whole;
};

TEST_F(Spoilt, ANewerGameIsRefusedUntouchedEvenWithAJournalBesideIt) {
  alter("PRAGMA user_version = 99");
  expect_refused("is a game of format 99");
  die_while_writing();
  expect_refused("is a game of format 99");
}

TEST_F(Spoilt, ADamagedGameIsRefusedBeforeItsJournalIsPlayedIntoIt) {
  alter("UPDATE game SET name = 'Another'");
  die_while_writing();
  expect_refused("is damaged");
}

TEST_F(Spoilt, AGoodCopyPutInACrashedGamesPlaceIsNotRuinedByItsJournal) {
  Sandbox(Game::open(file)).play("advance 30");
  die_while_writing();
  put(sound);
  expect_refused("was left by another copy; move that away");
  fs::remove(fs::path(file) += "-journal");
  EXPECT_EQ(all_in(file), whole);
}

TEST_F(Spoilt, AnotherProgramsDatabaseIsRefusedUntouched) {
  alter("PRAGMA application_id = 5");
  expect_refused("another program's database");
  alter("PRAGMA application_id = 0; PRAGMA user_version = 0; PRAGMA journal_mode = WAL");
  expect_refused("another program's database");
  alter("PRAGMA journal_mode = WAL");
  expect_refused("another program has altered it");
}

TEST_F(Spoilt, AGameThatHasLostItsStartOrItsEndIsRefusedUntouched) {
  for (const std::string& bytes : {std::string(), sound.substr(0, 50), sound.substr(0, 9000),
                                   sound.substr(4096), std::string(512, '\0') + sound.substr(512)}) {
    put(bytes);
    expect_refused("is damaged");
  }
}

TEST_F(Spoilt, AStrangersTriggersViewsAndJournalsAreRefused) {
  for (const char* sql : {"CREATE TRIGGER t AFTER INSERT ON log BEGIN DELETE FROM files; END",
                          "DROP TABLE game; CREATE VIEW game AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL "
                          "SELECT i FROM n) SELECT max(i) AS name FROM n",
                          "ALTER TABLE log ADD COLUMN vast AS (zeroblob(900000000))"}) {
    alter(sql);
    expect_refused("its tables are not those of a game");
    EXPECT_TRUE(holds(error_of([&] { heading_of_game(file); }), "its tables are not those of a game"));
  }
  put(sound);
  // A journal that names a superior ends with the magic number.
  folder.write("stick/" + file.filename().string() + "-journal", "superior\xd9\xd5\x05\xf9\x20\xa1\x63\xd7");
  expect_refused("move that away");
}

TEST_F(Spoilt, AtRandomAGameIsRefusedUntouchedOrIsStillWhole) {
  std::mt19937 chance(1);
  std::size_t refused = 0;
  const std::size_t rounds = faults_to_try(150);
  for (std::size_t round = 0; round < rounds; ++round) {
    std::string bytes = sound;
    // Much of a small file is empty room, where a changed bit does no harm.
    const std::size_t at = std::min(bytes.find_first_not_of('\0', chance() % bytes.size()), bytes.size() - 1);
    const std::size_t sector = at / 512 * 512;
    if (round % 5 == 0) bytes[at] = static_cast<char>(bytes[at] ^ 1 << chance() % 8);
    if (round % 5 == 1) bytes[chance() % 100] = static_cast<char>(chance());
    if (round % 5 == 2) bytes.replace(sector, 512, 512, chance() % 2 == 0 ? '\0' : '\xff');
    if (round % 5 == 3) bytes.replace(sector, 512, sound, chance() % (sound.size() / 512) * 512, 512);
    if (round % 5 == 4) bytes.resize(at);
    put(bytes);
    error_of([&] { heading_of_game(file); });
    if (const std::string error = error_of([&] { Game::open(file); }); error == "no error") {
      EXPECT_EQ(all_in(file), whole) << round;
    } else {
      EXPECT_TRUE(error.starts_with(file.string() + ": is ")) << round << error;
      ++refused;
    }
    EXPECT_TRUE((files_in(stick) == std::map<std::string, std::string>{{file.filename(), bytes}})) << round;
  }
  fmt::print("{} of {} refused, and the rest whole\n", refused, rounds);
  EXPECT_GT(refused, rounds / 2);
}

TEST_F(Spoilt, UnderAGoodSealAHistoryThatDoesNotHangTogetherIsRefused) {
  for (const char* sql :
       {"UPDATE leaps SET changes = '{' WHERE state = 0", "DELETE FROM leaps WHERE state = 1",
        "UPDATE leaps SET changes = (SELECT changes FROM leaps WHERE state = 0) WHERE state = 1",
        "UPDATE leaps SET changes = substr(changes, 1, length(changes) - 1)",
        "DELETE FROM states WHERE number = 1", "UPDATE states SET command = command + 1",
        "UPDATE states SET turn = 7", "DELETE FROM commands WHERE number = 1", "UPDATE present SET head = 99",
        "UPDATE present SET head = -1", "DELETE FROM fields", "DELETE FROM game",
        "UPDATE game SET turn_length = 0", "UPDATE commands SET resumes = 0 WHERE resumes > 0",
        "UPDATE commands SET resumes = number"}) {
    forge(sql);
    EXPECT_TRUE(holds(error_of([&] { all_in(file); }), "is damaged")) << sql;
  }
  forge("UPDATE fields SET names = replace(names, 'at facing', 'facing at')");
  EXPECT_TRUE(holds(error_of([&] { all_in(file); }), "use a newer one"));
}

TEST_F(Spoilt, UnderAGoodSealRandomRecordsAreReadOrRefused) {
  std::vector<SqlRow> leaps;
  {
    const Database database = Database::open(file);
    for (Statement rows = database.prepare("SELECT changes, state, span FROM leaps"); rows.step();)
      leaps.push_back(rows.row());
  }
  std::mt19937 chance(2);
  std::size_t refused = 0;
  const std::size_t rounds = faults_to_try(100);
  for (std::size_t round = 0; round < rounds; ++round) {
    SqlRow leap = leaps[chance() % leaps.size()];
    std::string bytes = unpacked(std::get<Blob>(leap[0]).bytes);
    for (auto more = 1 + chance() % 3; more > 0; --more)
      bytes[chance() % bytes.size()] = static_cast<char>(chance());
    leap[0] = Blob{packed(bytes)};
    forge("UPDATE leaps SET changes = ? WHERE state = ? AND span = ?", leap);
    const std::string error = error_of([&] {
      const Game game = Game::inspect(file);
      History(game).seek({5});
      game.verify();
    });
    EXPECT_TRUE(error == "no error" || holds(error, "is damaged")) << round << error;
    if (error != "no error") ++refused;
  }
  fmt::print("{} of {} refused\n", refused, rounds);
  EXPECT_GT(refused, rounds / 2);
}

TEST_F(Spoilt, NotAtAllAnOlderFormatIsMigratedInItsFileOnlyWithTheFirstCommit) {
  std::vector<Migration> later(game_formats().begin(), game_formats().end());
  later.push_back([](const Database& database) {
    database.execute("CREATE TABLE names(name TEXT); INSERT INTO names SELECT name FROM files");
  });
  Store store(file, false, later);
  EXPECT_EQ(store.tables().integer("SELECT count(*) FROM names"), 2);
  EXPECT_TRUE(contents(file) == sound);
  store.insert("names", {std::string("a third")});
  store.commit();
  EXPECT_EQ(Store(file, true, later).tables().integer("SELECT count(*) FROM names"), 3);
  expect_refused(fmt::format("is a game of format {}", later.size()));
}

TEST_F(Spoilt, AScanThatIsCutShortIsRefusedByCheckAndByPlay) {
  Layout layout = meeting();
  layout.ground = R"(<image file="scan.jpg"/>)";
  write_scenario(folder, layout);
  for (const char* name : {"plain.jpg", "progressive.jpg"}) {
    const std::string scan = contents(source_folder() / "tests/maps/images" / name);
    folder.write("scan.jpg", scan);
    EXPECT_EQ(cli({"check", scenario}).status, 0) << name;
    folder.write("scan.jpg", scan.substr(0, scan.size() * 9 / 10));
    for (const char* verb : {"check", "play"}) {
      const Finished run = cli({verb, scenario});
      EXPECT_EQ(run.status, 1) << name;
      EXPECT_TRUE(holds(run.err, "scan.jpg"));
    }
  }
}

}  // namespace
}  // namespace kriegsspiel::testing::damage_test
