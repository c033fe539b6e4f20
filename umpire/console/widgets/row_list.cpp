#include "umpire/console/widgets/row_list.hpp"

#include <wx/control.h>
#include <wx/dc.h>

#include <algorithm>
#include <array>
#include <utility>

#include "maps/text/language.hpp"

namespace kriegsspiel::console {
namespace {

constexpr int margin = 10;
constexpr int indent = 12;
constexpr int padding = 3;
constexpr int chip_room = 16;
constexpr int narrowest_text = 80;

void draw_fold(wxDC& dc, wxPoint centre, int size, Fold fold) {
  const std::array open{wxPoint(-size, -size / 2), wxPoint(size, -size / 2), wxPoint(0, size / 2 + 1)};
  const std::array shut{wxPoint(-size / 2, -size), wxPoint(-size / 2, size), wxPoint(size / 2 + 1, 0)};
  dc.SetBrush(to_wx(Tone::faint));
  dc.DrawPolygon(3, (fold == Fold::open ? open : shut).data(), centre.x, centre.y);
}

void write(wxDC& dc, const wxString& text, Face face, Tone tone, wxPoint at) {
  if (text.empty()) return;
  dc.SetFont(font_of(face));
  dc.SetTextForeground(to_wx(tone));
  dc.DrawText(text, at);
}

template <class Kept, class Measure>
typename Kept::mapped_type recall(Kept& kept, const typename Kept::key_type& key, Measure measure) {
  constexpr std::size_t most_kept = 2000;
  if (const auto found = kept.find(key); found != kept.end()) return found->second;
  if (kept.size() >= most_kept) kept.clear();
  return kept.emplace(key, measure()).first->second;
}

}  // namespace

RowList::RowList(wxWindow* parent, const std::string& name, std::function<void(RowClick)> clicked)
    : wxVListBox(parent, wxID_ANY, wxDefaultPosition, {200, 200}, wxBORDER_NONE, to_wx(name)),
      clicked_(std::move(clicked)) {
  SetBackgroundColour(to_wx(Tone::paper));
  SetFont(font_of(Face::plain));
  SetMinSize(FromDIP(wxSize(40, 48)));
  for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK}) {
    Bind(type, [this](wxMouseEvent& event) { click(event); });
  }
  Bind(wxEVT_DPI_CHANGED, [this](wxDPIChangedEvent& event) {
    measures_ = {};
    event.Skip();
  });
  Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
    CallAfter([this] {
      RefreshAll();
      if (follows_end_) follow_end();
    });
    event.Skip();
  });
}

// A key can close the page while a row is being dragged.
RowList::~RowList() {
  if (HasCapture()) ReleaseMouse();
}

void RowList::set_rows(std::vector<Row> rows) {
  if (rows == rows_) return;
  const std::size_t first = GetVisibleRowsBegin();
  rows_ = std::move(rows);
  SetItemCount(rows_.size());
  if (!rows_.empty()) ScrollToRow(std::min(first, rows_.size() - 1));
  RefreshAll();
}

void RowList::bring_into_view(std::size_t index) {
  if (index >= rows_.size()) return;
  std::size_t first = index;
  int room = GetClientSize().y - OnMeasureItem(index);
  while (first > 0 && (room -= OnMeasureItem(first - 1)) >= 0) --first;
  ScrollToRow(std::clamp(GetVisibleRowsBegin(), first, index));
}

void RowList::follow_end() {
  follows_end_ = true;
  if (rows_.empty()) return;
  ScrollToRow(0);
  bring_into_view(rows_.size() - 1);
}

int RowList::text_left(const Row& row) const {
  const int lead =
      row.lead.empty() ? 0 : std::max(row.lead_width, extent_of(row.lead, Face::plain).x) + FromDIP(10);
  return FromDIP(margin + row.depth * indent + (row.chip ? chip_room : 0)) + lead;
}

