#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "displays/drawing/debrief/figures.hpp"
#include "displays/drawing/ink/pen.hpp"
#include "displays/drawing/paper/pages.hpp"
#include "maps/text/language.hpp"
#include "umpire/debrief/phrasing.hpp"
#include "umpire/debrief/take_home.hpp"
#include "umpire/referee/prose.hpp"

namespace kriegsspiel::debriefing {
namespace {

using drawing::Box;

/// Its running text is about 9 points high.
const Easel on_paper{.size = 0.3};
constexpr std::size_t seats_on_a_page = 3;

const SeatStory& seat_in(const Story& story, const SeatId& seat) {
  return *std::ranges::find(story.seats, seat, &SeatStory::id);
}

class Booklet {
 public:
  explicit Booklet(const Debrief& debrief)
      : debrief_(debrief), story_(debrief.story()), chart_(chart_of(debrief)), pages_(story_.title) {}

  std::string write(const ShareDone& report) {
    constexpr std::array parts{&Booklet::opening, &Booklet::course, &Booklet::communications,
                               &Booklet::decisions, &Booklet::appendices};
    for (double done = 0; const auto part : parts) {
      (this->*part)();
      if (report) report(++done / parts.size());
    }
    return pages_.finish();
  }

 private:
  void maps(const std::vector<Picture>& pictures, const Lens& lens, std::optional<Point> ringed,
            double height) {
    pages_.figure(height, [&](cairo_t* cr, PixelSize size) {
      // Print is finer than a screen, so the maps' lettering can be smaller than a screen's smallest.
      constexpr double reduction = 0.6;
      cairo_scale(cr, reduction, reduction);
      paint_maps(cr, painter_, {0, 0, size.width / reduction, size.height / reduction}, story_, pictures,
                 lens, ringed, {.size = on_paper.size / reduction * 0.9});
    });
  }

  void opening() {
    pages_.title(story_.title, subtitle_of(story_));
    const Picture last = story_.own ? debrief_.belief(*story_.own, story_.last) : debrief_.truth(story_.last);
    pages_.map(last, 300, {},
               fmt::format("{}, {}", story_.own ? tr("His map") : tr("The truth at the end"),
                           story_.when(story_.last)));
    if (!story_.outcome.empty()) pages_.paragraph(joined(story_.outcome));
    pages_.heading(tr("Plans"));
    for (const SeatStory& seat : story_.seats) {
      pages_.subheading(seat.name);
      if (!seat.briefing.empty()) pages_.paragraph(tr("His briefing: {}", seat.briefing));
      if (seat.plan.empty()) {
        pages_.paragraph(tr("No plan was recorded."), Voice::aside);
      } else {
        pages_.paragraph(tr("His plan: {}", seat.plan), Voice::strong);
      }
    }
  }

  /// The maps at a third, two thirds and the whole of the game, with the bookmarks that lead up to each.
  void course() {
    if (story_.seats.empty()) return;
    constexpr double map_height = 140;
    if (pages_.room() < 1.6 * map_height) pages_.new_page();
    pages_.heading(tr("The course of the game"));
    const SeatStory& first = story_.seats.front();
    const auto enemy =
        std::ranges::find_if(story_.seats, [&](const SeatStory& seat) { return seat.side != first.side; });
    Turn told{-1};
    for (int third = 1; third <= 3; ++third) {
      const Turn turn{story_.last.number * third / 3};
      if (turn == told) continue;
      if (pages_.room() < map_height + 50) pages_.new_page();
      pages_.subheading(tr("Up to {}", story_.when(turn)));
      for (const Landmark& landmark : story_.landmarks) {
        if (landmark.turn > told && landmark.turn <= turn)
          pages_.item(fmt::format("{}: {}", story_.when(landmark.turn), landmark.text));
      }
      told = turn;
      std::vector<Picture> pictures{debrief_.belief(first.id, turn)};
      if (!story_.own) pictures.push_back(debrief_.truth(turn));
      if (enemy != story_.seats.end()) pictures.push_back(debrief_.belief(enemy->id, turn));
      std::vector<Point> troops;
      for (const Picture& picture : pictures) {
        for (const KnownUnit& unit : picture.units) troops.push_back(unit.at);
        for (const Contact& contact : picture.contacts) troops.push_back(contact.at);
      }
      maps(pictures, troops.empty() ? Lens() : lens_on(troops, *chart_), std::nullopt,
           story_.own ? 1.3 * map_height : map_height);
    }
  }

