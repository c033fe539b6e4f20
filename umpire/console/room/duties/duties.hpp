#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "umpire/console/room/duties/running_clock.hpp"
#include "umpire/referee/matter.hpp"

namespace kriegsspiel {
struct Handout;
}

namespace kriegsspiel::console {

class Card;

/// What the umpire does for the room, beyond the screens themselves: he calls the players, keeps time, and
/// hands out paper.
class Duties {
 public:
  struct Page {
    /// The parent of cards.
    std::function<wxWindow*()> column;
    /// Null closes the card that is up.
    std::function<void(Card*)> put_up;
    std::function<Style()> style;
  };

  Duties(Desk& desk, Room& room, Page page);

  /// Once the game's page is up, and before any seat has a screen.
  void begin(const RoomWishes& wishes, bool resumed);
  void game_changed();
  /// Adds to the menus Time and Screens, and a menu of its own.
  void add_to(std::vector<ActionMenu>& menus);
  /// For the attention list.
  std::vector<Matter> matters() const;

 private:
  /// Gives the bytes of a PDF, on another thread.
  using Typesetting = std::function<std::string(const Style&)>;

  std::vector<Action> screen_actions();
  ActionMenu handouts_menu();
  /// It changes the game or opens a card, so it waits for a ruling.
  Action errand(Action action);

  std::vector<SeatId> due() const;
  std::string names_of(const std::vector<SeatId>& seats) const;
  /// Beside the game's file.
  std::filesystem::path folder() const;

  void open_slip(const SeatId& wanted);
  /// An empty seat is the umpire.
  void open_recap(const SeatId& seat);
  void print_slips(const std::vector<SeatId>& seats);
  void print_recaps(const std::vector<SeatId>& seats);
  void print_pack();
  void export_news();
  void copy_slip(const SeatId& seat);
  bool copy(const Handout& handout);
  /// Into the folder. Nothing if it is cancelled.
  std::optional<std::filesystem::path> write_pdf(const std::string& stem, const Typesetting& pages);
  void print(const std::string& stem, const Typesetting& pages);
  void view(const std::filesystem::path& file);

  Desk& desk_;
  Room& room_;
  Page page_;
  RunningClock clock_;
};

}  // namespace kriegsspiel::console
