#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

#include "tests/safety/mishaps.hpp"
#include "umpire/game/history.hpp"
#include "umpire/game/refuge.hpp"

namespace kriegsspiel::testing::trouble_test {
namespace {

namespace fs = std::filesystem;
using namespace mishaps;

/// While it lasts, neither this process nor its children can write beyond that many bytes of any file.
class SizeLimit {
 public:
  explicit SizeLimit(std::uintmax_t bytes) {
    outlive_file_size_limit();
    getrlimit(RLIMIT_FSIZE, &usual_);
    const rlimit lower{bytes, usual_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &lower);
  }
  ~SizeLimit() { setrlimit(RLIMIT_FSIZE, &usual_); }

 private:
  rlimit usual_{};
};

/// Root may write anywhere, so meanwhile it acts as nobody.
class ReadOnlyFolder {
 public:
  explicit ReadOnlyFolder(fs::path folder) : folder_(std::move(folder)) {
    fs::permissions(folder_.parent_path(), static_cast<fs::perms>(0755));
    for (const auto& entry : fs::directory_iterator(folder_))
      fs::permissions(entry, static_cast<fs::perms>(0666));
    fs::permissions(folder_, static_cast<fs::perms>(0555));
    was_root_ = getuid() == 0 && setresuid(65534, 65534, 0) == 0;
  }
  ~ReadOnlyFolder() {
    if (was_root_) EXPECT_EQ(setresuid(0, 0, 0), 0);
    std::error_code ignored;
    fs::permissions(folder_, fs::perms::owner_all, ignored);
  }

 private:
  fs::path folder_;
  bool was_root_ = false;
};

class Troubled : public OnAStick {
 protected:
  Troubled() {
    for (Sandbox* each : {&game, &untroubled})
      each->play("march b to 3000,9000\nmarch r to 4500,1000\nadvance 20\nadvance\nundo");
  }

  void expect_refused(const std::string& cause, bool only_in_memory,
                      const std::vector<std::string>& lines = {"advance 18", "undo", "redo", "rewind 3"}) {
    for (const std::string& line : lines) {
      const Refusal refusal = std::get<Refusal>(game.game().run(line));
      EXPECT_TRUE(holds(refusal.reason, file.string() + ": cannot be saved: " + cause));
      EXPECT_EQ(refusal.trouble.value().only_in_memory, only_in_memory);
      EXPECT_EQ(game.game().file_trouble().value().cause, cause);
      EXPECT_EQ(all_of(game.game()), all_of(untroubled.game()));
    }
    EXPECT_EQ(History(game.game()).seek({7}).now(), Turn{7});
  }

  void expect_to_play_on() {
    for (const char* script : {"redo", "advance 18", "undo\nundo\nundo\nundo\nundo"}) {
      EXPECT_EQ(game.play(script), untroubled.play(script));
      EXPECT_EQ(all_in(game.game().file().value()), all_of(untroubled.game()));
    }
    EXPECT_FALSE(game.game().file_trouble());
  }

  void expect_to_play_on_elsewhere() {
    game.game().move_to(folder / "elsewhere");
    EXPECT_FALSE(game.game().file_trouble());
    expect_to_play_on();
  }

  /// Plays the game on the command line, with something done to the stick between two lines.
  Finished with_mishap(const std::string& mishap, const std::string& next_line) {
    game = Sandbox(meeting());
    const fs::path script = folder.write("session", R"sh(cd "$(dirname "$0")" && mkfifo said
      { echo advance; echo show truth; while read -r line && [ "$line" != "</truth>" ]; do :; done <&3
        eval "$3"; echo "$4"; exec >&-; cat <&3 >/dev/null; } 3<said |
      XDG_DATA_HOME=$PWD/home "$1" play "$2" >said)sh");
    untroubled.play("advance");
    return run_program({"sh", script, program("kriegsspiel-cli"), file, mishap, next_line});
  }

