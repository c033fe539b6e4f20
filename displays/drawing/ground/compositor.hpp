#pragma once

#include <functional>
#include <map>

#include "displays/drawing/ground/plate.hpp"

namespace kriegsspiel::drawing {

/// Finds room on a plate for one name after another.
class Compositor {
 public:
  explicit Compositor(const Plate& plate);

  /// Of the type. It goes in a few steps, so that type is not set anew at every zoom.
  double size() const { return size_; }
  const std::vector<Landmark>& landmarks() const { return set_.landmarks; }

  Name name(const std::string& words, Face face, double size, Colour colour, double spacing = 0) const;
  /// Whether so many more names would still leave the map open.
  bool has_room_for(std::ptrdiff_t more) const;
  bool is_free(const Box& box) const;
  void keep(Name name);
  bool is_repeated(const std::string& words, Pixel at, double within);
  /// Level, near the point, and up to `stray` farther off if that hides less. With no gap it may cover the
  /// point.
  bool set_beside(Name name, Pixel at, double gap, double stray);
  void set_along(const std::function<Name()>& make, const Line& line, double lift, double repeat);
  void keep(Landmark landmark);

  /// What is set from now on is mere figures.
  void end_prominent() { set_.prominent = set_.all; }
  Names finish() &&;

 private:
  bool is_strategic() const { return map_.look() == Look::strategic; }
  bool is_explored(Pixel pixel) const;
  /// Bent to the line at `along`, and `lift` above it, unless the line winds too much there.
  bool set_on(const Name& unset, const Walk& walk, double along, double lift);

  const Plate& plate_;
  const Map& map_;
  double size_;
  /// How many names the plate can bear.
  double name_room_;
  std::map<std::string, std::vector<Pixel>> centres_;
  Names set_;
};

}  // namespace kriegsspiel::drawing
