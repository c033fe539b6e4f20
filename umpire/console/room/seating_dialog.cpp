#include "umpire/console/room/seating_dialog.hpp"

#include <pango/pangocairo.h>
#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/dialog.h>
#include <wx/radiobut.h>
#include <wx/settings.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include <algorithm>
#include <utility>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

constexpr int tile_width = 192;
constexpr int tile_height = 108;
constexpr int margin = 20;

void paint_line(cairo_t* cr, const std::string& text, int width, double middle, double letter_size) {
  PangoLayout* layout = pango_cairo_create_layout(cr);
  PangoFontDescription* font = pango_font_description_from_string("Linux Libertine O, Serif, Bold");
  pango_font_description_set_absolute_size(font, letter_size * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  pango_font_description_free(font);
  pango_layout_set_width(layout, width * PANGO_SCALE);
  pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_text(layout, text.c_str(), -1);
  int height = 0;
  pango_layout_get_pixel_size(layout, nullptr, &height);
  cairo_move_to(cr, 0, middle - height / 2.0);
  pango_cairo_show_layout(cr, layout);
  g_object_unref(layout);
}

/// The same on a projector and in the dialog, so that the eye matches them at once.
void paint_number(cairo_t* cr, PixelSize size, int number, const std::string& name, bool usable) {
  const double paling = usable ? 0 : 0.36;
  cairo_set_source_rgb(cr, 0.14 + paling, 0.17 + paling, 0.16 + paling);
  cairo_paint(cr);
  cairo_set_source_rgb(cr, 0.96, 0.93, 0.84);
  paint_line(cr, std::to_string(number), size.width, size.height * 0.39, size.height * 0.68);
  paint_line(cr, name, size.width, size.height * 0.81, size.height * 0.17);
}

wxString plain_label(const std::string& text) { return wxControl::EscapeMnemonics(wxString::FromUTF8(text)); }

class SeatingDialog : public wxDialog {
 public:
  SeatingDialog(SeatingQuestion question, SeatingAnswers answers, Guard& guard)
      : wxDialog(nullptr, wxID_ANY, wxString::FromUTF8(tr("Screens")), wxDefaultPosition, wxDefaultSize,
                 wxDEFAULT_DIALOG_STYLE | wxDIALOG_NO_PARENT | wxSTAY_ON_TOP),
        question_(std::move(question)),
        answers_(std::move(answers)),
        seating_(question_.proposal) {
    auto* columns = new wxBoxSizer(wxHORIZONTAL);
    for (const Screen& screen : layout().screens) {
      columns->Add(make_column(screen), wxSizerFlags().Border(wxRIGHT, FromDIP(margin)));
      if (!overlap(screen.area, layout().home.area) && mirror_of(screen, layout().screens) == nullptr) {
        show_number(screen, guard);
      }
    }
    if (!dangerous() && (seating_.screens.empty() || !seating_.windows.empty())) {
      columns->Add(make_window_choices(), wxSizerFlags().Border(wxRIGHT, FromDIP(margin)));
    }
    auto* heading = new wxStaticText(this, wxID_ANY, plain_label(title_text()));
    heading->SetFont(GetFont().Bold().Scaled(1.4F));
    auto* explanation = new wxStaticText(this, wxID_ANY, plain_label(explanation_text()));
    explanation->Wrap(std::max(FromDIP(480), columns->GetMinSize().x - FromDIP(margin)));
    unseated_ = new wxStaticText(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                                 wxST_ELLIPSIZE_END | wxST_NO_AUTORESIZE);

    auto* all = new wxBoxSizer(wxVERTICAL);
    const auto inset = wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP, FromDIP(margin));
    all->Add(heading, inset);
    all->AddSpacer(FromDIP(6));
    all->Add(explanation, wxSizerFlags().Border(wxLEFT | wxRIGHT, FromDIP(margin)));
    if (!dangerous()) all->Add(make_set_up_choices(), inset);
    all->Add(columns, wxSizerFlags().Border(wxLEFT | wxTOP, FromDIP(margin)));
    all->Add(make_buttons(), inset);
    all->AddSpacer(FromDIP(margin));
    SetSizerAndFit(all);
    show_choices();
  }

  /// The numbers go with the dialog, which itself is destroyed only later.
  bool Show(bool show) override {
    if (!show) numbers_.clear();
    return wxDialog::Show(show);
  }

 private:
  const kriegsspiel::Layout& layout() const { return question_.layout; }

  /// To go on would show the truth on a screen that the class may see.
  bool dangerous() const { return question_.console_concealed && home_is_public(layout()); }

  std::string title_text() const {
    if (dangerous()) return tr("The console is hidden");
    return question_.after_change ? tr("The screens have changed") : tr("Who sits at which screen?");
  }

  std::string explanation_text() const {
    if (dangerous()) {
      return layout().displaced
                 ? tr("Your own screen is off, and this one may be a projector. Switch yours on "
                      "again, and play can go on.")
                 : tr("Your screen is mirrored, so the class would see the true map. Set the "
                      "displays to extend the "
                      "desktop (often Super+P), and play can go on. To play on this one screen, "
                      "have the class look away and show the console.");
    }
    const std::string before =
        question_.after_change ? tr("The players' maps have been taken down.") + " " : "";
    if (!seating_.screens.empty()) {
      return before + tr("Each projector shows its number. Check who is looking at it, then press Enter.");
    }
    return before +
           tr("No projector has a picture of its own. Connect one and extend the desktop onto it, and it "
              "will appear here.");
  }

  std::string name_at(const Screen& screen) const {
    if (screen.output == layout().home.output) return tr("Umpire");
    const auto sitter = seating_.screens.find(screen.output);
    if (sitter == seating_.screens.end()) return "";
    const auto seat = std::ranges::find(question_.seats, sitter->second, &SeatName::id);
    return seat == question_.seats.end() ? "" : seat->name;
  }

  CairoCanvas::Paint numbering(const Screen& screen) {
    return [this, screen](cairo_t* cr, PixelSize size) {
      paint_number(cr, size, number_of(screen, layout().screens), name_at(screen),
                   seating_.screens.contains(screen.output));
    };
  }

  void show_number(const Screen& screen, Guard& guard) {
    OwnedWindow cover = make_painted_cover(tr("Screen {}", number_of(screen, layout().screens)), screen.area,
                                           numbering(screen));
    guard.watch(*cover);
    cover->Show();
    numbers_.push_back(std::move(cover));
  }

  wxStaticText* make_remark(const std::string& text) {
    auto* remark = new wxStaticText(this, wxID_ANY, plain_label(text));
    remark->SetForegroundColour(wxSystemSettings::GetColour(wxSYS_COLOUR_GRAYTEXT));
    remark->Wrap(FromDIP(tile_width));
    return remark;
  }

  wxSizer* make_set_up_choices() {
    auto* grid = new wxFlexGridSizer(2, FromDIP(wxSize(12, 0)));
    for (const RoomKindName& name : set_up_names) {
      auto* button = new wxRadioButton(this, wxID_ANY, plain_label(tr(name.title)), wxDefaultPosition,
                                       wxDefaultSize, &name == &set_up_names.front() ? wxRB_GROUP : 0);
      button->SetName(wxString("room-") + name.word);
      button->SetValue(name.set_up == seating_.set_up);
      button->Bind(wxEVT_RADIOBUTTON, [this, set_up = name.set_up](wxCommandEvent&) {
        seating_ = proposed_seating(question_.seats, layout(), {.set_up = set_up});
        show_choices();
      });
      grid->Add(button);
      auto* summary = new wxStaticText(this, wxID_ANY, plain_label(tr(name.summary)));
      summary->SetFont(GetFont().Smaller());
      grid->Add(summary, wxSizerFlags().CentreVertical());
    }
    return grid;
  }

  /// Where the class may be reading this, a seat that is not in the room goes unnamed: it may be a secret.
  std::vector<SeatName> seats_on_offer() const {
    std::vector<SeatName> seats = question_.seats;
    std::erase_if(seats, [&](const SeatName& seat) {
      const auto has_it = [&](const auto& screen) { return screen.second == seat.id; };
      return seat.absent && home_is_public(layout()) && std::ranges::none_of(seating_.screens, has_it);
    });
    return seats;
  }

  wxSizer* make_column(const Screen& screen) {
    auto* column = new wxBoxSizer(wxVERTICAL);
    auto* tile = new CairoCanvas(this, numbering(screen));
    tile->SetMinSize(FromDIP(wxSize(tile_width, tile_height)));
    tile->DisableFocusFromKeyboard();
    column->Add(tile);
    const auto unusable = why_unusable(screen, layout());
    const std::string remark = unusable           ? " " + *unusable
                               : screen.connected ? ""
                                                  : ", " + tr("no cable found");
    column->Add(make_remark(screen.output + remark), wxSizerFlags().Border(wxTOP | wxBOTTOM, FromDIP(6)));
    if (unusable) return column;

    std::vector<SeatName> choices = seats_on_offer();
    choices.push_back({.name = tr("Nobody")});
    for (const SeatName& seat : choices) {
      auto* button = new wxRadioButton(this, wxID_ANY, plain_label(seat.name), wxDefaultPosition,
                                       wxDefaultSize, &seat == &choices.front() ? wxRB_GROUP : 0);
      button->Bind(wxEVT_RADIOBUTTON, [this, output = screen.output, id = seat.id](wxCommandEvent&) {
        seating_ = reseated(seating_, output, id);
        show_choices();
      });
      button->SetName(wxString::FromUTF8("screen-" + std::to_string(number_of(screen, layout().screens)) +
                                         "-" + seat.id.text));
      radio_buttons_[{screen.output, seat.id}] = button;
      column->Add(button);
    }
    return column;
  }

  wxSizer* make_window_choices() {
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(make_remark(tr("An ordinary window for")), wxSizerFlags().Border(wxBOTTOM, FromDIP(6)));
    for (const SeatName& seat : seats_on_offer()) {
      auto* box = new wxCheckBox(this, wxID_ANY, plain_label(seat.name));
      window_boxes_[seat.id] = box;
      box->Bind(wxEVT_CHECKBOX, [this, id = seat.id](wxCommandEvent&) {
        if (seating_.windows.erase(id) == 0) seating_.windows.insert(id);
        show_choices();
      });
      column->Add(box);
    }
    return column;
  }

  wxSizer* make_buttons() {
    const std::string go_on = dangerous()              ? tr("&Show the console anyway")
                              : question_.after_change ? tr("&Carry on")
                                                       : tr("&Begin");
    auto* decline =
        new wxButton(this, wxID_ANY, wxString::FromUTF8(dangerous() ? tr("&Quit") : tr("&Not now")));
    auto* accept = new wxButton(this, wxID_ANY, wxString::FromUTF8(go_on));
    accept->SetName("confirm-seating");
    const auto leave = [this](wxEvent&) { dangerous() ? answers_.quit() : answers_.decline(); };
    accept->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { answers_.accept(seating_); });
    decline->Bind(wxEVT_BUTTON, leave);
    Bind(wxEVT_CLOSE_WINDOW, leave);
    Bind(wxEVT_CHAR_HOOK, [this, decline](wxKeyEvent& event) {
      const int key = event.GetKeyCode();
      const bool enter = key == WXK_RETURN || key == WXK_NUMPAD_ENTER;
      if (dangerous()) {
        // The umpire may be in the middle of typing a command, and no key of that may uncover the truth.
        event.Skip(event.AltDown());
      } else if (key == WXK_ESCAPE || (enter && decline->HasFocus())) {
        answers_.decline();
      } else if (enter) {
        answers_.accept(seating_);
      } else {
        event.Skip();
      }
    });
    if (!dangerous()) {
      accept->SetDefault();
      accept->SetFocus();
    }
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(unseated_, wxSizerFlags(1).CentreVertical());
    for (wxButton* button : {decline, accept}) row->Add(button, wxSizerFlags().Border(wxLEFT, FromDIP(8)));
    return row;
  }

  void show_choices() {
    for (const auto& [output, seat] : seating_.screens) radio_buttons_.at({output, seat})->SetValue(true);
    const bool projected = uses_projectors(seating_.set_up);
    for (const auto& [choice, button] : radio_buttons_) button->Enable(projected);
    for (const auto& [seat, box] : window_boxes_) {
      box->SetValue(seating_.windows.contains(seat));
      box->Enable(projected && seating_.set_up != RoomKind::turns && !home_is_public(layout()));
    }
    std::vector<std::string> without;
    for (const SeatId& seat : served_by_slip(question_.seats, seating_))
      without.push_back(std::ranges::find(question_.seats, seat, &SeatName::id)->name);
    unseated_->SetLabel(
        plain_label(without.empty() || dangerous() ? "" : tr("Slips for {}.", listed(without, "and"))));
    Refresh();
    for (const OwnedWindow& number : numbers_) number->Refresh();
  }

  SeatingQuestion question_;
  SeatingAnswers answers_;
  Seating seating_;
  std::vector<OwnedWindow> numbers_;
  std::map<std::pair<std::string, SeatId>, wxRadioButton*> radio_buttons_;
  std::map<SeatId, wxCheckBox*> window_boxes_;
  wxStaticText* unseated_ = nullptr;
};

}  // namespace

OwnedWindow show_seating_dialog(SeatingQuestion question, SeatingAnswers answers, Guard& guard) {
  const DesktopArea home = question.layout.home.area;
  OwnedWindow dialog(new SeatingDialog(std::move(question), std::move(answers), guard));
  guard.spare(*dialog);
  move_onto(*dialog, home);
  dialog->Show();
  dialog->Raise();
  return dialog;
}

}  // namespace kriegsspiel
