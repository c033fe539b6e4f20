#include "umpire/console/map/overlays.hpp"

#include <fmt/core.h>
#include <pango/pangocairo.h>

#include <algorithm>
#include <memory>
#include <numbers>

#include "maps/text/language.hpp"

namespace kriegsspiel::console {
namespace {

constexpr double padding = 9;
constexpr double edge = 28;
constexpr double pi = std::numbers::pi;

struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
};

void use(cairo_t* cr, Colour colour) {
  cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, colour.alpha);
}

/// Words in the console's own font, wrapped to a width.
class Words {
 public:
  Words(cairo_t* cr, const std::string& text, Face face, double most_width)
      : cr_(cr), layout_(pango_cairo_create_layout(cr), g_object_unref) {
    const wxFont font = font_of(face);
    PangoFontDescription* description = pango_font_description_new();
    pango_font_description_set_family(description, to_utf8(font.GetFaceName()).c_str());
    pango_font_description_set_size(description, pango_units_from_double(font.GetFractionalPointSize()));
    pango_font_description_set_weight(description, static_cast<PangoWeight>(font.GetNumericWeight()));
    pango_layout_set_font_description(layout_.get(), description);
    pango_font_description_free(description);
    pango_layout_set_width(layout_.get(), pango_units_from_double(std::max(most_width, 40.0)));
    pango_layout_set_wrap(layout_.get(), PANGO_WRAP_WORD_CHAR);
    pango_layout_set_text(layout_.get(), to_utf8(to_wx(text)).c_str(), -1);
    pango_layout_get_pixel_size(layout_.get(), &size_.width, &size_.height);
  }

  double width() const { return size_.width; }
  double height() const { return size_.height; }
  void paint(double x, double y, Tone tone) const {
    use(cr_, colour_of(tone));
    cairo_move_to(cr_, std::round(x), std::round(y));
    pango_cairo_show_layout(cr_, layout_.get());
    cairo_new_path(cr_);
  }

 private:
  cairo_t* cr_;
  std::unique_ptr<PangoLayout, void (*)(gpointer)> layout_;
  PixelSize size_;
};

void fill_rounded(cairo_t* cr, Box box, Colour colour) {
  constexpr double radius = 5;
  cairo_new_path(cr);
  cairo_arc(cr, box.x + box.width - radius, box.y + radius, radius, -pi / 2, 0);
  cairo_arc(cr, box.x + box.width - radius, box.y + box.height - radius, radius, 0, pi / 2);
  cairo_arc(cr, box.x + radius, box.y + box.height - radius, radius, pi / 2, pi);
  cairo_arc(cr, box.x + radius, box.y + radius, radius, pi, 3 * pi / 2);
  use(cr, colour);
  cairo_fill(cr);
}

void paint_card(cairo_t* cr, Box box, Colour ground) {
  fill_rounded(cr, {box.x - 1, box.y - 1, box.width + 2, box.height + 4}, colour_of(Tone::ink, 0.25));
  fill_rounded(cr, box, ground);
}

void paint_plate(cairo_t* cr, const Words& words, double x, double y, Colour ground) {
  paint_card(cr, {std::round(x), std::round(y), words.width() + 2 * padding, words.height() + padding},
             ground);
  words.paint(x + padding, y + padding / 2, Tone::white);
}

void paint_dot(cairo_t* cr, Pixel at, Tone tone) {
  cairo_new_path(cr);
  cairo_arc(cr, at.x, at.y, 4, 0, 2 * pi);
  use(cr, colour_of(tone));
  cairo_fill(cr);
}

/// Solid as far as the eye reaches, and dashed beyond what blocks it.
void paint_ray(cairo_t* cr, Pixel from, Pixel to, std::optional<double> blocked_at) {
  const double share = blocked_at.value_or(1);
  const Pixel stop{from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
  const auto stroke = [&](Pixel a, Pixel b, Tone tone, int dashes) {
    const double dash = 5;
    cairo_set_dash(cr, &dash, dashes, 0);
    cairo_move_to(cr, a.x, a.y);
    cairo_line_to(cr, b.x, b.y);
    use(cr, colour_of(tone));
    cairo_stroke(cr);
  };
  cairo_set_line_width(cr, 2);
  stroke(stop, to, Tone::refusal, 1);
  stroke(from, stop, Tone::ink, 0);
  if (blocked_at) paint_dot(cr, stop, Tone::refusal);
}

std::optional<double> blocked_share(const SightVerdict& verdict) {
  const Length length = distance(verdict.from, verdict.to);
  if (!verdict.profile.obstruction || length.value <= 0) return std::nullopt;
  return verdict.profile.obstruction->along / length;
}

void paint_profile(cairo_t* cr, Box box, const SightVerdict& verdict) {
  const SightProfile& profile = verdict.profile;
  if (profile.samples.size() < 2 || profile.samples.back().along.value <= 0) return;
  Height low = profile.samples.front().ground;
  Height high = std::max(profile.eye, profile.target);
  for (const ProfileSample& sample : profile.samples) {
    low = std::min(low, sample.ground);
    high = std::max(high, sample.cover ? sample.top : sample.ground);
  }
  const Words top(cr, fmt::format("{:.0f} m", high.value), Face::small, 80);
  const Words bottom(cr, fmt::format("{:.0f} m", low.value), Face::small, 80);
  const double left = box.x + top.width() + 8;
  const double span = std::max((high - low).value, 10.0);
  const auto pixel = [&](Length along, Height height) {
    return Pixel{left + (box.x + box.width - left) * (along / profile.samples.back().along),
                 box.y + (box.height - 8) * (1 - (height - low).value / span)};
  };
  top.paint(box.x, pixel({}, high).y - top.height() / 2, Tone::faint);
  if (span - (high - low).value < 7) bottom.paint(box.x, pixel({}, low).y - bottom.height() / 2, Tone::faint);

  const auto fill_under = [&](std::optional<AreaKind> cover, Colour colour) {
    cairo_move_to(cr, left, box.y + box.height);
    for (const ProfileSample& sample : profile.samples) {
      const Pixel at = pixel(sample.along, cover && sample.cover == cover ? sample.top : sample.ground);
      cairo_line_to(cr, at.x, at.y);
    }
    cairo_line_to(cr, box.x + box.width, box.y + box.height);
    use(cr, colour);
    cairo_fill(cr);
  };
  fill_under(AreaKind::wood, {0.50, 0.65, 0.42});
  fill_under(AreaKind::village, {0.74, 0.47, 0.38});
  fill_under(std::nullopt, {0.80, 0.72, 0.55});
  const Pixel eye = pixel({}, profile.eye);
  const Pixel target = pixel(profile.samples.back().along, profile.target);
  paint_ray(cr, eye, target, blocked_share(verdict));
  paint_dot(cr, eye, Tone::ink);
  paint_dot(cr, target, Tone::ink);
}

}  // namespace

