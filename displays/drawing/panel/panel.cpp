#include "displays/drawing/panel/panel.hpp"

#include <fmt/core.h>

#include "displays/drawing/ink/palette.hpp"
#include "displays/drawing/ink/text.hpp"
#include "displays/drawing/panel/legend.hpp"
#include "displays/drawing/panel/legend_columns.hpp"
#include "displays/drawing/panel/listing.hpp"
#include "displays/drawing/pieces/blind.hpp"
#include "displays/drawing/pieces/ships.hpp"
#include "displays/picture/terms.hpp"
#include "maps/text/language.hpp"

namespace kriegsspiel::drawing {
namespace {

/// Fills the panel from the top down, once the legend has taken its foot.
class Panel {
 public:
  Panel(cairo_t* cr, const Picture& picture, const Box& panel, double size, const Style& style)
      : cr_(cr),
        picture_(picture),
        panel_(panel),
        size_(size),
        style_(style),
        palette_(palette_of(style)),
        free_{panel.left + 24 * size, panel.top, panel.right - 22 * size, panel.bottom - 14 * size} {}

  bool paint() {
    trace_box(cr_, panel_);
    fill(cr_, mixed(palette_.margin, white, 0.5));
    trace_box(cr_, {panel_.left, panel_.top, panel_.left + std::ceil(2 * size_), panel_.bottom});
    fill(cr_, banner());
    paint_heading();
    paint_clock();
    paint_stage();
    paint_legend();
    for (const std::string& notice : picture_.notices) paint_notice(notice);
    paint_ships();
    const bool whole = picture_.listings.empty() ||
                       paint_listings(std::max(free_.height() - height_of_news(), free_.height() * 0.3));
    if (is_truth()) {
      paint_forces();
    } else {
      paint_dispatches();
      paint_briefing();
    }
    return whole;
  }

 private:
  bool is_truth() const { return picture_.seat.text == "truth"; }
  Colour banner() const { return is_truth() ? palette_.ink : colour_of(picture_.livery, style_); }
  Font font(Face face, double size, double spacing = 0) const { return {face, size * size_, spacing}; }

  /// As much of the words as `height` will take, or nothing if not a line.
  std::optional<Text> fitted(const std::string& words, const Font& type, double width, double height) const {
    const double line = Text("X", type).height();
    // Pango counts lines by the paragraph, so words with line breaks may need cutting further.
    std::string kept = words;
    for (int lines = static_cast<int>(height / line); lines > 0;) {
      const Text text(kept, type, {width, lines});
      if (text.height() <= height + 0.5) return text;
      const std::size_t last_break = kept.rfind('\n');
      if (last_break == std::string::npos) {
        --lines;
      } else {
        kept = kept.substr(0, last_break) + " …";
      }
    }
    return std::nullopt;
  }

  void paint_heading() {
    const std::string title = !picture_.title.empty() ? picture_.title
                              : is_truth()            ? tr("Umpire")
                                                      : picture_.seat.text;
    Text text(title, font(Face::serif_bold, 44), {free_.width()});
    if (text.is_cut()) text = Text(title, font(Face::serif_bold, 32), {free_.width(), 2});
    const Box band{panel_.left, panel_.top, panel_.right, panel_.top + text.height() + 26 * size_};
    trace_box(cr_, band.in_whole_pixels());
    fill(cr_, banner());
    text.paint(cr_, {free_.left, band.centre().y - text.height() / 2}, {white});
    free_.top = band.bottom;
  }

  std::string moment(Turn turn) const {
    return format_time(picture_.timetable, picture_.timetable.time_of(turn));
  }

