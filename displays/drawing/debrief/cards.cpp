#include <algorithm>

#include "displays/drawing/debrief/prose.hpp"
#include "displays/drawing/ink/palette.hpp"
#include "maps/text/language.hpp"

namespace kriegsspiel {

using namespace drawing;

namespace {

/// Returns the room that it has for words.
Box paint_card(cairo_t* cr, const Box& card, Colour colour, const std::string& title, double band,
               const Easel& easel) {
  trace_box(cr, card);
  fill(cr, card_colour(easel.style));
  paint_band(cr, {card.left, card.top, card.right, card.top + band}, colour, title);
  return Box{card.left, card.top + band, card.right, card.bottom}.grown(-band * 0.3);
}

}  // namespace

void paint_plans(cairo_t* cr, const Box& box, const Story& story, const Lanes& lanes, const Easel& easel) {
  const FreshPen pen(cr);
  const Palette palette = palette_of(easel.style);
  const std::vector<const SeatStory*> seats = seats_of(story, lanes.seats);
  const std::size_t columns = seats.size() <= 3 ? seats.size() : (seats.size() + 1) / 2;
  const std::vector<Box> cards = cells_of(box, seats.size(), columns, 14 * easel.size);
  for (std::size_t i = 0; i < seats.size(); ++i) {
    const SeatStory& seat = *seats[i];
    const Colour colour = colour_of(seat.livery, easel.style);
    const Box room = paint_card(cr, cards[i], colour, seat.name, std::round(56 * easel.size), easel);
    std::vector<Stanza> stanzas;
    if (!seat.plan.empty()) {
      stanzas = {{tr("THE PLAN"), Face::sans_bold, colour, 0.6},
                 {seat.plan, Face::serif_italic, palette.ink, 1.2}};
    }
    if (!seat.briefing.empty()) {
      stanzas.push_back({tr("THE BRIEFING"), Face::sans_bold, colour, 0.6});
      stanzas.push_back({seat.briefing, Face::serif, palette.ink, seat.plan.empty() ? 1 : 0.85});
    }
    if (stanzas.empty()) stanzas = {{tr("No plan was recorded."), Face::serif_italic, palette.faint_ink}};
    paint_prose(cr, room.grown(-8 * easel.size), stanzas, 40 * easel.size);
  }
}

void paint_order_card(cairo_t* cr, const Box& box, const Story& story, const OrderReview& order,
                      const Easel& easel) {
  struct Column {
    std::string title;
    Colour colour;
    const std::vector<std::string>* sentences;
    std::string otherwise;
  };
  const FreshPen pen(cr);
  const Palette palette = palette_of(easel.style);
  const std::vector<const SeatStory*> author = seats_of(story, {order.seat});
  if (author.empty()) return;
  std::vector<Column> columns{{tr("What {} knew", author[0]->name), colour_of(author[0]->livery, easel.style),
                               &order.knew, tr("Nothing that bears on it.")}};
  if (!story.own) {
    columns.push_back({tr("What was true"), truth_colour, &order.was_true, tr("Nothing that bears on it.")});
    columns.push_back({tr("What was on its way"), rgb(0x96590a), &order.on_its_way, tr("Nothing.")});
  }
  const std::vector<Box> cards = cells_of(box, columns.size(), columns.size(), 14 * easel.size);
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const Column& column = columns[i];
    std::vector<Stanza> stanzas;
    for (const std::string& sentence : *column.sentences)
      stanzas.push_back({sentence, Face::serif, palette.ink});
    if (stanzas.empty()) stanzas = {{column.otherwise, Face::serif_italic, palette.faint_ink}};
    paint_prose(cr, paint_card(cr, cards[i], column.colour, column.title, std::round(46 * easel.size), easel),
                stanzas, 34 * easel.size);
  }
}

}  // namespace kriegsspiel
