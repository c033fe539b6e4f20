#include <fmt/core.h>

#include <atomic>
#include <cmath>
#include <future>
#include <random>

#include "tests/sandbox/sandbox.hpp"
#include "umpire/game/history.hpp"
#include "umpire/game/printing.hpp"
#include "umpire/record/difference.hpp"
#include "umpire/record/game_file.hpp"
#include "umpire/record/packing.hpp"
#include "umpire/record/store.hpp"
#include "umpire/world/stored_form.hpp"

namespace kriegsspiel::testing::record_test {
namespace {

namespace fs = std::filesystem;
using stored_form::decoded;
using stored_form::encoded;

std::string hex(std::string_view bytes) {
  std::string text;
  for (const char byte : bytes) text += fmt::format("{:02x}", static_cast<unsigned char>(byte));
  return text;
}

struct OlderLedger {
  std::string name;
};
struct NewerLedger {
  std::string name;
  int pages = 7;
  std::optional<Livery> livery;
  std::vector<Turn> turns;
};
KRIEGSSPIEL_STORED(OlderLedger, name)
KRIEGSSPIEL_STORED(NewerLedger, name, pages, livery, turns)

TEST(StoredForm, IsCborAsItsStandardGivesIt) {
  EXPECT_EQ(hex(encoded(23)), "17");
  EXPECT_EQ(hex(encoded(24)), "1818");
  EXPECT_EQ(hex(encoded(1000)), "1903e8");
  EXPECT_EQ(hex(encoded(1'000'000)), "1a000f4240");
  EXPECT_EQ(hex(encoded(~std::uint64_t{0})), "1bffffffffffffffff");
  EXPECT_EQ(hex(encoded(-1000)), "3903e7");
  EXPECT_EQ(hex(encoded(1.1)), "fb3ff199999999999a");
  EXPECT_EQ(hex(encoded(NewerLedger{"ü", 1, Livery::green, {}})), "8462c3bc010280");
  EXPECT_EQ(hex(encoded(NewerLedger{"", 0, {}, {{4}, {4}, {2}, {4}, {5}, {4}}})), "846000f68604f502f50504");
}

TEST(StoredForm, GivesBackEveryNumberExactly) {
  for (const double value : {0.0, -0.0, 3.0, -3.0, 0.1, 1e9, 4e9, 1e300, 5e-324, HUGE_VAL}) {
    EXPECT_EQ(decoded<double>(encoded(value)), value);
    EXPECT_EQ(std::signbit(decoded<double>(encoded(value))), std::signbit(value));
  }
  for (const int value :
       {std::numeric_limits<int>::min(), -25, -1, 255, 256, 65'536, std::numeric_limits<int>::max()})
    EXPECT_EQ(decoded<int>(encoded(value)), value);
  const std::vector<Turn> turns{{-1}, {-1}, {9}, {3}, {9}, {10}, {9}};
  EXPECT_EQ(decoded<std::vector<Turn>>(encoded(turns)), turns);
}

TEST(StoredForm, AFieldThatAnOlderRecordLacksTakesItsDefault) {
  const auto ledger = decoded<NewerLedger>(encoded(OlderLedger{"old"}));
  EXPECT_EQ(ledger.name, "old");
  EXPECT_EQ(ledger.pages, 7);
  EXPECT_THROW(decoded<OlderLedger>(encoded(ledger)), std::runtime_error);
}

TEST(StoredForm, RefusesWhatIsCutShortOrOutOfRange) {
  const std::string whole = encoded(NewerLedger{"name", 1000, Livery::grey, {{300}, {300}}});
  for (std::size_t size = 0; size < whole.size(); ++size)
    EXPECT_THROW(decoded<NewerLedger>(whole.substr(0, size)), std::runtime_error) << size;
  EXPECT_THROW(decoded<NewerLedger>(whole + '\0'), std::runtime_error);
  EXPECT_THROW(decoded<Livery>(encoded(6)), std::runtime_error);
  EXPECT_THROW(decoded<int>(encoded(std::int64_t{1} << 31)), std::runtime_error);
  EXPECT_THROW(decoded<std::vector<int>>("\x9a\x7f\x7f\x7f\x7f"), std::runtime_error);
}

TEST(Differences, LeadBothWaysAndAreAboutAsLongAsWhatChanged) {
  std::mt19937 chance(1);
  for (int round = 0; round < 400; ++round) {
    // Few letters make for many false likenesses.
    const unsigned letters = round % 2 == 0 ? 256 : 2;
    const auto noise = [&](std::size_t size) {
      std::string bytes(size, '\0');
      for (char& byte : bytes) byte = static_cast<char>(chance() % letters);
      return bytes;
    };
    const std::string before = noise(chance() % (round % 3 == 0 ? 30 : 5000));
    std::string after = before;
    std::size_t allowed = 0;
    for (auto edits = chance() % 6; edits > 0; --edits) {
      const std::size_t going = chance() % (round % 5 == 0 ? 400 : 10);
      const std::size_t coming = chance() % 2 == 0 ? going : chance() % 100;
      after.replace(chance() % (after.size() + 1), going, noise(coming));
      allowed += going + coming + 40;
    }
    const std::string hunks = difference(before, after);
    EXPECT_TRUE(letters == 2 || hunks.size() <= allowed) << round;
    std::string bytes = before;
    apply_difference(bytes, hunks, Sense::forwards);
    ASSERT_EQ(bytes, after) << round;
    apply_difference(bytes, hunks, Sense::backwards);
    ASSERT_EQ(bytes, before) << round;
  }
  std::string too_short = "abc";
  EXPECT_THROW(apply_difference(too_short, difference("abcdefgh", "abcdefgX"), Sense::forwards),
               std::runtime_error);
}

TEST(Packing, NoticesAnyChangedByteThatMatters) {
  const std::string bytes = "The brigade marches at dawn, and the brigade halts at dusk.";
  const std::string frame = packed(bytes);
  std::size_t refused = 0;
  for (std::size_t at = 0; at < frame.size(); ++at) {
    std::string spoilt = frame;
    spoilt[at] = static_cast<char>(spoilt[at] ^ 1);
    try {
      EXPECT_EQ(unpacked(spoilt), bytes) << at;
    } catch (const std::runtime_error&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, frame.size() * 9 / 10);
}

/// A record that holds the number of its state, one that never changes, and one that every seventh state has.
StoredRecords counting_records(std::int64_t state) {
  if (state < 0) return {};
  StoredRecords records{{"t count", fmt::format("state number {}", state)}, {"t still", "the same"}};
  if (state % 7 == 0) records["t seventh"] = std::to_string(state / 7);
  return records;
}

TEST(Leaps, ReachAnyOfTwoThousandStatesInAFew) {
  int read = 0;
  const LeapSource source = [&](Leap leap) {
    EXPECT_TRUE(leap.state <= 2000 && leap.state % leap.span == 0);
    ++read;
    LeapWriter writer(leap);
    const StoredRecords before = counting_records(leap.state - leap.span);
    const StoredRecords after = counting_records(leap.state);
    for (const char* name : {"t count", "t still", "t seventh"})
      writer.add(name, record_in(before, name), record_in(after, name));
    return Stored(writer.finish());
  };
  Retracer retracer(std::make_shared<StoredRecords>(counting_records(2000)), 2000, 2000, source, "game");
  std::mt19937 chance(1);
  for (int seek = 0; seek < 100; ++seek) {
    const std::int64_t state = seek < 3 ? seek * 1000 - 1 : static_cast<std::int64_t>(chance() % 2001);
    read = 0;
    retracer.go_to(state);
    // At each end, 8 ones and up to 13 sixteens; and 7 of 256 between.
    EXPECT_LE(read, 2 * (8 + 13) + 7);
    StoredRecords found;
    retracer.each_record([&](const std::string& name, const std::string& record) { found[name] = record; });
    ASSERT_EQ(found, counting_records(state)) << state;
  }
}

Layout armies(int blocks_a_side) {
  Layout layout;
  for (int i = 0; i < blocks_a_side; ++i) {
    const int row = i / 20;
    layout.blue += unit(fmt::format("b{}", i), "infantry", 1000 + 70 * (i % 20), 1000 + 70 * row);
    layout.red += unit(fmt::format("r{}", i), "infantry", 1000 + 70 * (i % 20), 2000 + 70 * row);
  }
  layout.blue += unit("rover", "light-cavalry", 10'000, 1000);
  return layout;
}

TEST(GameFiles, ATurnInWhichOneBlockMovesTakesTheSameRoomAmongFewOrMany) {
  const auto stored = [](int blocks_a_side) {
    const Scratch folder;
    Sandbox game(Game::start(write_scenario(folder, armies(blocks_a_side)), 1, folder / "game"));
    game.play("march rover to 19000,9000\nadvance\nadvance\nadvance");
    const Database file = Database::open(folder / "game");
    return file.prepare("SELECT length(changes) FROM leaps ORDER BY state DESC").first_row().integer(0);
  };
  const std::int64_t among_few = stored(2);
  EXPECT_LT(among_few, 500);
  EXPECT_LT(stored(100), among_few + 20);
}

Layout patrolling() {
  return {.rules = couriers,
          .blue = unit("b", "patrol", 3000, 1000),
          .red = unit("r", "patrol", 4500, 9000),
          .blue_commander = {1000, 5000},
          .red_commander = {7000, 5000}};
}

std::string all_shown(const Situation& situation) {
  return shown_xml(situation, "truth") + shown_xml(situation, "blue") + shown_xml(situation, "red");
}

TEST(GameFiles, ALongGameGivesBackEveryTurnAndSurvivesBeingUndoneAndPlayedOn) {
  const Scratch folder;
  Sandbox game(patrolling());
  std::vector<std::string> turns{game.everything()};
  for (int turn = 0; turn < 300; ++turn) {
    if (turn % 20 == 0) {
      const int goal = turn % 40 == 0 ? 9000 : 1000;
      game.play(fmt::format("march b to 3000,{}\nmarch r to 4500,{}", goal, 10'000 - goal));
    }
    game.play("advance");
    turns.push_back(game.everything());
  }
  game.game().save_copy(folder / "game");
  Sandbox again(Game::open(folder / "game"));
  EXPECT_EQ(again.everything(), turns.back());
  History history(again.game());
  for (const int turn : {0, 299, 1, 150, 231, 232, 17, 300, 233})
    EXPECT_EQ(all_shown(history.seek_start({turn})), turns.at(static_cast<std::size_t>(turn))) << turn;

  // Back beyond the 256th state, and then past it again within one command.
  while (game.game().situation().now() > Turn{225}) game.play("undo");
  game.play("march b to 2000,5000\nadvance 40");
  const std::string end = game.everything();
  game.play("undo");
  EXPECT_EQ(game.everything(), turns.at(225));
  game.play("redo");
  game.game().save_copy(folder / "other");
  Game::inspect(folder / "other").verify();
  EXPECT_EQ(Sandbox(Game::open(folder / "other")).everything(), end);
}

TEST(GameFiles, OneThatNamesFewerFieldsIsPlayedOnAndThenNamesThemAll) {
  const Scratch folder;
  Game::start(write_scenario(folder, patrolling()), 1, folder / "game");
  const Database file = Database::open(folder / "game");
  const auto names = [&] { return file.prepare("SELECT names FROM fields").first_row().text(0); };
  const std::string all = names();
  {
    Store store(folder / "game", false);
    store.update("fields",
                 "names = replace(names, 'desk: id seed turn holding unreleased serial dice answers weather "
                 "step accepted', 'desk: id seed turn')",
                 "true", {});
    store.commit();
  }
  Sandbox game(Game::open(folder / "game"));
  EXPECT_NE(names(), all);
  game.play("advance");
  EXPECT_EQ(names(), all);
}

TEST(GamesLog, HasATailThatFollowsTheLineOfPlay) {
  Sandbox game(patrolling());
  game.play(
      "march b to 3000,9000\nmarch r to 4500,1000\nadvance 15\nrewind 4\nadvance 9\nrewind 2\nstep\nundo");
  const auto texts = [](const std::vector<LogLine>& log, bool only_notable, std::size_t most) {
    std::vector<std::string> all;
    for (const LogLine& line : log) {
      if (line.notable || !only_notable) all.push_back(line.text);
    }
    return std::vector(all.end() - static_cast<std::ptrdiff_t>(std::min(most, all.size())), all.end());
  };
  const std::vector<LogLine> log = game.game().log();
  EXPECT_TRUE(std::ranges::is_sorted(log, {}, &LogLine::time));
  EXPECT_EQ(texts(log, true, 99).size(), 2U);
  for (const bool only_notable : {false, true}) {
    for (std::size_t most = 0; most <= log.size() + 1; ++most)
      EXPECT_EQ(texts(game.game().log_tail(most, only_notable), false, 999), texts(log, only_notable, most));
  }
}

TEST(Onlookers, AreToldOfEachTurn) {
  Sandbox game(patrolling());
  std::vector<int> played;
  const Outcome outcome = game.game().run("advance 3", {}, [&](const TurnsPlayed& so_far) {
    played.push_back(so_far.played);
    EXPECT_EQ(so_far.planned, 3);
    EXPECT_EQ(so_far.time, ClockTime{6 * 3600 + 120 * so_far.played});
    return true;
  });
  EXPECT_TRUE(std::holds_alternative<Done>(outcome));
  game.play("advance");
  EXPECT_EQ(played, (std::vector{0, 1, 2}));
}

TEST(Onlookers, CancelACommandOnAnotherThreadAndNothingHasChanged) {
  const Scratch folder;
  Sandbox game(Game::start(write_scenario(folder, patrolling()), 1, folder / "game"));
  Sandbox undisturbed(patrolling());
  for (Sandbox* each : {&game, &undisturbed})
    each->play("march b to 3000,9000\nmarch r to 4500,1000\nadvance 2\nadvance\nundo");
  const std::string bytes = contents(folder / "game");

  std::promise<void> under_way;
  std::promise<void> asked_to_stop;
  std::atomic<bool> cancelled = false;
  auto outcome = std::async(std::launch::async, [&] {
    return game.game().run("advance 100", {}, [&](const TurnsPlayed& so_far) {
      if (so_far.played == 20) {
        under_way.set_value();
        asked_to_stop.get_future().wait();
      }
      return !cancelled;
    });
  });
  under_way.get_future().wait();
  cancelled = true;
  asked_to_stop.set_value();

  EXPECT_TRUE(std::get<Refusal>(outcome.get()).cancelled);
  EXPECT_EQ(contents(folder / "game"), bytes);
  EXPECT_EQ(game.everything(), undisturbed.everything());
  EXPECT_EQ(game.play("redo\nadvance 30"), undisturbed.play("redo\nadvance 30"));
  EXPECT_EQ(Sandbox(Game::open(folder / "game")).everything(), undisturbed.everything());
}

TEST(Onlookers, CancelAMendWhileItPlaysThePastAgain) {
  Sandbox game(patrolling());
  game.play("advance 10");
  const std::string before = game.everything();
  const Outcome outcome = game.game().run("mend 06:02 march b to 3000,9000", {},
                                          [](const TurnsPlayed& so_far) { return so_far.played < 4; });
  EXPECT_TRUE(std::get<Refusal>(outcome).cancelled);
  EXPECT_EQ(game.everything(), before);
}

}  // namespace
}  // namespace kriegsspiel::testing::record_test
