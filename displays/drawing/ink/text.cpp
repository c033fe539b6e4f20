#include "displays/drawing/ink/text.hpp"

#include <array>
#include <atomic>
#include <map>
#include <mutex>
#include <span>
#include <tuple>

#include "displays/drawing/ink/typesetting.hpp"

namespace kriegsspiel::drawing {
namespace {

std::string taken(gchar* text) {
  std::string copy(text);
  g_free(text);
  return copy;
}

std::string valid(const std::string& words) {
  return taken(g_utf8_make_valid(words.data(), static_cast<gssize>(words.size())));
}

/// Unhinted, whatever the desktop's settings.
Owned<PangoContext> new_context(PangoFontMap* fonts) {
  Owned<PangoContext> context(pango_font_map_create_context(fonts));
  cairo_font_options_t* options = cairo_font_options_create();
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options(context.get(), options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(context.get(), FALSE);
  pango_context_set_language(context.get(), pango_language_from_string("en"));
  return context;
}

void set_font(PangoLayout* layout, const Font& font) {
  const bool serif = font.face <= Face::serif_italic;
  const bool bold = font.face == Face::serif_bold || font.face == Face::sans_bold;
  const bool italic = font.face == Face::serif_italic || font.face == Face::sans_italic;
  PangoFontDescription* description = pango_font_description_new();
  pango_font_description_set_family(description, serif ? "Linux Libertine O,DejaVu Serif,serif"
                                                       : "Linux Biolinum O,DejaVu Sans,sans-serif");
  pango_font_description_set_weight(description, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_style(description, italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  pango_font_description_set_absolute_size(description, master_size * PANGO_SCALE);
  pango_layout_set_font_description(layout, description);
  pango_font_description_free(description);

  PangoAttrList* attributes = pango_attr_list_new();
  pango_attr_list_insert(attributes,
                         pango_attr_letter_spacing_new(pango_units_from_double(font.spacing * master_size)));
  pango_layout_set_attributes(layout, attributes);
  pango_attr_list_unref(attributes);
}

Owned<PangoLayout> laid_out_in(PangoContext* context, const std::string& words, const Font& font,
                               const Wrap& wrap) {
  Owned<PangoLayout> layout(pango_layout_new(context));
  set_font(layout.get(), font);
  pango_layout_set_text(layout.get(), valid(words).c_str(), -1);
  pango_layout_set_single_paragraph_mode(layout.get(), wrap.lines == 1);
  if (wrap.centred) pango_layout_set_alignment(layout.get(), PANGO_ALIGN_CENTER);
  if (wrap.width > 0) {
    pango_layout_set_width(layout.get(), pango_units_from_double(wrap.width * master_size / font.size));
    pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_END);
    pango_layout_set_height(layout.get(), -std::max(wrap.lines, 1));
  }
  return layout;
}

/// A shape of a font, and where it stands in a text at the master size.
struct Glyph {
  const cairo_path_t* outline = nullptr;
  Pixel at;
};

/// The fonts of all threads, so that each is loaded once. Pango lets only one use them at a time.
struct Foundry {
  std::mutex mutex;
  Owned<PangoFontMap> fonts{pango_cairo_font_map_new()};
  Owned<PangoContext> context = new_context(fonts.get());
  std::map<PangoFont*, std::pair<Owned<PangoFont>, std::map<PangoGlyph, Path>>> outlines;

  const cairo_path_t* outline_of(PangoFont* font, PangoGlyph glyph) {
    auto& [held, shapes] = outlines[font];
    if (!held && font != nullptr) held.reset(g_object_ref(font));
    Path& outline = shapes[glyph];
    if (outline) return outline.get();
    // Cairo drops what lies off a surface, so this one has no edges.
    const Surface nowhere(cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, nullptr));
    const Context cr(cairo_create(nowhere.get()));
    PangoGlyphInfo info{.glyph = glyph};
    PangoRectangle room;
    pango_font_get_glyph_extents(font, glyph, nullptr, &room);
    info.geometry.width = room.width;
    int cluster = 0;
    PangoGlyphString alone{.num_glyphs = 1, .glyphs = &info, .log_clusters = &cluster};
    if (font != nullptr) pango_cairo_glyph_string_path(cr.get(), font, &alone);
    outline.reset(cairo_copy_path(cr.get()));
    return outline.get();
  }

  /// From the top left corner of the text, which lies `indent` into the layout.
  std::vector<Glyph> glyphs_of(PangoLayout* layout, int indent) {
    std::vector<Glyph> glyphs;
    const std::unique_ptr<PangoLayoutIter, void (*)(PangoLayoutIter*)> runs(pango_layout_get_iter(layout),
                                                                            pango_layout_iter_free);
    for (bool more = true; more; more = pango_layout_iter_next_run(runs.get()) != FALSE) {
      const PangoGlyphItem* run = pango_layout_iter_get_run_readonly(runs.get());
      if (run == nullptr) continue;
      PangoRectangle extent;
      pango_layout_iter_get_run_extents(runs.get(), nullptr, &extent);
      const int baseline = pango_layout_iter_get_baseline(runs.get());
      int x = extent.x - indent;
      for (const PangoGlyphInfo& info : std::span(run->glyphs->glyphs, run->glyphs->num_glyphs)) {
        if (info.glyph != PANGO_GLYPH_EMPTY) {
          glyphs.push_back({outline_of(run->item->analysis.font, info.glyph),
                            {pango_units_to_double(x + info.geometry.x_offset),
                             pango_units_to_double(baseline + info.geometry.y_offset)}});
        }
        x += info.geometry.width;
      }
    }
    return glyphs;
  }
};

Foundry& foundry() {
  // Never destroyed, since a thread may still be drawing when the program ends.
  static Foundry& only = *new Foundry;
  return only;
}

/// Exactly, so that no text is ever shown in an ink that was only nearly its own.
using Shades = std::array<double, 8>;

Shades shades_of(const Ink& ink) {
  const auto& [colour, halo] = ink;
  return {colour.red, colour.green, colour.blue, colour.alpha, halo.red, halo.green, halo.blue, halo.alpha};
}

/// Of the images of texts that were made since the texts were last forgotten.
std::atomic<std::size_t> sprite_bytes = 0;
std::atomic<bool> to_be_forgotten = false;

}  // namespace

Owned<PangoLayout> laid_out(const std::string& words, const Font& font, const Wrap& wrap) {
  thread_local const Owned<PangoContext> context = new_context(pango_cairo_font_map_get_default());
  return laid_out_in(context.get(), words, font, wrap);
}

void forget_texts() { to_be_forgotten = true; }

struct Text::Type {
  double size = 0;
  double width = 0;
  double height = 0;
  int lines = 0;
  bool cut = false;
  std::vector<Glyph> glyphs;
  std::mutex mutex;
  std::map<std::pair<double, Shades>, Sprite> sprites;

