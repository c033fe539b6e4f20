#include "umpire/console/room/room.hpp"

#include <fmt/core.h>
#include <wx/frame.h>
#include <wx/timer.h>

#include <algorithm>
#include <utility>

#include "displays/player/platform.hpp"
#include "displays/player/player_window.hpp"
#include "maps/text/input_error.hpp"
#include "maps/text/words.hpp"
#include "umpire/console/room/previews.hpp"
#include "umpire/console/room/seating_dialog.hpp"

namespace kriegsspiel {
namespace {

/// How long a dragged console must lie still under a player's window before it is fetched back.
constexpr int settling_milliseconds = 600;

struct OpenScreen {
  /// Empty for an ordinary window.
  std::string output;
  std::shared_ptr<Projection> projection;
  OwnedWindow window;

  const SeatId& seat() const { return projection->picture().seat; }
};

}  // namespace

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
  void arrange(const Seating& seating);
  void open(const std::string& output, const SeatId& seat);
  void window_closed(const SeatId& seat);
  void set_curtain(bool down);
  void announce();
  void exhibit();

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

  /// What is in force, or was until the screens changed.
  Seating seating;
  /// Every seat that the umpire has given a screen, even one since unplugged, to propose when it is back.
  Seating remembered;
  /// What each output showed last. It keeps its camera over a pulled cable, and tells when a screen changes
  /// hands.
  std::map<std::string, std::shared_ptr<Projection>> last_shown;
  std::vector<OpenScreen> open_screens;
  OwnedWindow dialog;
};

void Room::State::survey() {
  layout.screens = current_screens();
  layout.home = umpires_screen(layout.screens, usual_output);
  // With no game open there is nothing to keep from the class, so any screen will do for the umpire's own.
  if (pictures.empty()) usual_output = layout.home.output;
  layout.displaced =
      layout.home.output != usual_output && find_screen(layout.screens, usual_output) == nullptr;
  guard.set_home(layout.home);
}

void Room::State::screens_changed() {
  const bool was_in_use = !open_screens.empty() || dialog;
  open_screens.clear();
  dialog.close();
  seating = {};
  survey();
  if (pictures.empty()) {
    guard.reveal_console();
    move_onto(*console, layout.home.area);
  } else {
    if (home_is_public(layout)) guard.conceal_console();
    if (was_in_use || guard.console_is_concealed() || layout.screens.size() > 1) ask(true);
  }
  announce();
}

void Room::State::console_moved(wxMoveEvent& event) {
  event.Skip();
  if (!open_screens.empty()) settling.StartOnce(settling_milliseconds);
}

void Room::State::fetch_console() {
  if (guard.console_is_concealed()) return;
  const wxRect rect = console->GetScreenRect();
  const bool covered = std::ranges::any_of(open_screens, [&](const OpenScreen& each) {
    const Screen* screen = find_screen(layout.screens, each.output);
    return screen != nullptr && holds_centre_of(screen->area, {rect.x, rect.y, rect.width, rect.height});
  });
  if (!covered) return;
  move_onto(*console, layout.home.area);
  // The window manager ignores the move for as long as the title bar is held.
  settling.StartOnce(settling_milliseconds);
}

void Room::State::ask(bool after_change) {
  if (pictures.empty()) return;
  if (!guard.console_is_concealed()) move_onto(*console, layout.home.area);
  std::vector<SeatName> seats;
  for (const Picture& picture : pictures) seats.push_back({picture.seat, picture.title, picture.livery});
  dialog =
      show_seating_dialog({seats, layout, proposed_seating(seats, layout, remembered), after_change,
                           guard.console_is_concealed()},
                          {.accept = [this](const Seating& chosen) { answered(chosen); },
                           .decline = [this] { answered(seating); },
                           .quit = [this] { console->CallAfter([frame = console] { frame->Close(true); }); }},
                          guard);
  // Only now, or whatever lies under a map would show between the map and the number.
  for (OpenScreen& each : open_screens) {
    if (!each.output.empty()) each.window->Hide();
  }
}

void Room::State::answered(const Seating& chosen) {
  arrange(Seating(chosen));
  dialog.close();
  guard.reveal_console();
}

