#include "umpire/console/room/room.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "maps/text/input_error.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/console/room/room_state.hpp"

namespace kriegsspiel {

void place_on_umpires_screen(wxFrame* frame) { move_onto(*frame, umpires_screen(current_screens()).area); }

Room::Room(wxFrame* console, std::function<void()> changed)
    : state_(std::make_unique<State>(console, std::move(changed))) {}

Room::~Room() = default;

void Room::show(std::vector<Picture> pictures) {
  State& state = *state_;
  present({});
  const bool was_open = !state.pictures.empty();
  if (pictures.empty()) {
    state.pictures.clear();
    if (was_open) state.end_game();
    return;
  }
  if (state.frozen) {
    state.waiting = std::move(pictures);
    return;
  }
  state.put_up(std::move(pictures));
  if (was_open) return;
  state.seating.set_up = state.proposed_set_up();
  state.guard.set_secret(true);
  if (home_is_public(state.layout)) {
    state.guard.conceal_console();
    state.ask(false);
  }
}

void Room::set_ranks(std::set<SeatId> juniors, std::set<SeatId> absent) {
  State& state = *state_;
  state.juniors = std::move(juniors);
  state.absent = std::move(absent);
  state.remark();
}

void Room::freeze(bool on) {
  state_->frozen = on;
  if (!on && !state_->waiting.empty()) state_->put_up(std::exchange(state_->waiting, {}));
}

void Room::set_countdown(const std::string& words, const std::string& remark) {
  state_->countdown = words;
  state_->countdown_remark = remark;
  for (const auto& projection : state_->projections()) projection->set_countdown(words);
  state_->remark();
}

void Room::set_style(const Style& style) {
  state_->style = style;
  for (const auto& projection : state_->projections()) projection->set_style(style);
}

void Room::present(Presentation presentation) {
  state_->presentation = std::move(presentation);
  state_->exhibit();
}

bool Room::is_presenting() const { return static_cast<bool>(state_->presentation); }

bool Room::has_projectors() const {
  return state_->layout.screens.size() > 1 &&
         uses_projectors(state_->chosen_set_up.value_or(RoomKind::teams));
}

void Room::choose(RoomKind set_up) {
  State& state = *state_;
  state.chosen_set_up = set_up;
  state.arrange({.set_up = set_up});
  if (set_up == RoomKind::laptop && state.guard.console_is_concealed()) {
    state.dialog.close();
    state.call_to_laptop({});
  } else if (state.dialog) {
    state.ask(false);
  }
}

RoomKind Room::set_up() const { return state_->seating.set_up; }

std::vector<SeatId> Room::served_by_slip() const {
  const State& state = *state_;
  // Until the umpire has said who sits where, those who are about to get a screen need no slip.
  const bool seated = !state.seating.screens.empty() || !state.seating.windows.empty();
  return kriegsspiel::served_by_slip(
      state.seats(), seated ? state.seating : proposed_seating(state.seats(), state.layout, state.seating));
}

bool Room::is_asking() const { return static_cast<bool>(state_->dialog); }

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
    throw InputError(where, tr("there is no seat \"{}\"; {}", seat.text, suggestion(seat.text, seats)));
  }
  std::optional<std::string> refusal = tr("does not exist");
  std::vector<std::string> free;
  for (const Screen& each : screens) {
    auto objection = why_unusable(each, state.layout);
    const auto sitter = state.seating.screens.find(each.output);
    if (sitter != state.seating.screens.end() && !sitter->second.empty() && sitter->second != seat) {
      objection = tr("is taken by \"{}\"", sitter->second.text);
    }
    if (!objection) free.push_back(std::to_string(number_of(each, screens)));
    if (number_of(each, screens) == screen) refusal = objection;
  }
  if (refusal) {
    const std::string remedy = free.empty() ? tr("connect a projector and extend the desktop onto it")
                                            : tr("use screen {}", listed(free));
    throw InputError(where, tr("screen {} {}; {}", screen, *refusal, remedy));
  }
  Seating seating = state.seating;
  state.chosen_set_up = seating.set_up = state.chosen_set_up.value_or(RoomKind::teams);
  seating.screens[screens[screen - 1].output] = seat;
  // While the console is concealed, the dialog is the only way back to it.
  state.dialog.close();
  state.arrange(seating);
  if (state.guard.console_is_concealed()) state.ask(false);
}

void Room::open_window(const SeatId& seat) {
  State& state = *state_;
  if (state.picture_of(seat) == nullptr) return;
  if (takes_turns()) return state.call(seat);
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

bool Room::takes_turns() const { return set_up() == RoomKind::turns || set_up() == RoomKind::laptop; }

void Room::call_next() {
  if (takes_turns()) state_->call(state_->next_player());
}

void Room::set_curtain(bool down) {
  if (state_->curtained == down) return;
  state_->set_curtain(down);
  state_->announce();
}

bool Room::curtain_is_down() const { return state_->curtained; }

void Room::cover_alone(const SeatId& seat, bool down) { state_->cover_alone(seat, down); }

bool Room::is_covered_alone(const SeatId& seat) const { return state_->covered_alone.contains(seat); }

wxWindow* Room::make_previews(wxWindow* parent) {
  // Later, since the answer destroys the button that asks.
  const wxWeakRef<State> state(state_.get());
  state_->previews = new Previews(
      parent,
      [state] {
        if (state) state->CallAfter([state] { state->ask(false); });
      },
      [state](const SeatId& seat) {
        if (state)
          state->CallAfter([state, seat] { state->cover_alone(seat, !state->covered_alone.contains(seat)); });
      });
  state_->remark();
  if (!state_->open_screens.empty()) state_->announce();
  return state_->previews;
}

}  // namespace kriegsspiel
