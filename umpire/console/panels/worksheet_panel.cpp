#include "umpire/console/panels/worksheet_panel.hpp"

#include <fmt/core.h>
#include <wx/button.h>
#include <wx/control.h>
#include <wx/dc.h>
#include <wx/display.h>
#include <wx/scrolwin.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "maps/text/language.hpp"
#include "umpire/console/widgets/layout_report.hpp"
#include "umpire/console/widgets/look.hpp"
#include "umpire/referee/worksheet.hpp"

namespace kriegsspiel::console {

/// The rows of a worksheet. A cell's choices open as chips over the rows next to it.
class WorksheetGrid : public wxScrolledCanvas, public HasLandmarks {
 public:
  WorksheetGrid(wxWindow* parent, Desk& desk, MapHand& hand, std::function<void(const CellChoice&)> take)
      : wxScrolledCanvas(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                         wxVSCROLL | wxFULL_REPAINT_ON_RESIZE, "sheet"),
        desk_(desk),
        hand_(hand),
        take_(std::move(take)) {
    SetBackgroundColour(to_wx(Tone::paper));
    SetFont(font_of(Face::small));
    SetScrollRate(0, FromDIP(8));
    SetMinSize({1, 1});
    for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK})
      Bind(type, [this](wxMouseEvent& event) { click(CalcUnscrolledPosition(event.GetPosition())); });
    Bind(wxEVT_MOTION, [this](wxMouseEvent& event) { hint_at(CalcUnscrolledPosition(event.GetPosition())); });
  }

  const Worksheet& sheet() const { return sheet_; }

  void set_sheet(Worksheet sheet) {
    if (sheet.title != sheet_.title) Scroll(0, 0);
    sheet_ = std::move(sheet);
    open_.reset();
    SetVirtualSize(1, least_height() * (static_cast<int>(sheet_.rows.size()) + 1));
    Refresh();
  }

  std::vector<Landmark> landmarks() const override {
    std::vector<Landmark> all;
    const auto add = [&](const std::string& name, wxRect place, const std::string& text) {
      place.SetPosition(CalcScrolledPosition(place.GetPosition()));
      all.push_back({"sheet/" + name, place, text});
    };
    for (const Spot& spot : spots())
      add(fmt::format("{}/{}", sheet_.rows[spot.row].key, spot.column), place_of(spot), cell_at(spot).text);
    for (std::size_t i = 0; open_ && i < chips_.size(); ++i)
      add("choice/" + cell_at(*open_).choices[i].label, chips_[i], "");
    return all;
  }

  bool AcceptsFocus() const override { return false; }
  wxVisualAttributes GetDefaultAttributes() const override { return defaults_; }

  void OnDraw(wxDC& dc) override {
    dc.SetFont(font_of(Face::small));
    for (std::size_t column = 0; column < sheet_.columns.size(); ++column) {
      wxRect place = place_of({0, column});
      place.y -= row_height();
      write(dc, sheet_.columns[column], place, to_wx(Tone::faint));
    }
    for (std::size_t row = 0; row < sheet_.rows.size(); ++row) draw_row(dc, row);
    if (!open_) return;
    box(dc, tray_, Tone::chosen, Tone::accent);
    for (std::size_t i = 0; i < chips_.size(); ++i) {
      box(dc, chips_[i], Tone::white, Tone::faint);
      write(dc, cell_at(*open_).choices[i].label, wxRect(chips_[i]).Deflate(FromDIP(3), 0), to_wx(Tone::ink));
    }
  }

 private:
  struct Spot {
    std::size_t row = 0;
    std::size_t column = 0;
    bool operator==(const Spot&) const = default;
  };

  const Cell& cell_at(Spot spot) const { return sheet_.rows[spot.row].cells[spot.column]; }
  int least_height() const { return FromDIP(21); }
  int name_width() const { return GetClientSize().x * 27 / 100; }

  int row_height() const {
    return std::clamp(GetClientSize().y / (static_cast<int>(sheet_.rows.size()) + 1), least_height(),
                      FromDIP(30));
  }

  wxRect band_of(std::size_t row) const {
    return {0, row_height() * (static_cast<int>(row) + 1), GetClientSize().x, row_height()};
  }

  wxRect place_of(Spot spot) const {
    const wxRect band = band_of(spot.row);
    const int width =
        (band.width - name_width() - FromDIP(4)) / std::max(static_cast<int>(sheet_.columns.size()), 1);
    return wxRect(name_width() + width * static_cast<int>(spot.column), band.y, width, band.height)
        .Deflate(FromDIP(1));
  }

  std::vector<Spot> spots() const {
    std::vector<Spot> all;
    for (std::size_t row = 0; row < sheet_.rows.size(); ++row) {
      for (std::size_t column = 0; column < sheet_.rows[row].cells.size(); ++column)
        all.push_back({row, column});
    }
    return all;
  }

  std::optional<Spot> spot_at(wxPoint point) const {
    for (const Spot& spot : spots()) {
      if (place_of(spot).Contains(point)) return spot;
    }
    return std::nullopt;
  }

  void box(wxDC& dc, const wxRect& place, Tone ground, Tone edge) const {
    dc.SetBrush(to_wx(ground));
    dc.SetPen(to_wx(edge));
    dc.DrawRoundedRectangle(place, FromDIP(3));
  }

  void write(wxDC& dc, const std::string& text, const wxRect& place, const wxColour& colour) const {
    const int room = place.width - FromDIP(7);
    wxString shown = to_wx(text);
    if (dc.GetTextExtent(shown).x > room)
      shown = wxControl::Ellipsize(shown, dc, wxELLIPSIZE_END, std::max(room, 1), wxELLIPSIZE_FLAGS_NONE);
    dc.SetTextForeground(colour);
    dc.DrawText(shown, place.x + FromDIP(4), place.y + (place.height - dc.GetCharHeight()) / 2);
  }

  void draw_row(wxDC& dc, std::size_t index) const {
    const WorksheetRow& row = sheet_.rows[index];
    const wxRect band = band_of(index);
    const bool selected = std::ranges::count(desk_.selection(), row.unit) > 0;
    dc.SetPen(*wxTRANSPARENT_PEN);
    dc.SetBrush(to_wx(selected ? Tone::chosen : row.heads ? Tone::panel : Tone::paper));
    dc.DrawRectangle(band);
    dc.SetBrush(to_wx(kriegsspiel::colour_of(row.livery, Style{})));
    dc.DrawRectangle(0, band.y, FromDIP(4), band.height);
    dc.SetFont(row.heads ? font_of(Face::small).Bold() : font_of(Face::small));
    write(dc, row.name, {FromDIP(4), band.y, name_width() - FromDIP(2), band.height}, to_wx(Tone::ink));
    dc.SetFont(font_of(Face::small));
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      const Cell& cell = row.cells[column];
      const wxRect place = place_of({index, column});
      const bool lit = cell.chosen || open_ == Spot{index, column};
      const Tone ground = lit ? Tone::accent : cell.assumed ? Tone::paper : Tone::white;
      if (!cell.choices.empty()) box(dc, place, ground, lit || !cell.assumed ? Tone::faint : Tone::rule);
      write(dc, cell.text, place,
            to_wx(lit && !cell.choices.empty() ? Tone::white
                  : cell.assumed               ? Tone::faint
                                               : Tone::ink));
    }
  }

  void open(Spot spot) {
    const int gap = FromDIP(4);
    const int height = FromDIP(26);
    const int left = FromDIP(24);
    const int right = GetClientSize().x - 3 * gap;
    chips_.clear();
    wxPoint at(left, 0);
    for (const CellChoice& choice : cell_at(spot).choices) {
      const int width = GetTextExtent(to_wx(choice.label)).x + FromDIP(16);
      if (at.x + width > right && at.x > left) at = {left, at.y + height + gap};
      chips_.emplace_back(at, wxSize(width, height));
      at.x += width + gap;
    }
    const wxRect band = band_of(spot.row);
    tray_ = {left - gap, band.GetBottom(), right - left + 2 * gap, at.y + height + 2 * gap};
    if (CalcScrolledPosition(tray_.GetBottomLeft()).y > GetClientSize().y) tray_.y = band.y - tray_.height;
    for (wxRect& chip : chips_) chip.y += tray_.y + gap;
    open_ = spot;
  }

  void click(wxPoint point) {
    if (desk_.ruling()) return;
    const std::optional<Spot> was_open = std::exchange(open_, std::nullopt);
    Refresh();
    if (was_open && tray_.Contains(point)) {
      for (std::size_t i = 0; i < chips_.size(); ++i) {
        if (chips_[i].Contains(point)) return take_(cell_at(*was_open).choices[i]);
      }
      return;
    }
    if (const std::optional<Spot> spot = spot_at(point)) {
      const std::vector<CellChoice>& choices = cell_at(*spot).choices;
      if (choices.size() == 1) return take_(choices.front());
      if (!choices.empty() && spot != was_open) open(*spot);
      return;
    }
    for (std::size_t row = 0; row < sheet_.rows.size(); ++row) {
      const UnitId unit = sheet_.rows[row].unit;
      if (band_of(row).Contains(point) && !unit.empty() && !hand_.offer_unit(unit)) desk_.select({unit});
    }
  }

  /// A cell may be too narrow for its words.
  void hint_at(wxPoint point) {
    const std::optional<Spot> spot = open_ ? std::nullopt : spot_at(point);
    const wxString text = spot ? to_wx(cell_at(*spot).text) : wxString();
    const bool cut = spot && GetTextExtent(text).x > place_of(*spot).width - FromDIP(7);
    if (!cut) return UnsetToolTip();
    if (GetToolTipText() != text) SetToolTip(text);
  }

  Desk& desk_;
  MapHand& hand_;
  std::function<void(const CellChoice&)> take_;
  Worksheet sheet_;
  /// The cell whose choices are on show, the tray that they lie on, and the place of each.
  std::optional<Spot> open_;
  wxRect tray_;
  std::vector<wxRect> chips_;
  wxVisualAttributes defaults_ = GetClassDefaultAttributes();
};