int RowList::text_right(const Row& row) const {
  const int button = row.buttons.size() == 1 ? button_size(row.buttons.front()).x + FromDIP(4) : 0;
  return GetClientSize().x - FromDIP(margin) - button;
}

wxSize RowList::button_size(const std::string& label) const {
  return extent_of(label, Face::small) + FromDIP(wxSize(14, 6));
}

std::vector<wxRect> RowList::button_places(const Row& row, const wxRect& place) const {
  if (row.buttons.size() == 1) {
    const wxSize size = button_size(row.buttons.front());
    return {{wxPoint(text_right(row) + FromDIP(4), place.y + (place.height - size.y) / 2), size}};
  }
  std::vector<wxRect> places;
  wxPoint next(text_left(row), 0);
  for (const std::string& label : row.buttons) {
    const wxSize size = button_size(label);
    if (!places.empty() && next.x + size.x > GetClientSize().x)
      next = {text_left(row), next.y + size.y + FromDIP(3)};
    next.x += places.emplace_back(next, size).width + FromDIP(4);
  }
  for (wxRect& button : places) button.y += place.GetBottom() - FromDIP(padding) - button.height - next.y;
  return places;
}

void RowList::draw_buttons(wxDC& dc, const Row& row, const wxRect& place) const {
  for (std::size_t index = 0; const wxRect& button : button_places(row, place)) {
    dc.SetPen(to_wx(Tone::rule));
    dc.SetBrush(to_wx(Tone::white));
    dc.DrawRoundedRectangle(button, FromDIP(4));
    write(dc, to_wx(row.buttons[index++]), Face::small, Tone::accent,
          button.GetPosition() + FromDIP(wxSize(7, 3)));
  }
}

wxRect RowList::text_place(std::size_t index) const {
  const wxRect row = GetItemRect(index);
  const int left = text_left(rows_[index]);
  return {left, row.y, GetClientSize().x - left, row.height};
}

wxString RowList::lines_of(const Row& row, const std::string& text, Face face) const {
  const int width = text_right(row) - text_left(row);
  return recall(measures_.wrapped, {text, face, width}, [&] {
    return wrapped(const_cast<RowList*>(this), font_of(face), to_wx(text),
                   std::max(width, FromDIP(narrowest_text)));
  });
}

wxString RowList::cut_to(wxDC& dc, const std::string& text, Face face, int width) const {
  return recall(measures_.cut, {text, face, width}, [&] {
    dc.SetFont(font_of(face));
    return wxControl::Ellipsize(to_wx(text), dc, wxELLIPSIZE_END, std::max(width, 1), wxELLIPSIZE_FLAGS_NONE);
  });
}

wxSize RowList::extent_of(const std::string& text, Face face) const {
  return recall(measures_.extents, {text, face}, [&] {
    const wxFont font = font_of(face);
    wxSize extent;
    GetTextExtent(to_wx(text), &extent.x, &extent.y, nullptr, nullptr, &font);
    return extent;
  });
}

int RowList::height_of(const wxString& lines, Face face) const {
  return extent_of("Ag", face).y * (1 + static_cast<int>(lines.Freq('\n')));
}

wxCoord RowList::OnMeasureItem(std::size_t index) const {
  if (index >= rows_.size()) return 0;
  const Row& row = rows_[index];
  const int note = row.note.empty() ? 0 : height_of(lines_of(row, row.note, Face::small), Face::small) + 2;
  const int words = height_of(row.wraps ? lines_of(row, row.text, row.face) : wxString(), row.face) + note;
  const std::vector<wxRect> buttons = button_places(row, {});
  const int button = buttons.empty() ? 0 : buttons.back().GetBottom() + 1 - buttons.front().y;
  return (row.buttons.size() > 1 ? words + button + FromDIP(padding) : std::max(words, button - 2)) +
         FromDIP(2 * padding);
}

