#include "umpire/hand/aside.hpp"

#include <map>
#include <utility>

namespace kriegsspiel::hand {

Aside::Aside(Referee& outer)
    : outer_(outer), inner_(outer.setting(), outer.change(), proposed_), earlier_(outer.world().changes()) {}

void Aside::keep() {
  kept_ = true;
  for (const LogLine& line : inner_.written_log()) outer_.log(line.text, line.notable);
}

Aside::~Aside() {
  if (kept_) return;
  World& world = outer_.change();
  std::map<std::pair<std::string, std::string>, Stored> held;
  for (Change& change : earlier_) held[{change.table, change.key}] = std::move(change.after);
  for (const Change& change : world.changes()) {
    const auto record = held.extract({change.table, change.key});
    const Stored& wanted = record ? record.mapped() : change.before;
    if (wanted != change.after) world.load(change.table, change.key, wanted);
  }
  // These the aside had put back as they were before the outer command.
  for (const auto& [place, record] : held) world.load(place.first, place.second, record);
}

}  // namespace kriegsspiel::hand
