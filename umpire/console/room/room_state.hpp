#pragma once

#include <wx/frame.h>
#include <wx/timer.h>

#include <map>
#include <optional>
#include <utility>

#include "displays/player/platform.hpp"
#include "displays/player/player_window.hpp"
#include "umpire/console/room/previews.hpp"
#include "umpire/console/room/room.hpp"

namespace kriegsspiel {

struct OpenScreen {
  /// Empty for an ordinary window.
  std::string output;
  std::shared_ptr<Projection> projection;
  OwnedWindow window;

  const SeatId& seat() const { return projection->picture().seat; }
};

struct Room::State : wxEvtHandler {
  State(wxFrame* frame, std::function<void()> call)
      : console(frame), changed(std::move(call)), guard(*frame, [this] { screens_changed(); }) {
    survey();
    console->Bind(wxEVT_MOVE, &State::console_moved, this);
    Bind(wxEVT_TIMER, [this](wxTimerEvent&) { fetch_console(); });
  }

  void survey();
  void screens_changed();
  void console_moved(wxMoveEvent& event);
  void fetch_console();

  void ask(bool after_change);
  void answered(const Seating& seating);
  void end_game();

  const Picture* picture_of(const SeatId& seat) const;
  std::vector<SeatName> seats() const;
  RoomKind proposed_set_up() const;
  /// Of the screens in use, the laptop's too.
  std::vector<std::shared_ptr<Projection>> projections() const;
  /// As that output last had it, but up to date.
  std::shared_ptr<Projection> projection_for(const std::string& output, const Picture& picture);
  void put_up(std::vector<Picture> latest);
  void arrange(const Seating& seating);
  void open(const std::string& output, const SeatId& seat);
  void window_closed(const SeatId& seat);
  void set_curtain(bool down);
  void cover_alone(const SeatId& seat, bool down);
  void announce();
  void remark();
  void exhibit();

  /// The screen at which the players take turns, and who has it. Both are empty if there is none.
  std::pair<std::string, SeatId> shared_screen() const;
  SeatId next_player() const;
  void call(const SeatId& seat);
  /// An empty seat calls the umpire.
  void call_to_laptop(const SeatId& seat);
  void leave_booth();

  wxFrame* console;
  std::function<void()> changed;
  Guard guard;
  wxTimer settling{this};
  wxWeakRef<Previews> previews;

  std::string usual_output;
  Layout layout;
  std::vector<Picture> pictures;
  Presentation presentation;
  Style style;
  bool curtained = false;
  std::set<SeatId> covered_alone;
  std::set<SeatId> juniors;
  std::set<SeatId> absent;
  bool frozen = false;
  /// The pictures that came while it was frozen.
  std::vector<Picture> waiting;
  std::string countdown;
  std::string countdown_remark;
  /// Nothing until the umpire has chosen or accepted one.
  std::optional<RoomKind> chosen_set_up;

  /// What is in force, or was until the screens changed.
  Seating seating;
  /// Every seat that the umpire has given a screen, even one since unplugged, to propose when it is back.
  Seating remembered;
  /// Whom each output showed last, to tell when it changes hands.
  std::map<std::string, SeatId> last_shown;
  /// Each keeps its camera over a pulled cable or another's turn. No seat ever gets another's camera.
  std::map<std::pair<std::string, SeatId>, std::shared_ptr<Projection>> kept;
  std::vector<OpenScreen> open_screens;
  OwnedWindow dialog;
  OwnedWindow booth;
  /// Null while the booth is closed, or calls the umpire.
  std::shared_ptr<Projection> in_booth;
  /// Even if the booth has since gone with a change of screens.
  bool players_at_laptop = false;
};

}  // namespace kriegsspiel
