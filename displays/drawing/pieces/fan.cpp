#include "displays/drawing/pieces/fan.hpp"

namespace kriegsspiel::drawing {
namespace {

using Stack = std::vector<Block*>;

/// Troops stand in minefields, and minefields lie edge to edge, without hiding each other.
bool hides(const Block& a, const Block& b) {
  if (!a.blind && !b.blind) return false;
  if (a.marking != "minefield" && b.marking != "minefield") return a.bounds().meets(b.bounds());
  return a.marking == b.marking && length_of(a.at - b.at) < 20 * a.blind->size;
}

/// How far a span must move to lie within another.
double shift_into(double from, double to, double least, double most) {
  return std::max(least - from, std::min(most - to, 0.0));
}

void spread(const Stack& stack, const std::optional<Box>& map) {
  Box places = Box::round(stack.front()->true_place(), 0, 0);
  double size = 0;
  Pixel cell;
  for (Block* block : stack) {
    block->tied_to = block->true_place();
    places = places.with(*block->tied_to);
    if (!block->blind) continue;
    size = block->blind->size;
    cell = {std::max(cell.x, block->front + 12 * size), std::max(cell.y, block->depth + 17 * size)};
  }
  constexpr std::ptrdiff_t longest_row = 5;
  const std::ptrdiff_t rows = (std::ssize(stack) - 1) / longest_row + 1;
  const std::ptrdiff_t columns = (std::ssize(stack) - 1) / rows + 1;
  const Pixel extent{cell.x * static_cast<double>(columns), cell.y * static_cast<double>(rows)};
  Pixel corner{places.centre().x - extent.x / 2, places.top - 4 * size - extent.y};
  if (map) {
    if (corner.y < map->top) corner.y = places.bottom + 4 * size;
    corner.x += shift_into(corner.x, corner.x + extent.x, map->left, map->right);
  }
  for (std::ptrdiff_t i = 0; i < std::ssize(stack); ++i) {
    const auto [row, column] = std::div(i, columns);
    stack[i]->at = corner + Pixel{(static_cast<double>(column) + 0.5) * cell.x,
                                  (static_cast<double>(row) + 0.5) * cell.y};
  }
}

bool collide(const Stack& one, const Stack& other) {
  return std::ranges::any_of(one, [&](const Block* a) {
    return std::ranges::any_of(other, [&](const Block* b) { return hides(*a, *b); });
  });
}

}  // namespace

void fan_out(std::vector<Block>& blocks, const std::optional<Box>& map) {
  std::vector<Stack> stacks;
  for (Block& block : blocks) {
    if (!block.is_live() || (!block.blind && block.marking != "commander")) continue;
    Stack stack{&block};
    // A fan takes more room than its stack did, and so may have to take in a neighbour.
    while (true) {
      const auto met =
          std::ranges::find_if(stacks, [&](const Stack& other) { return collide(stack, other); });
      if (met == stacks.end()) break;
      stack.insert(stack.end(), met->begin(), met->end());
      stacks.erase(met);
      std::ranges::sort(stack);
      spread(stack, map);
    }
    stacks.push_back(std::move(stack));
  }
}

void paint_ties(cairo_t* cr, const std::vector<Block>& blocks, const Style& style) {
  const FreshPen pen(cr);
  const double size = std::pow(style.lettering, 0.6);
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
