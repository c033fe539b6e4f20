#include "umpire/editor/draft/blank_ground.hpp"

namespace kriegsspiel::editor {

const std::vector<BlankKind>& blank_kinds() {
  static const std::vector<BlankKind> kinds{
      {"Battlefield",
       "A staff map, with contours, woods and villages.",
       "",
       {{"pace", "Paces", 8000, 6000}, {"m", "Metres", 6000, 4500}}},
      {"Campaign",
       "A whole country, with its towns and ranges.",
       "strategic",
       {{"km", "Kilometres", 200, 150}, {"mile", "Miles", 120, 90}}},
      {"Table",
       "A wargames table, seen from above.",
       "",
       {{"inch", "Inches", 72, 48, 25}, {"foot", "Feet", 6, 4, 300}, {"bw", "Base widths", 24, 16, 60}}},
      {"Sea", "A sea chart.", "sea", {{"km", "Kilometres", 50, 35}, {"mile", "Miles", 30, 20}}}};
  return kinds;
}

MapPapers blank_ground(const BlankKind& kind, const BlankMeasure& measure) {
  MapPapers map = blank_map("", measure.unit, measure.width, measure.height);
  map.root.set("name", "New scenario");
  if (measure.scale > 0) map.root.set("scale", measure.scale, 4);
  if (!kind.look.empty()) map.root.set("look", kind.look);
  return map;
}

}  // namespace kriegsspiel::editor
