#include "umpire/referee/post_slips.hpp"

#include <fmt/core.h>

#include <set>

#include "maps/text/language.hpp"
#include "umpire/referee/core_commands.hpp"

namespace kriegsspiel {
namespace {

constexpr int highest_slip = 99'999;

std::set<int> slips_in(const Situation& situation, bool only_outstanding) {
  std::set<int> slips;
  for (const Dispatch* dispatch : situation.world().live<Dispatch>()) {
    if (dispatch->slip != 0 && (!only_outstanding || is_outstanding(situation, *dispatch)))
      slips.insert(dispatch->slip);
  }
  return slips;
}

/// It is written on the paper, which the enemy may come to hold. So it is drawn by lot, and counts nothing.
int fresh_slip(const Situation& situation) {
  const std::set<int> used = slips_in(situation, false);
  for (const std::set<int>& taken : {used, slips_in(situation, true)}) {
    std::vector<int> free;
    for (int number = 10; number <= 99; ++number) {
      if (!taken.contains(number)) free.push_back(number);
    }
    if (free.empty()) continue;
    const int lot = derived_throw(situation.desk().seed, situation.now(), "slips", "",
                                  static_cast<int>(used.size()), static_cast<int>(free.size()));
    return free[static_cast<std::size_t>(lot - 1)];
  }
  int number = 100;
  while (used.contains(number)) ++number;
  return number;
}

}  // namespace

bool is_outstanding(const Situation& situation, const Dispatch& dispatch) {
  if (dispatch.slip == 0 || dispatch.acted) return false;
  if (dispatch.kind == DispatchKind::order)
    return !dispatch.lost && !(dispatch.arrived && situation.blocks_of(dispatch.blocks).empty());
  // A captor's own dispatch takes the slip on.
  return dispatch.captor.empty() || situation.unit(dispatch.captor).seat.empty();
}

void put_in_words(Referee& referee, const Call& call, Dispatch& dispatch) {
  const std::string text = call.maybe<std::string>("text").value_or("");
  if (!text.empty()) {
    if (call.has("slip"))
      throw Refused{tr("its words are either typed or on a slip; leave out one of the two")};
    dispatch.text = text;
    return;
  }
  dispatch.text = tr("See the slip that the umpire hands you.");
  dispatch.slip = call.has("slip") ? whole_number(call, "slip", 0, 1, highest_slip) : fresh_slip(referee);
  if (slips_in(referee, true).contains(dispatch.slip)) {
    throw Refused{tr("slip {} is still on its way or in your hand; give this one another number, or none",
                     dispatch.slip)};
  }
  if (!call.has("slip")) referee.log(tr("Write {} on the slip, and keep it.", dispatch.slip), true);
}

}  // namespace kriegsspiel
