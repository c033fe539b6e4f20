#include "displays/drawing/panel/legend.hpp"

#include <cctype>

#include "displays/drawing/pieces/blind.hpp"
#include "displays/drawing/pieces/marking.hpp"
#include "displays/drawing/pieces/marks.hpp"
#include "displays/picture/silhouette.hpp"
#include "displays/picture/tile.hpp"

namespace kriegsspiel::drawing {
namespace {

std::string as_heading(std::string word) {
  std::ranges::replace(word, '-', ' ');
  if (!word.empty()) word[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(word[0])));
  return word;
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
      return mark.tentative ? "As ordered" : "March";
    case MarkShape::rider:
      return "Rider";
    case MarkShape::bearing:
      return "Heard";
    case MarkShape::cross:
      return "Broken";
    case MarkShape::clash:
      return "Fight";
    case MarkShape::barrier:
      return "Obstacle";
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
    entries.push_back({"Own side", block_of({plain}, picture.livery, {}, anywhere, style)});
    entries.push_back({"Enemy", block_of({plain}, picture.contacts.front().livery, {}, anywhere, style)});
  }
  for (const std::string& marking : marking_names()) {
    if (marking == plain && !picture.contacts.empty()) continue;
    explain(
        as_heading(marking),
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
  for (const std::string& sign : tile_signs) explain_tile(as_heading(sign), {sign});
  explain_tile("Hidden", {"blank", "", true});
  for (const std::string& marking : blind_markings()) {
    for (const bool is_false : {false, true}) {
      const std::string name = !is_false              ? marking
                               : marking == "counter" ? word_for_false(marking)
                                                      : word_for_false(marking) + " " + marking;
      explain(
          as_heading(name),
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
  for (const auto& [meaning, presence] :
       {std::pair("Reported", Presence::reported), std::pair("Gone", Presence::gone)}) {
    const Presence shown = presence;
    explain(
        meaning, [&](const Block& block) { return block.presence == shown; },
        [&](Block& sample) { sample.presence = shown; });
  }
  explain(
      "New", [](const Block& block) { return block.is_new; }, [](Block& sample) { sample.is_new = true; });
  explain(
      "Losses", [](const Block& block) { return block.lost > 0; }, [](Block& sample) { sample.lost = 0.5; });
  for (const UnitState state :
       {UnitState::repulsed, UnitState::defeated, UnitState::routed, UnitState::destroyed}) {
    explain(
        as_heading(word_for(state)), [&](const Block& block) { return block.state == state; },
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
