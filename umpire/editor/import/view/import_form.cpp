#include "umpire/editor/import/view/import_form.hpp"

#include <fmt/core.h>
#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/spinctrl.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>
#include <wx/utils.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/console/widgets/file_choice.hpp"
#include "umpire/console/widgets/look.hpp"

namespace kriegsspiel::editor {
namespace {

using namespace console;

constexpr int column_width = 400;
constexpr int margin = 12;
constexpr int text_width = column_width - 2 * margin - 8;
constexpr std::size_t most_downloads = 10;

wxStaticText* make_note(wxWindow* parent, std::string_view text, Tone tone = Tone::faint,
                        int width = text_width) {
  return make_label(parent, text, Face::small, tone, parent->FromDIP(width));
}

wxButton* make_small_button(wxWindow* parent, const std::string& name, std::string_view text,
                            std::function<void()> pressed) {
  wxButton* button = make_button(parent, name, text, std::move(pressed));
  button->SetFont(font_of(Face::small));
  const int needed = button->GetTextExtent(to_wx(text)).x + parent->FromDIP(34);
  button->SetMinSize({std::max(parent->FromDIP(72), needed), parent->FromDIP(30)});
  return button;
}

/// A title over a note, with buttons at their right.
void add_entry(wxWindow* list, const std::string& name, std::string_view title, std::string_view note,
               Tone tone, const std::vector<wxButton*>& buttons) {
  int width = text_width;
  for (const wxButton* button : buttons) width -= list->ToDIP(button->GetMinSize().x) + 4;
  auto* words = new wxBoxSizer(wxVERTICAL);
  words->Add(make_label(list, title, Face::strong, Tone::ink, list->FromDIP(width)));
  wxStaticText* below = make_note(list, note, tone, width);
  below->SetName(to_wx(name));
  words->Add(below);
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(words, wxSizerFlags(1));
  for (wxButton* button : buttons) row->Add(button, wxSizerFlags().Top().Border(wxLEFT, list->FromDIP(4)));
  list->GetSizer()->Add(row, wxSizerFlags().Expand().Border(wxTOP, list->FromDIP(8)));
}

void add_download(wxWindow* list, const std::string& key, std::string_view title,
                  const std::string& address) {
  add_entry(list, "import-address/" + key, title, address, Tone::faint,
            {make_small_button(list, "import-open/" + key, tr("Open"),
                               [address] { wxLaunchDefaultBrowser(to_wx(address)); }),
             make_small_button(list, "import-copy/" + key, tr("Copy"),
                               [address] { put_on_clipboard(to_wx(address)); })});
}

wxWindow* make_list(wxWindow* parent) {
  wxPanel* list = make_panel(parent, Tone::paper);
  list->SetSizer(new wxBoxSizer(wxVERTICAL));
  return list;
}

}  // namespace

ImportForm::ImportForm(wxWindow* parent, std::function<void()> changed)
    : wxScrolledWindow(parent, wxID_ANY, wxDefaultPosition, parent->FromDIP(wxSize(column_width, 400))),
      changed_(std::move(changed)) {
  SetBackgroundColour(to_wx(Tone::paper));
  SetSizer(new wxBoxSizer(wxVERTICAL));
  SetScrollRate(0, FromDIP(16));
  SetMinSize({FromDIP(column_width), -1});
  add_place();
  add_file_choice();
  add_period();
  list_downloads();
  list_files();
  position_->SetFocus();
}

void ImportForm::add(wxWindow* window, int gap) {
  auto* padded = new wxBoxSizer(wxVERTICAL);
  padded->Add(window, wxSizerFlags().Expand().Border(wxTOP, FromDIP(gap)));
  GetSizer()->Add(padded, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, FromDIP(margin)));
}

void ImportForm::add_heading(std::string_view text) {
  GetSizer()->Add(make_heading(this, text),
                  wxSizerFlags().Expand().Border(wxTOP, GetSizer()->IsEmpty() ? 0 : FromDIP(margin)));
}

