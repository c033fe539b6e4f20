#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "maps/text/language.hpp"
#include "umpire/debrief/findings.hpp"
#include "umpire/debrief/writings.hpp"
#include "umpire/referee/prose.hpp"

namespace kriegsspiel::debriefing {
namespace {

/// The fighting troops that a report tells of, and that were not on its reader's map from its writing until
/// that turn. A contact can drop off it meanwhile, if other troops are taken for it.
Troops news_in(const Chronicle& chronicle, const Dispatch& report, Turn turn) {
  const Page& written = chronicle.at(report.sent);
  Troops news;
  for (const Sighting& sighting : report.report.enemies) {
    const Troop* troop = written.find(sighting.subject);
    if (troop == nullptr || !troop->fights) continue;
    const Troops body = written.enemies_of(chronicle.end->seat(report.seat).side)[troop->body];
    Turn each = std::min(report.sent, turn);
    while (each <= turn && !knows_of(chronicle.at(each).minds.at(report.seat), body)) each = each + 1;
    if (each > turn) news.push_back(troop);
  }
  return news;
}

std::string sighted(const Chronicle& chronicle, const Dispatch& report, const Troops& news) {
  return tr("{} {} reported {} {}.", capitalised(chronicle.say.at(report.sent)), with_the(report.from_name),
            chronicle.name_of(news), chronicle.say.where(news.front()->at));
}

Finding never_came(const Chronicle& chronicle, const Dispatch& dispatch) {
  const Phrasing& say = chronicle.say;
  const Troops news = news_in(chronicle, dispatch, *dispatch.lost);
  const std::string reader = chronicle.name_of(dispatch.seat);
  std::vector<std::string> sentences{
      news.empty() ? tr("{} {} wrote to {}: {}", capitalised(say.at(dispatch.sent)),
                        with_the(dispatch.from_name), reader, quoted_briefly(words_of(dispatch)))
                   : sighted(chronicle, dispatch, news),
      tr("The rider was lost {}.", say.at(*dispatch.lost))};
  if (!news.empty()) {
    Turn turn = *dispatch.lost;
    while (turn <= chronicle.last() && !knows_of(chronicle.at(turn).minds.at(dispatch.seat), news))
      turn = turn + 1;
    sentences.push_back(capitalised(turn > chronicle.last()
                                        ? tr("{} never learnt of them.", reader)
                                        : tr("{} learnt of them only {}, {} after they were seen.", reader,
                                             say.at(turn), say.span(turn - dispatch.sent))));
  }
  return {{*dispatch.lost, "lost-dispatch", dispatch.seat,
           dispatch.kind == DispatchKind::letter ? tr("A letter that never arrived")
                                                 : tr("A report that never arrived"),
           joined(sentences), tr("What did he make of the silence? No news and no enemy look the same."),
           news.empty() ? std::nullopt : std::optional(news.front()->at)},
          news.empty() ? 45.0 : 90.0,
          news.empty() ? dispatch.from : news.front()->body.text};
}

std::optional<Finding> slow_to_come(const Chronicle& chronicle, const Dispatch& report) {
  const Phrasing& say = chronicle.say;
  const Turn until = report.arrived.value_or(chronicle.last());
  const int ride = until - report.sent;
  // A ride of one turn is no delay to speak of, unless a turn is a whole step.
  if (ride < std::min(2, chronicle.end->turns_in_step())) return std::nullopt;
  const Troops news = news_in(chronicle, report, report.arrived ? until + -1 : until);
  if (news.empty()) return std::nullopt;
  const Troop& later = chronicle.at(until).troops.at(news.front()->id);
  const Length moved = distance(news.front()->at, later.at);
  const std::string reader = chronicle.name_of(report.seat);
  return Finding{
      {until, "slow-report", report.seat,
       report.arrived ? tr("Old news on arrival") : tr("Still on the road at the end"),
       joined({sighted(chronicle, report, news),
               report.arrived ? tr("Until the rider came, {} had no sign of them, and the ride took {}.",
                                   reader, say.span(ride))
                              : tr("When the game ended {} later, {} still knew nothing of them.",
                                   say.span(ride), reader),
               within(moved, chronicle.near / 4)
                   ? ""
                   : tr("By then they had moved {}, and stood {}.", say.length(moved), say.where(later.at))}),
       tr("Did he allow for the age of the news? Where could he have stood to hear it sooner?"), later.at},
      20 + std::min(ride, 10) * 2 + 25 * std::min(moved / chronicle.near, 1.2),
      later.body.text};
}

/// The longest that a seat had enemy troops on his map while his superior had no sign of them.
std::optional<Finding> not_passed_on(const Chronicle& chronicle, const SeatEntry& junior) {
  if (junior.superior.empty()) return std::nullopt;
  std::map<UnitId, Turn> since;
  std::optional<std::tuple<Turn, Turn, Troops>> longest;
  for (const Page& page : chronicle.pages) {
    for (const auto& [body, troops] : page.enemies_of(junior.side)) {
      if (std::ranges::none_of(troops, &Troop::fights) || !knows_of(page.minds.at(junior.id), troops) ||
          knows_of(page.minds.at(junior.superior), troops)) {
        since.erase(body);
        continue;
      }
      const Turn from = since.try_emplace(body, page.turn).first->second;
      if (!longest || page.turn - from > std::get<1>(*longest) - std::get<0>(*longest))
        longest = {from, page.turn, troops};
    }
  }
  if (!longest) return std::nullopt;
  const auto& [from, to, troops] = *longest;
  const double steps = static_cast<double>(to - from) / chronicle.end->turns_in_step();
  if (steps < 2) return std::nullopt;
  const Phrasing& say = chronicle.say;
  const std::string superior = chronicle.name_of(junior.superior);
  const auto is_his_word = [&, first = from, last = to](const Dispatch& each) {
    return each.from == junior.id.text && each.seat == junior.superior && each.sent >= first &&
           each.sent <= last;
  };
  const auto all = chronicle.end->world().all<Dispatch>();
  const auto word = std::ranges::find_if(all, is_his_word);
  return Finding{{from + std::min(to - from, 2 * chronicle.end->turns_in_step()), "not-passed-on",
                  junior.superior, tr("Known, but not at the top"),
                  joined({tr("{} {} had {} on his map.", capitalised(say.at(from)),
                             chronicle.name_of(junior.id), chronicle.name_of(troops.front()->body)),
                          to == chronicle.last()
                              ? capitalised(tr("{}, his superior, never had them on his own.", superior))
                              : tr("They reached the map of {}, his superior, only {} later.", superior,
                                   say.span(to - from + 1)),
                          word == all.end() ? tr("No dispatch went from the one to the other in that time.")
                                            : tr("He first wrote to him {}.", say.at((*word).sent))}),
                  tr("What did he think that his superior knew, and what did the superior do without it?"),
                  troops.front()->at},
                 45 + 5 * std::min(steps, 4.0),
                 troops.front()->body.text};
}

}  // namespace

std::vector<Finding> findings_on_dispatches(const Chronicle& chronicle) {
  std::vector<Finding> findings;
  for (const SeatEntry& seat : chronicle.end->scenario().seats) {
    if (std::optional<Finding> finding = not_passed_on(chronicle, seat))
      findings.push_back(std::move(*finding));
  }
  for (const Dispatch& dispatch : chronicle.end->world().all<Dispatch>()) {
    if (dispatch.kind == DispatchKind::order || !chronicle.pages.back().minds.contains(dispatch.seat))
      continue;
    if (dispatch.lost) {
      findings.push_back(never_came(chronicle, dispatch));
    } else if (std::optional<Finding> finding = slow_to_come(chronicle, dispatch)) {
      findings.push_back(std::move(*finding));
    }
  }
  return findings;
}

}  // namespace kriegsspiel::debriefing
