#pragma once

#include <functional>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "displays/drawing/style.hpp"
#include "displays/picture/picture.hpp"
#include "displays/player/exhibit.hpp"
#include "umpire/console/room/seating.hpp"

class wxFrame;
class wxWindow;

namespace kriegsspiel {

/// Before the frame is shown: has it open on the laptop's own screen, and not on a projector.
void place_on_umpires_screen(wxFrame* frame);

/// The players' screens: which seat has which, the curtain, and the guard against a pulled cable. It is given
/// the seats' released pictures and never the truth. It hides the console itself when that would be exposed.
class Room {
 public:
  /// `changed` is called when the curtain or the seating changes. The room must go before its console.
  Room(wxFrame* console, std::function<void()> changed);
  ~Room();

  /// One picture a seat, in the scenario's order. None when no game is open, which closes the players'
  /// windows.
  void show(std::vector<Picture> pictures);
  /// Who answers to another and who is absent. Until it is told, the room takes every seat for a senior's.
  void set_ranks(std::set<SeatId> juniors, std::set<SeatId> absent);
  /// While it is on, the screens keep the pictures that they have. The latest go up when it ends.
  void freeze(bool on);
  /// Written over every player's screen, and `remark` over the previews. Empty words take it off.
  void set_countdown(const std::string& words, const std::string& remark);
  void set_style(const Style& style);
  /// Puts the debrief in place of the sheets. The next `show` ends it, as an empty presentation does.
  void present(Presentation presentation);
  bool is_presenting() const;

  /// Whether there is any screen besides the umpire's, and a set-up that would use it.
  bool has_projectors() const;
  /// In place of the one that suits the screens and the seats.
  void choose(RoomKind set_up);
  RoomKind set_up() const;
  /// The seats whose players see no screen.
  std::vector<SeatId> served_by_slip() const;
  /// Whether the question about the screens is up.
  bool is_asking() const;
  /// Shows a number on each screen and asks who sits at which, proposing one seat a side. `curtained` leaves
  /// the curtain down afterwards. It returns at once, without waiting for the answer.
  void ask_for_seating(bool curtained = false);
  /// Puts a seat's picture up without a question. Screens count from 1, left to right. Throws InputError for
  /// a screen that does not exist or is taken.
  void seat_at(const SeatId& seat, int screen);
  /// Where players take turns at a screen, it calls that seat. Otherwise it opens an ordinary window, which
  /// on a mirrored screen takes the console's place until it is closed.
  void open_window(const SeatId& seat);
  /// Whether the players take turns at a projector, or at the laptop.
  bool takes_turns() const;
  /// Brings down a curtain that names the next of them.
  void call_next();

  void set_curtain(bool down);
  bool curtain_is_down() const;
  /// A curtain for that seat's screen, which stays when the others are lifted.
  void cover_alone(const SeatId& seat, bool down);
  bool is_covered_alone(const SeatId& seat) const;

  /// A panel with a live preview of each screen in use, from which its camera is steered.
  wxWindow* make_previews(wxWindow* parent);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace kriegsspiel
