#pragma once

#include <set>

#include "umpire/mending/records.hpp"
#include "umpire/referee/command.hpp"
#include "umpire/referee/matter.hpp"

// The sightings that a command would have brought, had it been entered in time.

namespace kriegsspiel::mending {

/// Compares what would have been seen, by some troops and of them, with what was.
class MissedSightings {
 public:
  /// The two are called in turn, for the end of each turn.
  void would_have_been(const Situation& situation, const std::set<UnitId>& troops);
  void was(const Situation& situation, const std::set<UnitId>& troops);
  /// Logs them, and offers each to the seat that would have learnt of it.
  void list(Referee& referee) const;

 private:
  /// A unit or a formation, and its seat.
  using Observer = std::pair<UnitId, SeatId>;
  struct Seen {
    std::vector<Glimpse> glimpses;
    /// The bodies of troops that it did not see so in the game, and the first and last turns of that.
    std::vector<UnitId> news;
    Turn first;
    Turn last;
  };
  std::map<Observer, Seen> seen_;
};

void report_missed(Referee& referee, const Call& call);
void withhold_missed(Referee& referee, const Call& call);

std::vector<Offer> sightings_open(const Situation& situation, const Wording& wording);
std::vector<Matter> sightings_to_settle(const Situation& situation);

}  // namespace kriegsspiel::mending
