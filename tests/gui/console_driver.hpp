#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/gui/harness/classroom.hpp"
#include "umpire/game/game.hpp"

namespace kriegsspiel::testing {

/// A line of the console's layout report (umpire/console/widgets/layout_report.hpp).
struct Control {
  std::string name;
  Rect area;
  bool enabled = false;
  std::string text;
};

/// An umpire at the console. He finds things by name, works them with the real mouse and keyboard, and waits
/// after each action until the console has finished with it.
class ConsoleDriver {
 public:
  explicit ConsoleDriver(Classroom& room) : room_(room) {}

  /// Returns once the console's window is up.
  void start(const std::vector<std::string>& arguments = {}, std::vector<std::string> environment = {},
             std::string_view title_start = "Umpire – ");
  /// Two clicks, from the start page. Throws unless those seats are then on the first and second projector.
  void start_bundled(const std::string& scenario, const std::string& first, const std::string& second);

  std::vector<Control> controls() const;
  std::optional<Control> find(std::string_view name) const;
  Control wait_for(std::string_view name);
  std::string text(std::string_view name) { return wait_for(name).text; }
  void wait_for_text(std::string_view name, std::string_view part);
  void click(std::string_view name);
  void press(const std::string& keys);
  void type(const std::string& text);

  /// Where the map now shows that ground.
  Spot spot_of(Point point);
  /// The ground that one of the screen's pixels covers.
  Length pixel_length();
  void click_map(Point point, Button button = Button::left);
  void drag(Spot from, Spot to, Button button = Button::left);
  void drag_on_map(Point from, Point to);

  /// Types a line on the command line and leaves it again. Throws if it is refused.
  void command(const std::string& line);
  /// Clicks next-turn, next-step or run-on, and accepts all its rulings.
  void play(std::string_view button);

  /// Of the game that was opened last.
  std::filesystem::path game_file() const;
  /// As its file now has it.
  Game game() const { return Game::inspect(game_file()); }
  /// Where a unit truly is.
  KnownUnit unit(const std::string& id) const;

 private:
  struct View {
    Point centre;
    double pixels_per_unit = 0;
    Rect area;
  };

  View view();

  Classroom& room_;
};

}  // namespace kriegsspiel::testing
