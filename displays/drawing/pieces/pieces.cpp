#include "displays/drawing/pieces/pieces.hpp"

#include <fmt/core.h>

#include <ranges>
#include <set>
#include <tuple>
#include <utility>

#include "displays/drawing/ink/box_index.hpp"
#include "displays/drawing/pieces/blind.hpp"
#include "displays/drawing/pieces/marks.hpp"
#include "displays/drawing/pieces/ships.hpp"
#include "displays/picture/terms.hpp"
#include "displays/picture/tile.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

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
  if (unit.state != UnitState::ready) fuller += ", " + term_for(unit.state);
  if (fuller != name) label.wordings.insert(label.wordings.begin(), Text(fuller, font, {font.size * 18}));
  return label;
}

/// A long list takes a line for each arm.
std::string in_lines(std::string list) {
  constexpr std::size_t longest_line = 22;
  if (list.size() <= longest_line) return list;
  for (const std::string& joint : {std::string(", "), listed({"", ""}, "and")}) {
    for (std::size_t at = 0; (at = list.find(joint, at)) != std::string::npos;)
      list[at += joint.size() - 1] = '\n';
  }
  return list;
}

Label label_of(const Contact& contact, const Block& block, bool alone, const Style& style) {
  const Font font{contact.gone ? Face::sans_italic : Face::sans_bold, 13 * style.lettering};
  if (contact.gone)
    return {{block.bounds()},
            {Text(contact.label.empty() ? tr("gone") : tr("{}: gone", contact.label), font)},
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
    std::string kind = term_for(contact.kind);
    if (!contact.size.empty() && contact.size != "full") kind += ", " + term_for(contact.size);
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

/// Days stand apart, because some languages decline them after "ago".
std::string time_ago(Duration age) {
  if (age.seconds % one_day.seconds == 0)
    return tr_n("{} day ago", "{} days ago", age.seconds / one_day.seconds);
  return tr("{} ago", describe(age));
}

std::vector<std::string> age_wordings(const Block& block, const Picture& picture) {
  const ClockTime seen = picture.timetable.time_of(picture.turn + -block.age);
  const std::string time = format_time(picture.timetable, seen);
  if (block.age <= 0) return {tr("seen {}, {}", time, tr("just now")), tr("just now")};
  const std::string ago = time_ago(picture.time() - seen);
  return {tr("seen {}, {}", time, ago), ago};
}

/// In pixels at the usual lettering, how near blocks lie that count as neighbours.
constexpr double neighbourly = 70;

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

/// The picture's troops and its clock, on blank ground of its chart's size and look.
Picture troops_of(const Picture& picture) {
  Picture troops{.timetable = picture.timetable,
                 .turn = picture.turn,
                 .new_after = picture.new_after,
                 .units = picture.units,
                 .contacts = picture.contacts};
  if (const Map* chart = picture.chart.get())
    troops.chart = std::make_shared<Map>(
        Map{.width = chart->width, .height = chart->height, .chosen_look = chart->look()});
  return troops;
}

}  // namespace

std::vector<AgeCaption> age_captions(const std::vector<Block>& blocks, const Picture& picture, double reach) {
  std::vector<const Block*> reported;
  std::vector<Box> middles;
  for (const Block& block : blocks) {
    if (block.presence != Presence::reported || block.state == UnitState::destroyed) continue;
    reported.push_back(&block);
    middles.push_back(Box::round(block.at, 0, 0));
  }
  const BoxIndex places(std::move(middles));
  std::vector<AgeCaption> captions;
  for (const Block*& first : reported | std::views::reverse) {
    if (first == nullptr) continue;
    std::vector<Block> group{*std::exchange(first, nullptr)};
    Pixel sum;
    for (std::size_t i = 0; i < group.size(); ++i) {
      const Block member = group[i];
      sum = sum + member.at;
      for (const std::size_t near : places.meeting(Box::round(member.at, 0, 0).grown(reach))) {
        const Block*& other = reported[near];
        if (other != nullptr && other->age == member.age && other->livery == member.livery &&
            length_of(other->at - member.at) <= reach)
          group.push_back(*std::exchange(other, nullptr));
      }
    }
    const Pixel middle = sum * (1.0 / static_cast<double>(group.size()));
    std::ranges::stable_sort(group, {},
                             [&](const Block& block) { return std::round(length_of(block.at - middle)); });
    captions.push_back({age_wordings(group.front(), picture), group});
  }
  return captions;
}

Muster::Muster(const Picture& picture, double zoom, const Style& style)
    : troops_(troops_of(picture)),
      zoom_(zoom),
      style_(style),
      blocks_(blocks_of(troops_, {.pixels_per_unit = zoom}, style)) {
  const std::vector<KnownUnit> shown = shown_units(troops_);
  for (std::size_t i = 0; i < shown.size(); ++i) by_id_.emplace(shown[i].id, i);
  for (const KnownUnit& unit : troops_.units) {
    const auto piece = unit.piece ? by_id_.find(unit.piece->id) : by_id_.end();
    if (piece != by_id_.end()) by_id_[unit.id] = piece->second;
  }
  word_units(shown);
  word_contacts();

  for (std::size_t i = 0; i < blocks_.size(); ++i)
    pile_.emplace_back(i, blocks_[i].bounds().with(blocks_[i].true_place()).grown(20));
  std::ranges::stable_sort(pile_, {},
                           [&](const auto& entry) { return height_in_pile(blocks_[entry.first]); });
  std::vector<Block> piled;
  piled.reserve(blocks_.size());
  double widest = 0;
  for (const auto& [index, room] : pile_) {
    const Block& block = piled.emplace_back(blocks_[index]);
    obstacles_.push_back(block.bounds());
    if (block.tied_to) obstacles_.push_back(Box::round(*block.tied_to, 6, 6));
    if (!block.blind) widest = std::max(widest, block.front);
  }
  for (const AgeCaption& caption :
       age_captions(piled, troops_, std::max(neighbourly * style.lettering, widest * 2.5)))
    ages_.push_back(label_of(caption, style));
  const BoxIndex troops(obstacles_);
  for (std::vector<Label>* names : {&contact_labels_, &unit_labels_}) {
    for (Label& name : *names)
      name.in_crowd = troops.meeting(name.things.front().grown(name.wordings.back().width() / 3)).size() > 1;
  }
}

void Muster::word_units(const std::vector<KnownUnit>& shown) {
  std::vector<Label> ordinary;
  auto next_block = blocks_.cbegin();
  for (const KnownUnit& unit : shown) {
    const Block& block = *next_block++;
    if (unit.state == UnitState::destroyed || (unit.piece && unit.name.empty())) continue;
    // A tile is named only when the hexes are large enough to leave room.
    if (is_tile(block.marking) && zoom_ < 44 * style_.lettering) continue;
    if (name_of(unit).find_first_not_of(' ') == std::string::npos) continue;
    const bool urgent = unit.symbol.marking == "commander" || unit.state != UnitState::ready;
    // The names in a fan have only one place to go, and so choose first.
    (block.blind && block.tied_to ? in_fans_
     : urgent                     ? unit_labels_
                                  : ordinary)
        .push_back(label_of(unit, block, style_));
  }
  std::ranges::reverse(unit_labels_);
  std::ranges::move(ordinary, std::back_inserter(unit_labels_));
}

void Muster::word_contacts() {
  const double reach = neighbourly * style_.lettering;
  const auto first_block = blocks_.cend() - std::ssize(troops_.contacts);
  std::vector<Box> middles;
  middles.reserve(troops_.contacts.size());
  for (const Contact& contact : troops_.contacts)
    middles.push_back(Box::round({contact.at.x, contact.at.y}, 0, 0));
  const BoxIndex places(middles);
  for (std::size_t i = 0; i < middles.size(); ++i) {
    const Contact& contact = troops_.contacts[i];
    const Block& block = first_block[static_cast<std::ptrdiff_t>(i)];
    if (is_tile(block.marking) && zoom_ < 44 * style_.lettering) continue;
    const auto neighbours =
        std::ranges::count_if(places.meeting(middles[i].grown(reach / zoom_)), [&](std::size_t other) {
          return distance(troops_.contacts[other].at, contact.at).value * zoom_ < reach;
        });
    // A blind bears its own label.
    if (block.blind && !contact.gone && contact.holds.empty()) continue;
    // A ghost is lettered only where there is nothing else to read.
    if (!contact.gone || neighbours == 1)
      (block.blind && !contact.gone ? holdings_ : contact_labels_)
          .push_back(label_of(contact, block, neighbours == 1, style_));
  }
}

bool Muster::is_of(const Picture& picture, double zoom, const Style& style) const {
  const Map* own = troops_.chart.get();
  const Map* other = picture.chart.get();
  const bool alike =
      own == nullptr || other == nullptr
          ? own == other
          : own->width == other->width && own->height == other->height && own->look() == other->look();
  return alike && zoom == zoom_ && style == style_ && picture.turn == troops_.turn &&
         picture.new_after == troops_.new_after && picture.timetable == troops_.timetable &&
         picture.units == troops_.units && picture.contacts == troops_.contacts;
}

Pieces Muster::in_view(const Camera& camera, const std::vector<Mark>& marks, GroundNames ground) const {
  const Pixel origin = to_pixel({}, camera);
  const auto shift = [](std::vector<PlacedLabel>& labels, Pixel by) {
    for (PlacedLabel& label : labels) {
      label.box = label.box.shifted(by);
      if (label.tied_to) label.tied_to = *label.tied_to + by;
    }
  };
  const auto listed = [](std::initializer_list<const std::vector<Label>*> lists) {
    std::vector<const Label*> all;
    for (const std::vector<Label>* list : lists) {
      for (const Label& label : *list) all.push_back(&label);
    }
    return all;
  };
  const Box view = Box::of(camera.size).shifted(origin * -1);
  ground.origin = ground.origin - origin;
  shift(ground.movable, origin * -1);

  // What a piece holds is the news of the day, and even the towns' names make way for it.
  std::vector<Box> obstacles = obstacles_;
  Pieces pieces{.labels = place_labels(listed({&holdings_}), obstacles, view, ground)};
  for (const PlacedLabel& caption : pieces.labels) obstacles.push_back(caption.box);
  std::vector<Label> of_places;
  letter_places(ground, obstacles, of_places, pieces.labels);
  std::vector<Label> of_marks;
  label_marks(marks, {.pixels_per_unit = zoom_}, style_, of_marks, obstacles);
  std::ranges::move(
      place_labels(listed({&in_fans_, &of_places, &ages_, &of_marks, &contact_labels_, &unit_labels_}),
                   obstacles, view, ground),
      std::back_inserter(pieces.labels));
  shift(pieces.labels, origin);

  pieces.blocks.reserve(pile_.size());
  for (const auto& [index, room] : pile_) {
    if (room.meets(view)) pieces.blocks.emplace_back(blocks_[index]).shift(origin);
  }
  return pieces;
}

std::vector<Block> Muster::blocks_with(const std::vector<UnitId>& ids, const Camera& camera) const {
  std::set<std::size_t> chosen;
  for (const UnitId& id : ids) {
    if (const auto found = by_id_.find(id); found != by_id_.end()) chosen.insert(found->second);
  }
  std::vector<Block> blocks;
  for (const std::size_t index : chosen) blocks.emplace_back(blocks_[index]).shift(to_pixel({}, camera));
  return blocks;
}

Pieces lay_out(const Picture& picture, const Camera& camera, const Style& style, const GroundNames& ground) {
  return Muster(picture, camera.pixels_per_unit, style).in_view(camera, picture.marks, ground);
}

}  // namespace kriegsspiel::drawing
