#pragma once

#include <optional>
#include <string>
#include <utility>

#include "umpire/console/desk/desk.hpp"
#include "umpire/console/map/map_canvas.hpp"
#include "umpire/console/map/overlays.hpp"

namespace kriegsspiel::console {

/// What lies on the map only while the umpire is in the middle of something.
struct Sketch {
  std::string prompt;
  /// Of a mode that he might forget he is in.
  std::string warning;
  /// What the pointer has drawn since the button went down.
  Polyline line;
  std::optional<Shading> shading;
  Forecast forecast;
  /// Where the forecast's summary is written, if on the map.
  std::optional<Pixel> pointer;
  std::optional<std::pair<Pixel, Pixel>> box;
  /// The selected blocks are being carried from the one point to the other.
  std::optional<std::pair<Point, Point>> carry;
};

/// The true map. It only shows; MapHand works it.
class MapView : public MapCanvas {
 public:
  MapView(wxWindow* parent, const Desk& desk);

  /// Asks the game afresh for all that is laid over the truth. Painting asks nothing, so a pan is cheap.
  void survey();
  /// The map is repainted after the sketch has been changed through this.
  Sketch& sketch();

  void fit_troops();
  std::optional<UnitId> block_at(Pixel pixel) const;
  /// Its true place, unless it is a piece in a stack.
  Pixel place_of(const KnownUnit& block) const;
  /// The button that comes with a rule's objection.
  bool is_on_overrule(Pixel pixel) const;

  bool shows_field_of_view() const { return shows_field_of_view_; }
  void show_field_of_view(bool shown);
  /// Goes on to the next seat's belief, and after the last to none.
  void cycle_belief();
  /// Lays that seat's contacts alone over the truth, in place of any belief.
  void show_contacts(const std::optional<SeatId>& seat);
  std::vector<Contact> contacts() const { return belief_ ? belief_->contacts : std::vector<Contact>{}; }
  /// Observer and target.
  void show_sight(std::optional<std::pair<UnitId, UnitId>> between);
  /// Takes off the line of sight, or else the belief. False if there was neither.
  bool lift_overlay();

  std::vector<Landmark> landmarks() const override;

 private:
  void paint(cairo_t* cr) override;
  void paint_pieces(cairo_t* cr, const Camera& view);
  void paint_messages(cairo_t* cr, const Camera& view);
  /// The style, with smaller lettering and pieces where they would crowd each other from their places.
  Style fitted_style() const;
  const Picture& on_show() const { return desk_.ruling() ? *desk_.ruling()->scene : desk_.truth(); }
  const Map& map() const override { return *desk_.truth().chart; }

  const Desk& desk_;
  const bool has_pieces_;
  Sketch sketch_;
  /// For a test that a pan costs none.
  int surveys_ = 0;
  /// As last painted.
  std::optional<wxRect> overrule_button_;
  bool shows_field_of_view_ = true;
  Mask field_of_view_;
  /// Where a right-click may put troops that have no place to be seen from.
  std::optional<Shading> placing_;
  std::optional<std::size_t> believer_;
  std::optional<SeatId> contacts_of_;
  std::optional<Picture> belief_;
  std::optional<std::pair<UnitId, UnitId>> sight_between_;
  std::optional<SightAnswer> sight_;
};

}  // namespace kriegsspiel::console
