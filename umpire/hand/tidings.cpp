#include "umpire/hand/tidings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/hand/muster.hpp"
#include "umpire/hand/records.hpp"
#include "umpire/hand/wording.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/post.hpp"
#include "umpire/referee/post_seats.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/referee/sighting.hpp"

namespace kriegsspiel::hand {
namespace {

using Type = ParameterType;

/// Only troops of the reader's side, so that no signature gives him the name of an enemy's.
std::optional<UnitId> own_troops_called(const Situation& situation, const SideId& side,
                                        const std::string& word) {
  std::optional<UnitId> by_name;
  for (const Unit* block : situation.roster()) {
    if (block->side != side) continue;
    std::vector<UnitId> ids = situation.formations_of(block->id);
    ids.push_back(block->id);
    for (const UnitId& id : ids) {
      if (same_word(id.text, word)) return id;
      if (!by_name && same_word(situation.name_of(id), word)) by_name = id;
    }
  }
  return by_name;
}

void sign(const Situation& situation, Dispatch& dispatch, const std::string& who) {
  dispatch.from_name = who;
  for (const SeatEntry& seat : situation.scenario().seats) {
    if (!same_word(seat.id.text, who) && !same_word(seat.name, who)) continue;
    dispatch.from = seat.id.text;
    dispatch.from_name = seat.name;
    return;
  }
  if (const std::optional<UnitId> troops = own_troops_called(situation, dispatch.side, who)) {
    dispatch.from = troops->text;
    dispatch.from_name = situation.name_of(*troops);
  }
}

void tell(Referee& referee, const Call& call) {
  for (const SeatId& seat : readers_of(referee, call)) post_word(referee, call, seat, text_of(call));
}

/// Blocks that are in no table, as they would stand after marching for so many turns.
std::vector<Unit> blocks_of(const Situation& situation, const FalseTroops& troops, int turns) {
  const Kind& kind = situation.figures().kind(troops.kind);
  const Point goal = troops.towards.value_or(troops.at);
  const Length way = distance(troops.at, goal);
  const Bearing heading = way > Length(0) ? bearing(troops.at, goal) : Bearing(90);
  const Length marched = std::min(way, kind.rates.march * turns);
  std::vector<Unit> blocks;
  for (int i = 0; i < troops.blocks; ++i) {
    const Point at = moved(troops.at, heading, marched - situation.figures().interval * i);
    blocks.push_back({.kind = kind.id,
                      .side = troops.side,
                      .at = on_the_map(situation.map(), at),
                      .facing = heading,
                      .strength = kind.strength,
                      .moved = way > Length(0) && kind.rates.march * (turns - 1) < way});
  }
  return blocks;
}

bool is_vague(const Call& call) { return same_word(call.maybe<std::string>("kind").value_or(""), "unknown"); }

/// True and false intelligence both pass through here, so that nothing tells them apart.
void post_intelligence(Referee& referee, const Call& call, const SeatId& seat,
                       const std::vector<Unit>& blocks) {
  std::vector<Sighting> enemies;
  for (const Unit& block : blocks) enemies.push_back(sighting_of(referee, block, Length(0)));
  for (Sighting& seen : enemies) {
    if (!is_vague(call)) break;
    seen.kind = {};
    seen.size.clear();
  }
  std::ranges::sort(enemies, {}, [](const Sighting& seen) {
    return std::tie(seen.at, seen.look, seen.number, seen.kind, seen.size, seen.heading);
  });
  std::string text = call.has("text") ? text_of(call) : joined(enemy_sentences(referee, enemies));
  post_word(referee, call, seat, std::move(text), std::move(enemies));
}

FalseTroops false_troops(const Situation& situation, const Call& call, const SideId& told) {
  FalseTroops troops{
      .kind = kind_named(situation, is_vague(call) ? "infantry" : call.get<std::string>("kind")).id,
      .at = call.get<Point>("point"),
      .towards = call.maybe<Point>("towards"),
      .blocks = call.has("blocks") ? whole_number(call, "blocks", 0, 1, most_blocks_at_once) : 1};
  std::vector<std::string> enemies;
  for (const SideEntry& side : situation.scenario().sides) {
    if (side.id != told) enemies.push_back(side.id.text);
  }
  if (enemies.empty()) throw Refused{tr("this game has no enemy for a rumour to speak of; use \"tell\"")};
  const std::string word = call.maybe<std::string>("side").value_or(enemies.front());
  troops.side = side_called(situation, word).value_or(told);
  if (troops.side == told) {
    throw Refused{
        tr("{} is no enemy of {}; {}", in_quotes(word), situation.name_of(told), suggestion(word, enemies))};
  }
  return troops;
}

void make_phantom(Referee& referee, const Call& call, const std::vector<SeatId>& audience,
                  const UnitId& who) {
  Blocks eyes = referee.acting_for(who);
  std::erase_if(eyes, [&](const Unit* block) { return !has_eyes(referee, *block); });
  if (eyes.empty()) throw Refused{tr("{} can see nothing; name troops that can", referee.name_of(who))};
  if (call.has("text")) {
    throw Refused{
        tr(R"({} words its own reports; leave out "that", or use "tell" as well)", referee.name_of(who))};
  }
  const Unit& observer = *nearest_to(call.get<Point>("point"), eyes);
  const auto is_stranger = [&](const SeatId& seat) { return referee.seat(seat).side != observer.side; };
  if (std::ranges::count(audience, acting_seat(referee, observer.seat)) == 0 ||
      std::ranges::any_of(audience, is_stranger)) {
    throw Refused{tr("{} reports to \"{}\"; name that seat, or another source", referee.name_of(who),
                     observer.seat.text)};
  }
  Phantom phantom{.id = Id<Phantom>(referee.next_serial()),
                  .observer = observer.id,
                  .troops = false_troops(referee, call, observer.side),
                  .from = referee.now() + call.maybe<int>("delay").value_or(0),
                  .turns = call.maybe<int>("span").value_or(referee.turns_in_step())};
  for (int i = 0; i < phantom.troops.blocks; ++i) phantom.watches.emplace_back(referee.next_serial());
  referee.log(tr("{} will believe for {} that it sees {} {}.", observer.name,
                 describe(referee.scenario().timetable.turn_length * phantom.turns),
                 referee.figures().kind(phantom.troops.kind).seen_as,
                 referee.whereabouts(phantom.troops.at)));
  if (!would_notice(referee, observer.at, phantom.troops.at, ranges_now(referee).noticed))
    referee.log(tr("It could not see troops standing there, which a careful commander may notice."), true);
  referee.change().put(std::move(phantom));
}

void rumour(Referee& referee, const Call& call) {
  const std::vector<SeatId> audience = readers_of(referee, call);
  for (const SeatId& seat : call.has("who") ? audience : std::vector<SeatId>()) {
    if (const auto own = own_troops_called(referee, referee.seat(seat).side, call.get<std::string>("who")))
      return make_phantom(referee, call, audience, *own);
  }
  if (call.has("span"))
    throw Refused{
        tr(R"("for" is how long one of the seat's own units sees them; leave it out, or add "from UNIT")")};
  for (const SeatId& seat : audience) {
    post_intelligence(referee, call, seat,
                      blocks_of(referee, false_troops(referee, call, referee.seat(seat).side), 0));
  }
}

void reveal(Referee& referee, const Call& call) {
  const auto& id = call.get<UnitId>("enemy");
  std::vector<Unit> blocks;
  for (const Unit* block : referee.acting_for(id)) blocks.push_back(*block);
  if (blocks.empty() && std::ranges::any_of(referee.roster_of(id), &Unit::alive))
    throw Refused{tr(R"({} is not on the map; use "tell" or "rumour" instead)", referee.name_of(id))};
  if (blocks.empty()) throw Refused{tr("{} is destroyed; choose another enemy", referee.name_of(id))};
  std::vector<SeatId> audience = readers_of(referee, call);
  std::erase_if(audience, [&](const SeatId& seat) { return referee.seat(seat).side == referee.side_of(id); });
  if (audience.empty()) throw Refused{tr("\"{}\" is of the same side; name an enemy", id.text)};
  for (const SeatId& seat : audience) post_intelligence(referee, call, seat, blocks);
}

int turns_seen(const Situation& situation, const Phantom& phantom) {
  return situation.now() - phantom.first_seen.value_or(situation.now());
}

bool is_on_its_way(const Dispatch& dispatch) { return !dispatch.arrived && !dispatch.lost; }

}  // namespace

Parameter sender_parameter() {
  return {.name = "who",
          .keyword = "from",
          .prompt = tr("From whom? A unit, a seat or any name"),
          .optional = true};
}

void post_word(Referee& referee, const Call& call, const SeatId& seat, std::string text,
               std::vector<Sighting> enemies) {
  const SeatEntry& reader = referee.seat(seat);
  // Where word does not travel, a report is taken to be for the whole side.
  const bool is_report = !enemies.empty() && word_travels(referee);
  Dispatch dispatch{.id = DispatchId(referee.next_serial()),
                    .kind = is_report ? DispatchKind::report : DispatchKind::letter,
                    .side = reader.side,
                    .from_name = enemies.empty() ? tr("The umpire") : tr("Hearsay"),
                    .to_name = reader.name,
                    .origin = reader.commander,
                    .destination = reader.commander,
                    .seat = seat,
                    .text = std::move(text),
                    .report = {.turn = referee.now(), .enemies = std::move(enemies)},
                    .sent = referee.now()};
  if (const std::string who = call.maybe<std::string>("who").value_or(""); !who.empty())
    sign(referee, dispatch, who);
  referee.change().put(dispatch);
  if (!call.has("delay")) return deliver(referee, dispatch.id);
  const Posting& posting = referee.change().put(Posting{dispatch.id, referee.now() + call.get<int>("delay")});
  referee.log(
      tr("{} will have word from {} at {}.", reader.name, dispatch.from_name, referee.when(posting.due)));
}

void conjure_phantoms(Referee& referee) {
  const auto all = referee.world().all<Phantom>();
  for (const Phantom& phantom : std::vector(all.begin(), all.end())) {
    if (phantom.from > referee.now()) continue;
    const Unit& observer = referee.unit(phantom.observer);
    if (turns_seen(referee, phantom) >= phantom.turns || !observer.alive()) {
      referee.change().erase<Phantom>(phantom.id);
      continue;
    }
    if (!phantom.first_seen) referee.change().edit<Phantom>(phantom.id).first_seen = referee.now();
    const std::vector<Unit> blocks = blocks_of(referee, phantom.troops, turns_seen(referee, phantom));
    for (std::size_t i = 0; i < blocks.size(); ++i) {
      Sighting sighting = sighting_of(referee, blocks[i], distance(observer.at, blocks[i].at));
      sighting.watch = phantom.watches.at(i);
      if (!sighting.watch.empty())
        referee.happenings().glimpses.emplace(referee.bearer_of(observer).id, sighting);
    }
  }
}

void deliver_postings(Referee& referee) {
  const auto all = referee.world().all<Posting>();
  for (const Posting& posting : std::vector(all.begin(), all.end())) {
    if (posting.due > referee.now()) continue;
    referee.change().erase<Posting>(posting.id);
    if (is_on_its_way(referee.world().get<Dispatch>(posting.id))) deliver(referee, posting.id);
  }
}

void mark_phantoms(const Situation& situation, std::vector<Mark>& marks) {
  for (const Phantom& phantom : situation.world().all<Phantom>()) {
    const std::vector<Unit> blocks = blocks_of(situation, phantom.troops, turns_seen(situation, phantom));
    marks.push_back(
        {.shape = MarkShape::ring,
         .points = {between(blocks.front().at, blocks.back().at, 0.5)},
         .radius = distance(blocks.front().at, blocks.back().at) / 2 + situation.figures().arrival,
         .text = tr("imagined by {}", situation.name_of(phantom.observer)),
         .livery = situation.livery_of(phantom.troops.side),
         .tentative = true});
  }
}

std::vector<Matter> posting_matters(const Situation& situation) {
  std::vector<Matter> matters;
  for (const Posting& posting : situation.world().all<Posting>()) {
    const auto& dispatch = situation.world().get<Dispatch>(posting.id);
    if (!is_on_its_way(dispatch) || posting.due > situation.now() + situation.turns_in_step()) continue;
    matters.push_back({.text = tr("At {}: {} has word from {}", situation.when(posting.due), dispatch.to_name,
                                  dispatch.from_name)});
  }
  return matters;
}

std::vector<Command> tidings_commands() {
  const Parameter audience = audience_parameter("", tr("Who hears it?"), false, false);
  const Parameter delay{"delay", Type::span, "after", tr("After how long?"), true};
  const Parameter words{"text", Type::text, "that", tr("In these words"), true};
  return {
      improvised(
          {.name = "tell",
           .title = tr("Tell a seat"),
           .help = tr("Gives seats a message from anybody, at once or after a delay. No rider carries it."),
           .parameters = {audience_parameter("", tr("Whom?"), false, true),
                          sender_parameter(),
                          delay,
                          {"text", Type::text, "that", tr("What?")}}},
          tell),
      improvised(
          {.name = "rumour",
           .title = tr("Plant a rumour"),
           .help = tr(
               "Reports troops that are not there. One of the seat's own units believes that it sees them, "
               "and reports as usual; from anybody else it is hearsay."),
           .parameters = {audience,
                          kind_parameter(),
                          {"point", Type::point, "at", tr("Where?")},
                          {"blocks", Type::number, "blocks", tr("How many blocks?"), true},
                          {"towards", Type::point, "towards", tr("Marching towards"), true},
                          {.name = "side",
                           .keyword = "of",
                           .prompt = tr("Of which side?"),
                           .optional = true,
                           .offers = offer_sides},
                          sender_parameter(),
                          delay,
                          {"span", Type::span, "for", tr("Seen for how long?"), true},
                          words}},
          rumour),
      improvised({.name = "reveal",
                  .title = tr("Reveal an enemy"),
                  .help = tr("Tells seats truly where an enemy stands now. It looks just like hearsay."),
                  .parameters = {audience, enemy_parameter(), sender_parameter(), delay, words}},
                 reveal),
  };
}

}  // namespace kriegsspiel::hand
