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

/// What a party has to tell.
struct DueReport {
  const Outlook* outlook = nullptr;
  const Unit* writer = nullptr;
  std::vector<std::string> sentences;
};

std::vector<DueReport> reports_due(Referee& referee, const Reporting& reporting);
/// Enough of its dispatch to tell where it must ride.
Dispatch envelope_of(const Situation& situation, const DueReport& due);
/// The party sends one rider.
void send_report(Referee& referee, const DueReport& due);

}  // namespace kriegsspiel::couriers
