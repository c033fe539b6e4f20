#include "umpire/hand/second_thoughts.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "displays/picture/terms.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/hand/records.hpp"
#include "umpire/hand/tidings.hpp"
#include "umpire/hand/wording.hpp"

namespace kriegsspiel::hand {
namespace {

using Type = ParameterType;

Belief& contact_named(Referee& referee, const Call& call) {
  const SeatEntry& seat = referee.seat(call.get<SeatId>("seat"));
  const auto& word = call.get<std::string>("label");
  std::vector<std::string> labels;
  for (Belief& belief : referee.change().edit<Knowledge>(seat.id).contacts) {
    if (belief.label.empty()) continue;
    if (same_word(belief.label, word)) return belief;
    labels.push_back(belief.label);
  }
  throw Refused{tr("{} has no contact {}; {}", seat.name, in_quotes(word),
                   labels.empty() ? tr("he knows of no enemy") : tr("use {}", listed(labels)))};
}

Id<Misreading> key_of(const SeatId& seat, const Belief& belief) {
  return Id<Misreading>(seat.text + " " + belief.label);
}

std::string looks_of(const Sighting& sighting) {
  const std::string kind = term_for(!sighting.look.empty()  ? sighting.look
                                    : sighting.kind.empty() ? "unknown"
                                                            : sighting.kind.text);
  return sighting.size.empty() ? kind : kind + ", " + term_for(sighting.size);
}

void misread(Sighting& sighting, const Misreading& misreading) {
  sighting.kind = misreading.kind.value_or(sighting.kind);
  sighting.size = misreading.size.value_or(sighting.size);
}

void identify(Referee& referee, const Call& call) {
  const auto& seat = call.get<SeatId>("seat");
  Belief& belief = contact_named(referee, call);
  Sighting& sighting = belief.sighting;
  const Id<Misreading> key = key_of(seat, belief);
  const Misreading* earlier = referee.world().find<Misreading>(key);
  if (call.has("as-seen") == (call.has("kind") || call.has("size")))
    throw Refused{tr(R"("identify" needs "as KIND" or "size SIZE", or else "as-seen" alone)")};
  if (call.has("as-seen")) {
    if (earlier == nullptr)
      throw Refused{tr("contact {} is already as it was seen; there is nothing to put back", belief.label)};
    sighting.kind = earlier->seen_kind;
    sighting.size = earlier->seen_size;
    referee.change().erase<Misreading>(key);
  } else {
    Misreading misreading = earlier != nullptr ? *earlier
                                               : Misreading{.id = key,
                                                            .seat = seat,
                                                            .label = belief.label,
                                                            .seen_kind = sighting.kind,
                                                            .seen_size = sighting.size,
                                                            .watch = sighting.watch,
                                                            .seen = sighting.seen};
    if (const auto kind = call.maybe<std::string>("kind"))
      misreading.kind = same_word(*kind, "unknown") ? KindId() : kind_named(referee, *kind).arm;
    if (const auto size = call.maybe<std::string>("size")) misreading.size = *size == "unknown" ? "" : *size;
    misread(sighting, referee.change().put(misreading));
  }
  referee.log(tr("{} takes contact {} for: {}.", referee.seat(seat).name, belief.label, looks_of(sighting)));
}

/// Otherwise the unit that imagines him would report him again at once.
void lay_phantom(Referee& referee, const WatchId& watch) {
  const auto all = referee.world().all<Phantom>();
  for (Phantom phantom : std::vector(all.begin(), all.end())) {
    std::ranges::replace(phantom.watches, watch, WatchId());
    if (std::ranges::all_of(phantom.watches, &WatchId::empty)) {
      referee.change().erase<Phantom>(phantom.id);
    } else {
      referee.change().put(phantom);
    }
  }
}

void retract(Referee& referee, const Call& call) {
  const SeatEntry& seat = referee.seat(call.get<SeatId>("seat"));
  const Belief belief = contact_named(referee, call);
  if (call.has("who") && !call.has("text"))
    throw Refused{tr(R"("from" signs a correction; add "correction TEXT", or leave it out)")};
  std::erase_if(referee.change().edit<Knowledge>(seat.id).contacts,
                [&](const Belief& each) { return each.label == belief.label; });
  referee.change().erase<Misreading>(key_of(seat.id, belief));
  lay_phantom(referee, belief.sighting.watch);
  const std::string sentence = tr("The umpire retracts {}'s contact {}, {}.", seat.name, belief.label,
                                  referee.whereabouts(belief.sighting.at));
  referee.log(sentence);
  referee.bookmark(BookmarkKind::correction, sentence, belief.sighting.at);
  if (belief.in_sight && !belief.sighting.subject.empty())
    referee.log(tr(R"(He is still in sight, and will be seen again unless you use "sighting" or "place".)"),
                true);
  if (call.has("text")) post_word(referee, call, seat.id, text_of(call));
}

std::vector<Offer> offer_contacts(const Situation& situation, const Wording& wording) {
  std::vector<Offer> all;
  for (const SeatEntry& seat : situation.scenario().seats) {
    if (!wording.contains("seat") || !same_word(seat.id.text, wording.at("seat").front())) continue;
    for (const Belief& belief : situation.world().get<Knowledge>(seat.id).contacts) {
      if (belief.label.empty()) continue;
      all.push_back({belief.label, fmt::format("{}: {}, {}", belief.label, looks_of(belief.sighting),
                                               situation.whereabouts(belief.sighting.at))});
    }
  }
  return all;
}

std::vector<Offer> offer_arms(const Situation& situation, const Wording& /*wording*/) {
  std::vector<Offer> all{{"unknown", term_for("unknown")}};
  for (const Kind& kind : situation.figures().kinds) {
    if (kind.id == kind.arm && !kind.fixed) all.push_back({kind.id.text, term_for(kind.id.text)});
  }
  return all;
}

}  // namespace

void keep_misreadings(Referee& referee) {
  const auto all = referee.world().all<Misreading>();
  for (const Misreading& misreading : std::vector(all.begin(), all.end())) {
    std::vector<Belief>& contacts = referee.change().edit<Knowledge>(misreading.seat).contacts;
    const auto belief = std::ranges::find(contacts, misreading.label, &Belief::label);
    if (belief != contacts.end() && belief->sighting.watch == misreading.watch &&
        (!misreading.watch.empty() || belief->sighting.seen == misreading.seen)) {
      misread(belief->sighting, misreading);
    } else {
      referee.change().erase<Misreading>(misreading.id);
    }
  }
}

std::vector<Command> second_thoughts_commands() {
  const Parameter seat{"seat", Type::seat, "", tr("Whose contact?")};
  const Parameter label{.name = "label", .prompt = tr("Which contact?"), .offers = offer_contacts};
  std::vector<Command> commands{
      improvised(
          {.name = "identify",
           .title = tr("Change a contact"),
           .help = tr("Changes what a seat takes a contact to be, until that enemy is sighted afresh."),
           .parameters = {seat,
                          label,
                          {.name = "kind",
                           .keyword = "as",
                           .prompt = tr("Taken for"),
                           .optional = true,
                           .offers = offer_arms},
                          {"size",
                           Type::choice,
                           "size",
                           tr("Of what size?"),
                           true,
                           false,
                           {"strong", "full", "reduced", "remnant", "unknown"}},
                          {"as-seen", Type::flag, "as-seen", tr("Put it back as it was seen"), true}}},
          identify),
      improvised({.name = "retract",
                  .title = tr("Retract a contact"),
                  .help = tr("Takes a contact off a seat's map, with or without a correcting dispatch."),
                  .parameters = {seat,
                                 label,
                                 sender_parameter(),
                                 {"text", Type::text, "correction", tr("A correcting dispatch"), true}}},
                 retract),
  };
  commands.back().spec.menu = for_tr("Mend");
  return commands;
}

}  // namespace kriegsspiel::hand