  void paint_clock() {
    const Timetable& timetable = picture_.timetable;
    const std::string time = moment(picture_.turn);
    const double gap = 18 * size_;
    const double widest = free_.width() * 0.64;
    Text clock(time, font(Face::serif_bold, 104));
    if (clock.width() > widest) clock = Text(time, font(Face::serif_bold, 104 * widest / clock.width()));
    clock.paint(cr_, {free_.left, free_.top + 2 * size_}, {palette_.ink});
    const std::int64_t day = picture_.time().seconds / one_day.seconds;
    std::string when = tr("Turn {}", picture_.turn.number);
    if (day > 0 && !timetable.date && timetable.turn_length < one_day) when += tr(", day {}", day + 1);
    const std::string date = timetable.date ? rest_of_date(timetable, picture_.time()) : picture_.date;
    if (!date.empty()) when += "\n" + date;
    const Text aside(when, font(Face::serif, 24), {std::max(free_.width() - clock.width() - gap, 1.0), 2});
    const double height = std::max(clock.height(), aside.height() + gap);
    aside.paint(cr_,
                {free_.left + clock.width() + gap, free_.top + (height - aside.height()) / 2 + 4 * size_},
                {palette_.faint_ink});
    free_.top += height;
  }

  void paint_stage() {
    if (picture_.stage.empty()) return;
    const Text text(picture_.stage, font(Face::serif_italic, 30), {free_.width(), 2});
    text.paint(cr_, {free_.left, free_.top - 8 * size_}, {palette_.ink});
    free_.top += text.height() + 4 * size_;
  }

  /// Returns its height.
  double paint_section_title(const std::string& title, double top) {
    const Text text(capitals(title), font(Face::serif_bold, 17, 0.16), {free_.width() - 12 * size_});
    text.paint(cr_, {free_.left, top}, {palette_.faint_ink});
    const double y = std::round(top + text.height() / 2);
    trace_box(cr_, {free_.left + text.width() + 10 * size_, y, free_.right, y + 1});
    fill(cr_, faded(palette_.faint_ink, 0.6));
    return text.height() + 8 * size_;
  }

  void paint_legend() {
    const std::vector<LegendEntry> entries = legend_of(picture_, style_of_samples(style_, size_));
    if (entries.empty()) return;
    const int columns = entries.size() > 12 ? 3 : 2;
    const int rows = (static_cast<int>(entries.size()) + columns - 1) / columns;
    const double row_height = 29 * size_;
    const double top = free_.bottom - rows * row_height - 28 * size_;
    const double first_row = top + paint_section_title(tr("Legend"), top);

    paint_legend_entries(cr_, entries, rows,
                         {free_.left, first_row, free_.right, first_row + rows * row_height}, size_, style_);
    free_.bottom = top - 12 * size_;
  }

  void paint_ships() {
    if (ships_sighted(picture_).empty() || free_.height() < 150 * size_) return;
    free_.top += paint_section_title(tr("Sighted"), free_.top);
    const Box room{free_.left, free_.top, free_.right, free_.top + free_.height() * 0.62};
    free_.top += paint_lookout(cr_, picture_, room, size_, style_) + 6 * size_;
  }

  /// About what the forces, or the briefing and the new dispatches, need in the smallest type.
  double height_of_news() const {
    const double heading = 45 * size_;
    if (is_truth()) return heading + 12 * size_ * static_cast<double>(shown_units(picture_).size() + 4);
    const Font type = font(Face::serif, 20);
    // The briefing gives way to ships in sight, and to the tables from which a part of a turn is played.
    double height = picture_.briefing.empty() || !ships_sighted(picture_).empty() || !picture_.stage.empty()
                        ? 0
                        : heading + whole_height(picture_.briefing, type);
    if (!picture_.dispatches.empty()) height += 1.6 * heading;
    for (const ReceivedDispatch& dispatch : picture_.dispatches) {
      if (is_new(dispatch)) height += heading + whole_height(dispatch.text, type);
    }
    return height;
  }

