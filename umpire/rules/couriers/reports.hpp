#pragma once

#include "umpire/referee/referee.hpp"

namespace kriegsspiel::couriers {

struct Reporting {
  /// The turns between one report of the same enemy and the next.
  int again_after = 0;
  Length again_moved;
};

/// The newest report that a block had a part in. It is the block's memory of what its commander has been
/// told.
struct LastReport {
  static constexpr const char* table = "couriers.last_reports";
  UnitId id;
  DispatchId dispatch;
};

/// The step in which each party that has something to tell sends one rider.
void write_reports(Referee& referee, const Reporting& reporting);

}  // namespace kriegsspiel::couriers
