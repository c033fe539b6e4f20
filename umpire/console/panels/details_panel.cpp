#include "umpire/console/panels/details_panel.hpp"

#include <wx/menu.h>
#include <wx/sizer.h>
#include <wx/textctrl.h>

#include <algorithm>
#include <utility>

#include "displays/picture/terms.hpp"
#include "maps/text/language.hpp"
#include "umpire/console/widgets/interlude.hpp"

namespace kriegsspiel::console {
namespace {

/// One of a detail's values as it is shown. The command takes the id.
std::string shown_value(const Desk& desk, const Detail& detail, const std::string& value) {
  if (detail.command.ends_with(" seat") && !value.empty())
    return desk.game().situation().seat(SeatId(value)).name;
  return detail.command.ends_with(" kind") || detail.command.ends_with(" state") ? term_for(value) : value;
}

}  // namespace

DetailsPanel::DetailsPanel(wxWindow* parent, Desk& desk, std::function<void()> edited)
    : wxPanel(parent),
      desk_(desk),
      edited_(std::move(edited)),
      list_(new RowList(this, "details", [this](RowClick row) { edit(row.index); })),
      field_(new wxTextCtrl(list_, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxTE_PROCESS_ENTER)) {
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(make_heading(this, tr("Selected")), wxSizerFlags().Expand());
  column->Add(list_, wxSizerFlags(1).Expand());
  SetSizer(column);

  field_->SetName("detail-field");
  field_->Hide();
  field_->Bind(wxEVT_TEXT_ENTER, [this](wxCommandEvent&) { close_field(true); });
  field_->Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& event) {
    if (event.GetKeyCode() != WXK_ESCAPE) return event.Skip();
    close_field(false);
  });
  field_->Bind(wxEVT_KILL_FOCUS, [this](wxFocusEvent& event) {
    call_when_free(*this, [this] {
      if (!field_->HasFocus()) close_field(true);
    });
    event.Skip();
  });
}

void DetailsPanel::refresh() {
  close_field(false);
  const Selection& selection = desk_.selection();
  details_ = selection.size() == 1 ? details(desk_.game(), selection.front()) : std::vector<Detail>{};
  int label_width = 0;
  for (const Detail& detail : details_) {
    label_width = std::max(label_width, list_->GetTextExtent(to_wx(detail.label)).x);
  }
  std::vector<Row> rows;
  for (const Detail& detail : details_) {
    const bool editable = !detail.command.empty();
    rows.push_back({.key = detail.label,
                    .lead = detail.label,
                    .lead_width = label_width,
                    .text = shown_value(desk_, detail, detail.value),
                    .aside = !editable                ? ""
                             : detail.choices.empty() ? "✎"
                                                      : "▾",
                    .wraps = !editable});
  }
  if (selection.size() > 1) {
    for (const UnitId& id : selection) rows.push_back({.text = name_of(desk_.rosters(), id)});
  }
  if (selection.empty()) {
    for (const std::string& advice :
         {tr("Click a block to select it. A double-click takes its whole formation."),
          tr("Then right-click where it should march, or whom it should attack."),
          tr("Drag a block to place it.")}) {
      rows.push_back({.text = advice, .tone = Tone::faint, .wraps = true});
    }
  }
  list_->set_rows(std::move(rows));
}

void DetailsPanel::edit(std::size_t index) {
  if (in_field_) return close_field(true);
  if (index >= details_.size() || details_[index].command.empty()) return;
  const Detail detail = details_[index];
  const wxRect place = list_->text_place(index);
  if (!detail.choices.empty()) {
    wxMenu menu;
    for (int id = 1; const std::string& choice : detail.choices) {
      menu.Append(id++, menu_label(shown_value(desk_, detail, choice)));
    }
    if (const auto id = choose_from(menu, *list_, place.GetBottomLeft()))
      change(detail, detail.choices[*id - 1]);
    return;
  }
  in_field_ = detail;
  const int height = field_->GetBestSize().y;
  const int top = std::min(place.y + (place.height - height) / 2, list_->GetClientSize().y - height);
  field_->SetSize(place.x - FromDIP(8), std::max(top, 0), place.width + FromDIP(4), height);
  field_->ChangeValue(to_wx(detail.value));
  field_->Show();
  field_->SetFocus();
  field_->SelectAll();
}

void DetailsPanel::close_field(bool keep) {
  const std::optional<Detail> detail = std::exchange(in_field_, std::nullopt);
  if (!detail) return;
  if (field_->HasFocus()) edited_();
  field_->Hide();
  if (keep) change(*detail, to_utf8(field_->GetValue()));
}

void DetailsPanel::change(const Detail& detail, const std::string& value) {
  if (value != detail.value) desk_.run({detail.command + " " + as_word(value)});
}

}  // namespace kriegsspiel::console
