#include "tests/fuzz/readers.hpp"
#include "umpire/editor/forces/sheet/order_sheet.hpp"
#include "umpire/game/setting_file.hpp"

namespace kriegsspiel::fuzzing {

void try_forces(std::string_view bytes) {
  static const std::vector<Kind> kinds = usual_figures({}, {}).kinds;
  editor::read_order_sheet(bytes, "army.csv", kinds);
}

}  // namespace kriegsspiel::fuzzing
