#include <sqlite3.h>

#include <random>
#if defined(__GLIBC__)
#include <malloc.h>
#endif

#include "tests/benchmarks/harness/bench.hpp"
#include "tests/benchmarks/harness/grounds.hpp"
#include "tests/benchmarks/turns/manoeuvre.hpp"
#include "umpire/game/history.hpp"
#include "umpire/game/survey.hpp"

namespace kriegsspiel::bench {
namespace {

namespace fs = std::filesystem;
using testing::Scratch;

/// Adds a row of 100 KB in a transaction of its own. A game syncs its folder once more than this does.
class BareCommit {
 public:
  explicit BareCommit(const fs::path& file) : bytes_(100'000, '\0') {
    std::mt19937 random(1);
    for (char& byte : bytes_) byte = static_cast<char>(random());
    sqlite3* opened = nullptr;
    sqlite3_open(file.string().c_str(), &opened);
    database_.reset(opened);
    sqlite3_exec(opened,
                 "PRAGMA journal_mode = DELETE; PRAGMA synchronous = FULL; CREATE TABLE rows(bytes BLOB)",
                 nullptr, nullptr, nullptr);
    sqlite3_stmt* prepared = nullptr;
    sqlite3_prepare_v2(opened, "INSERT INTO rows VALUES(?)", -1, &prepared, nullptr);
    insert_.reset(prepared);
    sqlite3_bind_blob(prepared, 1, bytes_.data(), static_cast<int>(bytes_.size()), SQLITE_STATIC);
  }

  void commit() {
    if (sqlite3_step(insert_.get()) != SQLITE_DONE) throw std::runtime_error(sqlite3_errmsg(database_.get()));
    sqlite3_reset(insert_.get());
  }