  /// Takes at most that much from the foot of the free room. False if any row had to be left out.
  bool paint_listings(double room) {
    const double title = 30 * size_;
    const double gap = 12 * size_;
    std::vector<SetListing> all;
    double needed = 0;
    for (const double size : {21.0, 18.0, 16.0, 14.5}) {
      // A table that is being played from cannot wait for the printed sheet.
      if (size < 18 && picture_.stage.empty()) break;
      all.clear();
      needed = 0;
      for (const Listing& listing : picture_.listings) {
        all.emplace_back(as_read(listing), free_.width(), size * size_, style_);
        needed += title + all.back().height(0, all.back().rows()) + gap;
      }
      if (needed <= room) break;
    }
    const bool whole = needed <= room;
    const double foot = free_.bottom - (whole ? 0 : 2 * gap);
    free_.bottom -= std::min(needed, room);
    double top = free_.bottom + gap;
    std::size_t left_out = 0;
    for (std::size_t i = 0; i < all.size(); ++i) {
      const std::size_t end = all[i].end_within(0, foot - top - title);
      left_out += all[i].rows() - end;
      if (end == 0 && !whole) continue;
      paint_section_title(picture_.listings[i].title, top);
      all[i].paint(cr_, {free_.left, top + title}, 0, end);
      top += title + all[i].height(0, end) + gap;
    }
    if (left_out > 0 && room > 2 * gap) {
      Text(tr("and {} more, on the printed sheet", left_out), font(Face::serif_italic, 19))
          .paint(cr_, {free_.left, std::min(top - gap, foot)}, {palette_.faint_ink});
    }
    return whole;
  }

  /// Tints the panel behind the next `height`, with a bar at its left.
  void highlight(double height, Colour tint, Colour bar) {
    const Box box = Box{free_.left - 12 * size_, free_.top, free_.right + 10 * size_, free_.top + height}
                        .in_whole_pixels();
    trace_box(cr_, box);
    fill(cr_, tint);
    trace_box(cr_, {box.left, box.top, box.left + std::ceil(4 * size_), box.bottom});
    fill(cr_, bar);
  }

  void paint_notice(const std::string& notice) {
    const double pad = 7 * size_;
    const std::optional<Text> text =
        fitted(notice, font(Face::sans_bold, 27), free_.width(), free_.height() - 2 * pad);
    if (!text) return;
    highlight(text->height() + 2 * pad, palette_.ink, palette_.ink);
    text->paint(cr_, {free_.left, free_.top + pad}, {white});
    free_.top += text->height() + 3.5 * pad;
  }

  bool is_new(const ReceivedDispatch& dispatch) const { return dispatch.arrived > picture_.new_after; }

  /// The largest type in which all the new dispatches fit, or else the smallest that can be read.
  Font dispatch_type(double room) const {
    Font type;
    for (const double size : {28.0, 25.0, 22.5, 20.0}) {
      type = font(Face::serif, size);
      double needed = 0;
      for (auto next = picture_.dispatches.rbegin(); next != picture_.dispatches.rend() && needed <= room;
           ++next) {
        if (is_new(*next)) needed += whole_height(next->text, type) + 45 * size_;
      }
      if (needed <= room) break;
    }
    return type;
  }

  double whole_height(const std::string& words, const Font& type) const {
    return Text(words, type, {free_.width(), 1000}).height();
  }

  /// False if there is no room, not even for its first two lines.
  bool paint_dispatch(const ReceivedDispatch& dispatch, const Font& type, double room) {
    const double pad = 6 * size_;
    const std::string sent = moment(dispatch.sent);
    const std::string arrived = moment(dispatch.arrived);
    const Text times(sent == arrived ? sent : tr("sent {}, here {}", sent, arrived), font(Face::sans, 19));
    const std::string& from = dispatch.from_name.empty() ? dispatch.from : dispatch.from_name;
    const Text sender(from.empty() ? tr("Captured") : from, font(Face::sans_bold, 22),
                      {std::max(free_.width() - times.width() - 10 * size_, 1.0)});
    const std::optional<Text> body =
        fitted(dispatch.text, type, free_.width(), room - sender.height() - 2 * pad);
    if (!body || (body->is_cut() && body->lines() < 2)) return false;

    const double height = sender.height() + body->height() + 2 * pad;
    if (is_new(dispatch))
      highlight(height, faded(palette_.news, 0.32), mixed(palette_.news, palette_.ink, 0.15));
    sender.paint(cr_, {free_.left, free_.top + pad}, {mixed(banner(), palette_.ink, 0.25)});
    times.paint(cr_,
                {free_.right - times.width(), free_.top + pad + (sender.height() - times.height()) * 0.8},
                {palette_.faint_ink});
    body->paint(cr_, {free_.left, free_.top + pad + sender.height()}, {palette_.ink});
    free_.top += height + pad;
    return true;
  }

