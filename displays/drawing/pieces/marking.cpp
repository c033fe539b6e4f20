#include "displays/drawing/pieces/marking.hpp"

#include "displays/drawing/ink/text.hpp"

namespace kriegsspiel::drawing {
namespace {

class Signs {
 public:
  Signs(cairo_t* cr, const Box& face, Colour colour)
      : cr_(cr), face_(face), colour_(colour), unit_(std::min(face.height(), face.width())) {}

  /// Coordinates run from -1 to 1 across the face.
  void line(Pixel from, Pixel to, double weight = 0.13) const {
    trace(cr_, {on_face(from), on_face(to)});
    stroke(cr_, colour_, unit_ * weight);
  }
  void dot(Pixel at, double radius) const {
    trace_circle(cr_, on_face(at), unit_ * radius);
    fill(cr_, colour_);
  }
  void ring(Pixel at, double radius) const {
    const double size = std::min(unit_, face_.width() * 0.55);
    trace_circle(cr_, on_face(at), size * radius);
    stroke(cr_, colour_, size * 0.13);
  }
  void patch(std::vector<Pixel> corners) const {
    for (Pixel& corner : corners) corner = on_face(corner);
    trace_polygon(cr_, corners);
    fill(cr_, colour_);
  }
  void star() const {
    std::vector<Pixel> corners;
    for (int i = 0; i < 10; ++i) {
      corners.push_back(turned({0, -unit_ * (i % 2 == 0 ? 0.44 : 0.18)}, i * std::numbers::pi / 5));
    }
    trace_polygon(cr_, corners);
    fill(cr_, colour_);
  }
  void gun(double x) const {
    const double axle = 0.72 * unit_ / face_.width();
    line({x, -0.62}, {x, 0.5}, 0.2);
    line({x - axle, 0.22}, {x + axle, 0.22}, 0.1);
    for (const double wheel : {x - axle, x + axle}) line({wheel, -0.1}, {wheel, 0.54}, 0.13);
  }
  void query() const {
    const FreshPen pen(cr_);
    constexpr double size = 20;
    cairo_scale(cr_, unit_ * 1.1 / size, unit_ * 1.1 / size);
    Text("?", {Face::sans_bold, size}).paint_curved(cr_, {}, 0, 0, {colour_});
  }

 private:
  Pixel on_face(Pixel share) const { return {share.x * face_.right, share.y * face_.bottom}; }

  cairo_t* cr_;
  Box face_;
  Colour colour_;
  double unit_;
};

/// Arms of other centuries, as they look from above, in either set of symbols. False for any other.
bool paint_period(const Signs& signs, const std::string& marking) {
  const auto runs_on = [&](double from, double to) {
    for (const double x : {-0.66, 0.42}) signs.patch({{x, from}, {x + 0.24, from}, {x + 0.24, to}, {x, to}});
  };
  if (marking == "tank") {
    runs_on(-0.62, 0.8);
    signs.dot({0, 0.22}, 0.14);
    signs.line({0, 0.22}, {0, -0.8}, 0.08);
  } else if (marking == "half-track") {
    runs_on(-0.72, -0.36);
    runs_on(-0.04, 0.8);
    signs.line({-0.5, -0.54}, {0.5, -0.54}, 0.06);
  } else if (marking == "armoured-car") {
    runs_on(-0.72, -0.26);
    runs_on(0.26, 0.72);
    signs.dot({}, 0.14);
  } else if (marking == "anti-tank-gun") {
    signs.line({0, 0.1}, {0, -0.8}, 0.09);
    signs.line({-0.55, -0.1}, {0.55, -0.1}, 0.1);
    for (const double x : {-0.5, 0.5}) signs.line({0, 0.1}, {x, 0.75}, 0.07);
  } else if (marking == "archers") {
    signs.line({0, 0.65}, {0, -0.65}, 0.1);
    for (const double x : {-0.4, 0.4}) signs.line({0, -0.65}, {x, 0}, 0.1);
  } else if (marking == "knights") {
    signs.patch({{-0.42, -0.62}, {0.42, -0.62}, {0.38, 0.2}, {0, 0.74}, {-0.38, 0.2}});
  } else {
    return false;
  }
  return true;
}

void paint_reisswitz(const Signs& signs, const std::string& marking) {
  if (marking == "infantry") {
    signs.line({-0.62, 0}, {0.62, 0}, 0.15);
  } else if (marking == "skirmishers") {
    for (const double x : {-0.52, 0.0, 0.52}) signs.dot({x, 0}, 0.16);
  } else if (marking == "light-cavalry" || marking == "patrol") {
    signs.patch({{-1, 1}, {1, -1}, {1, 1}});
  } else if (marking == "heavy-cavalry") {
    signs.patch({{-1, -1}, {1, 1}, {1, -1}, {-1, 1}});
  } else if (marking == "foot-artillery") {
    signs.gun(0);
  } else if (marking == "horse-artillery") {
    signs.gun(-0.28);
    signs.patch({{0.25, 1}, {1, -1}, {1, 1}});
  } else if (marking == "picket") {
    signs.dot({}, 0.2);
  } else if (marking == "train") {
    for (const double x : {-0.4, 0.4}) signs.ring({x, 0}, 0.22);
  } else if (marking == "commander") {
    signs.star();
  } else {
    signs.query();
  }
}

void paint_nato(const Signs& signs, const std::string& marking) {
  const bool on_foot = marking == "infantry" || marking == "skirmishers" || marking == "picket";
  const bool guns = marking.ends_with("-artillery");
  const bool mounted = marking.ends_with("-cavalry") || marking == "patrol" || marking == "horse-artillery";
  if (on_foot || mounted) signs.line({-1, 1}, {1, -1});
  if (on_foot) signs.line({-1, -1}, {1, 1});
  if (guns) signs.dot({}, 0.24);
  if (marking == "skirmishers") signs.line({0, 0.3}, {0, 1});
  if (marking == "heavy-cavalry") signs.line({-0.55, -1}, {-0.55, 1}, 0.2);
  if (marking == "train") signs.line({-1, 0.4}, {1, 0.4});
  if (marking == "commander") signs.line({-1, -0.4}, {1, -0.4});
  if (!on_foot && !guns && !mounted && marking != "train" && marking != "commander") signs.query();
}

}  // namespace

void paint_marking(cairo_t* cr, const std::string& marking, const Box& face, Colour colour,
                   const Style& style) {
  if (marking == no_marking || paint_period(Signs(cr, face, colour), marking)) return;
  (style.nato_symbols ? paint_nato : paint_reisswitz)(Signs(cr, face, colour), marking);
}

}  // namespace kriegsspiel::drawing
