#include "umpire/hand/wording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "displays/picture/terms.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/post_seats.hpp"

namespace kriegsspiel::hand {
namespace {

constexpr std::string_view side_prefix = "side:";

std::vector<Offer> offer_audiences(const Situation& situation, const Wording& /*wording*/) {
  const std::vector<SeatEntry>& seats = situation.scenario().seats;
  std::vector<Offer> all;
  for (const SeatEntry& seat : seats) all.push_back({seat.id.text, seat.name});
  for (const SideEntry& side : situation.scenario().sides) {
    if (std::ranges::count(seats, side.id, &SeatEntry::side) > 1)
      all.push_back({std::string(side_prefix) + side.id.text, tr("All of {}", side.name)});
  }
  if (seats.size() > 1) all.push_back({"all", tr("Everybody")});
  return all;
}

/// A seat often bears its side's id. The word then means the seat, because that tells fewer people.
std::vector<SeatId> seats_called(const Situation& situation, const std::string& word) {
  const std::vector<SeatEntry>& seats = situation.scenario().seats;
  const auto is_it = [&](const SeatEntry& seat) {
    return same_word(seat.id.text, word) || same_word(seat.name, word);
  };
  if (std::ranges::any_of(seats, is_it)) return {seat_named(situation, word)};
  const std::optional<SideId> side =
      side_called(situation, lowered(word).starts_with(side_prefix) ? word.substr(side_prefix.size()) : word);
  std::vector<SeatId> found;
  for (const SeatEntry& seat : seats) {
    if (side ? seat.side == *side : same_word(word, "all")) found.push_back(seat.id);
  }
  if (!found.empty()) return found;
  std::vector<std::string> known;
  for (const Offer& offer : offer_audiences(situation, {})) known.push_back(offer.value);
  throw Refused{tr("{} names no seat; {}", in_quotes(word),
                   known.empty() ? tr("this game has none") : suggestion(word, known))};
}

}  // namespace

Command improvised(CommandSpec spec, decltype(Command::act) act) {
  Command command = umpires_edit(std::move(spec), std::move(act));
  command.spec.menu = for_tr("Improvise");
  return command;
}

Parameter audience_parameter(std::string keyword, std::string prompt, bool optional, bool repeats) {
  return {.name = "audience",
          .keyword = std::move(keyword),
          .prompt = std::move(prompt),
          .optional = optional,
          .repeats = repeats,
          .offers = offer_audiences};
}

std::vector<SeatId> audience_of(const Situation& situation, const Call& call) {
  std::set<SeatId> named;
  for (const std::string& word : call.all<std::string>("audience")) {
    for (const SeatId& seat : seats_called(situation, word)) named.insert(seat);
  }
  std::vector<SeatId> seats;
  for (const SeatEntry& seat : situation.scenario().seats) {
    if (named.contains(seat.id)) seats.push_back(seat.id);
  }
  return seats;
}

std::vector<SeatId> readers_of(const Situation& situation, const Call& call) {
  std::vector<SeatId> readers;
  for (const SeatId& seat : audience_of(situation, call)) {
    const SeatId reader = acting_seat(situation, seat);
    if (std::ranges::count(readers, reader) == 0) readers.push_back(reader);
  }
  return readers;
}

std::string names_of(const Situation& situation, const std::vector<SeatId>& seats) {
  if (seats.size() > 2 && seats.size() == situation.scenario().seats.size()) return tr("everybody");
  std::vector<std::string> names;
  for (const SeatId& seat : seats) names.push_back(situation.seat(seat).name);
  return listed(names, "and");
}

std::optional<SideId> side_called(const Situation& situation, std::string_view word) {
  for (const SideEntry& side : situation.scenario().sides) {
    if (same_word(side.id.text, word)) return side.id;
  }
  for (const SideEntry& side : situation.scenario().sides) {
    if (same_word(side.name, word)) return side.id;
  }
  return std::nullopt;
}

std::vector<Offer> offer_sides(const Situation& situation, const Wording& /*wording*/) {
  std::vector<Offer> all;
  for (const SideEntry& side : situation.scenario().sides) all.push_back({side.id.text, side.name});
  return all;
}

std::vector<Offer> offer_troops(const Situation& situation, const Wording& /*wording*/) {
  std::vector<Offer> all;
  std::set<UnitId> offered;
  const Blocks living = situation.living();
  for (const SideEntry& side : situation.scenario().sides) {
    for (const Unit* block : living) {
      if (block->side != side.id) continue;
      std::vector<UnitId> ids = situation.formations_of(block->id);
      std::ranges::reverse(ids);
      ids.push_back(block->id);
      for (const UnitId& id : ids) {
        if (offered.insert(id).second) all.push_back({id.text, side.name + ": " + situation.name_of(id)});
      }
    }
  }
  return all;
}

Parameter kind_parameter() {
  return {
      .name = "kind", .prompt = tr("Which kind?"), .offers = [](const Situation& situation, const Wording&) {
        std::vector<Offer> all;
        for (const Kind& kind : situation.figures().kinds) {
          if (!kind.fixed) all.push_back({kind.id.text, term_for(kind.id.text)});
        }
        return all;
      }};
}

const Kind& kind_named(const Situation& situation, const std::string& word) {
  if (const Kind* kind = situation.figures().find_kind(word)) return *kind;
  throw Refused{
      tr("{} is no kind of unit; {}", in_quotes(word), suggestion(word, situation.figures().kind_names()))};
}

Argument read_as(const Situation& situation, ParameterType type, const std::string& word) {
  const std::vector<Command> reader{{{.name = "read", .parameters = {{"value", type}}}}};
  return parse(situation, reader, "read " + as_word(word), situation.time()).value().arguments["value"].at(0);
}

std::string text_of(const Call& call) {
  const std::string text(trimmed(call.get<std::string>("text")));
  if (!text.empty()) return text;
  throw Refused{tr("the text is blank; write: {}", usage(call.command->spec))};
}

}  // namespace kriegsspiel::hand
