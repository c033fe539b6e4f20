#include "umpire/editor/forces/patterns.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/editor/forces/order_of_battle.hpp"
#include "umpire/editor/plan/slots.hpp"
#include "umpire/referee/figures.hpp"

namespace kriegsspiel::editor {
namespace {

Troops block(const std::string& kind) { return {as_label(kind), kind, {}, {}}; }

Troops body(const std::string& name, const std::string& kind, std::size_t blocks) {
  return {name, "", {}, std::vector(blocks, Troops{"", kind, {}, {}})};
}

std::string numbered(int number, const std::string& name) {
  const int last = number % 100 / 10 == 1 ? 0 : number % 10;
  if (last == 1) return tr("{}st {}", number, name);
  if (last == 2) return tr("{}nd {}", number, name);
  return last == 3 ? tr("{}rd {}", number, name) : tr("{}th {}", number, name);
}

void number(Troops& troops, std::set<std::string>& names) {
  const std::string stem = troops.name;
  for (int next = 1; troops.name == stem || !names.insert(troops.name).second; ++next)
    troops.name = numbered(next, stem);
  for (int place = 1; Troops & member : troops.members) {
    if (member.name.empty()) {
      member.name = fmt::format("{}/{}", place++, troops.name);
    } else {
      number(member, names);
    }
  }
}

}  // namespace

std::vector<TroopPattern> troop_patterns(const std::vector<Kind>& kinds) {
  std::vector<TroopPattern> patterns;
  for (const Kind& kind : kinds) patterns.push_back({kind.id.text, block(kind.id.text)});
  if (kinds.empty()) return patterns;
  const Troops battalion = body(tr("Battalion"), "infantry", 2);
  const Troops battery = body(tr_in("editor", "Battery"), "foot-artillery", 2);
  patterns.push_back({"whole-battalion", battalion});
  patterns.push_back({"whole-battery", battery});
  patterns.push_back({"whole-regiment", body(tr("Cavalry"), "light-cavalry", 4)});
  patterns.push_back(
      {"whole-brigade",
       {tr("Brigade"), "", {}, {block("skirmishers"), battalion, battalion, battalion, battery}}});
  return patterns;
}

Troops numbered_for(const Node& side, Troops troops) {
  std::set<std::string> names;
  for (const Node* force : forces_in(side)) names.insert(title_of(*force));
  number(troops, names);
  return troops;
}

}  // namespace kriegsspiel::editor