 private:
  std::string bytes_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_{nullptr, sqlite3_close};
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> insert_{nullptr, sqlite3_finalize};
};

/// The bytes that the program has allocated and not freed, where the library tells.
std::optional<double> memory_in_use() {
#if defined(__GLIBC__)
  const auto held = mallinfo2();
  return static_cast<double>(held.uordblks + held.hblkhd);
#else
  return std::nullopt;
#endif
}

double memory_since(std::optional<double> before) { return before ? *memory_in_use() - *before : 0; }

void repeat(Game& game, const std::string& line, int times) {
  for (int done = 0; done < times; ++done) run(game, line);
}

/// The turns that are timed follow the first few, in which the riders set out.
constexpr int turns_before = 5;
constexpr int turns_timed = 20;

void back_to_the_start(Game& game) { repeat(game, "undo", game.situation().now().number - turns_before); }

/// Plays those turns once, and says how much goes on in them.
void describe_turns(Results& results, Game& game, const std::string& ground, const fs::path& file) {
  const World& world = game.situation().world();
  const auto written = static_cast<double>(world.all<Dispatch>().size());
  const auto size = static_cast<double>(fs::file_size(file));
  double marching = 0;
  double riders = 0;
  double watches = 0;
  for (int turn = 0; turn < turns_timed; ++turn) {
    run(game, "advance");
    for (const Unit& unit : world.all<Unit>()) marching += unit.moved ? 1 : 0;
    for (const View& view : world.all<View>()) watches += static_cast<double>(view.watches.size());
    riders += static_cast<double>(dispatches_on_road(game).size());
  }
  const auto note = [&](const std::string& work, double total, const std::string& unit) {
    results.note(
        {.work = "In such a turn: " + work, .ground = ground, .value = total / turns_timed, .unit = unit});
  };
  note("blocks that move", marching, "blocks");
  note("a block sees an enemy", watches, "times");
  note("reports written", static_cast<double>(world.all<Dispatch>().size()) - written, "reports");
  note("riders on the road", riders, "riders");
  note("the file grows by", (static_cast<double>(fs::file_size(file)) - size) / 1000, "KB");
}

KRIEGSSPIEL_BENCHMARK(saved_turn) {
  const SampleGround ground = north_bayreuth();
  const Scratch folder;
  Marching marching({.map = ground.map}, folder, folder / "game");
  marching.play(turns_before);
  Game& game = marching.game();
  describe_turns(results, game, ground.name, folder / "game");
  BareCommit bare(folder / "bare");
  results.race({.work = "A saved turn of 200 marching blocks with couriers",
                .ground = ground.name,
                .rival = "a bare SQLite commit of 100 KB",
                .goal = 5,
                .ours = [&] { repeat(game, "advance", turns_timed); },
                .baseline =
                    [&] {
                      for (int turn = 0; turn < turns_timed; ++turn) bare.commit();
                    },
                .before_ours = [&] { back_to_the_start(game); },
                .pieces = turns_timed,
                .warm_up = false});
}

KRIEGSSPIEL_BENCHMARK(more_blocks) {
  const Scratch folder;
  const auto set_going = [&](int tiles_east, int tiles_north, const std::string& name) {
    const std::optional<double> before = memory_in_use();
    auto marching = std::make_unique<Marching>(
        Manoeuvre{write_farmland(folder, tiles_east, tiles_north), tiles_east, tiles_north}, folder,
        folder / name);
    marching->play(turns_before + turns_timed);
    return std::pair(std::move(marching), memory_since(before));
  };
  const auto small = set_going(1, 1, "small");
  const auto large = set_going(5, 2, "large");
  const std::string ground = "made-up farmland";
  results.race({.work = "A saved turn of ten times the blocks on ten times the ground",
                .ground = ground,
                .rival = "200 blocks on 9 by 8 km",
                .goal = 20,
                .ours = [&] { repeat(large.first->game(), "advance", turns_timed); },
                .baseline = [&] { repeat(small.first->game(), "advance", turns_timed); },
                .before_ours = [&] { back_to_the_start(large.first->game()); },
                .before_baseline = [&] { back_to_the_start(small.first->game()); },
                .pieces = turns_timed,
                .least_rounds = 3,
                .warm_up = false});
  if (!memory_in_use()) return;
  results.note({.work = "Memory for ten times the blocks on ten times the ground",
                .ground = ground,
                .value = large.second / small.second,
                .unit = "times",
                .at_most = 20});
}

/// All that the console asks of the game after a command, or on opening it.
void look_over(const Game& game) {
  keep(game.log_tail(500));
  keep(game.pictures());
  keep(truth_picture(game));
  keep(attention(game));
  keep(dispatches_on_road(game));
  keep(game.next_undo());
}

void compare_old_and_young(Results& results, const std::string& ground, const fs::path& old_file,
                           const fs::path& young_file) {
  const auto compare = [&](const std::string& work, const auto& action, auto& old, auto& young) {
    results.race({.work = work + " in a game of 2,000 turns",
                  .ground = ground,
                  .rival = "one of 20",
                  .goal = 2,
                  .ours = [&] { action(old); },
                  .baseline = [&] { action(young); },
                  .least_time = Milliseconds(500)});
  };
  compare(
      "Opening, up to the pictures,", [](const fs::path& file) { look_over(Game::open(file)); }, old_file,
      young_file);
  Game old = Game::open(old_file);
  Game young = Game::open(young_file);
  const auto there_and_back = [](const char* there, const char* back) {
    return [=](Game& game) {
      run(game, there);
      run(game, back);
    };
  };
  compare("Undo and redo", there_and_back("undo", "redo"), old, young);
  compare("A rewind of 10 turns and its undo", there_and_back("rewind 10", "undo"), old, young);
  results.race({.work = "The pictures, lists and log after a command in a game of 2,000 turns",
                .ground = ground,
                .rival = "one of 20",
                .ours = [&] { look_over(old); },
                .baseline = [&] { look_over(young); },
                .least_time = Milliseconds(500)});

  History old_past(old);
  History young_past(young);
  const auto among_twenty = [](History& history) {
    const Turn first{(history.last_turn().number - 20) / 2};
    for (const int turn : {3, 17, 8, 19, 1, 12, 5, 14}) keep(history.seek(first + turn));
  };
  compare("Eight seeks among 20 turns", among_twenty, old_past, young_past);
  const auto far_and_wide = [](History& history) {
    for (const int twentieth : {3, 17, 8, 19, 1, 12, 5, 14})
      keep(history.seek({(history.last_turn().number - 1) * twentieth / 19}));
  };
  compare("Eight seeks from end to end", far_and_wide, old_past, young_past);
}

KRIEGSSPIEL_BENCHMARK(long_game) {
  const SampleGround ground = north_bayreuth();
  const Scratch folder;
  const std::string where = ground.name + ", 32 blocks";
  const std::optional<double> before = memory_in_use();
  // It is not saved until afterwards, so that its file counts as memory and no wait for the disk hides a
  // growth.
  Marching marching({.map = ground.map, .brigades = 1}, folder, std::nullopt);
  Milliseconds time = time_of([&] { marching.play(20); });
  marching.game().save_copy(folder / "20");
  time += time_of([&] { marching.play(180); });
  const double memory = memory_since(before);
  marching.game().save_copy(folder / "200");
  const Milliseconds later_time = time + time_of([&] { marching.play(1800); });
  const double later_memory = memory_since(before);
  marching.game().save_copy(folder / "2000");

  const auto note = [&](const std::string& what, double ratio) {
    results.note({.work = what + " of 2,000 turns against 200",
                  .ground = where,
                  .value = ratio,
                  .unit = "times",
                  .at_most = 12});
  };
  const auto size = [&](const char* name) { return static_cast<double>(fs::file_size(folder / name)); };
  note("Time", later_time / time);
  if (before) note("Memory", later_memory / memory);
  note("File", size("2000") / size("200"));
  results.note({.work = "The file grows in a turn by",
                .ground = where,
                .value = (size("2000") - size("200")) / 1800 / 1000,
                .unit = "KB"});
  results.note({.work = "Dispatches in 2,000 turns",
                .ground = where,
                .value = static_cast<double>(marching.game().situation().world().all<Dispatch>().size()),
                .unit = "dispatches"});
  compare_old_and_young(results, where, folder / "2000", folder / "20");
}

}  // namespace
}  // namespace kriegsspiel::bench