WorksheetPanel* WorksheetPanel::beside(wxWindow* forces, Desk& desk, MapHand& hand,
                                       std::function<void()> clear) {
  if (worksheet_rule(desk.game().situation()) == nullptr) return nullptr;
  return new WorksheetPanel(forces, desk, hand, std::move(clear));
}

WorksheetPanel::WorksheetPanel(wxWindow* forces, Desk& desk, MapHand& hand, std::function<void()> clear)
    : wxPanel(forces->GetParent()),
      desk_(desk),
      hand_(hand),
      clear_(std::move(clear)),
      forces_(forces),
      width_(
          std::clamp(wxDisplay(GetParent()).GetClientArea().width * 31 / 100, FromDIP(360), FromDIP(540))) {
  constexpr std::size_t most_buttons = 4;
  SetBackgroundColour(to_wx(Tone::panel));
  SetMinSize({width_, 1});
  forces_->Reparent(this);
  const int gap = FromDIP(6);
  title_ = make_label(this, "", Face::strong);
  title_->SetName("sheet/title");
  sheet_tab_ = make_button(this, "tab/sheet", tr("Sheet"), [this] { show_sheet(true); });
  forces_tab_ = make_button(this, "tab/forces", tr("Forces"), [this] { show_sheet(false); });
  auto* head = new wxBoxSizer(wxHORIZONTAL);
  head->Add(title_, wxSizerFlags(1).Centre());
  head->Add(sheet_tab_);
  head->Add(forces_tab_);

  sheet_ = make_panel(this, Tone::paper);
  hint_ = make_label(sheet_, "", Face::small, Tone::faint);
  grid_ = new WorksheetGrid(sheet_, desk_, hand_, [this](const CellChoice& choice) { take(choice); });
  auto* foot = new wxBoxSizer(wxHORIZONTAL);
  for (std::size_t i = 0; i < most_buttons; ++i) {
    buttons_.push_back(make_button(sheet_, "", tr("Go on"), [this, i] {
      if (i < grid_->sheet().buttons.size()) take(grid_->sheet().buttons[i]);
    }));
    foot->Add(buttons_.back(), wxSizerFlags(1).Border(wxALL, gap / 2));
  }
  auto* parts = new wxBoxSizer(wxVERTICAL);
  parts->Add(hint_, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP, gap));
  parts->Add(grid_, wxSizerFlags(1).Expand());
  parts->Add(foot, wxSizerFlags().Expand().Border(wxALL, gap / 2));
  sheet_->SetSizer(parts);

  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(head, wxSizerFlags().Expand().Border(wxALL, gap));
  column->Add(sheet_, wxSizerFlags(1).Expand());
  column->Add(forces_, wxSizerFlags(1).Expand());
  SetSizer(column);
  show_sheet(true);
}

