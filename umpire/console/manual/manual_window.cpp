#include "umpire/console/manual/manual_window.hpp"

#include <wx/button.h>
#include <wx/display.h>
#include <wx/frame.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/textctrl.h>
#include <wx/utils.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "maps/text/installation.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/console/manual/markup.hpp"
#include "umpire/console/manual/page_view.hpp"
#include "umpire/console/room/room.hpp"
#include "umpire/console/widgets/row_list.hpp"
#include "umpire/manual/manual.hpp"

namespace kriegsspiel::console {
namespace {

constexpr int contents_width = 310;

class ManualWindow : public wxFrame {
 public:
  ManualWindow(wxFrame& console, Manual manual);

  /// Back returns from there.
  void go_to(const ManualPlace& place);

 private:
  struct Bookmark {
    ManualPlace place;
    wxPoint scrolled;
  };

  wxWindow* make_side();
  void turn_to(const ManualPlace& place);
  void go_back();
  void follow(const std::string& link);
  void choose(std::size_t row);
  void press(wxKeyEvent& event);
  std::string sought() const { return std::string(trimmed(to_utf8(search_->GetValue()))); }
  void fill_list();
  void list_contents(std::vector<Row>& rows);
  void list_hits(std::vector<Row>& rows);

  Manual manual_;
  ManualPlace here_;
  std::vector<Bookmark> trail_;
  /// Where each row of the list leads.
  std::vector<std::optional<ManualPlace>> leads_;
  wxButton* back_ = nullptr;
  wxTextCtrl* search_ = nullptr;
  RowList* list_ = nullptr;
  ManualPageView* page_ = nullptr;
};

ManualWindow::ManualWindow(wxFrame& console, Manual manual)
    : wxFrame(&console, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxDEFAULT_FRAME_STYLE, "manual"),
      manual_(std::move(manual)) {
  SetBackgroundColour(to_wx(Tone::rule));
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(make_side(), wxSizerFlags().Expand().Border(wxRIGHT, 1));
  page_ = new ManualPageView(this, [this](const std::string& link) { follow(link); });
  row->Add(page_, wxSizerFlags(1).Expand());
  SetSizer(row);
  SetMinSize(FromDIP(wxSize(700, 400)));
  wxSize size = FromDIP(wxSize(contents_width + manual_column_width + 90, 960));
  size.DecTo(wxDisplay(&console).GetClientArea().GetSize() * 0.92);
  SetSize(size);
  place_on_umpires_screen(this);
  Layout();
  Bind(wxEVT_CHAR_HOOK, &ManualWindow::press, this);
  page_->Bind(wxEVT_AUX1_UP, [this](wxMouseEvent&) { go_back(); });
  page_->SetFocus();
}

wxWindow* ManualWindow::make_side() {
  wxPanel* side = make_panel(this, Tone::panel);
  side->SetMinSize({FromDIP(contents_width), -1});
  back_ = make_button(side, "manual-back", tr_in("to the page before", "Back"), [this] { go_back(); });
  back_->SetToolTip("Alt+Left");
  search_ = new wxTextCtrl(side, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxTE_PROCESS_ENTER);
  search_->SetName("manual-search");
  search_->SetHint(to_wx(tr("Search the manual")));
  search_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) {
    fill_list();
    if (!sought().empty()) list_->ScrollToRow(0);
  });
  search_->Bind(wxEVT_TEXT_ENTER, [this](wxCommandEvent&) { choose(0); });
  list_ = new RowList(side, "manual-list", [this](RowClick click) {
    // The first click may have moved another row under the pointer.
    if (!click.twice) choose(click.index);
  });
  auto* top = new wxBoxSizer(wxHORIZONTAL);
  top->Add(back_, wxSizerFlags().Centre());
  top->Add(search_, wxSizerFlags(1).Centre().Border(wxLEFT, FromDIP(6)));
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(top, wxSizerFlags().Expand().Border(wxALL, FromDIP(8)));
  column->Add(list_, wxSizerFlags(1).Expand());
  side->SetSizer(column);
  return side;
}

void ManualWindow::go_to(const ManualPlace& place) {
  if (!manual_.pages().contains(place.page)) return;
  if (!here_.page.empty() && place != here_) trail_.push_back({here_, page_->GetViewStart()});
  turn_to(place);
}

void ManualWindow::turn_to(const ManualPlace& place) {
  here_ = place;
  const ManualPage& page = manual_.pages().at(place.page);
  SetTitle(to_wx(tr("Manual – {}", page.title())));
  page_->show(markup_of(manual_, place.page, sought()),
              place.anchor == page.sections.front().anchor ? "" : place.anchor);
  page_->SetFocus();
  back_->Enable(!trail_.empty());
  fill_list();
}