void Room::State::end_game() {
  open_screens.clear();
  dialog.close();
  seating = remembered = {};
  last_shown.clear();
  curtained = false;
  guard.set_secret(false);
  // Only once the console has had the time to put the truth away.
  CallAfter([this] {
    if (pictures.empty()) guard.reveal_console();
  });
  announce();
}

const Picture* Room::State::picture_of(const SeatId& seat) const {
  const auto found = std::ranges::find(pictures, seat, &Picture::seat);
  return found == pictures.end() ? nullptr : &*found;
}

void Room::State::arrange(const Seating& chosen) {
  seating = chosen;
  remembered.windows = seating.windows;
  std::erase_if(open_screens, [&](const OpenScreen& each) {
    if (picture_of(each.seat()) == nullptr) return true;
    if (each.output.empty()) return !seating.windows.contains(each.seat());
    const auto sitter = seating.screens.find(each.output);
    return sitter == seating.screens.end() || sitter->second != each.seat();
  });
  for (const auto& [output, seat] : seating.screens) {
    if (!seat.empty() || find_screen(layout.screens, output)->connected) remembered.screens[output] = seat;
    const auto last = last_shown.find(output);
    // The old players must have the time to leave before the new ones' map goes up.
    if (!seat.empty() && last != last_shown.end() && last->second->picture().seat != seat) set_curtain(true);
  }
  for (const auto& [output, seat] : seating.screens) open(output, seat);
  for (const SeatId& seat : seating.windows) open("", seat);
  announce();
}

void Room::State::open(const std::string& output, const SeatId& seat) {
  const Picture* picture = picture_of(seat);
  if (picture == nullptr) return;
  for (OpenScreen& each : open_screens) {
    if (each.output != output || each.seat() != seat) continue;
    each.window->Show();
    return;
  }
  OpenScreen opened{output, std::make_shared<Projection>(*picture, style, curtained)};
  if (output.empty()) {
    opened.window = make_ordinary_window(opened.projection, [this, seat] { window_closed(seat); });
    move_onto(*opened.window, layout.home.area);
  } else {
    auto& last = last_shown[output];
    if (last && last->picture().seat == seat) {
      last->show(*picture);
      last->set_style(style);
      last->set_curtain(curtained);
      opened.projection = last;
    }
    last = opened.projection;
    opened.window = make_projector_window(opened.projection, find_screen(layout.screens, output)->area);
  }
  guard.watch(*opened.window);
  opened.window->Show();
  open_screens.push_back(std::move(opened));
}

void Room::State::window_closed(const SeatId& seat) {
  seating.windows.erase(seat);
  remembered.windows.erase(seat);
  std::erase_if(open_screens,
                [&](const OpenScreen& each) { return each.output.empty() && each.seat() == seat; });
  announce();
  if (guard.console_is_concealed()) ask(false);
}

void Room::State::set_curtain(bool down) {
  curtained = down;
  for (const OpenScreen& each : open_screens) each.projection->set_curtain(down);
}

void Room::State::exhibit() {
  const int count = static_cast<int>(open_screens.size());
  for (int place = 0; const OpenScreen& each : open_screens)
    each.projection->exhibit(presentation ? presentation({each.seat(), place++, count}) : Exhibit{});
}

void Room::State::announce() {
  exhibit();
  if (previews) {
    std::vector<Preview> shown;
    for (const Screen& screen : layout.screens) {
      const auto each = std::ranges::find(open_screens, screen.output, &OpenScreen::output);
      if (each == open_screens.end()) continue;
      shown.push_back({each->projection, fmt::format("screen {}", number_of(screen, layout.screens))});
    }
    for (const OpenScreen& each : open_screens) {
      if (each.output.empty()) shown.push_back({each.projection, "window"});
    }
    previews->show(shown);
  }
  if (changed) changed();
}

void place_on_umpires_screen(wxFrame* frame) { move_onto(*frame, umpires_screen(current_screens()).area); }

Room::Room(wxFrame* console, std::function<void()> changed)
    : state_(std::make_unique<State>(console, std::move(changed))) {}

