#include "displays/drawing/pieces/fan.hpp"

#include "displays/drawing/ink/crowd.hpp"

namespace kriegsspiel::drawing {
namespace {

using Stack = std::vector<Block*>;

bool is_field(const Block& block) { return block.marking == "minefield"; }

/// Pieces stand in minefields, and minefields overlap, without hiding each other's numbers.
bool hides(const Block& a, const Block& b) {
  if (!is_field(a) && !is_field(b)) return a.bounds().meets(b.bounds());
  return is_field(a) && is_field(b) && length_of(a.at - b.at) < 20 * a.blind->size;
}

/// A blind joins the first stack whose lowest piece it would hide. So a file of pieces does not become one
/// heap.
std::vector<Stack> stacks_of(std::vector<Block>& blocks) {
  std::vector<Stack> stacks;
  for (Block& block : blocks) {
    if (!block.blind || !block.is_live()) continue;
    const auto under =
        std::ranges::find_if(stacks, [&](const Stack& stack) { return hides(*stack.front(), block); });
    (under == stacks.end() ? stacks.emplace_back() : *under).push_back(&block);
  }
  return stacks;
}

/// The nearest free room beside the places, above them if it can be.
Box room_beside(const Box& places, Pixel extent, double size, const Crowd& taken,
                const std::optional<Box>& map) {
  constexpr int farthest = 40;
  const auto at_gap = [&](int step) {
    std::array rooms = places_beside(places, extent.x, extent.y, (9 + 7 * step) * size);
    std::ranges::stable_partition(rooms, [&](const Box& room) {
      return room.left < places.centre().x && places.centre().x < room.right;
    });
    return rooms;
  };
  for (int step = 0; step < farthest; ++step) {
    for (const Box& room : at_gap(step)) {
      if ((!map || map->contains(room)) && taken.has_room_for(room.grown(3 * size))) return room;
    }
  }
  return at_gap(0).front();
}

void spread(Stack stack, double size, Crowd& taken, const std::optional<Box>& map) {
  // From west to east, so that the ties do not cross. On one spot, the picture's order stands.
  std::ranges::stable_sort(stack, {}, [](const Block* block) { return block->at.x; });
  Box places = Box::round(stack.front()->at, 0, 0);
  Box cell;
  for (Block* block : stack) {
    block->tied_to = block->at;
    places = places.with(block->at);
    const Box bounds = block->bounds().shifted(block->at * -1);
    cell = cell.with({bounds.left, bounds.top}).with({bounds.right, bounds.bottom});
  }
  // In two rows every piece still has an outer side for its name.
  const std::ptrdiff_t count = std::ssize(stack);
  const std::ptrdiff_t rows = count <= 3 ? 1 : std::max<std::ptrdiff_t>(2, (count + 5) / 6);
  const std::ptrdiff_t columns = (count + rows - 1) / rows;
  const Pixel pitch{cell.width() + 17 * size, cell.height() + 6 * size};
  const auto offset = [&](std::ptrdiff_t column, std::ptrdiff_t row) {
    return Pixel{static_cast<double>(column) * pitch.x, static_cast<double>(row) * pitch.y};
  };
  const Box room = room_beside(places, offset(columns - 1, rows - 1) + Pixel{cell.width(), cell.height()},
                               size, taken, map);
  taken.take(room.grown(3 * size));
  for (std::ptrdiff_t i = 0; i < count; ++i)
    stack[i]->at = Pixel{room.left - cell.left, room.top - cell.top} + offset(i % columns, i / columns);
}

}  // namespace

void fan_out(std::vector<Block>& blocks, const std::optional<Box>& map) {
  const std::vector<Stack> stacks = stacks_of(blocks);
  if (stacks.empty()) return;
  const double size = stacks.front().front()->blind->size;
  Crowd taken;
  for (const Block& block : blocks) {
    if (!block.is_live()) continue;
    const auto stays = [&](const Stack& stack) { return stack.size() == 1 && stack.front() == &block; };
    // Of what is large and to scale, only the middle need stay in sight.
    const Box middle = Box::round(block.at, 60 * size, 70 * size);
    taken.take(!block.blind || std::ranges::any_of(stacks, stays) ? block.bounds().within(middle)
                                                                  : Box::round(block.at, 4, 4));
  }
  for (const Stack& stack : stacks) {
    if (stack.size() > 1) spread(stack, size, taken, map);
  }
  // A commander steps aside for the piece that he rides with.
  for (Block& block : blocks) {
    if (block.marking != "commander" || !block.is_live()) continue;
    const auto covers = [&](const Block& other) {
      return other.blind && other.is_live() && hides(other, block);
    };
    if (std::ranges::any_of(blocks, covers)) spread({&block}, size, taken, map);
  }
}

void paint_ties(cairo_t* cr, const std::vector<Block>& blocks, const Style& style) {
  const FreshPen pen(cr);
  const double size = piece_size(style);
  for (const bool halo : {true, false}) {
    for (const Block& block : blocks) {
      if (!block.tied_to) continue;
      trace(cr, {block.at, *block.tied_to});
      trace_circle(cr, *block.tied_to, 1.7 * size);
      stroke(cr, halo ? faded(white, 0.85) : mixed(colour_of(block.livery, style), rgb(0), 0.3),
             (halo ? 4.4 : 2) * size);
    }
  }
}

}  // namespace kriegsspiel::drawing
