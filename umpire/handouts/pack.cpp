#include "umpire/handouts/pack.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>

#include "displays/drawing/ink/palette.hpp"
#include "displays/drawing/paper/pages.hpp"
#include "displays/drawing/paper/passage.hpp"
#include "displays/drawing/pieces/blind.hpp"
#include "displays/picture/silhouette.hpp"
#include "displays/picture/terms.hpp"
#include "maps/ground/gazetteer.hpp"
#include "maps/text/files.hpp"
#include "maps/text/language.hpp"
#include "umpire/handouts/handout.hpp"
#include "umpire/handouts/recognition.hpp"

namespace kriegsspiel {
namespace {

using drawing::Box;

constexpr drawing::Palette palette;
constexpr int forms_on_a_page = 4;

Listing order_of_battle(const Picture& picture) {
  using namespace drawing;
  Listing listing{tr("Your order of battle"), {tr("Unit"), tr("Arm"), tr("Strength"), tr("Where")}};
  for (const KnownUnit& unit : picture.units) {
    if (!unit.commanded) continue;
    const bool is_false = unit.piece && unit.piece->is_false;
    std::string strength = unit.strength > 0 && !is_false ? std::to_string(unit.strength) : "";
    if (unit.state != UnitState::ready) strength += " " + term_for(unit.state);
    std::string where = place_words(*picture.chart, unit.at);
    if (unit.piece && unit.piece->id != unit.id)
      where += ", " + tr_in("a piece", "under {}", unit.piece->name);
    listing.rows.push_back({name_of(unit),
                            is_false ? word_for_false(unit.piece->symbol.marking) : term_for(unit.kind),
                            strength, where});
  }
  return listing;
}

void paint_form(cairo_t* cr, const Box& cut, const Picture& picture, int number, Colour accent) {
  using namespace drawing;
  constexpr double pitch = 21;
  const Box form = cut.grown(-14);
  const Font small{Face::sans, 8.5};
  trace_box(cr, cut.grown(-0.4));
  stroke(cr, faded(palette.faint_ink, 0.7), 0.5, {3, 3});
  const Passage figure(tr("No. {}", number), {Face::serif_bold, 19});
  figure.paint(cr, {form.right - figure.width(), form.top - 3}, accent);
  const Passage from(picture.title, {Face::serif_bold, 11}, form.width() - figure.width() - 8);
  for (const int line : {0, 1})
    from.paint_line(cr, line, {form.left, form.top + (from.lines() > 1 ? 12 * line - 5 : 4)}, accent);
  trace_box(cr, {form.left, form.top + 23, form.right, form.top + 24.2});
  fill(cr, accent);

  const auto blank = [&](const std::string& label, double left, double right, double y) {
    const Passage words(label, small);
    words.paint(cr, {left, y - 10}, palette.faint_ink);
    trace_box(cr, {left + words.width() + (label.empty() ? 0 : 4), y, right, y + 0.4});
    fill(cr, faded(palette.faint_ink, 0.55));
  };
  double y = form.top + 26 + pitch;
  blank(tr_in("addressee", "To"), form.left, form.right - 84, y);
  blank(tr("Time"), form.right - 78, form.right, y);
  if (picture.chart->look() == Look::sea) {
    for (const std::string& label : {tr("Course"), tr("Speed"), tr("Distance")})
      blank(label, form.left, form.right, y += pitch);
    // On anybody else's form, it would hint at a submarine.
    const auto dives = [](const KnownUnit& unit) { return unit.symbol.marking == "submarine"; };
    if (std::ranges::any_of(picture.units, dives)) blank(tr("Depth"), form.left, form.right, y += pitch);
  } else {
    for (const std::string& label : {tr("March to"), tr("By way of"), tr("Setting off at")})
      blank(label, form.left, form.right, y += pitch);
    y += pitch;
    Passage(tr("On sighting the enemy"), small).paint(cr, {form.left, y - 13}, palette.faint_ink);
    double left = form.left;
    for (const std::string& reaction : {tr_in("on a form", "halt"), tr_in("on a form", "attack"),
                                        tr_in("on a form", "withdraw"), tr_in("on a form", "continue")}) {
      trace_box(cr, {left + 0.5, y + 2, left + 7.5, y + 9});
      stroke(cr, palette.faint_ink, 0.5);
      const Passage word(reaction, small);
      word.paint(cr, {left + 11, y}, palette.ink);
      left += word.width() + 25;
    }
  }
  blank(tr("Further orders, or a letter"), form.left, form.right, y += pitch + 12);
  while (y + pitch <= form.bottom) blank("", form.left, form.right, y += pitch);
}

void write_forms(Pages& pages, const Picture& picture, int count, Colour accent) {
  using namespace drawing;
  for (int first = 0; first < count; first += forms_on_a_page) {
    pages.new_page();
    pages.figure(pages.room(), [&](cairo_t* cr, PixelSize size) {
      const Box quarter{0, 0, size.width / 2.0, size.height / 2.0};
      for (int place = 0; place < std::min(forms_on_a_page, count - first); ++place) {
        const Pixel corner{place % 2 == 0 ? 0 : quarter.right, place < 2 ? 0 : quarter.bottom};
        paint_form(cr, quarter.shifted(corner), picture, first_form_number(picture.seat) + first + place,
                   accent);
      }
    });
  }
}

void write_part(Pages& pages, const Picture& picture, const PackOptions& options) {
  using namespace drawing;
  const Colour accent = colour_of(picture.livery, options.style);
  const Map& chart = *picture.chart;
  const std::string date =
      picture.timetable.date ? rest_of_date(picture.timetable, picture.time()) : picture.date;
  const std::string when = format_time(picture.timetable, picture.time()) + (date.empty() ? "" : ", " + date);
  pages.begin_part(tr("For {} alone", picture.title), accent);
  pages.title(picture.title, chart.name.empty() ? when : chart.name + " · " + when);
  if (!picture.briefing.empty()) write_section(pages, {tr("Your briefing"), {{.text = picture.briefing}}});
  for (const std::string& notice : picture.notices) pages.paragraph(notice, Voice::strong);
  write_section(pages, dispatches_section(picture, tr("Dispatches"), picture.dispatches));
  write_section(pages, contacts_section(picture, tr("The enemy"), picture.contacts));
  if (const Listing troops = order_of_battle(picture); !troops.rows.empty()) pages.table(troops);
  write_section(pages, troops_section(picture, false));
  const Listing* classes = recognition_sheet_in(picture);
  for (const Listing& listing : picture.listings) {
    if (&listing != classes) pages.table(as_read(listing));
  }
  if (classes != nullptr) write_recognition_sheet(pages, *classes);

  pages.new_page(chart.width > chart.height ? Orientation::sideways : Orientation::upright);
  pages.map(picture, pages.room(), options.style);
  write_forms(pages, picture, std::min(options.forms, most_forms), accent);
}

}  // namespace

int first_form_number(const SeatId& seat) {
  // FNV-1a, which unlike std::hash is the same everywhere.
  std::uint32_t hash = 2166136261U;
  for (const char letter : seat.text) hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
  constexpr int run = most_forms + 1;
  return 1001 + static_cast<int>(hash % (9000 / run)) * run;
}

std::string pack_of(const std::vector<Picture>& pictures, const PackOptions& options) {
  Pages pages(pictures.size() == 1 ? pictures.front().title : tr("The players' pack"));
  for (const Picture& picture : pictures) write_part(pages, picture, options);
  return pages.finish();
}

std::vector<std::filesystem::path> write_pack(const std::vector<Picture>& pictures,
                                              const std::filesystem::path& folder,
                                              const PackOptions& options) {
  make_folder(folder);
  std::vector<std::filesystem::path> files{folder / "pack.pdf"};
  write_file(files.back(), pack_of(pictures, options));
  for (const Picture& picture : pictures) {
    files.push_back(folder / ("pack-" + file_word(picture.seat) + ".pdf"));
    write_file(files.back(), pack_of({picture}, options));
  }
  return files;
}

}  // namespace kriegsspiel