  void communications() {
    for (std::size_t first = 0; first < story_.seats.size(); first += seats_on_a_page) {
      pages_.new_page();
      pages_.heading(first == 0 ? tr("Communications") : tr("Communications, continued"));
      Lanes lanes;
      for (std::size_t i = first; i < std::min(first + seats_on_a_page, story_.seats.size()); ++i) {
        const SeatStory& seat = story_.seats[i];
        lanes.seats.push_back(seat.id);
        pages_.paragraph(fmt::format("{}: {} {}", seat.name, seat.on_dispatches, seat.on_picture));
      }
      const auto count = static_cast<double>(lanes.seats.size());
      if (!story_.passages.empty()) {
        pages_.figure(50 + 65 * count, [&](cairo_t* cr, PixelSize size) {
          paint_timeline(cr, Box::of(size), story_, lanes, on_paper);
        });
      }
      pages_.figure(40 + 70 * count, [&](cairo_t* cr, PixelSize size) {
        paint_plots(cr, Box::of(size), story_, lanes, on_paper);
      });
    }
  }

  /// The point, and the seat's nearest troops.
  Lens lens_for(const Picture& belief, std::optional<Point> at) const {
    if (!at) return {};
    std::vector<Point> points{*at};
    const auto nearest = std::ranges::min_element(
        belief.units, {}, [&](const KnownUnit& unit) { return distance(unit.at, *at); });
    if (nearest != belief.units.end()) points.push_back(nearest->at);
    return lens_on(points, *chart_);
  }

  void decisions() {
    if (story_.points.empty()) return;
    constexpr double map_height = 150;
    if (pages_.room() < 2 * map_height) pages_.new_page();
    pages_.heading(tr("Decisions"));
    for (const TalkingPoint& point : story_.points) {
      if (pages_.room() < map_height + 75) pages_.new_page();
      pages_.subheading(point.title);
      pages_.paragraph(point.text);
      pages_.paragraph(point.question, Voice::aside);
      std::vector<Picture> pictures{debrief_.belief(point.seat, point.turn)};
      if (!story_.own) pictures.push_back(debrief_.truth(point.turn));
      maps(pictures, lens_for(pictures.front(), point.at), point.at, map_height);
    }
  }

  void appendices() {
    if (story_.orders.empty() && story_.passages.empty()) return;
    pages_.new_page();
    if (!story_.orders.empty()) pages_.heading(tr("Every order"));
    for (const OrderReview& order : story_.orders) {
      if (pages_.room() < 130) pages_.new_page();
      pages_.subheading(tr_in("time, writer, reader", "{}: {} to {}", story_.when(order.written),
                              seat_in(story_, order.seat).name, order.to));
      pages_.paragraph(joined({quoted_in_full(order.text), order.fate}));
      Listing light{.rows = {{}}};
      for (const auto& [title, sentences] :
           {std::pair(tr("What he knew"), &order.knew), std::pair(tr("What was true"), &order.was_true),
            std::pair(tr("On its way to him"), &order.on_its_way)}) {
        if (sentences->empty()) continue;
        light.columns.emplace_back(title);
        light.rows.front().push_back(joined(*sentences));
      }
      pages_.table(light);
    }
    Listing word{.columns = {tr("Sent"), tr("Arrived"), tr_in("sender", "From"), tr_in("addressee", "To"),
                             tr("Text")}};
    for (const Passage& passage : story_.passages) {
      if (passage.kind == "order") continue;
      word.rows.push_back({story_.when(passage.sent),
                           passage.arrived ? story_.when(*passage.arrived)
                           : passage.lost  ? tr("lost")
                                           : "–",
                           passage.from, passage.to, passage.text});
    }
    if (word.rows.empty()) return;
    pages_.heading(tr("Every report and letter"));
    pages_.table(word);
  }

  const Debrief& debrief_;
  const Story& story_;
  std::shared_ptr<const Map> chart_;
  MapPainter painter_;
  Pages pages_;
};

}  // namespace

std::string as_pdf(const Debrief& debrief, const ShareDone& report) { return Booklet(debrief).write(report); }

}  // namespace kriegsspiel::debriefing