void ImportForm::add_place() {
  add_heading(tr("1  The place, and what to download"));
  const auto moved = [this](wxEvent&) {
    // What was found in the files is of the earlier place.
    ground_.reset();
    report_.bounds.reset();
    list_downloads();
    changed_();
  };
  position_ = new wxTextCtrl(this, wxID_ANY);
  position_->SetName("import-place");
  position_->SetHint(to_wx(tr("49.98, 11.57, or a link to a map")));
  position_->Bind(wxEVT_TEXT, moved);
  add(position_);
  wxPanel* sizes = make_panel(this, Tone::paper);
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  const auto add_size = [&](const char* name, std::string_view label) {
    auto* size = new wxSpinCtrlDouble(sizes, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxSP_ARROW_KEYS,
                                      0.5, 800, 6, 1, name);
    size->SetDigits(1);
    size->Bind(wxEVT_SPINCTRLDOUBLE, moved);
    row->Add(size);
    row->Add(make_label(sizes, label), wxSizerFlags().Centre().Border(wxLEFT | wxRIGHT, FromDIP(6)));
    return size;
  };
  width_ = add_size("import-width", "×");
  height_ = add_size("import-height", "km");
  sizes->SetSizer(row);
  add(sizes, 6);
  downloads_ = make_list(this);
  add(downloads_, 0);
}

void ImportForm::add_file_choice() {
  add_heading(tr("2  The files"));
  file_list_ = make_list(this);
  add(file_list_, 0);
  add(make_button(this, "import-add-files", tr("Add files…"), [this] { choose_files(); }));
  feet_ = make_check(this, "import-feet", tr("Heights are in feet"), changed_);
  add(feet_, 6);
  projection_ = new wxTextCtrl(this, wxID_ANY);
  projection_->SetName("import-projection");
  projection_->SetHint(to_wx(tr("The heights' projection, as in EPSG:27700")));
  projection_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { changed_(); });
  projection_->Hide();
  add(projection_, 6);
}

void ImportForm::add_period() {
  add_heading(tr("3  A period look"));
  motorways_ = make_check(this, "import-no-motorways", tr("Leave out motorways"), changed_);
  add(motorways_);
  sprawl_ = make_check(this, "import-no-sprawl", tr("Leave out modern sprawl"), changed_);
  add(sprawl_, 2);
  add(make_note(this,
                tr("Industry, car parks and suburbs go, and towns shrink to their old cores. Every village "
                   "keeps a road.")),
      4);
  GetSizer()->AddSpacer(FromDIP(margin));
}

std::optional<GeoBounds> ImportForm::place() const {
  const auto middle = parse_position(to_utf8(position_->GetValue()));
  if (!middle) return std::nullopt;
  return bounds_round(*middle, Length(width_->GetValue() * 1000), Length(height_->GetValue() * 1000));
}

ImportRequest ImportForm::request() const {
  return {.files = files_,
          .bounds = place(),
          .without_motorways = motorways_->GetValue(),
          .without_sprawl = sprawl_->GetValue(),
          .heights_in_feet = feet_->GetValue(),
          .projection = std::string(trimmed(to_utf8(projection_->GetValue())))};
}

void ImportForm::choose_files() {
  add_files(console::choose_files(wxGetTopLevelParent(this), tr("OpenStreetMap data and heights"), "", true));
}

void ImportForm::add_files(const std::vector<std::filesystem::path>& files) {
  if (files.empty()) return;
  const auto take = [&](const std::filesystem::path& file) {
    if (std::ranges::count(files_, absolute(file)) == 0) files_.push_back(absolute(file));
  };
  for (const auto& file : files) {
    std::error_code no_folder;
    const std::filesystem::directory_iterator folder(file, no_folder);
    if (no_folder) take(file);
    for (const auto& entry : folder) {
      if (entry.is_regular_file(no_folder) && !entry.path().filename().string().starts_with('.'))
        take(entry.path());
    }
  }
  refusal_.clear();
  list_files();
  changed_();
}

