#pragma once

#include <compare>
#include <memory>
#include <string>
#include <vector>

#include "displays/drawing/ink/pen.hpp"

namespace kriegsspiel::drawing {

/// The map's own names are in serif faces; what is said of troops is in sans.
enum class Face { serif, serif_bold, serif_italic, sans, sans_bold, sans_italic };

struct Font {
  Face face = Face::serif;
  double size = 14;
  /// Extra space between letters, as a share of the size.
  double spacing = 0;
  auto operator<=>(const Font&) const = default;
};

/// Text is wrapped at `width`, if that is given, and cut with an ellipsis after so many lines.
struct Wrap {
  double width = 0;
  int lines = 1;
  bool centred = false;
  auto operator<=>(const Wrap&) const = default;
};

struct Ink {
  Colour colour;
  /// Clears the ground round the letters.
  Colour halo = no_colour;
};

/// Words set in type. They are drawn as outlines, so that they measure the same at every scale and a document
/// holds no embedded fonts, which Cairo writes in an order that changes from run to run.
class Text {
 public:
  Text(const std::string& words, const Font& font, const Wrap& wrap = {});

  double width() const;
  double height() const;
  int lines() const;
  /// Whether it ends in an ellipsis for want of room.
  bool is_cut() const;

  /// Upright, from its top left corner. Quick when repeated.
  void paint(cairo_t* cr, Pixel corner, const Ink& ink) const;
  void paint_centred(cairo_t* cr, Pixel centre, const Ink& ink) const;
  /// Turned about its centre, with both ends lower than the middle by `sag`.
  void paint_curved(cairo_t* cr, Pixel centre, double angle, double sag, const Ink& ink) const;

 private:
  struct Type;
  std::shared_ptr<Type> type_;
};

/// UTF-8 in capitals.
std::string capitals(const std::string& words);
/// Each with its accents.
std::vector<std::string> letters_of(const std::string& words);

}  // namespace kriegsspiel::drawing
