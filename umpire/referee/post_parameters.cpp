#include "umpire/referee/post_parameters.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <iterator>

#include "maps/text/language.hpp"
#include "umpire/referee/post.hpp"
#include "umpire/referee/post_seats.hpp"

namespace kriegsspiel {
namespace {

std::vector<const SeatEntry*> present_seats(const Situation& situation) {
  std::vector<const SeatEntry*> seats;
  for (const SeatEntry& seat : situation.scenario().seats) {
    if (!is_merged(situation, seat.id)) seats.push_back(&seat);
  }
  return seats;
}

std::vector<Offer> offers_of(const std::vector<const SeatEntry*>& seats) {
  std::vector<Offer> offers;
  for (const SeatEntry* seat : seats) offers.push_back({seat->id.text, seat->name});
  return offers;
}

}  // namespace

Parameter present_seat_parameter(std::string name, std::string keyword, std::string prompt) {
  const bool optional = !keyword.empty();
  return {.name = std::move(name),
          .type = ParameterType::seat,
          .keyword = std::move(keyword),
          .prompt = std::move(prompt),
          .optional = optional,
          .offers = [](const Situation& situation, const Wording&) {
            return offers_of(present_seats(situation));
          }};
}

Parameter addressee_parameter(std::string keyword, bool offers_enemies) {
  Parameter parameter = present_seat_parameter("to", std::move(keyword), tr_in("addressee", "To"));
  parameter.offers = [offers_enemies](const Situation& situation, const Wording& wording) {
    std::vector<const SeatEntry*> seats = present_seats(situation);
    const SeatEntry* writer = seat_in(situation, wording, "from");
    if (writer == nullptr) return offers_of(seats);
    std::erase_if(seats, [&](const SeatEntry* seat) {
      return seat == writer || (!offers_enemies && seat->side != writer->side);
    });
    std::ranges::stable_sort(seats, {}, [&](const SeatEntry* seat) {
      if (seat->id == superior_of(situation, writer->id)) return 0;
      if (superior_of(situation, seat->id) == writer->id) return 1;
      return seat->side == writer->side ? 2 : 3;
    });
    return offers_of(seats);
  };
  return parameter;
}

Parameter dispatch_parameter(std::function<std::vector<const Dispatch*>(const Situation&)> candidates) {
  return {.name = "dispatch",
          .type = ParameterType::number,
          .prompt = tr("Which dispatch?"),
          .offers = [list = std::move(candidates)](const Situation& situation, const Wording&) {
            std::vector<Offer> offers;
            for (const Dispatch* dispatch : list(situation)) offers.push_back(offer_of(situation, *dispatch));
            return offers;
          }};
}

const SeatEntry* seat_in(const Situation& situation, const Wording& wording, const std::string& name) {
  const auto words = wording.find(name);
  if (words == wording.end() || words->second.empty()) return nullptr;
  try {
    return &situation.seat(seat_named(situation, words->second.front()));
  } catch (const Refused&) {
    return nullptr;
  }
}

Offer offer_of(const Situation& situation, const Dispatch& dispatch) {
  const int number = number_of(situation, dispatch.id);
  return {std::to_string(number), tr("{}: {} from {} to {}, {}", number, noun_for(dispatch.kind),
                                     dispatch.from_name, dispatch.to_name, situation.when(dispatch.sent))};
}

const SeatEntry& present_seat(const Situation& situation, const SeatId& seat) {
  if (!is_merged(situation, seat)) return situation.seat(seat);
  throw Refused{tr(R"("{0}" is merged into "{1}"; name "{1}", or first give "restore-seat {0}")", seat.text,
                   acting_seat(situation, seat).text)};
}

const SeatEntry& addressee(const Situation& situation, const SeatEntry& writer, const SeatId& seat) {
  const SeatEntry& reader = situation.seat(acting_seat(situation, seat));
  if (reader.id != writer.id) return reader;
  throw Refused{seat == writer.id
                    ? tr("\"{}\" would write to himself; name another seat", writer.id.text)
                    : tr(R"("{}" would write to himself, as he plays "{}" too; name another seat)",
                         writer.id.text, seat.text)};
}

const Dispatch& dispatch_named(const Situation& situation, const Call& call, const std::string& name) {
  const auto all = situation.world().all<Dispatch>();
  const double number = call.get<double>(name);
  if (number < 1 || number > static_cast<double>(all.size()) || number != std::floor(number)) {
    throw Refused{
        tr("there is no dispatch \"{}\"; {}", call.wording.at(name).front(),
           all.empty() ? tr("none has been written") : tr("give its number, from 1 to {}", all.size()))};
  }
  return *std::ranges::next(all.begin(), static_cast<std::ptrdiff_t>(number) - 1);
}

Call command_for(const Situation& situation, const std::vector<Command>& commands, const Call& call,
                 const Dispatch& order) {
  Blocks party;
  for (const UnitId& id : order.blocks) party.push_back(&situation.unit(id));
  Call whole = call;
  whole.arguments["unit"] = {situation.signature_of(party)};
  whole.written = situation.time_of(order.sent);
  return ordered_by(situation, commands, whole);
}

}  // namespace kriegsspiel