void RowList::OnDrawItem(wxDC& dc, const wxRect& place, std::size_t index) const {
  const Row& row = rows_[index];
  const int top = place.y + FromDIP(padding);
  const int middle = top + height_of({}, row.face) / 2;
  const int start = FromDIP(margin + row.depth * indent);
  dc.SetPen(*wxTRANSPARENT_PEN);
  if (row.chosen) {
    dc.SetBrush(to_wx(Tone::chosen));
    dc.DrawRectangle(place);
  }
  // A scroll bar fades in the right margin for many frames, in which no words need be set again.
  const int left = text_left(row);
  const int right = text_right(row);
  draw_buttons(dc, row, place);
  dc.SetPen(*wxTRANSPARENT_PEN);
  if (!IsExposed(0, place.y, std::max(right, left + FromDIP(narrowest_text)) + 2, place.height)) return;

  if (row.fold != Fold::none) draw_fold(dc, {start - FromDIP(8), middle}, FromDIP(4), row.fold);
  if (row.chip) {
    dc.SetBrush(to_wx(colour_of(*row.chip)));
    dc.DrawRectangle({start, middle - FromDIP(4)}, FromDIP(wxSize(11, 8)));
  }
  write(dc, to_wx(row.lead), Face::plain, Tone::faint, {start + FromDIP(row.chip ? chip_room : 0), top});

  const int beside_text = right - left - extent_of(row.text, row.face).x - FromDIP(8);
  const wxString aside = cut_to(dc, row.aside, Face::small, std::max(beside_text, (right - left) * 2 / 5));
  const int aside_left = right - extent_of(to_utf8(aside), Face::small).x;
  write(dc, aside, Face::small, Tone::faint, {aside_left, middle - height_of({}, Face::small) / 2});

  const wxString text = row.wraps ? lines_of(row, row.text, row.face)
                                  : cut_to(dc, row.text, row.face, aside_left - left - FromDIP(6));
  write(dc, text, row.face, row.tone, {left, top});
  if (row.note.empty()) return;
  write(dc, lines_of(row, row.note, Face::small), Face::small, Tone::faint,
        {left, top + height_of(text, row.face) + 1});
}

void RowList::click(const wxMouseEvent& event) {
  const int index = VirtualHitTest(event.GetY());
  if (index == wxNOT_FOUND || !clicked_) return;
  const Row& row = rows_[index];
  const std::vector<wxRect> buttons = button_places(row, GetItemRect(index));
  const auto hit = std::ranges::find_if(
      buttons, [&](const wxRect& button) { return button.Contains(event.GetPosition()); });
  // The first click may have brought another row's button under the pointer.
  if (hit != buttons.end() && event.LeftDClick()) return;
  clicked_(
      {.index = static_cast<std::size_t>(index),
       .on_fold = row.fold != Fold::none && event.GetX() < FromDIP(margin + row.depth * indent),
       .twice = event.LeftDClick(),
       .adds = event.ControlDown() || event.ShiftDown(),
       .button = hit == buttons.end() ? std::nullopt : std::optional<std::size_t>(hit - buttons.begin())});
}

std::vector<Landmark> RowList::landmarks() const {
  std::vector<Landmark> found;
  wxRect place(0, 0, GetClientSize().x, 0);
  for (std::size_t index = GetVisibleRowsBegin(); index < std::min(GetVisibleRowsEnd(), rows_.size());
       ++index) {
    const Row& row = rows_[index];
    place.y += std::exchange(place.height, OnGetRowHeight(index));
    found.push_back({to_utf8(GetName()) + "/" + row.key, place * GetClientRect(), row.text});
    for (std::size_t number = 0; const wxRect& button : button_places(row, place)) {
      const std::string& label = row.buttons[number++];
      if (GetClientRect().Contains(button))
        found.push_back({to_utf8(GetName()) + "/" + row.key + "/" + label, button, row.text});
    }
  }
  return found;
}

}  // namespace kriegsspiel::console
