#include "umpire/editor/forces/view/troop_palette.hpp"

#include <algorithm>

#include "displays/drawing/ink/text.hpp"
#include "displays/drawing/pieces/block.hpp"
#include "umpire/console/widgets/look.hpp"
#include "umpire/editor/page/stage.hpp"
#include "umpire/referee/figures.hpp"

namespace kriegsspiel::editor {
namespace {

using console::Tone;

constexpr int columns = 5;
constexpr int cell_width = (panel_width - 10) / columns;
constexpr int cell_height = 52;

std::string leading_kind(const Troops& troops) {
  return troops.members.empty() ? troops.kind : leading_kind(troops.members[(troops.members.size() - 1) / 2]);
}

}  // namespace

TroopPalette::TroopPalette(wxWindow* parent)
    : CairoCanvas(parent, [this](cairo_t* cr, PixelSize) { paint(cr); }) {
  SetName("palette");
}

void TroopPalette::show(const std::vector<Kind>& kinds, Livery livery, const Style& style,
                        const std::string& chosen) {
  patterns_ = troop_patterns(kinds);
  markings_.clear();
  for (const TroopPattern& pattern : patterns_) {
    const auto kind = std::ranges::find(kinds, KindId(leading_kind(pattern.troops)), &Kind::id);
    markings_.push_back(kind != kinds.end() ? kind->symbol.marking : "unknown");
  }
  livery_ = livery;
  style_ = {.nato_symbols = style.nato_symbols};
  chosen_ = chosen;
  SetMinSize(FromDIP(
      wxSize(panel_width, static_cast<int>(patterns_.size() + columns - 1) / columns * cell_height + 4)));
  Refresh();
}

wxRect TroopPalette::cell(std::size_t index) const {
  const int place = static_cast<int>(index);
  return {FromDIP(wxPoint(5 + place % columns * cell_width, place / columns * cell_height)),
          FromDIP(wxSize(cell_width, cell_height))};
}

const TroopPattern* TroopPalette::pattern_at(wxPoint position) const {
  for (std::size_t i = 0; i < patterns_.size(); ++i) {
    if (cell(i).Contains(position)) return &patterns_[i];
  }
  return nullptr;
}

std::vector<console::Landmark> TroopPalette::landmarks() const {
  std::vector<console::Landmark> found;
  for (std::size_t i = 0; i < patterns_.size(); ++i)
    found.push_back({"palette/" + patterns_[i].key, cell(i), patterns_[i].troops.name});
  return found;
}

void TroopPalette::paint(cairo_t* cr) const {
  using namespace drawing;
  const FreshPen pen(cr);
  trace_box(cr, Box::of(size()));
  fill(cr, console::colour_of(Tone::paper));
  for (std::size_t i = 0; i < patterns_.size(); ++i) {
    const wxPoint corner = ToDIP(cell(i).GetPosition());
    const Pixel middle{corner.x + cell_width / 2.0, corner.y + 15.0};
    if (patterns_[i].key == chosen_) {
      trace_box(cr, Box::round({middle.x, corner.y + cell_height / 2.0}, cell_width - 2, cell_height - 2));
      fill_and_keep(cr, console::colour_of(Tone::chosen));
      stroke(cr, console::colour_of(Tone::accent), 1);
    }
    const Troops& troops = patterns_[i].troops;
    const int count = std::clamp(static_cast<int>(troops.members.size()), 1, 4);
    std::vector<Block> blocks;
    for (int number = 0; number < count; ++number) {
      const double across = count == 1 ? 0 : number % 2 == 0 ? -13 : 13;
      const double down = count <= 2 ? 0 : number < 2 ? -5 : 9;
      blocks.push_back({.marking = markings_[i],
                        .livery = livery_,
                        .at = middle + Pixel{across, down},
                        .front = count == 1 ? 32.0 : 22.0,
                        .depth = count == 1 ? 17.0 : 11.0});
    }
    if (markings_[i] == "minefield")
      blocks = {block_of({markings_[i], {}, {}}, livery_, {}, {}, {.lettering = 0.7})};
    if (count == 1) blocks.front().at = middle;
    paint_blocks(cr, blocks, style_);
    const Text name(troops.name, {drawing::Face::sans, 10}, {cell_width, 2, true});
    name.paint_centred(cr, middle + Pixel{0, 24}, {console::colour_of(Tone::ink)});
  }
}

}  // namespace kriegsspiel::editor