void ImportForm::show_findings(const ImportReport& report, const std::string& refusal,
                               const std::optional<GeoBounds>& ground) {
  report_ = report;
  refusal_ = refusal;
  ground_ = ground;
  if (refusal.find("--projection") != std::string::npos) projection_->Show();
  list_downloads();
  list_files();
}

void ImportForm::list_downloads() {
  downloads_->GetSizer()->Clear(true);
  const auto note = [&](const std::string& text, Tone tone = Tone::faint) {
    wxStaticText* label = make_note(downloads_, text, tone);
    label->SetName("import-advice");
    downloads_->GetSizer()->Add(label, wxSizerFlags().Border(wxTOP, FromDIP(8)));
  };
  const std::optional<GeoBounds> ground = ground_ ? ground_ : place();
  const bool is_typed = !trimmed(to_utf8(position_->GetValue())).empty();
  if (is_typed && !place()) {
    note(tr("That is not a position. Give a latitude and a longitude, or the whole address of a map; a name "
            "cannot be looked up without a network."),
         Tone::attention);
  }
  if (!ground) {
    if (!is_typed)
      note(
          tr("Find the place on the site below, and paste that page's address here. If you have the files "
             "already, just add them."));
    add_download(downloads_, "search", tr("Find the place"), "https://www.openstreetmap.org/");
    return lay_out();
  }
  std::vector<Download> downloads = downloads_wanted(*ground, report_);
  if (downloads.empty()) note(tr("You have all the files that this ground needs."));
  const std::size_t count = downloads.size();
  downloads.resize(std::min(count, most_downloads));
  const std::vector<std::string> tiles = tiles_under(*ground);
  for (const auto& [name, address] : downloads) {
    const bool is_osm = std::ranges::count(tiles, name) == 0;
    add_download(downloads_, name, is_osm ? name : tr("Heights, tile {}", name), address);
  }
  if (count > most_downloads)
    note(tr("And {} more, which are listed as you add these.", count - most_downloads));
  // The export server gives up on much more than a city.
  if (!report_.has(SourceKind::osm) && ground->north - ground->south > 0.2)
    add_download(downloads_, "region", tr("Or a whole region's extract"), std::string(regional_extracts));
  lay_out();
}

void ImportForm::list_files() {
  file_list_->GetSizer()->Clear(true);
  for (const auto& file : files_) {
    const auto found = report_.sources.find(file);
    const bool refused = refusal_.starts_with(file.string() + ":");
    const std::string kind = refused                                ? tr("Cannot be used as it is")
                             : found == report_.sources.end()       ? tr("Not read yet")
                             : found->second == SourceKind::osm     ? tr("OpenStreetMap data")
                             : found->second == SourceKind::heights ? tr("Heights")
                                                                    : tr("Describes the heights beside it");
    const std::string name = to_utf8(path_text(file.filename()));
    // The button is destroyed by what it does, so that waits until its click is over.
    const auto remove = [this, file] {
      CallAfter([this, file] {
        std::erase(files_, file);
        report_.sources.erase(file);
        list_files();
        changed_();
      });
    };
    add_entry(file_list_, "import-file/" + name, name, kind, refused ? Tone::refusal : Tone::faint,
              {make_small_button(file_list_, "import-remove/" + name, tr("Remove"), remove)});
  }
  feet_->Show(report_.has(SourceKind::heights) || feet_->GetValue());
  lay_out();
}

void ImportForm::lay_out() {
  downloads_->InvalidateBestSize();
  file_list_->InvalidateBestSize();
  FitInside();
  Layout();
  downloads_->Layout();
  file_list_->Layout();
}

}  // namespace kriegsspiel::editor