double paint_banner(cairo_t* cr, PixelSize view, double top, const std::string& text, Colour ground) {
  if (text.empty()) return top;
  const Words words(cr, text, Face::strong, std::min(view.width - 2 * (edge + padding), 860.0));
  paint_plate(cr, words, (view.width - words.width()) / 2 - padding, top, ground);
  return top + words.height() + padding + 6;
}

wxRect paint_button(cairo_t* cr, PixelSize view, double top, const std::string& text) {
  const Words words(cr, text, Face::strong, view.width - 2 * edge);
  const double width = words.width() + 4 * padding;
  const Box box{std::round((view.width - width) / 2), std::round(top), width, words.height() + 2 * padding};
  paint_card(cr, box, colour_of(Tone::refusal));
  fill_rounded(cr, {box.x + 2, box.y + 2, box.width - 4, box.height - 4}, colour_of(Tone::white));
  words.paint(box.x + 2 * padding, box.y + padding, Tone::refusal);
  return {static_cast<int>(box.x), static_cast<int>(box.y), static_cast<int>(box.width),
          static_cast<int>(box.height)};
}

void paint_callout(cairo_t* cr, PixelSize view, Pixel pointer, const std::string& text, Tone ground) {
  if (text.empty()) return;
  const Words words(cr, text, Face::plain, std::min(view.width - 2 * edge, 440.0));
  const double width = words.width() + 2 * padding;
  const double height = words.height() + padding;
  const double below = pointer.y + 24;
  paint_plate(cr, words, std::max(4.0, std::min(pointer.x + 12, view.width - width - 4)),
              below + height < view.height - 4 ? below : pointer.y - height - 16, colour_of(ground, 0.94));
}

void paint_box(cairo_t* cr, Pixel corner, Pixel opposite) {
  cairo_rectangle(cr, corner.x + 0.5, corner.y + 0.5, opposite.x - corner.x, opposite.y - corner.y);
  use(cr, colour_of(Tone::accent, 0.12));
  cairo_fill_preserve(cr);
  use(cr, colour_of(Tone::accent));
  cairo_set_line_width(cr, 1);
  cairo_stroke(cr);
}

void paint_spotlight(cairo_t* cr, Pixel centre) {
  cairo_new_path(cr);
  cairo_arc(cr, centre.x, centre.y, 34, 0, 2 * pi);
  use(cr, colour_of(Tone::attention_paper, 0.9));
  cairo_set_line_width(cr, 7);
  cairo_stroke_preserve(cr);
  use(cr, colour_of(Tone::attention));
  cairo_set_line_width(cr, 3);
  cairo_stroke(cr);
}

void paint_sight(cairo_t* cr, const Camera& camera, const SightAnswer& answer, const Scale& scale) {
  constexpr double profile_height = 76;
  const SightVerdict& verdict = answer.verdict;
  const Pixel from = to_pixel(verdict.from, camera);
  const Pixel to = to_pixel(verdict.to, camera);
  paint_ray(cr, from, to, blocked_share(verdict));

  const double width = std::min(camera.size.width - 2 * edge, 720.0);
  const double inner = width - 4 * padding;
  const Words heading(
      cr, tr("Can {} see {}? {}.", answer.observer, answer.target, verdict.sees ? tr("Yes") : tr("No")),
      Face::strong, inner);
  const Words reason(cr, verdict.explanation, Face::plain, inner);
  const Words observer(cr, answer.observer, Face::small, inner);
  const Words target(cr, answer.target + " · " + describe(distance(verdict.from, verdict.to), scale),
                     Face::small, inner);
  const double height = heading.height() + reason.height() + profile_height + target.height() + 4 * padding;
  const bool at_foot = from.y + to.y < camera.size.height;
  const Box card{std::round((camera.size.width - width) / 2),
                 at_foot ? camera.size.height - height - edge : edge, width, height};
  paint_card(cr, card, colour_of(Tone::paper));

  const double left = card.x + 2 * padding;
  double y = card.y + padding;
  heading.paint(left, y, verdict.sees ? Tone::accent : Tone::refusal);
  y += heading.height() + 2;
  reason.paint(left, y, Tone::ink);
  y += reason.height() + 1.5 * padding;
  paint_profile(cr, {left, y, inner, profile_height}, verdict);
  y += profile_height + 3;
  observer.paint(left, y, Tone::faint);
  target.paint(left + inner - target.width(), y, Tone::faint);
}

}  // namespace kriegsspiel::console
