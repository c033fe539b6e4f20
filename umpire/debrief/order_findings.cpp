#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/debrief/findings.hpp"
#include "umpire/referee/prose.hpp"

namespace kriegsspiel::debriefing {
namespace {

/// How long after an order a defeat can still be put down to it.
int consequence_turns(const Chronicle& chronicle) { return std::max(5, 4 * chronicle.end->turns_in_step()); }

Finding about(const Chronicle& chronicle, const Light& light, std::string kind, std::string title,
              std::vector<std::string> sentences, std::string question) {
  const WrittenOrder& order = *light.order;
  sentences.insert(sentences.begin(), ordering(chronicle.say, chronicle.name_of(order.seat), order));
  return {.point = {.turn = order.written,
                    .kind = std::move(kind),
                    .seat = order.seat,
                    .title = std::move(title),
                    .text = joined(sentences),
                    .question = std::move(question),
                    .at = light.ground,
                    .order = static_cast<std::size_t>(&order - chronicle.orders.data())},
          .topic = order.to};
}

/// More for troops that can fight, and more again if they came to grief.
void weigh_by_the_stakes(const Chronicle& chronicle, const WrittenOrder& order, Finding& finding) {
  if (std::ranges::none_of(order.page.living(order.blocks), &Troop::fights)) finding.weight *= 0.35;
  const std::optional<Turn> beaten =
      beaten_after(chronicle, order.blocks, order.written, consequence_turns(chronicle));
  if (!beaten) return;
  finding.weight *= 1.35;
  finding.point.text += " " + tr("His troops suffered a reverse {}.", chronicle.say.at(*beaten));
}

std::optional<Finding> on_stale_news(const Chronicle& chronicle, const Light& light) {
  if (!light.warning) return std::nullopt;
  const WrittenOrder& order = *light.order;
  const Warning& warning = *light.warning;
  const std::optional<Turn> arrived = warning.dispatch->arrived;
  const std::string enemy = chronicle.name_of(warning.troops);
  const std::string where = chronicle.say.where(warning.seen_at);
  const std::string rider =
      !arrived ? tr("A rider with the news that {} stood {} was on his way, and never came.", enemy, where)
      : *arrived > order.written
          ? tr("A rider with the news that {} stood {} was {} away.", enemy, where,
               chronicle.say.span(*arrived - order.written))
          : tr("A rider with the news that {} stood {} had only just come in.", enemy, where);
  Finding finding =
      about(chronicle, light, "stale-order", tr("The news was still on the road"),
            {order.goal ? on_the_ground(chronicle, light) : "", rider},
            tr("What would waiting have cost, and could the order have allowed for what he did not know?"));
  finding.weight = order.goal ? 85 : 50;
  finding.topic = warning.troops.front()->body.text;
  weigh_by_the_stakes(chronicle, order, finding);
  return finding;
}

std::optional<Finding> into_the_unknown(const Chronicle& chronicle, const Light& light) {
  const WrittenOrder& order = *light.order;
  const auto danger = [&](const Threat& each) {
    if (each.error && *each.error <= chronicle.near) return 0.0;
    return static_cast<double>(std::ranges::count_if(each.troops, &Troop::fights)) *
           (1.5 - each.gap / chronicle.near);
  };
  const auto threat = std::ranges::max_element(light.threats, {}, danger);
  if (!order.goal || threat == light.threats.end() || danger(*threat) <= 0) return std::nullopt;
  const Phrasing& say = chronicle.say;
  const std::string place =
      within(threat->gap, chronicle.near / 10)
          ? (threat->by_the_way ? tr("across the way") : tr("on that very ground"))
          : (threat->by_the_way ? tr("{} from the way", say.length(threat->gap))
                                : tr_in("an order's goal", "{} from it", say.length(threat->gap)));
  Finding finding =
      about(chronicle, light, "blind-order", tr("An order into the unknown"),
            {threat->by_the_way ? "" : on_the_ground(chronicle, light),
             threat->error ? tr("He had {} on his map, but {} from the truth: they stood {}.",
                                chronicle.name_of(threat->troops), say.length(*threat->error), place)
                           : tr("Unknown to him, {} stood {}, {}.", chronicle.name_of(threat->troops),
                                say.where(threat->nearest->at), place)},
            tr("What did he assume about that ground, and who could have looked at it first?"));
  finding.point.at = threat->nearest->at;
  finding.weight = 55 - 20 * (threat->gap / chronicle.near);
  finding.topic = threat->nearest->body.text;
  weigh_by_the_stakes(chronicle, order, finding);
  return finding;
}

std::optional<Finding> on_an_old_picture(const Chronicle& chronicle, const Light& light) {
  const WrittenOrder& order = *light.order;
  const Notion* nearest = nullptr;
  for (const Notion& contact : order.page.minds.at(order.seat).contacts) {
    if (contact.substance != Substance::real || !order.page.troops.at(contact.subject).fights) continue;
    if (nearest == nullptr || distance(contact.at, light.ground) < distance(nearest->at, light.ground))
      nearest = &contact;
  }
  if (!order.goal || nearest == nullptr || nearest->seen >= order.written) return std::nullopt;
  const Troop& troop = order.page.troops.at(nearest->subject);
  const Length error = distance(troop.at, nearest->at);
  if (within(error, chronicle.near / 2)) return std::nullopt;
  const Phrasing& say = chronicle.say;
  Finding finding = about(chronicle, light, "old-picture", tr("Acting on an old picture"),
                          {tr("The nearest enemy on his map, {}, had been seen {} before.",
                              say.where(nearest->at), say.span(order.written - nearest->seen)),
                           tr("By now {} stood {}, {} from there.", chronicle.name_of(troop.body),
                              say.where(troop.at), say.length(error))},
                          tr("What could the enemy have done since, and did the order answer all of it?"));
  finding.point.at = between(troop.at, nearest->at, 0.5);
  finding.weight = 55 + 5 * std::min(error / chronicle.near, 2.0);
  finding.topic = troop.body.text;
  weigh_by_the_stakes(chronicle, order, finding);
  return finding;
}

std::optional<Finding> at_a_phantom(const Chronicle& chronicle, const Light& light) {
  const WrittenOrder& order = *light.order;
  if (!order.goal || light.believed.empty()) return std::nullopt;
  const Notion& contact = *light.believed.front();
  if (contact.substance == Substance::real || contact.substance == Substance::counted_twice ||
      !within(distance(contact.at, light.ground), chronicle.near))
    return std::nullopt;
  const Phrasing& say = chronicle.say;
  Troops real;
  for (const auto& [body, troops] : order.page.enemies_of(chronicle.end->seat(order.seat).side))
    std::ranges::copy_if(troops, std::back_inserter(real), &Troop::fights);
  std::string instead;
  if (!real.empty()) {
    const Troop& nearest = nearest_of(real, contact.at);
    if (within(distance(nearest.at, contact.at), chronicle.near / 4)) return std::nullopt;
    instead = tr("The nearest real enemy, {}, stood {} away.", chronicle.name_of(nearest.body),
                 say.length(distance(nearest.at, contact.at)));
  }
  Finding finding = about(chronicle, light, "phantom",
                          contact.substance == Substance::decoy    ? tr("Drawn by a decoy")
                          : contact.substance == Substance::rumour ? tr("Drawn by a rumour")
                                                                   : tr("An enemy who was no more"),
                          {tr("His map showed {} {}, but it was {}.", contact.looks, say.where(contact.at),
                              what_it_was(contact.substance)),
                           instead},
                          tr("What made it believable, and what was the cheapest way to test it?"));
  finding.point.at = contact.at;
  finding.weight = std::ranges::any_of(order.page.living(order.blocks), &Troop::fights) ? 80 : 55;
  finding.topic = contact.subject.text;
  return finding;
}

/// What happened between the writing of an order and its arrival to make it out of date, and how much that
/// matters.
std::pair<std::string, double> overtaking(const Chronicle& chronicle, const Light& light,
                                          const Dispatch& copy) {
  const WrittenOrder& order = *light.order;
  const Phrasing& say = chronicle.say;
  const Page& then = chronicle.at(*copy.arrived);
  if (then.living(copy.blocks).empty()) return {tr("By then nobody was left to take it."), 85};
  if (const auto beaten = beaten_after(chronicle, copy.blocks, order.written, *copy.arrived - order.written))
    return {tr("The troops had already suffered a reverse, {}.", say.at(*beaten)), 80};
  if (!copy.acted && !order.in_prose) return {tr("It was never carried out."), 35};
  if (!order.goal) return {};
  for (const auto& [body, troops] : then.enemies_of(copy.side)) {
    const Troop& now = nearest_of(troops, *order.goal);
    const Troop* before = order.page.find(now.id);
    if (before == nullptr || !now.fights || within(distance(before->at, now.at), chronicle.near / 2))
      continue;
    const auto was_there = [&](const Troop* troop) {
      const Troop* earlier = order.page.find(troop->id);
      return earlier != nullptr && within(distance(earlier->at, *order.goal), chronicle.near / 2);
    };
    const bool was = std::ranges::any_of(troops, was_there);
    if (!was && within(distance(now.at, *order.goal), chronicle.near / 2))
      return {tr("Meanwhile {} had reached that ground.", chronicle.name_of(troops)), 60};
    if (was && !within(distance(now.at, *order.goal), chronicle.near) &&
        knows_of(order.page.minds.at(order.seat), troops)) {
      return {tr("Meanwhile {} had left that ground, and stood {} away.", chronicle.name_of(troops),
                 say.length(distance(now.at, *order.goal))),
              55};
    }
  }
  return {};
}

std::optional<Finding> overtaken(const Chronicle& chronicle, const Light& light) {
  const WrittenOrder& order = *light.order;
  for (const DispatchId& id : order.dispatches) {
    const Dispatch& copy = chronicle.dispatch(id);
    if (copy.lost) {
      Finding finding = about(
          chronicle, light, "lost-dispatch", tr("An order that never arrived"),
          {tr("The rider was lost {}.", chronicle.say.at(*copy.lost)), tr("Nothing told its author so.")},
          tr("How long would he have waited before he doubted it? Was it worth a second rider?"));
      finding.weight = 80;
      return finding;
    }
    if (!copy.arrived || *copy.arrived <= order.written) continue;
    const auto [event, weight] = overtaking(chronicle, light, copy);
    if (event.empty()) continue;
    Finding finding =
        about(chronicle, light, "overtaken-order", tr("Overtaken by events"),
              {tr("The rider took {}, and arrived {}.", chronicle.say.span(*copy.arrived - order.written),
                  chronicle.say.at(*copy.arrived)),
               event},
              tr("How could it have been worded so as to make sense when it arrived?"));
    finding.point.turn = *copy.arrived;
    finding.weight = weight;
    return finding;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Turn> beaten_after(const Chronicle& chronicle, const std::vector<UnitId>& blocks, Turn from,
                                 int turns) {
  for (Turn turn = from + 1; turn <= std::min(from + turns, chronicle.last()); turn = turn + 1) {
    for (const Troop* before : chronicle.at(turn + -1).living(blocks)) {
      const Troop* after = chronicle.at(turn).find(before->id);
      if (before->real() && after != nullptr && after->state > before->state) return turn;
    }
  }
  return std::nullopt;
}

std::vector<Finding> findings_on_orders(const Chronicle& chronicle, const std::vector<Light>& lights) {
  std::vector<Finding> findings;
  for (const Light& light : lights) {
    for (const auto search : {on_stale_news, into_the_unknown, on_an_old_picture, at_a_phantom, overtaken}) {
      if (std::optional<Finding> finding = search(chronicle, light)) findings.push_back(std::move(*finding));
    }
  }
  return findings;
}

}  // namespace kriegsspiel::debriefing
