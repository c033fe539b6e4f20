#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <thread>

#include "maps/xml/map_file.hpp"
#include "tests/benchmarks/harness/bench.hpp"
#include "tests/benchmarks/harness/grounds.hpp"
#include "tests/gui/console_driver.hpp"

namespace kriegsspiel::bench {
namespace {

using namespace testing;
namespace fs = std::filesystem;

/// A number of a process's or a thread's status file.
double status_of(const fs::path& folder, std::string_view key) {
  std::ifstream status(folder / "status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with(key)) return std::stod(line.substr(key.size()));
  }
  throw std::runtime_error(fmt::format("{} has no {}", (folder / "status").string(), key));
}

/// How often each thread has gone to sleep, as it does after every wake-up.
std::map<fs::path, double> sleeps_of(const fs::path& process) {
  std::map<fs::path, double> sleeps;
  for (const fs::directory_entry& thread : fs::directory_iterator(process / "task"))
    sleeps[thread.path()] = status_of(thread.path(), "voluntary_ctxt_switches:");
  return sleeps;
}

struct Lesson {
  std::string scenario;
  std::string marches;
};

/// A hundred blocks a side stand on the roads of their own third of the map, and march along it.
Lesson lesson_on(const fs::path& file) {
  const Map map = read_map(file);
  Lesson lesson{fmt::format(R"(<scenario format="1" name="Manoeuvres" map="{}" start="06:00">)",
                            file.generic_string()) +
                R"(<rules><rule id="couriers"/></rules>)"};
  for (const std::string side : {"blue", "red"}) {
    Polyline places;
    for (const Road& road : map.roads) {
      std::ranges::copy_if(road.points, std::back_inserter(places), [&](Point point) {
        const double across = point.x / map.width.value;
        return road.grade <= RoadClass::road && map.contains(point) &&
               (side == "blue" ? across < 0.33 : across > 0.67);
      });
    }
    constexpr std::size_t blocks = 100;
    const auto place = [&](std::size_t block) { return places.at(block % blocks * places.size() / blocks); };
    lesson.scenario += fmt::format(R"(<side id="{0}"><seat id="{0}" unit="{0}0"/>)", side);
    for (std::size_t i = 0; i < blocks; ++i) {
      lesson.scenario += fmt::format(R"(<unit id="{}{}" kind="{}" x="{}" y="{}"/>)", side, i,
                                     i == 0       ? "commander"
                                     : i % 4 == 0 ? "light-cavalry"
                                                  : "infantry",
                                     place(i).x, place(i).y);
      lesson.marches += fmt::format("march {}{} to {},{}\n", side, i, place(i + 43).x, place(i + 43).y);
    }
    lesson.scenario += "</side>";
  }
  lesson.scenario += "</scenario>";
  return lesson;
}

/// In by twelve notches, about, and out again by six. Each notch has time to be painted.
void roam(Classroom& room, const Rect& view) {
  const auto wheel = [&](int notches, const std::string& button) {
    room.move_pointer(view.at(0.3, 0.5));
    room.xdotool({"click", "--repeat", std::to_string(notches), "--delay", "70", button});
  };
  wheel(12, "4");
  for (const double down : {0.8, 0.8, 0.2, 0.2})
    room.drag(view.at(0.6, down), view.at(0.1, 1 - down), Button::middle);
  wheel(6, "5");
  room.wait_until_idle();
}

}  // namespace

KRIEGSSPIEL_BENCHMARK(console_memory_and_rest) {
  const SampleGround ground = north_bayreuth();
  const Lesson lesson = lesson_on(ground.map);
  Classroom room;
  const Scratch& folder = room.scratch();
  ConsoleDriver umpire(room);
  umpire.start({folder.write("scenario.xml", lesson.scenario), "--seed", "1824", "--save", folder / "game",
                "--script", folder.write("marches", lesson.marches), "--screen", "blue=2", "--screen",
                "red=3"});
  room.wait_for_window("red – ");
  room.wait_until_idle();
  const fs::path process = fs::path("/proc") / std::to_string(room.console().id());
  const auto note_peak = [&](const std::string& when) {
    results.note({.work = "Console with two projectors, peak memory " + when,
                  .ground = ground.name,
                  .value = status_of(process, "VmHWM:") * 1024 / 1e6,
                  .unit = "MB",
                  .at_most = 300});
  };
  note_peak("at the start");

  const std::string camera = umpire.text("camera");
  for (const char* view : {"camera", "preview-blue", "preview-red"}) roam(room, umpire.wait_for(view).area);
  if (umpire.text("camera") == camera) throw std::runtime_error("the map did not follow the hand");
  constexpr int turns = 40;
  room.move_pointer(umpire.wait_for("next-turn").area.centre());
  for (int turn = 1; turn <= turns; ++turn) {
    room.xdotool({"click", "--delay", "0", "1"});
    room.wait_until("the next turn", [&] { return umpire.text("turn") == fmt::format("Turn {}", turn); });
  }
  room.steady_shot(room.desktop()).keep("console-after-roaming");
  note_peak(fmt::format("after zooms, pans and {} turns", turns));

  // Buttons and scroll bars fade for a while after the hand has left them.
  room.move_pointer(laptop.at(0.999, 0.999));
  constexpr std::chrono::seconds rest(3);
  std::this_thread::sleep_for(rest);
  std::map<fs::path, double> before = sleeps_of(process);
  const double used = room.console().seconds_used();
  std::this_thread::sleep_for(rest);
  const double idling = room.console().seconds_used() - used;
  double wakings = 0;
  for (const auto& [thread, sleeps] : sleeps_of(process)) wakings += sleeps - before[thread];
  results.note({.work = "Idle console, processor time in 3 s",
                .ground = ground.name,
                .value = idling * 1000,
                .unit = "ms",
                .at_most = 0});
  results.note({.work = "Idle console, wake-ups of all threads in 3 s",
                .ground = ground.name,
                .value = wakings,
                .at_most = 0});
}

}  // namespace kriegsspiel::bench
