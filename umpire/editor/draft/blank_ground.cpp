#include "umpire/editor/draft/blank_ground.hpp"

#include "maps/text/language.hpp"

namespace kriegsspiel::editor {

const std::vector<BlankKind>& blank_kinds() {
  static const std::vector<BlankKind> kinds{
      {for_tr("Battlefield"),
       for_tr("A staff map, with contours, woods and villages."),
       "",
       {{"pace", for_tr("Paces"), 8000, 6000}, {"m", for_tr("Metres"), 6000, 4500}}},
      {for_tr("Campaign"),
       for_tr("A whole country, with its towns and ranges."),
       "strategic",
       {{"km", for_tr("Kilometres"), 200, 150}, {"mile", for_tr("Miles"), 120, 90}}},
      {for_tr("Table"),
       for_tr("A wargames table, seen from above."),
       "",
       {{"inch", for_tr("Inches"), 72, 48, 25},
        {"foot", for_tr("Feet"), 6, 4, 300},
        {"bw", for_tr("Base widths"), 24, 16, 60}}},
      {for_tr("Sea"),
       for_tr("A sea chart."),
       "sea",
       {{"km", for_tr("Kilometres"), 50, 35}, {"mile", for_tr("Miles"), 30, 20}}}};
  return kinds;
}

MapPapers blank_ground(const BlankKind& kind, const BlankMeasure& measure) {
  MapPapers map = blank_map("", measure.unit, measure.width, measure.height);
  map.root.set("name", tr("New scenario"));
  if (measure.scale > 0) map.root.set("scale", measure.scale, 4);
  if (!kind.look.empty()) map.root.set("look", kind.look);
  return map;
}

}  // namespace kriegsspiel::editor
