#include "umpire/editor/ground/view/tool_marks.hpp"

#include <fmt/core.h>

#include "displays/drawing/ink/pen.hpp"
#include "maps/text/language.hpp"
#include "umpire/editor/draft/terms.hpp"

namespace kriegsspiel::editor::ground {
using namespace drawing;

namespace {

// Stronger than any ink of a printed map, so that they stand out on a scan.
constexpr Colour chosen = rgb(0x1668dc);
constexpr Colour snapping = rgb(0xd6188f);
constexpr Colour warning = rgb(0xd1361f);
constexpr Colour relief = rgb(0x9a4a12);
constexpr Colour casing = rgb(0xffffff, 0.85);

Colour ink_of(Sort sort, const std::string& kind) {
  if (sort == Sort::road) return rgb(0xe0451b);
  if (sort == Sort::river || sort == Sort::crossing || kind == "water") return rgb(0x1287c9);
  if (kind == "wood") return rgb(0x1c8a2c);
  if (kind == "marsh") return rgb(0x14998a);
  if (kind == "village") return rgb(0xb0306a);
  if (sort == Sort::area || sort == Sort::wall || sort == Sort::place || sort == Sort::caption)
    return rgb(0x4d4238);
  return relief;
}

bool is_in_view(const Feature& feature, const Camera& camera) {
  return Box::spanning(to_pixel(feature.bounds.low, camera), to_pixel(feature.bounds.high, camera))
      .meets(Box::of(camera.size).grown(100));
}

void trace_lines(cairo_t* cr, const Camera& camera, const std::vector<Polyline>& lines, Form form) {
  for (const Polyline& line : lines) {
    if (line.empty()) continue;
    Pixel last = to_pixel(line.front(), camera);
    if (form == Form::point) return trace_circle(cr, last, 7);
    cairo_move_to(cr, last.x, last.y);
    for (std::size_t i = 1; i < line.size(); ++i) {
      const Pixel next = to_pixel(line[i], camera);
      if (i + 1 < line.size() && length_of(next - last) < 2) continue;
      cairo_line_to(cr, next.x, next.y);
      last = next;
    }
    if (form == Form::ring) cairo_close_path(cr);
  }
}

void stroke_cased(cairo_t* cr, Colour colour, double width) {
  stroke_and_keep(cr, casing, width + 2.5);
  stroke(cr, colour, width);
}

/// The ground that a ridge covers.
void paint_girth(cairo_t* cr, const Camera& camera, const Polyline& crest, double width) {
  trace_lines(cr, camera, {crest}, Form::line);
  stroke(cr, faded(relief, 0.16), std::min(width * camera.pixels_per_unit, 4000.0));
}

void paint_shape(cairo_t* cr, const Camera& camera, const Feature& feature,
                 const std::vector<Polyline>& lines) {
  if (feature.sort == Sort::ridge)
    paint_girth(cr, camera, lines[0], feature.node.number("width").value_or(0));
  trace_lines(cr, camera, lines, feature.form);
  if (feature.form == Form::ring && feature.sort != Sort::contour) fill_and_keep(cr, faded(chosen, 0.1));
  stroke_cased(cr, chosen, 2);
}

void paint_square(cairo_t* cr, Pixel at, double side, Colour inside, Colour edge) {
  trace_box(cr, Box::round({std::round(at.x), std::round(at.y)}, side, side));
  fill_and_keep(cr, inside);
  stroke(cr, edge, 1.5);
}

void paint_handles(cairo_t* cr, const Camera& camera, const Toolbox& tools) {
  const Feature* feature = tools.easel.only_selected();
  if (!feature || feature->form == Form::point) return;
  const auto under = tools.pointer() ? tools.grip.handle_at(*tools.pointer()) : std::nullopt;
  const std::optional<Vertex> point = tools.easel.point();
  for (const Handle& handle : tools.grip.handles(Length(1 / camera.pixels_per_unit))) {
    const Pixel at = to_pixel(handle.at, camera);
    if (!Box::of(camera.size).contains(at)) continue;
    const double more = under && under->at == handle.at ? 4 : 0;
    if (!handle.adds) {
      paint_square(cr, at, 8 + more, point == handle.vertex ? snapping : white, chosen);
      continue;
    }
    trace_circle(cr, at, 3.5 + more / 2);
    fill_and_keep(cr, white);
    stroke(cr, chosen, 1);
  }
}

void paint_selection(cairo_t* cr, const Camera& camera, const Toolbox& tools) {
  const Features& features = tools.easel.features();
  const Shapes& dragged = tools.grip.shapes();
  const Feature* pointed_at = tools.grip.pointed_at() ? features.find(*tools.grip.pointed_at()) : nullptr;
  if (pointed_at && !tools.easel.is_selected(pointed_at->id())) {
    trace_lines(cr, camera, pointed_at->lines, pointed_at->form);
    stroke(cr, faded(chosen, 0.4), 5);
  }
  const auto paint = [&](const Feature* feature, const std::vector<Polyline>& lines) {
    constexpr std::size_t many = 200;
    if (tools.easel.selection().size() < many) return paint_shape(cr, camera, *feature, lines);
    const FreshPen pen(cr);
    use_quick_ends(cr);
    trace_lines(cr, camera, lines, feature->form);
    stroke(cr, chosen, 1.5);
  };
  for (const NodeId id : tools.easel.selection()) {
    const Feature* feature = features.find(id);
    if (!dragged.contains(id) && is_in_view(*feature, camera)) paint(feature, feature->lines);
  }
  for (const auto& [id, lines] : dragged) {
    if (features.find(id)) paint(features.find(id), lines);
  }
  if (tools.tool() == Tool::select && dragged.empty()) paint_handles(cr, camera, tools);
}

void paint_pencil(cairo_t* cr, const Camera& camera, const Pencil& pencil) {
  const Polyline line = pencil.preview();
  const Colour ink = ink_of(pencil.nib.sort, pencil.nib.kind);
  if (pencil.nib.sort == Sort::ridge && pencil.aim()) {
    const Point at = pencil.aim()->at;
    paint_girth(cr, camera, line.empty() ? Polyline{at, at} : line, pencil.nib.width.value);
  }
  if (line.empty()) return;
  if (pencil.nib.form() == Form::ring) {
    trace_lines(cr, camera, {line}, Form::ring);
    fill_and_keep(cr, faded(ink, 0.18));
    stroke(cr, ink, 1, {4, 4});
  }
  trace_lines(cr, camera, {line}, Form::line);
  stroke_cased(cr, ink, 2.5);
  for (const Point point : pencil.points()) paint_square(cr, to_pixel(point, camera), 6, white, ink);
}

void paint_snap(cairo_t* cr, const Camera& camera, const Features& features, const Snap& snap) {
  if (snap.to == Snap::To::nothing) return;
  if (const Feature* target = snap.target ? features.find(*snap.target) : nullptr) {
    trace_lines(cr, camera, target->lines, target->form);
    stroke(cr, faded(snapping, 0.35), 5);
  }
  trace_circle(cr, to_pixel(snap.at, camera), 8);
  stroke_cased(cr, snapping, 2.5);
  trace_circle(cr, to_pixel(snap.at, camera), 2.5);
  fill(cr, snapping);
}

Box on_screen(const plane::Box& box, const Camera& camera) {
  return Box::spanning(to_pixel(box.low, camera), to_pixel(box.high, camera))
      .within(Box::of(camera.size).grown(9));
}

const std::optional<Snap>& aim_of(const Toolbox& tools) {
  return tools.draws() ? tools.pencil.aim() : tools.grip.aim();
}

std::string words_for(const Snap& snap, const Features& features) {
  if (snap.to == Snap::To::edge) return tr("At the edge");
  if (snap.to == Snap::To::crossing) return tr("Where the road crosses");
  const Feature* target = snap.target ? features.find(*snap.target) : nullptr;
  if (!target) return {};
  if (const std::string name = target->node.get_or("name"); !name.empty())
    return snap.to == Snap::To::landmark ? tr_in("editor", "At {}", name) : tr("Meets {}", name);
  return tr("Meets the {}", word_for(target->sort == Sort::place ? "place" : kind_of(target->node)));
}

}  // namespace

void paint_tracing(cairo_t* cr, const Camera& camera, const Features& features, bool has_scan) {
  constexpr std::size_t many = 300;
  const bool over_scan = has_scan && features.all().size() < many;
  const FreshPen pen(cr);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
  for (const Form form : {Form::ring, Form::line, Form::point}) {
    for (const Feature& feature : features.all()) {
      const bool is_relief =
          feature.sort == Sort::ridge || feature.sort == Sort::hill || feature.sort == Sort::contour;
      if (feature.form != form || !(over_scan || is_relief) || !is_in_view(feature, camera)) continue;
      if (over_scan && feature.sort == Sort::ridge)
        paint_girth(cr, camera, feature.lines[0], feature.node.number("width").value_or(0));
      trace_lines(cr, camera, feature.lines, form);
      const Colour ink = ink_of(feature.sort, kind_of(feature.node));
      if (is_relief) {
        if (over_scan) stroke_and_keep(cr, casing, 4);
        stroke(cr, faded(ink, over_scan ? 1 : 0.7), over_scan ? 2 : 1.2, {6, 5});
        continue;
      }
      if (form != Form::line) fill_and_keep(cr, faded(ink, 0.2));
      stroke_cased(cr, ink, form == Form::line ? 2.5 : 1.5);
    }
  }
}

void paint_flaw(cairo_t* cr, Pixel at) {
  const FreshPen pen(cr);
  trace_circle(cr, at, 12);
  stroke_cased(cr, warning, 2.5);
  const Pixel badge = at + badge_offset;
  trace_circle(cr, badge, 8);
  fill_and_keep(cr, warning);
  stroke(cr, white, 1.5);
  trace(cr, {badge + Pixel{0, -4}, badge + Pixel{0, 0.5}});
  trace(cr, {badge + Pixel{0, 4}, badge + Pixel{0, 4.1}});
  stroke(cr, white, 2);
}

void paint_tools(cairo_t* cr, const Camera& camera, const Toolbox& tools) {
  const FreshPen pen(cr);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
  paint_selection(cr, camera, tools);
  if (tools.draws()) paint_pencil(cr, camera, tools.pencil);
  if (const auto& aim = aim_of(tools)) paint_snap(cr, camera, tools.easel.features(), *aim);
  if (const auto& box = tools.grip.box()) {
    trace_box(cr, on_screen(*box, camera));
    fill_and_keep(cr, faded(chosen, 0.1));
    stroke(cr, chosen, 1, {4, 3});
  }
  if (tools.crop_box) {
    trace_box(cr, Box::of(camera.size).grown(9));
    trace_box(cr, on_screen(*tools.crop_box, camera));
    fill(cr, rgb(0x25282b, 0.45));
    trace_box(cr, on_screen(*tools.crop_box, camera));
    stroke(cr, white, 1.5);
  }
}

std::string readout(const Toolbox& tools) {
  const Scale scale = bare_map(tools.easel.map()).scale;
  if (const auto& box = tools.crop_box) {
    return fmt::format("{} × {}", describe(Length(box->high.x - box->low.x), scale),
                       describe(Length(box->high.y - box->low.y), scale));
  }
  std::string length;
  const Feature* selected = tools.easel.only_selected();
  if (const Polyline line = tools.pencil.preview(); line.size() > 1) {
    length = describe(length_along(line), scale);
  } else if (selected && selected->form == Form::line && tools.grip.shapes().contains(selected->id())) {
    length = describe(length_along(tools.grip.shapes().at(selected->id())[0]), scale);
  }
  const std::string snap = tools.pencil.would_close() ? tr("Closes it")
                           : aim_of(tools)            ? words_for(*aim_of(tools), tools.easel.features())
                                                      : "";
  return length + (length.empty() || snap.empty() ? "" : " · ") + snap;
}

}  // namespace kriegsspiel::editor::ground
