#include "umpire/console/panels/card.hpp"

#include <wx/sizer.h>
#include <wx/stattext.h>

namespace kriegsspiel::console {
namespace {

constexpr int margin = 10;
constexpr int scroll_step = 8;
constexpr int scrollbar_room = 10;

}  // namespace

Card::Card(wxWindow* parent, const std::string& name, const std::string& title, Tone band, Tone ground)
    : wxPanel(parent), line_width_(parent->GetMinWidth() - FromDIP(2 * margin + scrollbar_room)) {
  SetName(to_wx(name));
  SetBackgroundColour(to_wx(ground));
  wxPanel* head = make_panel(this, band);
  head->SetSizer(new wxBoxSizer(wxHORIZONTAL));
  head->GetSizer()->AddSpacer(FromDIP(margin));
  head->GetSizer()->Add(make_label(head, title, Face::strong, Tone::white, line_width_),
                        wxSizerFlags().Border(wxTOP | wxBOTTOM, FromDIP(6)));

  body_ = new wxScrolledWindow(this);
  body_->SetBackgroundColour(to_wx(ground));
  body_->SetScrollRate(0, FromDIP(scroll_step));
  body_->SetMinSize(FromDIP(wxSize(40, 40)));
  foot_ = make_panel(this, ground);
  for (wxWindow* part : {body(), foot()}) part->SetSizer(new wxBoxSizer(wxVERTICAL));

  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(head, wxSizerFlags().Expand());
  column->Add(body_, wxSizerFlags(1).Expand());
  column->Add(foot_, wxSizerFlags().Expand().Border(wxBOTTOM, FromDIP(margin)));
  SetSizer(column);
}

int Card::wanted_height() const {
  return GetSizer()->GetMinSize().y - body_->GetMinHeight() + body_->GetSizer()->GetMinSize().y + FromDIP(4);
}

int Card::scrolled() const { return body_->GetViewStart().y; }

void Card::scroll_to(int position) {
  body_->FitInside();
  body_->Scroll(0, position);
}

void Card::bring_into_view(wxWindow& line) {
  if (!body_->IsDescendant(&line)) return;
  int bottom = line.GetSize().y;
  for (const wxWindow* each = &line; each != body_; each = each->GetParent()) bottom += each->GetPosition().y;
  const int hidden = bottom - body_->GetClientSize().y;
  if (hidden > 0) scroll_to(scrolled() + hidden / FromDIP(scroll_step) + 1);
}

void Card::add(wxWindow* line, int gap) {
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(line, wxSizerFlags(1));
  add(line->GetParent(), row, gap);
}

void Card::add(wxWindow* parent, wxSizer* line, int gap) {
  parent->GetSizer()->AddSpacer(FromDIP(gap));
  parent->GetSizer()->Add(line, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, FromDIP(margin)));
}

void Card::add_paragraph(const std::string& text, Face face, Tone tone) {
  add(make_label(body_, text, face, tone, line_width_), 5);
  SetLabel(GetLabel() + to_wx(text) + "\n");
}

}  // namespace kriegsspiel::console
