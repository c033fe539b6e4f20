#include <algorithm>
#include <numeric>
#include <random>
#include <sstream>

#include "tests/safety/mishaps.hpp"
#include "tests/support/disk_faults.hpp"

// The files are the same from one call on the disk to the next, so a fault at each call stands for a fault at
// any moment.

namespace kriegsspiel::testing::interruption_test {
namespace {

namespace fs = std::filesystem;
using namespace mishaps;

constexpr std::array lines{"march b to 3000,9000",
                           "march r to 4500,1000",
                           "advance",
                           "order b2 march to 2500,5000",
                           "advance 20",
                           "undo",
                           "redo",
                           "undo",
                           "undo",
                           "advance 5",
                           "rewind 2",
                           "advance 17",
                           "place r at 3500,8000",
                           "release",
                           "undo"};

class Interrupted : public OnAStick {
 protected:
  Interrupted() {
    Sandbox unbroken(Game::start(scenario, 1, std::nullopt));
    states.push_back(all_of(unbroken.game()));
    for (const char* line : lines) {
      unbroken.play(line);
      states.push_back(all_of(unbroken.game()));
    }
    EXPECT_EQ(play("none", 0, folder / "trace").status, 0);
    std::istringstream trace(contents(folder / "trace"));
    for (std::string call; std::getline(trace, call);) calls.push_back(call);
  }

  /// The truth is shown at the start and after each line, to acknowledge it.
  Finished play(const std::string& fault, std::size_t at, const fs::path& trace = {}) {
    for (const fs::path& each : {stick, folder / "home"}) fs::remove_all(each);
    fs::create_directory(stick);
    std::string script = "show truth\n";
    for (const char* line : lines) script += fmt::format("{}\nshow truth\n", line);
    return cli({"play", scenario, "--seed", "1", "--save", file, "--quiet"}, script,
               disk_fault(stick, fault, at, trace));
  }

  static std::size_t acknowledged(const Finished& run) {
    std::size_t count = 0;
    for (std::size_t at = 0; (at = run.out.find("</truth>", at)) != std::string::npos; ++at) ++count;
    return count;
  }

  /// Those that make the file, and a seeded choice of the rest.
  std::vector<std::size_t> moments(std::size_t usual, unsigned seed) const {
    constexpr int making = 5;
    std::vector<std::size_t> all(calls.size());
    std::iota(all.begin(), all.end(), 0);
    std::shuffle(all.begin() + making, all.end(), std::mt19937(seed));
    all.resize(std::min(all.size(), faults_to_try(usual)));
    fmt::print("{} of {} calls on the disk\n", all.size(), calls.size());
    return all;
  }

  /// The command that was under way may be there too, but only whole. The rest must then lead to the same
  /// end.
  void expect_kept(const Finished& run) {
    const std::size_t told = acknowledged(run);
    if (told == 0 && !fs::exists(file)) return;
    const std::string found = all_in(file);
    const std::size_t done = told > 0 && found == states[told - 1] ? told - 1 : told;
    ASSERT_EQ(found, states.at(done));
    Sandbox game(Game::open(file));
    for (std::size_t next = done; next < lines.size(); ++next) game.play(lines.at(next));
    EXPECT_EQ(all_in(file), states.back());
  }

  std::vector<std::string> states;
  std::vector<std::string> calls;
};

TEST_F(Interrupted, ByAKillTheCommandLineKeepsAllThatItAcknowledged) {
  for (const std::size_t at : moments(16, 1)) {
    SCOPED_TRACE(fmt::format("call {}: {}", at, calls[at]));
    const Finished run = play("kill", at);
    ASSERT_TRUE(run.status == -1 || run.status == 128 + 9) << run.status << run.err;
    expect_kept(run);
  }
}

TEST_F(Interrupted, ByAFullDiskItSaysSoAndKeepsAllThatItAcknowledged) {
  for (const std::size_t at : moments(10, 2)) {
    SCOPED_TRACE(fmt::format("call {}: {}", at, calls[at]));
    const Finished run = play("full", at);
    if (acknowledged(run) <= lines.size()) {
      EXPECT_EQ(run.status, 1);
      EXPECT_TRUE(holds(run.err, "the disk is full"));
    }
    EXPECT_TRUE(fs::exists(file) || fs::is_empty(stick));
    expect_kept(run);
  }
}

TEST_F(Interrupted, ByADiskThatFailsItSavesTheGameElsewhere) {
  for (const std::size_t at : moments(10, 3)) {
    SCOPED_TRACE(fmt::format("call {}: {}", at, calls[at]));
    const Finished run = play("broken", at);
    const std::size_t told = acknowledged(run);
    EXPECT_TRUE(holds(run.err, "its disk has failed"));
    EXPECT_EQ(run.status, 1);
    if (told > 0) EXPECT_EQ(all_in(rescued(run.err)), states[told - 1]);
    expect_kept(run);
  }
}

// What a power cut leaves depends on this order, which no kill can show.
TEST_F(Interrupted, NothingIsAcknowledgedBeforeTheDiskHasItsBytesAndItsFolder) {
  const std::string name = "/" + file.filename().string();
  EXPECT_TRUE(calls[0].starts_with("write " + name) && calls[0].ends_with(".part")) << calls[0];
  EXPECT_EQ(calls[1], "sync" + calls[0].substr(5));
  EXPECT_EQ(calls[2], "rename " + name);
  EXPECT_EQ(calls[3], "sync ");
  std::size_t commits = 0;
  for (std::size_t at = 1; at < calls.size(); ++at) {
    if (calls[at] == "write " + name && calls[at - 1] != calls[at])
      EXPECT_EQ(calls[at - 1], "sync " + name + "-journal");
    if (calls[at] != "unlink " + name + "-journal") continue;
    ++commits;
    EXPECT_EQ(calls[at - 1], "sync " + name);
    EXPECT_EQ(calls.at(at + 1), "sync ");
  }
  EXPECT_EQ(commits, lines.size());
}

}  // namespace
}  // namespace kriegsspiel::testing::interruption_test