Room::~Room() = default;

void Room::show(std::vector<Picture> pictures) {
  State& state = *state_;
  present({});
  const bool was_open = !state.pictures.empty();
  state.pictures = std::move(pictures);
  if (state.pictures.empty()) {
    if (was_open) state.end_game();
    return;
  }
  if (!was_open) {
    state.guard.set_secret(true);
    if (home_is_public(state.layout)) {
      state.guard.conceal_console();
      state.ask(false);
    }
  }
  const auto seatless = [&](const OpenScreen& each) { return state.picture_of(each.seat()) == nullptr; };
  if (std::erase_if(state.open_screens, seatless) > 0) state.announce();
  for (const OpenScreen& each : state.open_screens) each.projection->show(*state.picture_of(each.seat()));
}

void Room::set_style(const Style& style) {
  state_->style = style;
  for (const OpenScreen& each : state_->open_screens) each.projection->set_style(style);
}

void Room::present(Presentation presentation) {
  state_->presentation = std::move(presentation);
  state_->exhibit();
}

bool Room::is_presenting() const { return static_cast<bool>(state_->presentation); }

bool Room::has_projectors() const { return state_->layout.screens.size() > 1; }

void Room::ask_for_seating(bool curtained) {
  if (curtained) set_curtain(true);
  state_->ask(false);
}

void Room::seat_at(const SeatId& seat, int screen) {
  State& state = *state_;
  const Screens& screens = state.layout.screens;
  const Where where{fmt::format("--screen {}={}", seat.text, screen)};
  if (state.picture_of(seat) == nullptr) {
    std::vector<std::string> seats;
    for (const Picture& picture : state.pictures) seats.push_back(picture.seat.text);
    throw InputError(where,
                     fmt::format("there is no seat \"{}\"; {}", seat.text, suggestion(seat.text, seats)));
  }
  std::optional<std::string> refusal = "does not exist";
  std::vector<std::string> free;
  for (const Screen& each : screens) {
    auto objection = why_unusable(each, state.layout);
    const auto sitter = state.seating.screens.find(each.output);
    if (sitter != state.seating.screens.end() && !sitter->second.empty() && sitter->second != seat) {
      objection = fmt::format("is taken by \"{}\"", sitter->second.text);
    }
    if (!objection) free.push_back(std::to_string(number_of(each, screens)));
    if (number_of(each, screens) == screen) refusal = objection;
  }
  if (refusal) {
    const std::string remedy =
        free.empty() ? "connect a projector and extend the desktop onto it" : "use screen " + listed(free);
    throw InputError(where, fmt::format("screen {} {}; {}", screen, *refusal, remedy));
  }
  Seating seating = state.seating;
  seating.screens[screens[screen - 1].output] = seat;
  // While the console is concealed, the dialog is the only way back to it.
  state.dialog.close();
  state.arrange(seating);
  if (state.guard.console_is_concealed()) state.ask(false);
}

void Room::open_window(const SeatId& seat) {
  State& state = *state_;
  if (state.picture_of(seat) == nullptr) return;
  Seating seating = state.seating;
  if (home_is_public(state.layout)) {
    state.guard.conceal_console();
    seating.windows.clear();
  }
  seating.windows.insert(seat);
  state.dialog.close();
  state.arrange(seating);
  if (!home_is_public(state.layout)) state.guard.reveal_console();
  for (const OpenScreen& each : state.open_screens) {
    if (each.output.empty() && each.seat() == seat) each.window->Raise();
  }
}

void Room::set_curtain(bool down) {
  if (state_->curtained == down) return;
  state_->set_curtain(down);
  state_->announce();
}

bool Room::curtain_is_down() const { return state_->curtained; }

wxWindow* Room::make_previews(wxWindow* parent) {
  // Later, since the answer destroys the button that asks.
  const wxWeakRef<State> state(state_.get());
  state_->previews = new Previews(parent, [state] {
    if (state) state->CallAfter([state] { state->ask(false); });
  });
  if (!state_->open_screens.empty()) state_->announce();
  return state_->previews;
}

}  // namespace kriegsspiel