  Type(Foundry& from, const std::string& words, const Font& font, const Wrap& wrap) : size(font.size) {
    const Owned<PangoLayout> layout = laid_out_in(from.context.get(), words, font, wrap);
    PangoRectangle extent;
    pango_layout_get_extents(layout.get(), nullptr, &extent);
    width = pango_units_to_double(extent.width) * size / master_size;
    height = pango_units_to_double(extent.height) * size / master_size;
    lines = pango_layout_get_line_count(layout.get());
    cut = pango_layout_is_ellipsized(layout.get());
    glyphs = from.glyphs_of(layout.get(), extent.x);
  }

  void draw(cairo_t* cr, double sag, const Ink& ink) const {
    std::vector<cairo_path_data_t> data;
    for (const Glyph& glyph : glyphs) {
      data.assign(glyph.outline->data, glyph.outline->data + glyph.outline->num_data);
      for (std::size_t step = 0; step < data.size(); step += data[step].header.length) {
        for (int i = 1; i < data[step].header.length; ++i) {
          auto& point = data[step + i].point;
          point = {(glyph.at.x + point.x) * size / master_size, (glyph.at.y + point.y) * size / master_size};
          if (sag != 0) point.y += sag * std::pow(2 * point.x / width - 1, 2);
        }
      }
      const cairo_path_t path{CAIRO_STATUS_SUCCESS, data.data(), glyph.outline->num_data};
      cairo_append_path(cr, &path);
    }
    // A halo may be rough, and costs far less so. The letters may not.
    cairo_set_tolerance(cr, 0.45);
    stroke_and_keep(cr, ink.halo, 1.3 + size * 0.17);
    cairo_set_tolerance(cr, 0.08);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_DEFAULT);
    fill(cr, ink.colour);
  }
};

Text::Text(const std::string& words, const Font& font, const Wrap& wrap) {
  constexpr std::size_t most_kept = 8000;
  constexpr std::size_t most_bytes = 12 << 20;
  static auto& kept = *new std::map<std::tuple<std::string, Font, Wrap>, std::shared_ptr<Type>>;
  const std::lock_guard lock(foundry().mutex);
  if (to_be_forgotten.exchange(false) || kept.size() > most_kept || sprite_bytes > most_bytes) {
    kept.clear();
    sprite_bytes = 0;
  }
  std::shared_ptr<Type>& type = kept[{words, font, wrap}];
  if (!type) type = std::make_shared<Type>(foundry(), words, font, wrap);
  type_ = type;
}

double Text::width() const { return type_->width; }
double Text::height() const { return type_->height; }
int Text::lines() const { return type_->lines; }
bool Text::is_cut() const { return type_->cut; }

void Text::paint(cairo_t* cr, Pixel corner, const Ink& ink) const {
  const std::optional<double> scale = raster_scale(cr);
  if (!scale) {
    const FreshPen pen(cr, corner, 0);
    type_->draw(cr, 0, ink);
    return;
  }
  const std::lock_guard lock(type_->mutex);
  constexpr std::size_t most_kept = 6;
  if (type_->sprites.size() > most_kept) type_->sprites.clear();
  const Box extent = Box{0, 0, width(), height()}.grown(2 + type_->size * 0.3);
  const auto [sprite, is_new] = type_->sprites.try_emplace({*scale, shades_of(ink)}, extent, *scale,
                                                           [&](cairo_t* on) { type_->draw(on, 0, ink); });
  if (is_new) sprite_bytes += static_cast<std::size_t>(width() * height() * *scale * *scale * 4);
  sprite->second.stamp(cr, corner);
}

void Text::paint_centred(cairo_t* cr, Pixel centre, const Ink& ink) const {
  paint(cr, centre - Pixel{width(), height()} * 0.5, ink);
}

void Text::paint_curved(cairo_t* cr, Pixel centre, double angle, double sag, const Ink& ink) const {
  const FreshPen pen(cr, centre, angle);
  cairo_translate(cr, -width() / 2, -height() / 2);
  type_->draw(cr, sag, ink);
}

std::vector<std::string> letters_of(const std::string& words) {
  const std::string text = valid(words);
  std::vector<std::string> letters;
  for (const char* at = text.c_str(); *at != 0; at = g_utf8_next_char(at)) {
    if (letters.empty() || g_unichar_ismark(g_utf8_get_char(at)) == FALSE) letters.emplace_back();
    letters.back().append(at, g_utf8_next_char(at) - at);
  }
  return letters;
}

std::string capitals(const std::string& words) { return taken(g_utf8_strup(valid(words).c_str(), -1)); }

}  // namespace kriegsspiel::drawing
