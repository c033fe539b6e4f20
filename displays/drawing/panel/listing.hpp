#pragma once

#include <vector>

#include "displays/drawing/ink/text.hpp"

namespace kriegsspiel::drawing {

/// A listing's headings and rows, set in columns of a given total width. Long cells are wrapped, never cut.
class SetListing {
 public:
  SetListing(const Listing& listing, double width, double type_size, const Style& style);

  /// Of the headings and those rows.
  double height(std::size_t first, std::size_t end) const;
  /// The end of the rows from `first` on that fit under the headings in that height.
  std::size_t end_within(std::size_t first, double height) const;
  std::size_t rows() const { return rows_.size(); }
  void paint(cairo_t* cr, Pixel corner, std::size_t first, std::size_t end) const;

 private:
  struct Row {
    std::vector<Text> cells;
    double height = 0;
  };

  Row set_row(const std::vector<std::string>& cells, Face face) const;
  void paint_row(cairo_t* cr, const Row& row, Pixel corner, Colour ink) const;

  double width_;
  double size_;
  Style style_;
  std::vector<double> columns_;
  Row headings_;
  std::vector<Row> rows_;
};

/// Some rows of one listing, under its title and the name of the seat and the moment that it belongs to.
struct Leaf {
  std::function<void(cairo_t*, Pixel corner)> paint;
  double height = 0;
};

/// All of the picture's listings, each beginning a new leaf of at most that size.
std::vector<Leaf> leaves_of(const Picture& picture, PixelSize most, double type_size, const Style& style);

}  // namespace kriegsspiel::drawing