  Sandbox game{Game::start(scenario, 1, file)};
  Sandbox untroubled{Game::start(scenario, 1, std::nullopt)};
};

const std::string gone = "the file is gone, or its disk is unplugged";
const std::string replaced = "another program has changed or replaced the file";

TEST_F(Troubled, ByADeletedFileAGameGoesOnElsewhereWithItsHistory) {
  EXPECT_FALSE(game.game().file_trouble());
  fs::remove(file);
  EXPECT_EQ(game.game().file_trouble().value().cause, gone);
  expect_refused(gone, true);
  EXPECT_TRUE(fs::is_empty(stick));
  expect_to_play_on_elsewhere();
}

TEST_F(Troubled, ByAPulledStickAGameGoesOnThereOnceItIsBack) {
  fs::copy(stick, folder / "pocket");
  fs::remove_all(stick);
  expect_refused(gone, true);
  fs::copy(folder / "pocket", stick);
  EXPECT_FALSE(game.game().file_trouble());
  expect_to_play_on();
}

TEST_F(Troubled, ByAnotherFileInItsPlaceAGameLeavesThatAlone) {
  Sandbox(Game::start(scenario, 2, folder / "other")).play("advance");
  std::string spoilt = contents(file);
  spoilt[spoilt.find("march r to")] = 'p';
  for (const std::string& bytes :
       {contents(folder / "other"), std::string("A letter"), std::string(), spoilt}) {
    const fs::file_time_type earlier = fs::last_write_time(file);
    std::ofstream(file, std::ios::binary) << bytes;
    fs::last_write_time(file, earlier + std::chrono::seconds(2));
    const auto before = files_in(stick);
    expect_refused(replaced, true);
    EXPECT_TRUE(files_in(stick) == before);
  }
  expect_to_play_on_elsewhere();
}

TEST_F(Troubled, ByAnEarlierCopyOfItselfWithTheSameSizeAndTimeAGameStillNotices) {
  const std::string earlier = contents(file);
  for (Sandbox* each : {&game, &untroubled}) each->play("redo");
  const fs::file_time_type time = fs::last_write_time(file);
  ASSERT_EQ(fs::file_size(file), earlier.size());
  std::ofstream(file, std::ios::binary) << earlier;
  fs::last_write_time(file, time);
  expect_refused(replaced, true, {"undo"});
  EXPECT_TRUE(contents(file) == earlier);
}

TEST_F(Troubled, ByAFileThatCannotGrowAGameGoesOnOnceItCan) {
  {
    const SizeLimit limit(fs::file_size(file));
    expect_refused("the file may grow no larger", false, {"note " + std::string(9000, 'x')});
  }
  EXPECT_EQ(all_in(file), all_of(untroubled.game()));
  expect_to_play_on();
}

TEST_F(Troubled, ByAReadOnlyFolderAGameSaysSoBeforeAnyCommandAndCanStillBeOpened) {
  const std::string cause = "the file or its folder is read-only";
  {
    const ReadOnlyFolder read_only(stick);
    if (getuid() == 0) GTEST_SKIP() << "there is no other user to act as";
    EXPECT_EQ(game.game().file_trouble().value().cause, cause);
    expect_refused(cause, false);
    EXPECT_TRUE(holds(error_of([&] { game.game().move_to(stick / "copy"); }), cause));
    game = Sandbox(Game::inspect(file));
    game = Sandbox(Game::open(file));
    EXPECT_EQ(game.game().file_trouble().value().cause, cause);
  }
  expect_to_play_on_elsewhere();
}

TEST_F(Troubled, ByASecondProgramTheFirstPlaysOnAndTheSecondIsTold) {
  const std::string in_use = "the game is open in another program";
  const Finished looker = cli({"play", file, "--quiet"}, "show truth");
  EXPECT_EQ(looker.status, 0);
  EXPECT_EQ(looker.out, game.show("truth"));
  EXPECT_TRUE(holds(looker.err, in_use));
  const Finished player = cli({"play", file}, "advance");
  EXPECT_EQ(player.status, 1);
  EXPECT_TRUE(holds(player.err, "<stdin>:1: " + file.string() + ": cannot be saved: " + in_use));
  EXPECT_TRUE(holds(player.err, "--save"));
  EXPECT_EQ(cli({"play", file, "--save", folder / "copy"}, "advance").status, 0);
  expect_to_play_on();
}

TEST_F(Troubled, TheSecondProgramTakesOverOnlyIfTheFirstHasLeftTheGameAsItWas) {
  Game second = Game::open(file);
  EXPECT_TRUE(second.file_trouble());
  game = Sandbox(std::move(second));
  Game third = Game::open(file);
  EXPECT_TRUE(game.game().file_trouble());
  third = Game::inspect(file);
  EXPECT_FALSE(game.game().file_trouble());

  Game behind = Game::open(file);
  game.play("redo");
  game = Sandbox(std::move(behind));
  expect_refused(replaced, false);
  EXPECT_FALSE(Game::open(file).file_trouble());
  expect_to_play_on_elsewhere();
}

TEST_F(Troubled, ByAPulledStickTheCommandLineSavesTheGameAtHome) {
  const Finished run = with_mishap("rm -r stick", "advance");
  EXPECT_EQ(run.status, 1);
  EXPECT_TRUE(holds(run.err, "<stdin>:3: " + file.string() + ": cannot be saved: " + gone));
  EXPECT_EQ(all_in(rescued(run.err)), all_of(untroubled.game()));
}

TEST_F(Troubled, AfterItsLastCommandTheCommandLineStillSavesTheGameAtHome) {
  const Finished run = with_mishap("rm -r stick", "");
  EXPECT_EQ(run.status, 1);
  EXPECT_EQ(all_in(rescued(run.err)), all_of(untroubled.game()));
}

TEST_F(Troubled, ByAFullDiskNoExportLeavesHalfAFileOrSpoilsAnEarlierOne) {
  folder.write("stick/earlier.png", "an earlier sheet");
  const auto before = files_in(stick);
  const SizeLimit limit(500);
  std::signal(SIGXFSZ, SIG_DFL);
  for (const std::vector<std::string>& call : std::vector<std::vector<std::string>>{
           {"render", file, "--seat", "blue", "--out", stick / "earlier.png"},
           {"render", file, "--seat", "blue", "--out", stick / "sheet.svg"},
           {"debrief", file, "--out", stick / "debrief.html"},
           {"recap", file, "--out", stick / "recap.pdf"},
           {"pack", file, "--out", stick},
           {"parcel", scenario, "--out", stick / "parcel"},
           {"play", file, "--save", stick / "copy"}}) {
    const Finished run = cli(call);
    EXPECT_EQ(run.status, 1) << call[0];
    EXPECT_TRUE(holds(run.err, "cannot be written"));
    EXPECT_TRUE(files_in(stick) == before) << call[0];
  }
  EXPECT_TRUE(holds(cli({"rules"}).err, "<stdout>: cannot be written"));
  outlive_file_size_limit();
}

}  // namespace
}  // namespace kriegsspiel::testing::trouble_test
