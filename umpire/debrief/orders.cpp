#include "umpire/debrief/orders.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <set>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/debrief/writings.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/referee/sighting.hpp"

namespace kriegsspiel::debriefing {
namespace {

constexpr std::size_t most_sentences = 3;

Length gap_to(const Polyline& way, Point point) {
  Length gap = distance(way.front(), point);
  for (std::size_t i = 1; i < way.size(); ++i)
    gap = std::min(gap, distance(point, nearest_on_segment(point, way[i - 1], way[i])));
  return gap;
}

bool concerns(const Chronicle& chronicle, const Light& light, Point point) {
  return within(distance(point, light.ground), chronicle.near) ||
         within(gap_to(light.way, point), chronicle.near / 2);
}

const OwnNews* news_of_troops(const WrittenOrder& order) {
  const Mind& mind = order.page.minds.at(order.seat);
  for (const UnitId& block : order.blocks) {
    if (const auto found = mind.units.find(block); found != mind.units.end()) return &found->second;
  }
  return nullptr;
}

/// When his own eyes last looked at a place. Where word does not have to travel, all his side's are his.
std::optional<Turn> last_look(const Chronicle& chronicle, const WrittenOrder& order, Point place) {
  const SeatEntry& seat = chronicle.end->seat(order.seat);
  const bool alone = word_travels(*chronicle.end);
  std::set<std::pair<Point, Length>> tried;
  for (Turn turn = order.informed; turn.number >= 0; turn = turn + -1) {
    const Page& page = chronicle.at(turn);
    for (const Troop& troop : std::views::values(page.troops)) {
      if (!troop.has_eyes || (alone ? troop.id != seat.commander : troop.side != seat.side)) continue;
      if (tried.emplace(troop.at, page.range_of_sight).second &&
          would_notice(*chronicle.end, troop.at, place, page.range_of_sight))
        return turn;
    }
  }
  return std::nullopt;
}

std::optional<int> age_of_ground(const Chronicle& chronicle, const WrittenOrder& order, Point place) {
  std::optional<Turn> newest = last_look(chronicle, order, place);
  for (const Notion& contact : order.page.minds.at(order.seat).contacts) {
    if (within(distance(contact.at, place), chronicle.near / 2))
      newest = std::max(newest, std::optional(contact.seen));
  }
  for (const Dispatch& dispatch : chronicle.end->world().all<Dispatch>() | std::views::reverse) {
    const Report& report = dispatch.report;
    if (dispatch.seat != order.seat || !dispatch.arrived || *dispatch.arrived > order.informed ||
        newest >= report.turn)
      continue;
    const auto looks = [&](Point eye) { return would_notice(*chronicle.end, eye, place, report.range); };
    if (std::ranges::any_of(report.lookouts, looks)) newest = report.turn;
  }
  return newest ? std::optional(order.written - *newest) : std::nullopt;
}

std::vector<Threat> threats_to(const Chronicle& chronicle, const Light& light) {
  const WrittenOrder& order = *light.order;
  const Mind& mind = order.page.minds.at(order.seat);
  std::vector<Threat> threats;
  for (auto& [body, troops] : order.page.enemies_of(chronicle.end->seat(order.seat).side)) {
    std::erase_if(troops, [&](const Troop* troop) { return !concerns(chronicle, light, troop->at); });
    if (troops.empty()) continue;
    Threat threat{.troops = troops, .nearest = &nearest_of(troops, light.ground)};
    threat.gap = distance(threat.nearest->at, light.ground);
    threat.by_the_way = !within(threat.gap, chronicle.near);
    if (threat.by_the_way) threat.gap = gap_to(light.way, threat.nearest->at);
    for (const Troop* troop : troops) {
      const Notion* contact = mind.contact_for(*troop);
      if (contact != nullptr && (!threat.error || distance(contact->at, troop->at) < *threat.error))
        threat.error = distance(contact->at, troop->at);
    }
    threats.push_back(std::move(threat));
  }
  std::ranges::stable_sort(threats, {}, &Threat::gap);
  return threats;
}

std::optional<Warning> warning_in(const Chronicle& chronicle, const Light& light, const Dispatch& dispatch) {
  const Mind& mind = light.order->page.minds.at(light.order->seat);
  Warning warning{.dispatch = &dispatch};
  for (const Sighting& sighting : dispatch.report.enemies) {
    const Troop* troop = light.order->page.find(sighting.subject);
    if (troop == nullptr || !troop->fights || !concerns(chronicle, light, sighting.at)) continue;
    const Notion* contact = mind.contact_for(*troop);
    if (contact != nullptr && within(distance(contact->at, sighting.at), chronicle.near)) continue;
    if (warning.troops.empty() ||
        distance(sighting.at, light.ground) < distance(warning.seen_at, light.ground))
      warning.seen_at = sighting.at;
    warning.troops.push_back(troop);
  }
  return warning.troops.empty() ? std::nullopt : std::optional(warning);
}

std::vector<std::string> what_he_knew(const Chronicle& chronicle, const Light& light) {
  const WrittenOrder& order = *light.order;
  const Phrasing& say = chronicle.say;
  std::vector<std::string> sentences;
  if (const OwnNews* news = news_of_troops(order)) {
    const int age = order.written - news->as_of;
    sentences.push_back(
        age == 0 ? tr("His map had {} {}, and was up to date.", with_the(order.to), say.where(news->at))
                 : tr("His map had {} {}, by news that was {} old.", with_the(order.to), say.where(news->at),
                      say.span(age)));
  }
  if (order.goal) sentences.push_back(on_the_ground(chronicle, light));
  if (light.believed.empty()) {
    sentences.emplace_back(order.page.minds.at(order.seat).contacts.empty()
                               ? tr("He knew of no enemy at all.")
                           : order.goal ? tr("He knew of no enemy there, or on the way.")
                                        : tr("He knew of no enemy near by."));
    return sentences;
  }
  const Notion& nearest = *light.believed.front();
  const std::size_t others = light.believed.size() - 1;
  const std::string belief = belief_in(say, nearest.looks, nearest.at, order.written - nearest.seen);
  sentences.push_back(others > 0 ? tr_n("{1}, and he had {0} more contact thereabouts.",
                                        "{1}, and he had {0} more contacts thereabouts.", others, belief)
                                 : belief + ".");
  return sentences;
}

std::vector<std::string> what_was_true(const Chronicle& chronicle, const Light& light) {
  const WrittenOrder& order = *light.order;
  const Phrasing& say = chronicle.say;
  std::vector<std::string> sentences;
  const Troops troops = order.page.living(order.blocks);
  const OwnNews* news = news_of_troops(order);
  if (troops.empty()) {
    sentences.push_back(tr("Nothing was left of {}.", with_the(order.to)));
  } else if (news != nullptr &&
             !within(distance(nearest_of(troops, news->at).at, news->at), chronicle.near / 4)) {
    const Point at = troops.front()->at;
    sentences.push_back(capitalised(tr("{} stood {}, {} from where he thought.", with_the(order.to),
                                       say.where(at), say.length(distance(at, news->at)))));
  }
  std::vector<Threat> surprises;
  Troops expected;
  for (const Threat& threat : light.threats) {
    if (threat.error && within(*threat.error, chronicle.near / 4)) {
      expected.insert(expected.end(), threat.troops.begin(), threat.troops.end());
    } else {
      surprises.push_back(threat);
    }
  }
  std::ranges::stable_sort(surprises, std::greater(), [](const Threat& each) {
    return std::ranges::count_if(each.troops, &Troop::fights);
  });
  for (const Threat& threat : surprises | std::views::take(most_sentences)) {
    sentences.push_back(capitalised(threat.error
                                        ? tr_in("the enemy", "{} stood {}, {} from where he thought.",
                                                chronicle.name_of(threat.troops),
                                                say.where(threat.nearest->at), say.length(*threat.error))
                                        : tr("{} stood {}, unknown to him.", chronicle.name_of(threat.troops),
                                             say.where(threat.nearest->at))));
  }
  if (!expected.empty())
    sentences.push_back(capitalised(tr("{} stood where he thought.", chronicle.name_of(expected))));
  if (light.threats.empty())
    sentences.emplace_back(order.goal ? tr("No enemy stood there, or on the way.")
                                      : tr("No enemy stood near by."));
  const auto phantom = std::ranges::find_if(light.believed, [](const Notion* contact) {
    return contact->substance != Substance::real && contact->substance != Substance::counted_twice;
  });
  if (phantom != light.believed.end()) {
    sentences.push_back(tr("What he had on his map {} was {}.", say.where((*phantom)->at),
                           what_it_was((*phantom)->substance)));
  }
  return sentences;
}

std::vector<std::string> what_was_on_its_way(const Chronicle& chronicle, const Light& light) {
  std::vector<const Dispatch*> riding = light.riding;
  std::ranges::stable_partition(
      riding, [&](const Dispatch* each) { return light.warning && light.warning->dispatch == each; });
  std::vector<std::string> sentences;
  for (const Dispatch* dispatch : riding | std::views::take(most_sentences)) {
    const int away = dispatch->arrived ? *dispatch->arrived - light.order->written : 0;
    const std::string from = with_the(dispatch->from_name);
    const std::string word =
        dispatch->kind == DispatchKind::letter ? tr("A letter from {}", from) : tr("A report from {}", from);
    const std::string text = quoted_briefly(words_of(*dispatch));
    sentences.push_back(!dispatch->arrived ? tr("{} never reached him: {}", word, text)
                        : away > 0         ? tr("{} was {} away: {}", word, chronicle.say.span(away), text)
                                           : tr("{} had come, but he had not been shown it: {}", word, text));
  }
  if (riding.size() > most_sentences) {
    sentences.push_back(
        tr_n("{} more was on the road.", "{} more were on the road.", riding.size() - most_sentences));
  }
  if (riding.empty()) sentences.emplace_back(tr("Nothing was on its way to him."));
  return sentences;
}

/// `it` is the subject of the sentence.
std::string fate_of(const Phrasing& say, const Dispatch& dispatch,
                    const std::string& it = tr_in("a dispatch", "It")) {
  if (dispatch.lost) return tr("{} was lost {}.", it, say.at(*dispatch.lost));
  if (!dispatch.arrived) return tr("{} was still on the road at the end.", it);
  const int ride = *dispatch.arrived - dispatch.sent;
  const std::string came = ride == 0
                               ? tr("{} arrived at once", it)
                               : tr("{} arrived {}, after {}", it, say.at(*dispatch.arrived), say.span(ride));
  if (dispatch.kind != DispatchKind::order) return came + ".";
  if (!dispatch.acted) return tr("{}, and was not carried out.", came);
  return dispatch.acted == dispatch.arrived ? tr("{}, and was obeyed.", came)
                                            : tr("{}, and was obeyed {}.", came, say.at(*dispatch.acted));
}

/// The next order that its reader wrote, within two steps, to its writer or about the enemy that it told of.
std::optional<Turn> answer_to(const Chronicle& chronicle, const std::vector<Light>& lights,
                              const Dispatch& report) {
  for (const Light& light : lights) {
    const WrittenOrder& order = *light.order;
    if (order.seat != report.seat || order.informed < *report.arrived) continue;
    if (order.written - *report.arrived > 2 * chronicle.end->turns_in_step()) break;
    const auto is_about = [&](const Sighting& enemy) { return concerns(chronicle, light, enemy.at); };
    if (std::ranges::count(order.blocks, report.origin) > 0 ||
        std::ranges::any_of(report.report.enemies, is_about))
      return order.written;
  }
  return std::nullopt;
}

}  // namespace

Light light_on(const Chronicle& chronicle, const WrittenOrder& order) {
  const OwnNews* news = news_of_troops(order);
  const Troop* first = order.page.find(order.blocks.front());
  const Point start = news != nullptr ? news->at : first != nullptr ? first->at : Point{};
  Light light{.order = &order, .ground = order.goal.value_or(start), .way = order.way};
  if (light.way.empty()) light.way = {start, light.ground};
  light.ground_age = age_of_ground(chronicle, order, light.ground);
  for (const Notion& contact : order.page.minds.at(order.seat).contacts) {
    if (concerns(chronicle, light, contact.at)) light.believed.push_back(&contact);
  }
  std::ranges::stable_sort(light.believed, {},
                           [&](const Notion* contact) { return distance(contact->at, light.ground); });
  light.threats = threats_to(chronicle, light);
  for (const Dispatch& dispatch : chronicle.end->world().all<Dispatch>()) {
    if (dispatch.kind == DispatchKind::order || dispatch.seat != order.seat || dispatch.sent > order.written)
      continue;
    if (dispatch.arrived ? *dispatch.arrived > order.informed
                         : !dispatch.lost || *dispatch.lost > order.written)
      light.riding.push_back(&dispatch);
  }
  std::ranges::stable_sort(light.riding, {},
                           [](const Dispatch* each) { return std::pair(!each->arrived, each->arrived); });
  for (const Dispatch* dispatch : light.riding) {
    if (!light.warning) light.warning = warning_in(chronicle, light, *dispatch);
  }
  return light;
}

OrderReview review_of(const Chronicle& chronicle, const Light& light) {
  const WrittenOrder& order = *light.order;
  std::vector<std::string> fates;
  for (const DispatchId& id : order.dispatches) {
    const Dispatch& dispatch = chronicle.dispatch(id);
    std::string fate =
        order.dispatches.size() > 1
            ? fate_of(chronicle.say, dispatch, tr("The copy for {}", with_the(dispatch.to_name)))
            : fate_of(chronicle.say, dispatch);
    if (words_of(dispatch) != order.text)
      fate += " " + tr("On the way it became {}", quoted_briefly(words_of(dispatch)));
    fates.push_back(std::move(fate));
  }
  return {.seat = order.seat,
          .written = order.written,
          .to = order.to,
          .text = order.text,
          .at = light.ground,
          .knew = what_he_knew(chronicle, light),
          .was_true = what_was_true(chronicle, light),
          .on_its_way = what_was_on_its_way(chronicle, light),
          .fate = fates.empty() ? tr("It was given directly, and needed no rider.") : joined(fates)};
}

std::vector<Passage> passages_of(const Chronicle& chronicle, const std::vector<Light>& lights) {
  const Situation& end = *chronicle.end;
  const Phrasing& say = chronicle.say;
  std::vector<Passage> passages;
  for (const Dispatch& dispatch : end.world().all<Dispatch>()) {
    const bool is_order = dispatch.kind == DispatchKind::order;
    Passage passage{
        .kind = id_for(dispatch.kind),
        .seat = is_order ? SeatId(dispatch.from) : dispatch.seat,
        .from = dispatch.from_name,
        .to = dispatch.to_name,
        .text = joined({words_of(dispatch), dispatch.particulars}),
        .written = dispatch.sent,
        .sent = dispatch.sent,
        .arrived = dispatch.arrived,
        .acted = dispatch.acted,
        .lost = dispatch.lost,
        .fate = joined({tr("Written and sent {}.", say.at(dispatch.sent)), fate_of(say, dispatch)})};
    if (!chronicle.pages.back().minds.contains(passage.seat)) continue;
    passage.livery = end.livery_of(end.seat(passage.seat).side);
    if (dispatch.kind == DispatchKind::report && dispatch.arrived) {
      passage.acted = answer_to(chronicle, lights, dispatch);
      if (passage.acted) passage.fate += " " + tr("An order followed {}.", say.at(*passage.acted));
    }
    passages.push_back(std::move(passage));
  }
  for (const WrittenOrder& order : chronicle.orders) {
    if (!order.dispatches.empty() || word_travels(end)) continue;
    const SeatEntry& seat = end.seat(order.seat);
    passages.push_back({"order", seat.id, end.livery_of(seat.side), seat.name, order.to, order.text,
                        order.written, order.written, order.written, order.written, std::nullopt,
                        tr("Given directly {}.", say.at(order.written))});
  }
  std::ranges::stable_sort(passages, {}, &Passage::written);
  return passages;
}

std::string ordering(const Phrasing& say, const std::string& author, const WrittenOrder& order) {
  const std::string when = capitalised(say.at(order.written));
  // Only an English imperative can be made a clause without parsing it.
  if (!order.in_stock_words || language_tag() != "en")
    return tr("{} {} wrote to {}: {}", when, author, with_the(order.to), quoted_briefly(order.text));
  return fmt::format("{} {} ordered {} to {}.", when, author, with_the(order.to), as_clause(order.text));
}

std::string belief_in(const Phrasing& say, const std::string& looks, Point at, int turns_old) {
  return turns_old == 0 ? tr("He believed that the enemy had {} {}, in sight", looks, say.where(at))
                        : tr("He believed that the enemy had {} {}, seen {} before", looks, say.where(at),
                             say.span(turns_old));
}

std::string on_the_ground(const Chronicle& chronicle, const Light& light) {
  if (!light.ground_age) return tr("He had no report of that ground.");
  if (*light.ground_age == 0) return tr("That ground was in view.");
  return tr("His newest report of that ground was {} old.", chronicle.say.span(*light.ground_age));
}

std::string what_it_was(Substance substance) {
  switch (substance) {
    case Substance::decoy:
      return tr("a decoy");
    case Substance::rumour:
      return tr("only a rumour");
    case Substance::destroyed:
      return tr("already destroyed");
    case Substance::counted_twice:
      return tr("counted twice");
    case Substance::real:
      break;
  }
  return tr("real");
}

}  // namespace kriegsspiel::debriefing
