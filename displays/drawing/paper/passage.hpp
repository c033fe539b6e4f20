#pragma once

#include <memory>
#include <string>
#include <vector>

#include "displays/drawing/ink/text.hpp"

namespace kriegsspiel::drawing {

/// Words for a document. Unlike a `Text` they stay letters, which a reader can select and search, and they
/// are never cut.
class Passage {
 public:
  /// It is wrapped at `width`, if that is given.
  Passage(const std::string& words, const Font& font, double width = 0);

  double width() const { return width_; }
  double height() const { return lines() * leading_; }
  int lines() const;
  /// From one line to the next.
  double leading() const { return leading_; }

  /// From its top left corner.
  void paint(cairo_t* cr, Pixel corner, Colour ink) const;
  /// Nothing if it has no such line.
  void paint_line(cairo_t* cr, int line, Pixel corner, Colour ink) const;

 private:
  struct Type;
  std::shared_ptr<Type> type_;
  double size_;
  double leading_;
  double width_ = 0;
};

}  // namespace kriegsspiel::drawing
