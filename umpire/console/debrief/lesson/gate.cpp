#include "umpire/console/debrief/lesson/gate.hpp"

#include "umpire/ending/ending.hpp"

namespace kriegsspiel::console {

Presentation Gate::presentation(const Game& game, const Presenter& presenter, const Style& style) const {
  const std::optional<SeatId>& own = presenter.story().own;
  if (!own && !has_ended(game.situation())) return {};
  return [own, presenter, style, painters = painters_](const Audience& audience) -> Exhibit {
    if (own && audience.seat != *own) return {};
    // The slide is made only when the screen is painted, so the turns that a hand sweeps past cost nothing.
    return [=](cairo_t* cr, PixelSize size) {
      constexpr std::size_t most_kept = 6;
      if (painters->size() > most_kept) painters->clear();
      const Slide slide = presenter.slide_for(audience);
      paint_slide(cr, (*painters)[{size.width, size.height, slide.maps.size()}], slide, size, style);
    };
  };
}

}  // namespace kriegsspiel::console
