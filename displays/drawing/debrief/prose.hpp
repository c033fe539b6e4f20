#pragma once

#include <string>
#include <vector>

#include "displays/drawing/debrief/figures.hpp"
#include "displays/drawing/ink/text.hpp"

namespace kriegsspiel::drawing {

struct Stanza {
  std::string words;
  Face face = Face::serif;
  Colour colour;
  /// Of the size that the whole is set in.
  double share = 1;
};

/// Sets the stanzas one below another, as large as the box allows up to `largest`. What does not fit at half
/// that size is cut. `drop` is the share of the spare height that goes above them.
void paint_prose(cairo_t* cr, const Box& box, const std::vector<Stanza>& stanzas, double largest,
                 double drop = 0);

/// On one line, made smaller before it is cut.
Text one_line(const std::string& words, Font font, double width);

/// A coloured band with a title in white, and a note at its right end if there is room.
void paint_band(cairo_t* cr, const Box& band, Colour colour, const std::string& title,
                const std::string& note = "");

/// So many boxes of one size, row by row.
std::vector<Box> cells_of(const Box& box, std::size_t count, std::size_t columns, double gap);

/// Those that the story has, in the order given.
std::vector<const SeatStory*> seats_of(const Story& story, const std::vector<SeatId>& seats);

/// The whole game, from left to right.
struct TimeAxis {
  const Story& story;
  double left = 0;
  double right = 0;

  double x(Turn turn) const;
  /// Round times, at least so many pixels apart.
  std::vector<Turn> ticks(double spacing) const;
  /// Names the ticks along the line at `y`.
  void paint_times(cairo_t* cr, double y, const Font& font, Colour colour) const;
  /// An upright line at each tick that `paint_times` names.
  void paint_rules(cairo_t* cr, double top, double bottom, const Font& font, Colour colour) const;
};

inline constexpr Colour truth_colour = rgb(0x4a3d2c);
inline constexpr Colour gilt = rgb(0xe0b957);

/// The ground of a card or a plot.
Colour card_colour(const Style& style);

}  // namespace kriegsspiel::drawing
