#include <gmock/gmock.h>

#include "tests/gui/console_driver.hpp"

namespace kriegsspiel::testing::language_test {
namespace {

using ::testing::HasSubstr;

/// The machine need not have a German locale, so one is made. Its decimal mark is a comma.
std::vector<std::string> german_system(const Classroom& room) {
  const std::filesystem::path folder = room.scratch() / "locales";
  std::filesystem::create_directory(folder);
  const Finished made =
      run_program({"localedef", "-i", "de_DE", "-f", "UTF-8", (folder / "de_DE.UTF-8").string()});
  EXPECT_EQ(made.status, 0) << made.err;
  return {"LOCPATH=" + folder.string(), "LC_ALL=de_DE.UTF-8"};
}

TEST(Language, AGermanSystemGetsAGermanConsoleUntilEnglishIsChosen) {
  Classroom room;
  ConsoleDriver umpire(room);
  const std::vector<std::string> german = german_system(room);
  const std::string defile =
      (build_folder() / "share/kriegsspiel/scenarios/library/defile/scenario.xml").string();
  const std::string script =
      room.scratch().write("script", "order patrol-1 march to stone-bridge\nadvance 20min\n").string();

  umpire.start({defile, "--seed", "1", "--script", script, "--screen", "blue=2"}, german, "Spielleiter – ");
  room.wait_for_window("Blue – ");
  room.focus(room.wait_for_window("Spielleiter – "));
  umpire.wait_for("menu/Befehle");
  umpire.command("place h1 at 760.5,2620.25");
  EXPECT_EQ(umpire.unit("h1").at, (Point{760.5, 2620.25}));
  EXPECT_THAT(umpire.game().picture(SeatId("blue")).dispatches.at(0).text, HasSubstr("Wir stehen "));
  room.steady_shot(laptop).keep("german-console");
  room.steady_shot(first_projector).keep("german-projector");

  umpire.press("ctrl+w");
  umpire.wait_for("menu/Sprache/Deutsch");
  room.steady_shot(laptop).keep("german-start");
  umpire.press("alt+s");
  room.press("e");
  room.wait_for_window("English");
  room.steady_shot(laptop).keep("german-language-chosen");

  umpire.start({}, german);
  umpire.wait_for("menu/Language/Deutsch");
}

}  // namespace
}  // namespace kriegsspiel::testing::language_test
