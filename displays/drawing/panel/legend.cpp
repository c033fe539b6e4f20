#include "displays/drawing/panel/legend.hpp"

#include "displays/drawing/pieces/blind.hpp"
#include "displays/drawing/pieces/marking.hpp"
#include "displays/drawing/pieces/marks.hpp"
#include "displays/picture/silhouette.hpp"
#include "displays/picture/terms.hpp"
#include "displays/picture/tile.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel::drawing {
namespace {

std::string heading_for(const std::string& id) { return capitalised(term_for(id)); }

std::string heading_for_false(const std::string& marking) {
  if (marking == "counter") return capitalised(word_for_false(marking));
  return marking == "box" ? tr_in("legend", "Empty box") : tr_in("legend", "Dummy {}", term_for(marking));
}

Mark sample_of(const Mark& mark, double size) {
  return {.shape = mark.shape,
          .points = is_token(mark) ? Polyline{{}} : Polyline{{-12 * size, 0}, {12 * size, 0}},
          .livery = mark.livery,
          .tentative = mark.tentative};
}

/// Lines and rings mean what their own texts say.
std::string meaning_of(const Mark& mark) {
  switch (mark.shape) {
    case MarkShape::arrow:
      return mark.tentative ? tr_in("legend", "As ordered") : tr_in("legend", "March");
    case MarkShape::rider:
      return tr_in("legend", "Rider");
    case MarkShape::bearing:
      return tr_in("legend", "Heard");
    case MarkShape::cross:
      return tr_in("legend", "Broken");
    case MarkShape::clash:
      return tr_in("legend", "Fight");
    case MarkShape::barrier:
      return tr_in("legend", "Obstacle");
    case MarkShape::stroke:
    case MarkShape::note:
    case MarkShape::line:
    case MarkShape::ring:
      break;
  }
  return "";
}

}  // namespace

std::vector<LegendEntry> legend_of(const Picture& picture, const Style& style) {
  const Camera anywhere;
  const std::vector<Block> blocks = blocks_of(picture, anywhere, style);

  std::vector<LegendEntry> entries;
  const bool at_sea = std::ranges::any_of(blocks, [](const Block& block) { return is_hull(block.marking); });
  const std::string plain = at_sea ? "ship" : no_marking;
  // Adds a plain sample of the first block of which something holds, with that one thing shown.
  const auto explain = [&](const std::string& meaning, auto holds, auto show) {
    const auto found = std::ranges::find_if(blocks, holds);
    if (found == blocks.end()) return;
    Block sample = block_of({plain}, found->livery, {}, anywhere, style);
    show(sample);
    entries.push_back({meaning, sample});
  };

  if (!picture.contacts.empty()) {
    entries.push_back({tr_in("legend", "Own side"), block_of({plain}, picture.livery, {}, anywhere, style)});
    entries.push_back(
        {tr_in("legend", "Enemy"), block_of({plain}, picture.contacts.front().livery, {}, anywhere, style)});
  }
  for (const std::string& marking : marking_names()) {
    if (marking == plain && !picture.contacts.empty()) continue;
    explain(
        heading_for(marking),
        [&](const Block& block) {
          return block.marking == marking ||
                 (block.blind && block.blind->strength > 0 && block.blind->arm == marking);
        },
        [&](Block& sample) { sample = block_of({marking}, sample.livery, {}, anywhere, style); });
  }
  const auto explain_tile = [&](const std::string& meaning, const Tile& tile) {
    explain(
        meaning,
        [&](const Block& block) {
          return is_tile(block.marking) &&
                 (tile.hidden ? tile_in(block.marking).hidden : tile_in(block.marking).sign == tile.sign);
        },
        [&](Block& sample) { sample = block_of({marking_of(tile)}, picture.livery, {}, anywhere, style); });
  };
  for (const std::string& sign : tile_signs) explain_tile(heading_for(sign), {sign});
  explain_tile(tr_in("legend", "Hidden"), {"blank", "", true});
  for (const std::string& marking : blind_markings()) {
    for (const bool is_false : {false, true}) {
      explain(
          is_false ? heading_for_false(marking) : heading_for(marking),
          [&](const Block& block) {
            return block.marking == marking && block.blind && block.blind->is_false == is_false;
          },
          [&](Block& sample) {
            Style small = style;
            small.lettering *= marking == "counter" ? 0.36 : 0.29;
            sample = block_of({marking}, sample.livery, {}, anywhere, small);
            if (sample.blind) sample.blind->is_false = is_false;
          });
    }
  }
  for (const auto& [meaning, presence] : {std::pair(tr_in("legend", "Reported"), Presence::reported),
                                          std::pair(tr_in("legend", "Gone"), Presence::gone)}) {
    const Presence shown = presence;
    explain(
        meaning, [&](const Block& block) { return block.presence == shown; },
        [&](Block& sample) { sample.presence = shown; });
  }
  explain(
      tr_in("legend", "New"), [](const Block& block) { return block.is_new; },
      [](Block& sample) { sample.is_new = true; });
  explain(
      tr_in("legend", "Losses"), [](const Block& block) { return block.lost > 0; },
      [](Block& sample) { sample.lost = 0.5; });
  for (const UnitState state :
       {UnitState::repulsed, UnitState::defeated, UnitState::routed, UnitState::destroyed}) {
    explain(
        capitalised(term_for(state)), [&](const Block& block) { return block.state == state; },
        [&](Block& sample) {
          sample.state = state;
          sample.facing = Bearing(270);
          if (!at_sea) sample.front = sample.depth * 1.5;
          if (state != UnitState::destroyed) sample.at = Pixel{} - sample.bounds().centre();
        });
  }
  // A hull is too long to stand in a row.
  for (LegendEntry& entry : entries) {
    Block& sample = std::get<Block>(entry.sample);
    if (is_hull(sample.marking)) sample.facing = Bearing(90);
  }
  for (const Mark& mark : picture.marks) {
    const std::string meaning = meaning_of(mark);
    if (meaning.empty() || std::ranges::count(entries, meaning, &LegendEntry::meaning) > 0) continue;
    entries.push_back({meaning, sample_of(mark, style.lettering)});
  }
  return entries;
}

}  // namespace kriegsspiel::drawing
