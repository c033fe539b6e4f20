#include "displays/picture/picture_xml.hpp"

#include <algorithm>
#include <array>

#include "maps/text/words.hpp"
#include "maps/xml/map_words.hpp"

namespace kriegsspiel {
namespace {

void print(Printout& out, const KnownUnit& unit) {
  out.child("unit").with("id", unit.id.text).with("kind", unit.kind);
  unit.off_map ? out.with("off-map", "true") : out.at(unit.at);
  out.with("strength", unit.strength).with("as-of", unit.as_of.number).with("name", unit.name);
  out.with("facing", unit.facing.degrees).with("state", state_names()[static_cast<int>(unit.state)]);
  if (unit.piece) print(out, *unit.piece);
}

void print(Printout& out, const Contact& contact) {
  out.child(contact.gone ? "gone" : "contact").with("label", contact.label).with("kind", contact.kind);
  out.at(contact.at).with("seen", contact.seen.number).with("known", contact.known.number);
  out.with("source", contact.source == Source::sight ? "sight" : "report");
  if (contact.heading) out.with("heading", contact.heading->degrees);
  if (contact.symbol.marking != contact.kind) out.with("piece", contact.symbol.marking);
  if (!contact.holds.empty()) out.with("holds", contact.holds);
  if (!contact.size.empty()) out.with("size", contact.size);
  out.with("colour", livery_names()[static_cast<int>(contact.livery)]);
}

void print(Printout& out, const ReceivedDispatch& dispatch) {
  out.child("dispatch");
  if (!dispatch.from.empty()) out.with("from", dispatch.from);
  if (dispatch.from.empty() && !dispatch.from_name.empty()) out.with("signed", dispatch.from_name);
  out.with("sent", dispatch.sent.number).with("arrived", dispatch.arrived.number).text(dispatch.text);
}

void print(Printout& out, const Mark& mark) {
  constexpr std::array shapes{"arrow", "line",  "rider",  "bearing", "cross",
                              "ring",  "clash", "stroke", "note",    "barrier"};
  out.child("mark").with("shape", shapes.at(static_cast<std::size_t>(mark.shape)));
  if (!mark.points.empty()) out.at(mark.points.front());
  if (mark.shape == MarkShape::bearing && mark.points.size() > 1) {
    out.with("bearing", bearing(mark.points[0], mark.points[1]).degrees);
  }
  out.text(mark.text);
}

/// A heading such as "No." or "2" is no name in XML.
std::string attribute_for(const std::string& heading) {
  std::string name = lowered(heading);
  std::erase_if(name, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
  return name.empty() || name.front() <= '9' ? "column-" + name : name;
}

void print(Printout& out, const Listing& listing) {
  for (const std::vector<std::string>& row : listing.rows) {
    out.child("entry").with("in", listing.title);
    for (std::size_t i = 0; i < row.size(); ++i)
      out.with(attribute_for(listing.columns.at(i)).c_str(), row[i]);
  }
}

/// Only a chart that is not the whole map is news.
void print_ground(Printout& out, const Map& chart) {
  if (chart.explored.empty()) return;
  const auto known = static_cast<double>(std::ranges::count(chart.explored.cells, 1));
  out.child("explored").with("share", known / static_cast<double>(chart.explored.cells.size()));
  const auto feature = [&](const std::string& kind, const std::string& name, Point at) {
    out.child("ground").with("kind", kind).at(at).text(name);
  };
  for (const Place& place : chart.places) feature("place", place.name, place.at);
  for (const Area& area : chart.areas)
    feature(area_kind_words[static_cast<std::size_t>(area.kind)], area.name, area.outline.front());
  for (const Road& road : chart.roads) feature("road", road.name, road.points.front());
  for (const River& river : chart.rivers)
    feature(river_kind_words[static_cast<std::size_t>(river.kind)], river.name, river.points.front());
}

}  // namespace

void print(Printout& out, const KnownPiece& piece) {
  out.with("piece", piece.symbol.marking).with("under", piece.id.text);
  if (!piece.number.empty()) out.with("number", piece.number);
  if (piece.is_false) out.with("decoy", "true");
}

std::string to_xml(const Picture& picture) {
  Printout out("picture");
  out.with("seat", picture.seat.text)
      .with("turn", picture.turn.number)
      .with("time", format_time(picture.time()));
  if (picture.timetable.date) out.with("date", iso_date(picture.timetable, picture.time()));
  if (!picture.stage.empty()) out.with("stage", picture.stage);
  for (const KnownUnit& unit : picture.units) print(out, unit);
  for (const Contact& contact : picture.contacts) print(out, contact);
  for (const ReceivedDispatch& dispatch : picture.dispatches) print(out, dispatch);
  for (const Mark& mark : picture.marks) print(out, mark);
  for (const std::string& notice : picture.notices) out.child("notice").text(notice);
  for (const Listing& listing : picture.listings) print(out, listing);
  if (picture.chart) print_ground(out, *picture.chart);
  return out.str();
}

}  // namespace kriegsspiel