void ManualWindow::go_back() {
  if (trail_.empty()) return;
  const Bookmark last = trail_.back();
  trail_.pop_back();
  turn_to(last.place);
  page_->Scroll(last.scrolled);
}

void ManualWindow::follow(const std::string& link) {
  if (const auto place = place_of_link(here_.page, link)) {
    go_to(*place);
  } else if (link.starts_with("https://")) {
    wxLaunchDefaultBrowser(to_wx(link));
  }
}

void ManualWindow::choose(std::size_t row) {
  if (row < leads_.size() && leads_[row]) go_to(ManualPlace(*leads_[row]));
}

void ManualWindow::press(wxKeyEvent& event) {
  const auto is = [&](int modifiers, int key) {
    return event.GetModifiers() == modifiers && event.GetKeyCode() == key;
  };
  if (is(wxMOD_NONE, WXK_ESCAPE) && !search_->IsEmpty()) {
    search_->Clear();
  } else if (is(wxMOD_NONE, WXK_ESCAPE) || is(wxMOD_CONTROL, 'W')) {
    Close();
  } else if (is(wxMOD_CONTROL, 'F')) {
    search_->SetFocus();
    search_->SelectAll();
  } else if (is(wxMOD_ALT, WXK_LEFT)) {
    go_back();
  } else {
    event.Skip();
  }
}

void ManualWindow::fill_list() {
  std::vector<Row> rows;
  leads_.clear();
  sought().empty() ? list_contents(rows) : list_hits(rows);
  const auto chosen = static_cast<std::size_t>(std::ranges::find(rows, true, &Row::chosen) - rows.begin());
  list_->set_rows(std::move(rows));
  list_->bring_into_view(chosen);
}

// Only the chapter that is being read lies open, and the page's headings within it.
void ManualWindow::list_contents(std::vector<Row>& rows) {
  const auto add = [&](Row row, const ManualPlace& place) {
    row.wraps = true;
    rows.push_back(std::move(row));
    leads_.emplace_back(place);
  };
  add({.key = Manual::contents_page,
       .depth = 1,
       .text = manual_.pages().at(Manual::contents_page).title(),
       .face = Face::strong,
       .chosen = here_.page == Manual::contents_page},
      {Manual::contents_page});
  for (const auto& [title, entries] : manual_.chapters()) {
    if (entries.empty()) continue;
    const bool open = std::ranges::count(entries, here_.page, &ManualChapter::Entry::page) > 0;
    add({.key = title,
         .depth = 1,
         .fold = open ? Fold::open : Fold::shut,
         .text = title,
         .face = Face::strong},
        {open ? Manual::contents_page : entries.front().page});
    if (!open) continue;
    for (const auto& [page, name] : entries) {
      add({.key = page, .depth = 2, .text = name, .chosen = page == here_.page}, {page});
      if (page != here_.page) continue;
      for (const ManualSection& section : manual_.pages().at(page).sections) {
        if (section.level != 2) continue;
        add({.key = "#" + section.anchor,
             .depth = 3,
             .text = section.title,
             .face = Face::small,
             .tone = Tone::accent},
            {page, section.anchor});
      }
    }
  }
}

void ManualWindow::list_hits(std::vector<Row>& rows) {
  for (const auto& [place, title, excerpt] : manual_.search(sought())) {
    rows.push_back({.key = place.page + "#" + place.anchor,
                    .text = title,
                    .note = excerpt,
                    .face = Face::strong,
                    .tone = Tone::accent,
                    .wraps = true,
                    .chosen = place == here_});
    leads_.emplace_back(place);
  }
  if (!rows.empty()) return;
  rows.push_back({.key = "nothing",
                  .text = tr("No section holds all of these words."),
                  .tone = Tone::faint,
                  .wraps = true});
}

ManualWindow* open_manual(const wxFrame& console) {
  for (wxWindow* child : console.GetChildren()) {
    auto* window = dynamic_cast<ManualWindow*>(child);
    // One that was closed lingers until the program is idle.
    if (window != nullptr && window->IsShown()) return window;
  }
  return nullptr;
}

void raise_manual(ManualWindow& window) {
  if (window.IsIconized()) window.Iconize(false);
  window.Show();
  window.Raise();
}

}  // namespace

void show_manual(wxFrame& console, const std::string& page) {
  ManualWindow* window = open_manual(console);
  if (window == nullptr) window = new ManualWindow(console, Manual(share_folder() / "kriegsspiel/manual"));
  window->go_to({page});
  raise_manual(*window);
}

void bring_up_manual(wxFrame& console, const std::string& page) {
  ManualWindow* window = open_manual(console);
  window != nullptr ? raise_manual(*window) : show_manual(console, page);
}

}  // namespace kriegsspiel::console
