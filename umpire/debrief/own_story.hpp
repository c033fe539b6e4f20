#pragma once

#include "umpire/debrief/chronicle.hpp"

namespace kriegsspiel::debriefing {

struct OwnLetter {
  Turn written;
  std::string to;
  std::string text;
};

/// What one seat was shown and what he wrote. His story is built up from this, and from nothing else.
struct OwnRecord {
  /// For each turn, the last that had been released.
  std::vector<const Picture*> pictures;
  std::vector<ReceivedDispatch> inbox;
  /// Without their blocks, riders and page.
  std::vector<WrittenOrder> orders;
  std::vector<OwnLetter> letters;
  Length near;
};

/// Fills in a story that has only its heading and its one seat.
void tell_own_story(const OwnRecord& record, Story& story);

/// How the orders and reports in a seat's lane of the timeline fared.
std::string on_dispatches(const Phrasing& say, const Story& story, const SeatId& seat);

}  // namespace kriegsspiel::debriefing
