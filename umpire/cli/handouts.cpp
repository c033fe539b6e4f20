#include "umpire/cli/handouts.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "displays/picture/silhouette.hpp"
#include "maps/text/language.hpp"
#include "umpire/game/library.hpp"
#include "umpire/game/script.hpp"
#include "umpire/handouts/pack.hpp"
#include "umpire/handouts/recognition.hpp"
#include "umpire/handouts/rounds.hpp"
#include "umpire/referee/command.hpp"

namespace kriegsspiel::cli {
namespace {

Game game_of(const HandOut& call) {
  const FileKind kind = kind_of_file(call.file);
  if (kind == FileKind::map)
    throw InputError({call.file}, tr("is a map, which has no seats; name a scenario or a game"));
  if (kind == FileKind::game) return call.given ? Game::open(call.file) : Game::inspect(call.file);
  if (call.given)
    throw InputError({call.file},
                     tr("is a scenario, which keeps no notes; name a game, or leave out --given"));
  return Game::start(call.file, 0, std::nullopt);
}

std::vector<SeatId> seats_of(const HandOut& call, const Game& game) {
  std::vector<SeatId> seats = call.seats.empty() ? seats_in_play(game) : std::vector<SeatId>();
  try {
    for (const std::string& word : call.seats) {
      const SeatId seat = seat_named(game.situation(), word);
      if (std::ranges::count(seats, seat) == 0) seats.push_back(seat);
    }
  } catch (const Refused& refused) {
    throw InputError({call.file}, refused.reason);
  }
  return seats;
}

Style style_of(const HandOut& call) {
  return {.high_contrast = call.high_contrast, .nato_symbols = call.nato};
}

void print_or_write(const HandOut& call, const std::vector<Handout>& handouts) {
  if (call.out) return write_file(*call.out, as_pdf(handouts, style_of(call)));
  for (const Handout& handout : handouts)
    fmt::print("{}{}", &handout == &handouts.front() ? "" : "\n\n", as_text(handout));
}

void tick_off(const HandOut& call, Game& game, const std::vector<SeatId>& seats) {
  if (call.given && !seats.empty()) run_script(game, news_given_line(seats), call.file, [](const Done&) {});
}

}  // namespace

void pack(const HandOut& call) {
  const Game game = game_of(call);
  std::vector<Picture> pictures;
  for (const SeatId& seat : seats_of(call, game)) pictures.push_back(game.picture(seat));
  for (const auto& file : write_pack(pictures, call.out.value(), {call.forms, style_of(call)}))
    fmt::print("{}\n", file.string());
}

void recognition(const HandOut& call) {
  for (const Picture& picture : game_of(call).pictures()) {
    if (const Listing* sheet = recognition_sheet_in(picture))
      return write_file(call.out.value(), recognition_sheet_as_pdf(*sheet));
  }
  throw InputError({call.file},
                   tr("has no recognition sheet; name one with a seat and the rule naval-recognition"));
}

void slips(const HandOut& call) {
  Game game = game_of(call);
  const std::vector<SeatId> seats =
      call.seats.empty() ? due_a_slip(game, seats_in_play(game)) : seats_of(call, game);
  if (seats.empty())
    return fmt::print(stderr, "{}: {}\n", call.file, tr("no seat is due a slip, so none was made"));
  std::vector<Handout> handouts;
  for (const SeatId& seat : seats) handouts.push_back(slip_for(game, seat));
  print_or_write(call, handouts);
  tick_off(call, game, seats);
}

void export_news(const HandOut& call) {
  Game game = game_of(call);
  const std::vector<SeatId> seats = seats_of(call, game);
  for (const SeatId& seat : seats) {
    for (const auto& file : export_handout(slip_for(game, seat), call.out.value(), style_of(call)))
      fmt::print("{}\n", file.string());
  }
  tick_off(call, game, seats);
}

void recap(const HandOut& call) {
  const Game game = game_of(call);
  std::vector<Handout> handouts;
  for (const SeatId& seat : seats_of(call, game)) handouts.push_back(recap_of(game.picture(seat)));
  print_or_write(call, handouts);
}

}  // namespace kriegsspiel::cli