  void paint_dispatches() {
    const std::vector<ReceivedDispatch>& all = picture_.dispatches;
    const double footnote = 24 * size_;
    if (all.empty() || free_.height() < 4 * footnote) return;
    free_.top += paint_section_title(tr("Dispatches"), free_.top);
    auto next = all.rbegin();
    const Font for_new = dispatch_type(free_.height() - footnote);
    const Font for_old = std::min(for_new, font(Face::serif, 24));
    while (next != all.rend() &&
           paint_dispatch(*next, is_new(*next) ? for_new : for_old, free_.height() - footnote))
      ++next;
    if (next == all.rend()) {
      free_.top += 10 * size_;
      return;
    }
    const auto unread =
        std::count_if(next, all.rend(), [&](const ReceivedDispatch& dispatch) { return is_new(dispatch); });
    const auto more = all.rend() - next;
    Text(unread > 0 ? tr("and {} more, {} of them new", more, unread) : tr("and {} more", more),
         font(Face::serif_italic, 20))
        .paint(cr_, {free_.left, free_.top - 2 * size_}, {palette_.faint_ink});
    free_.top = free_.bottom;
  }

  /// The umpire's sheet lists every unit or piece with its strength, in two columns if need be.
  void paint_forces() {
    const double line = 24 * size_;
    const std::vector<KnownUnit> units = shown_units(picture_);
    if (units.empty() || free_.height() < 4 * line) return;
    free_.top += paint_section_title(tr("Forces"), free_.top);
    const std::ptrdiff_t count = std::ssize(units);
    const std::ptrdiff_t columns = static_cast<double>(count) * line > free_.height() ? 2 : 1;
    const std::ptrdiff_t rows = (count + columns - 1) / columns;
    const double step = std::min(line, free_.height() / static_cast<double>(rows));
    const double gutter = 20 * size_;
    const double width = (free_.width() + gutter) / static_cast<double>(columns) - gutter;
    const Font type{Face::sans, step * 0.84};
    for (std::ptrdiff_t i = 0; i < count; ++i) {
      const KnownUnit& unit = units[i];
      const Pixel start{free_.left + (i < rows ? 0 : width + gutter),
                        free_.top + static_cast<double>(i % rows) * step};
      std::string condition = unit.state == UnitState::ready ? "" : term_for(unit.state) + " ";
      if (unit.strength > 0) condition += std::to_string(unit.strength);
      std::string name = name_of(unit);
      if (unit.piece && unit.piece->is_false) condition = word_for_false(unit.piece->symbol.marking);
      if (unit.piece && !unit.piece->number.empty()) name = fmt::format("{}  {}", unit.piece->number, name);
      const Text figure(condition, type);
      figure.paint(cr_, start + Pixel{width - figure.width(), 0}, {palette_.ink});
      Text(name, type, {std::max(width - figure.width() - gutter / 3, 1.0)})
          .paint(cr_, start, {colour_of(unit.livery, style_)});
    }
  }

  void paint_briefing() {
    const double title_height = 30 * size_;
    if (picture_.briefing.empty() || free_.height() < title_height * 4) return;
    std::optional<Text> text;
    for (const double size : {28.0, 25.0, 22.5, 20.0}) {
      const Font type = font(Face::serif, size);
      text = fitted(picture_.briefing, type, free_.width(), free_.height() - title_height);
      if (whole_height(picture_.briefing, type) <= free_.height() - title_height) break;
    }
    if (!text) return;
    free_.top += paint_section_title(tr("Briefing"), free_.top);
    text->paint(cr_, {free_.left, free_.top}, {palette_.ink});
  }

  cairo_t* cr_;
  const Picture& picture_;
  Box panel_;
  double size_;
  Style style_;
  Palette palette_;
  Box free_;
};

}  // namespace

bool paint_panel(cairo_t* cr, const Picture& picture, const Box& panel, double size, const Style& style) {
  const FreshPen pen(cr, panel);
  if (recognition_sheet_in(picture) == nullptr) return Panel(cr, picture, panel, size, style).paint();
  // That one is for paper.
  Picture without = picture;
  std::erase_if(without.listings,
                [](const Listing& listing) { return listing.title == recognition_sheet_title; });
  return Panel(cr, without, panel, size, style).paint();
}

}  // namespace kriegsspiel::drawing
