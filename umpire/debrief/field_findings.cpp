#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <ranges>
#include <tuple>

#include "maps/text/language.hpp"
#include "umpire/debrief/findings.hpp"
#include "umpire/referee/prose.hpp"

namespace kriegsspiel::debriefing {
namespace {

/// The two troops, one of each, that stand closest.
struct Meeting {
  const Troop* ours = nullptr;
  const Troop* theirs = nullptr;
  Length gap;
  Turn turn;
};

std::optional<Meeting> closest(const Troops& ours, const Troops& theirs, Turn turn) {
  std::optional<Meeting> best;
  for (const Troop* one : ours) {
    for (const Troop* other : theirs) {
      const Length gap = distance(one->at, other->at);
      if (!best || gap < best->gap) best = {one, other, gap, turn};
    }
  }
  return best;
}

template <class Test>
Troops troops_where(const Page& page, Test test) {
  Troops found;
  for (const Troop& troop : std::views::values(page.troops)) {
    if (test(troop)) found.push_back(&troop);
  }
  return found;
}

/// An unbroken run of turns in which an enemy body was near a seat's troops, and not on his map.
struct Spell {
  Turn from;
  Turn to;
  Meeting nearest;
};

Finding unseen_enemy(const Chronicle& chronicle, const SeatEntry& seat, const UnitId& body,
                     const Spell& spell) {
  const Phrasing& say = chronicle.say;
  const Meeting& nearest = spell.nearest;
  const std::string name = chronicle.name_of(seat.id);
  std::vector<std::string> sentences{
      tr("From {} to {} {} had {} close to his troops, and no sign of them on his map.", say.when(spell.from),
         say.when(spell.to), name, chronicle.name_of(body)),
      tr("{} they were {}, only {} from {}.", capitalised(say.at(nearest.turn)),
         say.where(nearest.theirs->at), say.length(nearest.gap), chronicle.name_of(nearest.ours->id))};
  std::string question = tr("Where would he have had to look, and what kept him from it?");
  for (const SeatEntry& ally : chronicle.end->scenario().seats) {
    if (ally.side != seat.side || !knows_of(chronicle.at(nearest.turn).minds.at(ally.id), {nearest.theirs}))
      continue;
    sentences.push_back(capitalised(tr("{} knew of them.", chronicle.name_of(ally.id))));
    question = tr("Who else needed to know, and whose task was it to tell him?");
    break;
  }
  const bool ally_knew = sentences.size() > 2;
  const auto tells_of_them = [&](const Sighting& seen) {
    const Troop* troop = chronicle.at(nearest.turn).find(seen.subject);
    return troop != nullptr && troop->body == body;
  };
  for (const Dispatch& report : chronicle.end->world().all<Dispatch>()) {
    if (report.seat != seat.id || report.sent > spell.to || (report.arrived && *report.arrived <= spell.to) ||
        std::ranges::none_of(report.report.enemies, tells_of_them))
      continue;
    sentences.push_back(capitalised(report.arrived ? tr("{} reported them {}, but the rider came only {}.",
                                                        with_the(report.from_name), say.at(report.sent),
                                                        say.at(*report.arrived))
                                                   : tr("{} reported them {}, but the rider never came.",
                                                        with_the(report.from_name), say.at(report.sent))));
    question = tr("What would have brought him that news sooner?");
    break;
  }
  const double steps = static_cast<double>(spell.to - spell.from + 1) / chronicle.end->turns_in_step();
  return {
      {nearest.turn, "unseen-enemy", seat.id, tr("Near, and not on the map"), joined(sentences), question,
       nearest.theirs->at},
      30 + 10 * std::min(steps, 3.0) + 20 * (1 - nearest.gap / (chronicle.near * 1.5)) + (ally_knew ? 15 : 0),
      body.text};
}

void find_unseen_enemies(const Chronicle& chronicle, const SeatEntry& seat, std::vector<Finding>& findings) {
  std::map<UnitId, std::vector<Spell>> spells;
  for (const Page& page : chronicle.pages) {
    const Troops ours =
        troops_where(page, [&](const Troop& troop) { return troop.seat == seat.id && troop.has_eyes; });
    for (const auto& [body, theirs] : page.enemies_of(seat.side)) {
      if (std::ranges::none_of(theirs, &Troop::fights) || knows_of(page.minds.at(seat.id), theirs)) continue;
      const std::optional<Meeting> meeting = closest(ours, theirs, page.turn);
      if (!meeting || !within(meeting->gap, chronicle.near * 1.5)) continue;
      std::vector<Spell>& runs = spells[body];
      if (runs.empty() || runs.back().to + 1 != page.turn) runs.push_back({page.turn, page.turn, *meeting});
      runs.back().to = page.turn;
      // Once they are at blows, nearness is no longer the point.
      if (meeting->gap < runs.back().nearest.gap && !within(meeting->gap, chronicle.end->figures().touch * 2))
        runs.back().nearest = *meeting;
    }
  }
  for (const auto& [body, runs] : spells) {
    const Spell& longest =
        *std::ranges::max_element(runs, {}, [](const Spell& spell) { return spell.to - spell.from; });
    if (longest.to - longest.from >= 2) findings.push_back(unseen_enemy(chronicle, seat, body, longest));
  }
}

std::string how_he_heard(const Chronicle& chronicle, const SeatId& seat, const Troop& victim, Turn from) {
  for (Turn turn = from; turn <= chronicle.last(); turn = turn + 1) {
    const auto& units = chronicle.at(turn).minds.at(seat).units;
    const auto news = units.find(victim.id);
    if (news != units.end() && news->second.as_of < from) continue;
    return turn == from ? ""
                        : tr("Word of it reached {} {} later.", chronicle.name_of(seat),
                             chronicle.say.span(turn - from));
  }
  return tr("No word of it had reached {} by the end.", chronicle.name_of(seat));
}

std::optional<Finding> ambush(const Chronicle& chronicle, const Bookmark& mark) {
  const Page& page = chronicle.at(mark.turn);
  const Troops all = troops_where(page, std::mem_fn(&Troop::real));
  if (all.empty()) return std::nullopt;
  const Troop& hunter = nearest_of(all, *mark.at);
  Troops prey = troops_where(page, [&](const Troop& troop) {
    return troop.side != hunter.side && troop.state != UnitState::destroyed && !troop.seat.empty();
  });
  if (prey.empty()) return std::nullopt;
  if (std::ranges::any_of(prey, [&](const Troop* troop) {
        return troop->fights && within(distance(troop->at, hunter.at), chronicle.near);
      }))
    std::erase_if(prey, [](const Troop* troop) { return !troop->fights; });
  const Troop& victim = nearest_of(prey, hunter.at);
  const Phrasing& say = chronicle.say;
  const std::string name = chronicle.name_of(victim.seat);
  const Mind& mind = chronicle.at(mark.turn + -1).minds.at(victim.seat);
  const bool warned = knows_of(mind, page.enemies_of(victim.side)[hunter.body]);
  std::vector<std::string> sentences{
      tr("{} {} walked into the ambush that {} had laid {}.", capitalised(say.at(mark.turn)),
         chronicle.name_of(victim.body), chronicle.name_of(hunter.body), say.where(hunter.at)),
      capitalised(warned                  ? tr("{} had them on his map.", name)
                  : mind.contacts.empty() ? tr("{} had no enemy on his map at all.", name)
                                          : tr("{} had no sign of them on his map.", name))};
  if (!hunter.seat.empty()) {
    const auto watched = [&](Turn turn) {
      const Page& earlier = chronicle.at(turn);
      return knows_of(earlier.minds.at(hunter.seat), earlier.enemies_of(hunter.side)[victim.body]);
    };
    Turn since = mark.turn;
    while (since.number > 0 && watched(since + -1)) since = since + -1;
    if (since < mark.turn) {
      sentences.push_back(capitalised(tr("{} had known of the approach for {}.",
                                         chronicle.name_of(hunter.seat), say.span(mark.turn - since))));
    }
  }
  std::optional<Meeting> pass;
  for (Turn turn; turn < mark.turn && !warned; turn = turn + 1) {
    const Page& earlier = chronicle.at(turn);
    const Troops others = troops_where(earlier, [&](const Troop& troop) {
      return troop.side == victim.side && troop.has_eyes && troop.body != victim.body;
    });
    const std::optional<Meeting> meeting = closest(others, earlier.living({hunter.id}), turn);
    if (meeting && within(meeting->gap, chronicle.near) && (!pass || meeting->gap < pass->gap))
      pass = meeting;
  }
  if (pass) {
    sentences.push_back(
        capitalised(tr("{} had passed within {} of the place {}.", chronicle.name_of(pass->ours->id),
                       say.length(pass->gap), say.at(pass->turn))));
  }
  sentences.push_back(how_he_heard(chronicle, victim.seat, victim,
                                   mark.turn + 1 > chronicle.last() ? mark.turn : mark.turn + 1));
  return Finding{{mark.turn, "ambush", victim.seat, tr("Into the ambush"), joined(sentences),
                  warned ? tr("He knew that they were there. Why did his troops not?")
                  : pass ? tr("What does it prove when scouts pass a place and report nothing?")
                         : tr("What about that ground should have warned him?"),
                  mark.at},
                 110,
                 hunter.body.text};
}

/// What a seat "had on his map".
std::string share_of_blocks(int part, int whole) {
  if (whole == 1) return part == 1 ? tr("the one enemy block") : tr("no sign of the one enemy block");
  if (part == whole) return whole == 2 ? tr("both enemy blocks") : tr("all {} enemy blocks", whole);
  if (part == 0) return tr("none of the {} enemy blocks", whole);
  return tr("{} of the {} enemy blocks", part, whole);
}

/// As one seat had it on his map just before.
std::optional<Finding> fight(const Chronicle& chronicle, const Bookmark& mark, const SeatEntry& seat) {
  const Page& before = chronicle.at(mark.turn + -1);
  const Troops there = troops_where(chronicle.at(mark.turn), [&](const Troop& troop) {
    const Troop* earlier = before.find(troop.id);
    return earlier != nullptr && earlier->real() && within(distance(troop.at, *mark.at), chronicle.near);
  });
  Troops friends;
  Troops enemies;
  for (const Troop* troop : there) {
    if (troop->strength > 0 || troop->state == UnitState::destroyed)
      (troop->side == seat.side ? friends : enemies).push_back(before.find(troop->id));
  }
  if (friends.empty() || enemies.empty()) return std::nullopt;
  const Troop& ours = nearest_of(friends, *mark.at);
  const Troop& theirs = nearest_of(enemies, *mark.at);
  if (ours.seat != seat.id) return std::nullopt;

  const Phrasing& say = chronicle.say;
  const int all = static_cast<int>(enemies.size());
  const auto known = static_cast<int>(std::ranges::count_if(
      enemies, [&](const Troop* troop) { return knows_of(before.minds.at(seat.id), {troop}); }));
  const bool lost = beaten_after(chronicle, {ours.id}, before.turn, 1).has_value();
  const bool won = beaten_after(chronicle, {theirs.id}, before.turn, 1).has_value();
  const bool dark = known < all;
  const std::string fought =
      tr("{} {} fought {} {}", capitalised(say.at(mark.turn)), chronicle.name_of(ours.body),
         chronicle.name_of(theirs.body), say.where(*mark.at));
  return Finding{{dark ? before.turn : mark.turn, "fight", seat.id,
                  dark ? tr("A fight in the dark") : tr("A fight with open eyes"),
                  joined({lost == won ? fought + "."
                          : won       ? tr("{}, and won.", fought)
                                      : tr("{}, and lost.", fought),
                          tr("Just before, {} had {} thereabouts on his map.", chronicle.name_of(seat.id),
                             share_of_blocks(known, all)),
                          how_he_heard(chronicle, seat.id, ours, mark.turn)}),
                  dark ? tr("Would he have fought here, had he seen the true map?")
                       : tr("Was this the fight that he wanted, at this place and time?"),
                  mark.at},
                 28 + 25.0 * (all - known) / all + std::min(all, 8) + (lost ? 10 : 0),
                 theirs.body.text};
}

/// The contact that was ever farthest from the troops behind it.
std::optional<Finding> stalest_contact(const Chronicle& chronicle, const SeatEntry& seat) {
  Length worst = chronicle.near;
  std::optional<std::pair<const Page*, const Notion*>> found;
  for (const Page& page : chronicle.pages) {
    for (const Notion& contact : page.minds.at(seat.id).contacts) {
      if (contact.substance != Substance::real) continue;
      const Troop& troop = page.troops.at(contact.subject);
      if (!troop.fights || distance(troop.at, contact.at) <= worst) continue;
      worst = distance(troop.at, contact.at);
      found = {&page, &contact};
    }
  }
  if (!found) return std::nullopt;
  const auto [page, contact] = *found;
  const Troop& troop = page->troops.at(contact->subject);
  const Phrasing& say = chronicle.say;
  return Finding{{page->turn, "stale-picture", seat.id, tr("The map had stood still"),
                  tr("{} {} still had {} {}, as seen {} before. In truth {} stood {}, {} away.",
                     capitalised(say.at(page->turn)), chronicle.name_of(seat.id), contact->looks,
                     say.where(contact->at), say.span(page->turn - contact->seen),
                     chronicle.name_of(troop.body), say.where(troop.at), say.length(worst)),
                  tr("How far could they have marched in that time, and did his plan allow for it?"),
                  between(troop.at, contact->at, 0.5)},
                 30 + 8 * std::min(worst / chronicle.near, 4.0),
                 troop.body.text};
}

/// The decoy or rumour that came nearest to a seat's troops, as he believed them to stand.
std::optional<Finding> most_deceived(const Chronicle& chronicle, const SeatEntry& seat) {
  const auto is_false = [](const Notion& contact) {
    return contact.substance == Substance::decoy || contact.substance == Substance::rumour;
  };
  const Page* page = nullptr;
  const Notion* one = nullptr;
  Length gap;
  UnitId threatened;
  for (const Page& each : chronicle.pages) {
    const Mind& mind = each.minds.at(seat.id);
    for (const Notion& contact : mind.contacts | std::views::filter(is_false)) {
      for (const auto& [id, news] : mind.units) {
        const Troop* troop = each.find(id);
        if (!news.commanded || troop == nullptr || !troop->has_eyes) continue;
        if (one != nullptr && distance(news.at, contact.at) >= gap) continue;
        std::tie(page, one, gap, threatened) =
            std::tuple(&each, &contact, distance(news.at, contact.at), troop->body);
      }
    }
  }
  if (one == nullptr) return std::nullopt;
  const std::vector<Notion>& contacts = page->minds.at(seat.id).contacts;
  const auto count = std::ranges::count_if(contacts, is_false);
  const auto is_it = [&](const Notion& contact) {
    return contact.subject == one->subject && is_false(contact);
  };
  Turn freed = page->turn;
  while (freed <= chronicle.last() &&
         std::ranges::any_of(chronicle.at(freed).minds.at(seat.id).contacts, is_it))
    freed = freed + 1;
  const Phrasing& say = chronicle.say;
  return Finding{{page->turn, "phantom", seat.id, tr("An enemy who was not there"),
                  joined({tr("{} {} believed in {} {}, {} from {}.", capitalised(say.at(page->turn)),
                             chronicle.name_of(seat.id), one->looks, say.where(one->at), say.length(gap),
                             chronicle.name_of(threatened)),
                          freed > chronicle.last() ? tr("It was {}, and was still on his map at the end.",
                                                        what_it_was(one->substance))
                                                   : tr("It was {}, and stayed on his map until {}.",
                                                        what_it_was(one->substance), say.when(freed)),
                          count > 1 ? tr("Of his {} contacts, {} were false.", contacts.size(), count) : ""}),
                  tr("Did he take it seriously, and what did that tie down?"), one->at},
                 25 + 25.0 * static_cast<double>(count) / static_cast<double>(contacts.size()) +
                     (within(gap, chronicle.near) ? 10 : 0),
                 one->subject.text};
}

/// For a game in which nothing came to a head: how near the sides came.
std::optional<Finding> nearest_approach(const Chronicle& chronicle, const SeatEntry& seat) {
  std::optional<Meeting> best;
  for (const Page& page : chronicle.pages) {
    const std::optional<Meeting> meeting = closest(
        troops_where(page, [&](const Troop& troop) { return troop.seat == seat.id && troop.has_eyes; }),
        troops_where(page, [&](const Troop& troop) { return troop.side != seat.side && troop.has_eyes; }),
        page.turn);
    if (meeting && (!best || meeting->gap < best->gap)) best = meeting;
  }
  if (!best) return std::nullopt;
  const Accuracy accuracy = accuracy_of(chronicle.at(best->turn), seat, chronicle.end->scenario().timetable);
  const std::string ours = chronicle.name_of(best->ours->body);
  const std::string theirs = chronicle.name_of(best->theirs->body);
  return Finding{{best->turn, "quiet", seat.id, tr("The nearest approach"),
                  tr("{} {} came nearest to the enemy, with {} {} from {}. He then had {} on his map.",
                     capitalised(chronicle.say.at(best->turn)), chronicle.name_of(seat.id), ours,
                     chronicle.say.length(best->gap), ours == theirs ? tr("their opposite numbers") : theirs,
                     share_of_blocks(accuracy.enemies - accuracy.unknown, accuracy.enemies)),
                  tr("What did he think that the enemy was doing, and on what grounds?"),
                  between(best->ours->at, best->theirs->at, 0.5)},
                 12 + 4 / (1 + best->gap / chronicle.near)};
}

}  // namespace

std::vector<Finding> findings_in_the_field(const Chronicle& chronicle) {
  std::vector<Finding> findings;
  const auto add = [&](std::optional<Finding> finding) {
    if (finding) findings.push_back(std::move(*finding));
  };
  std::vector<const Bookmark*> ambushes;
  std::vector<const Bookmark*> fights;
  for (const Bookmark& mark : chronicle.end->world().all<Bookmark>()) {
    if (mark.at && mark.kind == BookmarkKind::ambush) ambushes.push_back(&mark);
    if (mark.at && mark.kind == BookmarkKind::fight) fights.push_back(&mark);
  }
  for (const Bookmark* sprung : ambushes) {
    add(ambush(chronicle, *sprung));
    std::erase_if(fights, [&](const Bookmark* mark) {
      return std::abs(mark->turn - sprung->turn) <= chronicle.end->turns_in_step() &&
             within(distance(*mark->at, *sprung->at), chronicle.near);
    });
  }
  for (const SeatEntry& seat : chronicle.end->scenario().seats) {
    const std::size_t before = findings.size();
    for (const Bookmark* mark : fights) add(fight(chronicle, *mark, seat));
    const bool fought = findings.size() > before;
    find_unseen_enemies(chronicle, seat, findings);
    add(stalest_contact(chronicle, seat));
    add(most_deceived(chronicle, seat));
    if (ambushes.empty() && !fought) add(nearest_approach(chronicle, seat));
  }
  return findings;
}

}  // namespace kriegsspiel::debriefing
