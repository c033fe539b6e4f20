#include "umpire/cli/forces.hpp"

#include <fmt/core.h>

#include <iostream>

#include "maps/text/language.hpp"
#include "umpire/editor/forces/order_of_battle.hpp"
#include "umpire/editor/forces/sheet/order_sheet.hpp"
#include "umpire/game/setting_file.hpp"

namespace kriegsspiel::cli {

void read_forces(const ReadForces& call) {
  using namespace editor;
  const std::string file = call.sheet.string();
  SheetChoices choices{.splits = !call.whole};
  if (!call.counting.empty()) choices.counting = call.counting == "men" ? Counting::men : Counting::points;
  const OrderSheet sheet =
      read_order_sheet(read_file(call.sheet), file, usual_figures({}, {file}).kinds, choices);
  for (const SheetLine& line : sheet.lines) {
    if (line.verdict == RowVerdict::refused) throw InputError({file, line.line}, line.remark);
  }
  for (const std::string& remark : sheet.remarks) std::cerr << fmt::format("{}: {}\n", file, remark);
  for (const SheetLine& line : sheet.lines) {
    if (!line.remark.empty()) std::cerr << fmt::format("{}:{}: {}\n", file, line.line, line.remark);
  }
  if (sheet.sides.empty()) throw InputError({file}, tr("no row names troops; give one row to each unit"));

  Node scenario("scenario", {{"format", "1"}, {"map", "map.xml"}});
  for (const SheetSide& side : sheet.sides) {
    const std::string name = side.name.empty() ? tr("Blue") : side.name;
    std::set<std::string> taken = ids_in(scenario);
    const NodeId added = scenario.add(Node("side", {{"id", fresh_id(name, taken)}, {"name", name}})).id();
    for (const Troops& troops : side.troops) add_troops(scenario, added, troops);
  }
  std::cout << written(scenario);
}

}  // namespace kriegsspiel::cli
