#include "umpire/console/room/room_state.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/console/room/seating_dialog.hpp"

namespace kriegsspiel {
namespace {

/// How long a dragged console must lie still under a player's window before it is fetched back.
constexpr int settling_milliseconds = 600;

}  // namespace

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
  booth.close();
  in_booth.reset();
  seating = {.set_up = seating.set_up};
  // A projector that is plugged in is meant to be used.
  if (chosen_set_up == RoomKind::laptop) chosen_set_up.reset();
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
  remembered.set_up = proposed_set_up();
  dialog =
      show_seating_dialog({seats(), layout, proposed_seating(seats(), layout, remembered), after_change,
                           guard.console_is_concealed()},
                          {.accept =
                               [this](const Seating& chosen) {
                                 chosen_set_up = chosen.set_up;
                                 answered(chosen);
                               },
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
  players_at_laptop ? call_to_laptop({}) : guard.reveal_console();
}

void Room::State::end_game() {
  open_screens.clear();
  dialog.close();
  seating = remembered = {};
  booth.close();
  in_booth.reset();
  last_shown.clear();
  kept.clear();
  waiting.clear();
  covered_alone = juniors = absent = {};
  countdown = countdown_remark = "";
  chosen_set_up.reset();
  curtained = frozen = players_at_laptop = false;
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

std::vector<SeatName> Room::State::seats() const {
  std::vector<SeatName> names;
  for (const Picture& each : pictures)
    names.push_back({each.seat, each.title, each.livery, juniors.contains(each.seat),
                     absent.contains(each.seat), !each.briefing.empty()});
  return names;
}

RoomKind Room::State::proposed_set_up() const {
  return chosen_set_up.value_or(usual_set_up(seats(), layout));
}

std::vector<std::shared_ptr<Projection>> Room::State::projections() const {
  std::vector<std::shared_ptr<Projection>> all;
  for (const OpenScreen& each : open_screens) all.push_back(each.projection);
  if (in_booth) all.push_back(in_booth);
  return all;
}

std::shared_ptr<Projection> Room::State::projection_for(const std::string& output, const Picture& picture) {
  std::shared_ptr<Projection>& projection = kept[{output, picture.seat}];
  if (!projection) projection = std::make_shared<Projection>(picture, style, true);
  projection->show(picture);
  projection->set_style(style);
  projection->set_countdown(countdown);
  projection->set_curtain(curtained || covered_alone.contains(picture.seat));
  return projection;
}

void Room::State::put_up(std::vector<Picture> latest) {
  pictures = std::move(latest);
  const auto seatless = [&](const OpenScreen& each) { return picture_of(each.seat()) == nullptr; };
  if (std::erase_if(open_screens, seatless) > 0) announce();
  for (const auto& projection : projections()) {
    if (const Picture* picture = picture_of(projection->picture().seat)) projection->show(*picture);
  }
}

void Room::State::arrange(const Seating& chosen) {
  seating = chosen;
  remembered.windows = seating.windows;
  const auto leaves = [&](const OpenScreen& each) {
    if (picture_of(each.seat()) == nullptr) return true;
    if (each.output.empty()) return !seating.windows.contains(each.seat());
    const auto sitter = seating.screens.find(each.output);
    return sitter == seating.screens.end() || sitter->second != each.seat();
  };
  for (const auto& [output, seat] : seating.screens) {
    if (!uses_projectors(seating.set_up)) break;
    if (!seat.empty() || find_screen(layout.screens, output)->connected) remembered.screens[output] = seat;
    const auto last = last_shown.find(output);
    // The old players must have the time to leave before the new ones' map goes up.
    if (!seat.empty() && last != last_shown.end() && last->second != seat) set_curtain(true);
  }
  // They go only once the new windows are up, so that the desktop never shows in between.
  std::vector<OpenScreen> leaving;
  for (OpenScreen& each : std::exchange(open_screens, {}))
    (leaves(each) ? leaving : open_screens).push_back(std::move(each));
  for (const auto& [output, seat] : seating.screens) open(output, seat);
  for (const SeatId& seat : seating.windows) open("", seat);
  for (const OpenScreen& each : open_screens) each.projection->set_called(seating.set_up == RoomKind::turns);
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
  OpenScreen opened{output, projection_for(output, *picture)};
  if (output.empty()) {
    opened.window = make_ordinary_window(opened.projection, [this, seat] { window_closed(seat); });
    move_onto(*opened.window, layout.home.area);
  } else {
    last_shown[output] = seat;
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
  for (const auto& each : projections())
    each->set_curtain(down || covered_alone.contains(each->picture().seat));
}

void Room::State::cover_alone(const SeatId& seat, bool down) {
  covered_alone.erase(seat);
  if (down) covered_alone.insert(seat);
  set_curtain(curtained);
  announce();
}

void Room::State::exhibit() {
  const std::vector<std::shared_ptr<Projection>> all = projections();
  for (int place = 0; const auto& each : all)
    each->exhibit(presentation ? presentation({each->picture().seat, place++, static_cast<int>(all.size())})
                               : Exhibit{});
}

void Room::State::announce() {
  exhibit();
  if (previews) {
    std::vector<Preview> shown;
    for (const Screen& screen : layout.screens) {
      const auto each = std::ranges::find(open_screens, screen.output, &OpenScreen::output);
      if (each == open_screens.end()) continue;
      shown.push_back({each->projection, tr("screen {}", number_of(screen, layout.screens)),
                       covered_alone.contains(each->seat())});
    }
    for (const OpenScreen& each : open_screens) {
      if (each.output.empty())
        shown.push_back({each.projection, "window", covered_alone.contains(each.seat())});
    }
    previews->show(shown);
  }
  remark();
  if (changed) changed();
}

void Room::State::remark() {
  if (!previews) return;
  const Picture* next = picture_of(next_player());
  if (!countdown_remark.empty()) {
    previews->set_remark(countdown_remark);
  } else if (next != nullptr && seating.set_up == RoomKind::laptop) {
    previews->set_remark(tr("Q covers this and calls {}", next->title));
  } else if (next != nullptr && seating.set_up == RoomKind::turns) {
    previews->set_remark(curtained ? tr("C lifts the curtain · Q calls {}", next->title)
                                   : tr("Q calls {}", next->title));
  } else {
    previews->set_remark(seating.set_up == RoomKind::post ? tr("Ctrl+E exports each seat's news") : "");
  }
}

}  // namespace kriegsspiel