void WorksheetPanel::show_sheet(bool shown) {
  sheet_->Show(shown);
  forces_tab_->Show(shown);
  forces_->Show(!shown);
  sheet_tab_->Show(!shown);
  Layout();
}

void WorksheetPanel::refresh() {
  const Situation& situation = desk_.game().situation();
  grid_->set_sheet(worksheet_rule(situation)->worksheet(situation));
  const Worksheet& sheet = grid_->sheet();
  set_label(title_, sheet.title);
  title_->SetMinSize({1, title_->GetMinHeight()});
  set_label(hint_, sheet.hint, width_ - FromDIP(12));
  for (std::size_t i = 0; i < buttons_.size(); ++i) {
    buttons_[i]->Show(i < sheet.buttons.size());
    if (i >= sheet.buttons.size()) continue;
    buttons_[i]->SetName(to_wx("sheet/button/" + sheet.buttons[i].label));
    buttons_[i]->SetLabelText(to_wx(sheet.buttons[i].label));
    emphasise(buttons_[i], i + 1 == sheet.buttons.size());
  }
  Layout();
  sheet_->Layout();
}

void WorksheetPanel::take(CellChoice choice) {
  if (desk_.ruling()) return;
  clear_();
  if (choice.blanks.empty()) {
    desk_.run({choice.line});
    return;
  }
  const Blank blank = choice.blanks.front();
  choice.blanks.erase(choice.blanks.begin());
  desk_.tell({});
  if (blank.legal) hand_.shade(blank.legal(desk_.game().situation()));
  hand_.ask(Pick{.type = blank.type,
                 .prompt = blank.prompt,
                 .take = [this, choice, keyword = blank.keyword](const std::string& value) {
                   CellChoice filled = choice;
                   filled.line += (keyword.empty() ? " " : " " + keyword + " ") + as_word(value);
                   take(std::move(filled));
                 }});
}

}  // namespace kriegsspiel::console
