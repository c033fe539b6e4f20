#pragma once

#include <string>
#include <vector>

#include "displays/drawing/ink/pen.hpp"

namespace kriegsspiel::drawing {

/// How sure the seat is that the troops are there.
enum class Presence { in_sight, reported, gone };

/// What is shown on a piece that hides what it is. The enemy gets only its number.
struct Blind {
  /// 1 on a laptop.
  double size = 1;
  std::string number;
  std::string arm;
  int strength = 0;
  bool is_false = false;
  bool operator==(const Blind&) const = default;
};

/// A unit or a contact as it lies on the screen.
struct Block {
  std::string marking;
  Livery livery = Livery::blue;
  Pixel at;
  double front = 0;
  double depth = 0;
  /// Nothing if it is not known.
  std::optional<Bearing> facing;
  bool moving = false;
  Presence presence = Presence::in_sight;
  /// Turns since it was seen.
  int age = 0;
  UnitState state = UnitState::ready;
  bool is_new = false;
  /// The share of a whole block that it lacks.
  double lost = 0;
  std::optional<Blind> blind;
  /// Where it really is, if it has been moved out of a stack.
  std::optional<Pixel> tied_to;

  bool operator==(const Block& other) const;
  Pixel true_place() const { return tied_to.value_or(at); }
  bool is_live() const { return state != UnitState::destroyed && presence != Presence::gone; }
  double angle() const { return facing ? facing->radians() : 0; }
  /// With its arrow and its chevrons.
  Box bounds() const;
  /// 0 inside it.
  double pixels_from(Pixel pixel) const;
  /// With its tie.
  void shift(Pixel by);
};

/// Pieces grow less than letters do, and shrink more, since they must fit between their neighbours.
double piece_size(const Style& style);
/// To scale, but never smaller than can be read.
Block block_of(const Symbol& symbol, Livery livery, Point at, const Camera& camera, const Style& style);
/// One for each of the picture's shown units, then one for each of its contacts.
std::vector<Block> blocks_of(const Picture& picture, const Camera& camera, const Style& style);

inline const std::string& name_of(const KnownUnit& unit) {
  return unit.name.empty() ? unit.id.text : unit.name;
}

/// About the origin. Each livery has its own shape, for those who cannot tell the colours apart.
void trace_outline(cairo_t* cr, const Block& block);
/// Later blocks lie on earlier ones. On a screen, small ones are set to the nearest half pixel.
void paint_blocks(cairo_t* cr, const std::vector<Block>& blocks, const Style& style);
void paint_selection(cairo_t* cr, const Block& block);

}  // namespace kriegsspiel::drawing
