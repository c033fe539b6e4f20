#include "umpire/handouts/rounds.hpp"

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/game/survey.hpp"
#include "umpire/hand/records.hpp"
#include "umpire/referee/post_seats.hpp"

namespace kriegsspiel {
namespace {

const LastSlip& last_slip(const Game& game, const SeatId& seat) {
  return game.situation().world().get<LastSlip>(seat);
}

}  // namespace

std::vector<SeatId> seats_in_play(const Game& game) {
  std::vector<SeatId> seats;
  for (const SeatEntry& seat : game.situation().scenario().seats) {
    if (!is_merged(game.situation(), seat.id)) seats.push_back(seat.id);
  }
  return seats;
}

Handout slip_for(const Game& game, const SeatId& seat) {
  return slip_of(game.picture(seat), last_slip(game, seat));
}

std::vector<SeatId> due_a_slip(const Game& game, std::vector<SeatId> seats) {
  std::erase_if(
      seats, [&](const SeatId& seat) { return news_in(game.picture(seat), last_slip(game, seat)).empty(); });
  return seats;
}

std::string news_given_line(const std::vector<SeatId>& seats) {
  std::string line = "news-given";
  for (const SeatId& seat : seats) line += " " + as_word(seat.text);
  return line;
}

std::vector<Section> umpires_recap(const Game& game, const std::vector<SeatId>& served_by_slip) {
  const Situation& situation = game.situation();
  Section notes{tr("Your notes")};
  for (const hand::Note& note : situation.world().all<hand::Note>())
    notes.entries.push_back({situation.when(note.turn), note.text});
  Section slips{tr("Outstanding")};
  for (const Matter& matter : attention(game)) {
    if (matter.urgent) slips.entries.push_back({.text = matter.text});
  }
  for (const SeatId& seat : due_a_slip(game, served_by_slip))
    slips.entries.push_back({.text = tr("{} is due a slip of news", situation.seat(seat).name)});
  for (Section* section : {&notes, &slips}) {
    if (section->entries.empty()) section->entries.push_back({.text = tr("None.")});
  }
  return {notes, slips};
}

}  // namespace kriegsspiel
