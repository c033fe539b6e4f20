#include "displays/drawing/pieces/pieces.hpp"

#include <fmt/core.h>

#include <tuple>

#include "displays/drawing/pieces/blind.hpp"
#include "displays/drawing/pieces/marks.hpp"
#include "displays/drawing/pieces/ships.hpp"
#include "displays/picture/tile.hpp"

namespace kriegsspiel::drawing {
namespace {

Ink ink_of(const Block& block, const Style& style) {
  return {mixed(colour_of(block.livery, style), rgb(0), 0.3), faded(white, style.high_contrast ? 1 : 0.94)};
}

Label label_of(const KnownUnit& unit, const Block& block, const Style& style) {
  const Font font{unit.commanded ? Face::sans_bold : Face::sans_italic, 12.5 * style.lettering};
  const std::string& name = name_of(unit);
  Label label{{block.bounds()}, {Text(name, font, {font.size * 11})}, ink_of(block, style)};
  label.clings = block.blind.has_value();
  label.essential = block.blind && !block.tied_to && block.marking != "minefield";
  if (block.blind && block.tied_to)
    label.wordings.emplace_back(name, Font{font.face, font.size * 0.82},
                                Wrap{block.front + 14 * block.blind->size, 2, true});
  std::string fuller = name;
  if (block.lost > 0) fuller += fmt::format(" ({})", unit.strength);
  if (unit.state != UnitState::ready) fuller += ", " + word_for(unit.state);
  if (fuller != name) label.wordings.insert(label.wordings.begin(), Text(fuller, font, {font.size * 18}));
  return label;
}

/// A long list takes a line for each arm.
std::string in_lines(std::string list) {
  constexpr std::size_t longest_line = 22;
  if (list.size() <= longest_line) return list;
  for (const std::string_view joint : {", ", " and "}) {
    for (std::size_t at = 0; (at = list.find(joint, at)) != std::string::npos;)
      list[at += joint.size() - 1] = '\n';
  }
  return list;
}

Label label_of(const Contact& contact, const Block& block, bool alone, const Style& style) {
  const Font font{contact.gone ? Face::sans_italic : Face::sans_bold, 13 * style.lettering};
  if (contact.gone)
    return {{block.bounds()},
            {Text(contact.label.empty() ? "gone" : contact.label + ": gone", font)},
            ink_of(block, style)};
  if (block.blind) {
    return {.things = {block.bounds()},
            .wordings = {Text(in_lines(contact.holds), font, {font.size * 11, 4, true})},
            .ink = ink_of(block, style),
            .essential = true,
            .on_slip = true};
  }
  Label label{{block.bounds()}, {Text(contact.label, font)}, ink_of(block, style)};
  if (is_hull(block.marking)) {
    label.wordings.insert(label.wordings.begin(), Text(caption_of_ship(contact), font, {font.size * 14}));
  } else if (alone && !is_tile(block.marking) && !contact.holds.empty()) {
    label.wordings.insert(label.wordings.begin(), Text(fmt::format("{}: {}", contact.label, contact.holds),
                                                       font, {font.size * 13, 3, true}));
  } else if (alone && !is_tile(block.marking) && contact.kind != "unknown") {
    std::string kind = contact.kind;
    std::ranges::replace(kind, '-', ' ');
    if (!contact.size.empty() && contact.size != "full") kind += ", " + contact.size;
    label.wordings.insert(label.wordings.begin(), Text(fmt::format("{}: {}", contact.label, kind), font));
  }
  return label;
}

Label label_of(const AgeCaption& caption, const Style& style) {
  Label label{.ink = ink_of(caption.blocks.front(), style), .essential = true, .on_slip = true};
  for (const Block& block : caption.blocks) label.things.push_back(block.bounds());
  for (const std::string& words : caption.wordings) {
    label.wordings.emplace_back(words, Font{Face::sans, 12.5 * style.lettering});
  }
  return label;
}

std::vector<std::string> age_wordings(const Block& block, const Picture& picture) {
  const ClockTime seen = picture.timetable.time_of(picture.turn + -block.age);
  const std::string time = format_time(picture.timetable, seen);
  if (block.age <= 0) return {fmt::format("seen {}, just now", time), "just now"};
  const std::string ago = describe(picture.time() - seen) + " ago";
  return {fmt::format("seen {}, {}", time, ago), ago};
}

/// What is sure and fresh lies on what is doubtful, a commander on his troops, and all on a minefield.
auto height_in_pile(const Block& block) {
  return std::tuple(block.marking != "minefield", -static_cast<int>(block.presence), -block.age,
                    block.marking == "commander");
}

/// A place's name stays where it was set unless a piece is in the way, and then goes beside what stands on
/// the place.
void letter_places(const GroundNames& ground, std::vector<Box>& obstacles, std::vector<Label>& moved,
                   std::vector<PlacedLabel>& staying) {
  const std::vector<Box> pieces = obstacles;
  for (const PlacedLabel& name : ground.movable) {
    const Pixel place = name.tied_to.value_or(name.box.centre());
    obstacles.push_back(Box::round(place, 6, 6));
    if (std::ranges::none_of(pieces, [&](const Box& piece) { return piece.meets(name.box); })) {
      staying.push_back({name.text, name.ink, false, name.box});
      obstacles.push_back(name.box);
      continue;
    }

    const auto over = std::ranges::find_if(pieces, [&](const Box& piece) { return piece.contains(place); });
    moved.push_back({.things = {over != pieces.end() ? *over : Box::round(place, 6, 6)},
                     .wordings = {name.text},
                     .ink = name.ink,
                     .essential = &name < ground.movable.data() + ground.great,
                     .clings = true});
  }
}

}  // namespace

std::vector<AgeCaption> age_captions(const std::vector<Block>& blocks, const Picture& picture, double reach) {
  std::vector<Block> waiting = blocks;
  std::erase_if(waiting, [](const Block& block) {
    return block.presence != Presence::reported || block.state == UnitState::destroyed;
  });
  std::vector<AgeCaption> captions;
  while (!waiting.empty()) {
    std::vector<Block> group{waiting.back()};
    waiting.pop_back();
    Pixel sum;
    for (std::size_t i = 0; i < group.size(); ++i) {
      const Block member = group[i];
      sum = sum + member.at;
      const auto joining = std::ranges::stable_partition(waiting, [&](const Block& other) {
        return other.age != member.age || other.livery != member.livery ||
               length_of(other.at - member.at) > reach;
      });
      group.insert(group.end(), joining.begin(), joining.end());
      waiting.erase(joining.begin(), joining.end());
    }
    const Pixel middle = sum * (1.0 / static_cast<double>(group.size()));
    std::ranges::stable_sort(group, {},
                             [&](const Block& block) { return std::round(length_of(block.at - middle)); });
    captions.push_back({age_wordings(group.front(), picture), group});
  }
  return captions;
}

Pieces lay_out(const Picture& picture, const Camera& camera, const Style& style, const GroundNames& ground) {
  Pieces pieces{blocks_of(picture, camera, style)};
  auto next_block = pieces.blocks.cbegin();
  std::vector<Label> holdings;
  std::vector<Label> contact_labels;
  std::vector<Label> unit_labels;
  // The names in a fan have only one place to go, and so choose first.
  std::vector<Label> labels;
  for (const KnownUnit& unit : shown_units(picture)) {
    const Block& block = *next_block++;
    if (unit.state == UnitState::destroyed || (unit.piece && unit.name.empty())) continue;
    // A tile is named only when the hexes are large enough to leave room.
    if (is_tile(block.marking) && camera.pixels_per_unit < 44 * style.lettering) continue;
    if (name_of(unit).find_first_not_of(' ') == std::string::npos) continue;
    if (block.blind && block.tied_to) {
      labels.push_back(label_of(unit, block, style));
      continue;
    }
    const bool urgent = unit.symbol.marking == "commander" || unit.state != UnitState::ready;
    unit_labels.insert(urgent ? unit_labels.begin() : unit_labels.end(), label_of(unit, block, style));
  }
  const double reach = 70 * style.lettering;
  for (const Contact& contact : picture.contacts) {
    const Block& block = *next_block++;
    if (is_tile(block.marking) && camera.pixels_per_unit < 44 * style.lettering) continue;
    const auto neighbours = std::ranges::count_if(picture.contacts, [&](const Contact& other) {
      return distance(other.at, contact.at).value * camera.pixels_per_unit < reach;
    });
    // A blind bears its own label.
    if (block.blind && !contact.gone && contact.holds.empty()) continue;
    // A ghost is lettered only where there is nothing else to read.
    if (!contact.gone || neighbours == 1)
      (block.blind && !contact.gone ? holdings : contact_labels)
          .push_back(label_of(contact, block, neighbours == 1, style));
  }
  std::ranges::stable_sort(pieces.blocks, {}, height_in_pile);

  std::vector<Box> obstacles;
  double widest = 0;
  for (const Block& block : pieces.blocks) {
    obstacles.push_back(block.bounds());
    if (block.tied_to) obstacles.push_back(Box::round(*block.tied_to, 6, 6));
    if (!block.blind) widest = std::max(widest, block.front);
  }
  const std::vector<Box> troops = obstacles;
  // What a piece holds is the news of the day, and even the towns' names make way for it.
  const Box view = Box::of(camera.size);
  pieces.labels = place_labels(holdings, obstacles, view, ground);
  for (const PlacedLabel& caption : pieces.labels) obstacles.push_back(caption.box);
  letter_places(ground, obstacles, labels, pieces.labels);
  for (const AgeCaption& caption : age_captions(pieces.blocks, picture, std::max(reach, widest * 2.5))) {
    labels.push_back(label_of(caption, style));
  }
  label_marks(picture.marks, camera, style, labels, obstacles);
  for (const std::vector<Label>* names : {&contact_labels, &unit_labels}) {
    for (Label name : *names) {
      const Box beside = name.things.front().grown(name.wordings.back().width() / 3);
      name.in_crowd =
          std::ranges::count_if(troops, [&](const Box& other) { return other.meets(beside); }) > 1;
      labels.push_back(std::move(name));
    }
  }

  std::ranges::move(place_labels(labels, obstacles, view, ground), std::back_inserter(pieces.labels));
  std::erase_if(pieces.blocks, [&](const Block& block) {
    return !block.bounds().with(block.true_place()).grown(20).meets(view);
  });
  return pieces;
}

}  // namespace kriegsspiel::drawing
