#pragma once

#include "umpire/debrief/orders.hpp"

// The search for moments that are worth discussing.

namespace kriegsspiel::debriefing {

struct Finding {
  TalkingPoint point;
  /// About 100 for what a class must talk about, and 20 for what will do if there is nothing better.
  double weight = 0;
  /// The troops or the order that it is about. A seat's second finding on one topic counts for less.
  std::string topic;
};

std::vector<Finding> findings_on_orders(const Chronicle& chronicle, const std::vector<Light>& lights);
std::vector<Finding> findings_on_dispatches(const Chronicle& chronicle);
std::vector<Finding> findings_in_the_field(const Chronicle& chronicle);

/// The few that are most telling, with as little repetition as can be.
std::vector<TalkingPoint> most_telling(std::vector<Finding> findings);

/// Enough for a class to find its way, and few enough to tell apart on a slider. The umpire's own are all
/// kept.
std::vector<Landmark> thinned(std::vector<Landmark> landmarks, Turn last, Length near);

/// The first turn after `from`, and within `turns` of it, in which any of the blocks was newly beaten.
std::optional<Turn> beaten_after(const Chronicle& chronicle, const std::vector<UnitId>& blocks, Turn from,
                                 int turns);

}  // namespace kriegsspiel::debriefing
