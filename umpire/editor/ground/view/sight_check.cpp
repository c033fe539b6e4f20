#include "umpire/editor/ground/view/sight_check.hpp"

#include <fmt/core.h>

#include "displays/drawing/ink/pen.hpp"
#include "maps/text/language.hpp"
#include "umpire/console/map/overlays.hpp"
#include "umpire/referee/situation.hpp"

namespace kriegsspiel::editor::ground {
namespace {

SightVerdict verdict_on(const Setting& setting, Point eye, Point target) {
  SightVerdict verdict{.from = eye,
                       .to = target,
                       .profile = sight_profile(*setting.terrain, setting.figures.optics, eye, target)};
  const Scale& scale = setting.map->scale;
  const Length range = setting.figures.ranges.noticed;
  if (const auto& obstruction = verdict.profile.obstruction) {
    const std::string away = describe(obstruction->along, scale);
    verdict.explanation = !obstruction->cover ? tr("Hidden by the ground, {} from the observer.", away)
                          : obstruction->cover == AreaKind::wood
                              ? tr("Hidden by a wood, {} from the observer.", away)
                              : tr("Hidden by a village, {} from the observer.", away);
  } else if (!within(distance(eye, target), range)) {
    verdict.explanation =
        tr("Nothing is in the way, but troops are noticed only within {}.", describe(range, scale));
  } else {
    verdict.sees = true;
    verdict.explanation = tr("In plain sight.");
  }
  return verdict;
}

}  // namespace

std::string sight_between(const Proof& proof, Point eye, Point target) {
  return proof.setting ? verdict_on(*proof.setting, eye, target).explanation : "";
}

void SightCheck::paint(cairo_t* cr, const Camera& camera, const Proof& proof, Point eye,
                       std::optional<Point> target) {
  using namespace drawing;
  if (!proof.setting || !proof.map->contains(eye)) return;
  if (setting_ != proof.setting || eye_ != eye) {
    setting_ = proof.setting;
    eye_ = eye;
    seen_ =
        field_of_view(*setting_->terrain, setting_->figures.optics, eye, setting_->figures.ranges.noticed);
  }
  painter_.paint_shading(cr, seen_, rgb(0xffd126, 0.28), camera);
  const FreshPen pen(cr);
  trace_circle(cr, to_pixel(eye, camera), 7);
  fill_and_keep(cr, white);
  stroke(cr, console::colour_of(console::Tone::ink), 2);
  trace_circle(cr, to_pixel(eye, camera), 3);
  fill(cr, console::colour_of(console::Tone::ink));
  if (!target || !proof.map->contains(*target) || distance(eye, *target).value * camera.pixels_per_unit < 12)
    return;
  // The same view, without the strip at its foot where the scale bar lies.
  constexpr int strip = 24;
  Camera above = camera;
  above.size.height -= strip;
  above.centre.y += strip / 2.0 / camera.pixels_per_unit;
  console::paint_sight(cr, above, {tr("the observer"), tr("a man here"), verdict_on(*setting_, eye, *target)},
                       proof.map->scale);
}

}  // namespace kriegsspiel::editor::ground
