#include <fmt/core.h>
#include <wx/button.h>
#include <wx/dialog.h>
#include <wx/display.h>
#include <wx/dnd.h>
#include <wx/gauge.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include <future>

#include "maps/text/language.hpp"
#include "maps/xml/map_file.hpp"
#include "umpire/console/widgets/look.hpp"
#include "umpire/editor/import/view/crop_view.hpp"
#include "umpire/editor/import/view/import_form.hpp"
#include "umpire/editor/import/view/importer_run.hpp"
#include "umpire/editor/page/new_ground.hpp"

namespace kriegsspiel::editor {
namespace {

using namespace console;

/// Long enough for the next key of something that is being typed.
constexpr int milliseconds_before_preview = 350;
constexpr int milliseconds_between_looks = 30;

class FileDrop : public wxFileDropTarget {
 public:
  explicit FileDrop(ImportForm* form) : form_(form) {}

  bool OnDropFiles(wxCoord, wxCoord, const wxArrayString& names) override {
    std::vector<std::filesystem::path> files;
    for (const wxString& name : names) files.push_back(to_path(name));
    if (!form_->IsEnabled()) return false;
    form_->CallAfter([form = form_, files] { form->add_files(files); });
    return true;
  }

 private:
  ImportForm* form_;
};

/// The importer's map, as a preview needs it or as the editor does.
struct ReadGround {
  std::shared_ptr<const Map> map;
  std::optional<MapPapers> papers;
};

class ImportWindow : public wxDialog {
 public:
  explicit ImportWindow(wxWindow* parent);

  std::optional<MapPapers> ground;

 private:
  wxWindow* make_footing();
  void bind_keys();
  void plan_preview();
  void start(bool is_preview);
  void hear();
  void take_reading();
  void refuse(const std::string& refusal);
  void stop();
  void cancel();
  std::optional<GeoBounds> kept_bounds() const;
  void say(const std::string& text, Tone tone);
  void show_findings();
  void show_state();

  ImportForm* form_;
  CropView* view_;
  wxWindow* footing_ = nullptr;
  wxStaticText* size_ = nullptr;
  wxStaticText* message_ = nullptr;
  wxButton* keep_all_ = nullptr;
  wxGauge* gauge_ = nullptr;
  wxButton* cancel_ = nullptr;
  wxButton* import_ = nullptr;
  wxTimer planned_{this, NewControlId()};
  wxTimer looking_{this, NewControlId()};

  bool is_preview_ = true;
  /// Of the preview that is on show.
  ImportReport found_;
  std::unique_ptr<ImporterRun> run_;
  /// It reads from the run's folder, and so goes first.
  std::future<ReadGround> reading_;
};

ImportWindow::ImportWindow(wxWindow* parent)
    : wxDialog(parent, wxID_ANY, to_wx(tr("Umpire – Import real ground")), wxDefaultPosition, wxDefaultSize,
               wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
      form_(new ImportForm(this, [this] { plan_preview(); })),
      view_(new CropView(this, [this] {
        show_findings();
        show_state();
      })) {
  SetName("import-window");
  SetBackgroundColour(to_wx(Tone::rule));
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(form_, wxSizerFlags().Expand().Border(wxRIGHT, 1));
  row->Add(view_, wxSizerFlags(1).Expand());
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(row, wxSizerFlags(1).Expand().Border(wxBOTTOM, 1));
  column->Add(make_footing(), wxSizerFlags().Expand());
  SetSizer(column);
  const wxSize room = wxDisplay(parent).GetClientArea().GetSize() - FromDIP(wxSize(40, 60));
  SetMinSize(FromDIP(wxSize(900, 480)));
  SetSize({std::min(room.x, FromDIP(1560)), std::min(room.y, FromDIP(980))});
  CentreOnParent();
  for (wxWindow* target : std::initializer_list<wxWindow*>{form_, view_})
    target->SetDropTarget(new FileDrop(form_));
  Bind(wxEVT_TIMER, [this](wxTimerEvent&) { start(true); }, planned_.GetId());
  Bind(wxEVT_TIMER, [this](wxTimerEvent&) { take_reading(); }, looking_.GetId());
  bind_keys();
  say(tr("This program uses no network. Your browser downloads the files, and you add them here."),
      Tone::faint);
  show_state();
}

wxWindow* ImportWindow::make_footing() {
  footing_ = make_panel(this, Tone::paper);
  size_ = make_label(footing_, "", Face::strong);
  size_->SetName("import-size");
  message_ = make_label(footing_, "", Face::small);
  message_->SetName("import-message");
  gauge_ = new wxGauge(footing_, wxID_ANY, 100, wxDefaultPosition, FromDIP(wxSize(200, -1)));
  gauge_->SetName("import-progress");
  cancel_ = make_button(footing_, "import-cancel", tr("Cancel"), [this] { cancel(); });
  keep_all_ = make_button(footing_, "import-keep-all", tr("Keep all"), [this] { view_->keep_all(); });
  import_ = make_button(footing_, "import-finish", tr_in("editor", "Import"), [this] { start(false); });
  auto* words = new wxBoxSizer(wxVERTICAL);
  words->Add(size_);
  words->Add(message_);
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->SetMinSize(-1, FromDIP(66));
  row->Add(words, wxSizerFlags(1).Centre().Border(wxALL, FromDIP(8)));
  wxButton* close = make_button(footing_, "import-close", tr("Close"), [this] { EndModal(wxID_CANCEL); });
  for (wxWindow* control : std::initializer_list<wxWindow*>{gauge_, cancel_, keep_all_, close, import_})
    row->Add(control, wxSizerFlags().Centre().Border(wxRIGHT, FromDIP(8)));
  footing_->SetSizer(row);
  return footing_;
}

void ImportWindow::bind_keys() {
  Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& key) {
    const bool with_control = key.GetModifiers() == wxMOD_CONTROL;
    if (key.GetKeyCode() == WXK_ESCAPE && run_) {
      cancel();
    } else if (key.GetKeyCode() == WXK_ESCAPE) {
      EndModal(wxID_CANCEL);
    } else if (with_control && key.GetKeyCode() == 'O' && form_->IsEnabled()) {
      form_->choose_files();
    } else if (with_control && key.GetKeyCode() == WXK_RETURN && import_->IsEnabled()) {
      start(false);
    } else {
      key.Skip();
    }
  });
}

void ImportWindow::plan_preview() {
  stop();
  if (form_->request().files.empty()) {
    found_ = {};
    view_->show(nullptr, false);
    form_->show_findings(found_, "", std::nullopt);
    say("", Tone::faint);
  } else {
    planned_.StartOnce(milliseconds_before_preview);
    say(tr("Making the preview…"), Tone::faint);
  }
  show_state();
}

std::optional<GeoBounds> ImportWindow::kept_bounds() const {
  if (!found_.bounds || !view_->box()) return found_.bounds;
  // A grid that lies nowhere on Earth has bounds all the same, but its map does not say so.
  return bounds_of(*view_->box(), kriegsspiel::blank_map(*found_.bounds, {}).georeference.value());
}

void ImportWindow::start(bool is_preview) {
  stop();
  ImportRequest request = form_->request();
  request.is_preview = is_preview_ = is_preview;
  if (!is_preview && view_->box()) request.bounds = kept_bounds();
  run_ = std::make_unique<ImporterRun>(request, [this] { CallAfter([this] { hear(); }); });
  gauge_->SetValue(0);
  say(is_preview ? tr("Making the preview…") : tr("Importing…"), Tone::faint);
  show_state();
}

void ImportWindow::hear() {
  if (!run_) return;
  const ImportReport& report = run_->report();
  if (gauge_->GetValue() != report.percent && report.percent < 100) {
    gauge_->SetValue(report.percent);
    say(report.stage + "…", Tone::faint);
  }
  if (!run_->has_ended() || reading_.valid()) return;
  if (!run_->refusal().empty()) return refuse(std::string(run_->refusal()));
  reading_ = std::async(std::launch::async, [file = run_->map_file(), is_preview = is_preview_] {
    return is_preview ? ReadGround{std::make_shared<const Map>(read_map(file))}
                      : ReadGround{.papers = read_map_papers(file)};
  });
  looking_.Start(milliseconds_between_looks);
}

void ImportWindow::take_reading() {
  if (!reading_.valid() || reading_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
  ReadGround read;
  try {
    read = reading_.get();
  } catch (const std::exception& error) {
    return refuse(error.what());
  }
  const ImportReport report = run_->report();
  stop();
  if (read.papers) {
    ground = std::move(read.papers);
    return EndModal(wxID_OK);
  }
  const auto spelt = [](const ImportReport& of) { return of.bounds ? format_bounds(*of.bounds, 8) : ""; };
  view_->show(read.map, spelt(report) == spelt(found_));
  found_ = report;
  show_findings();
  const bool lacks_heights = found_.has(SourceKind::heights) && !found_.missing_tiles.empty();
  std::string remarks = lacks_heights
                            ? tr("The heights do not cover all of this ground. Add the tiles that are "
                                 "listed, or crop to the part that has hills.")
                            : "";
  for (const std::string& remark : found_.remarks) remarks += " " + in_window_words(remark, {});
  say(in_window_words(remarks, {}), lacks_heights ? Tone::attention : Tone::faint);
  show_state();
}

void ImportWindow::refuse(const std::string& refusal) {
  if (is_preview_) {
    found_ = run_->report();
    view_->show(nullptr, false);
    form_->show_findings(found_, refusal, std::nullopt);
  }
  stop();
  say(in_window_words(refusal, form_->request().files), Tone::refusal);
  show_state();
}

void ImportWindow::stop() {
  planned_.Stop();
  looking_.Stop();
  reading_ = {};
  run_.reset();
}

void ImportWindow::cancel() {
  stop();
  say(tr("Cancelled. Nothing was written."), Tone::faint);
  show_state();
  import_->SetFocus();
}

void ImportWindow::say(const std::string& text, Tone tone) {
  message_->SetForegroundColour(to_wx(tone));
  set_label(message_, text, GetClientSize().x - FromDIP(run_ ? 640 : 340));

  footing_->InvalidateBestSize();
  Layout();
  footing_->Layout();
}

void ImportWindow::show_findings() {
  const bool is_on_earth = view_->map() && view_->map()->georeference;
  form_->show_findings(found_, "", is_on_earth ? kept_bounds() : std::nullopt);
}

void ImportWindow::show_state() {
  const bool busy = run_ || planned_.IsRunning();
  const auto& map = view_->map();
  set_label(size_, !map ? ""
                   : view_->box()
                       ? tr("{} is kept. Drag the box or its sides to change it.", size_in_km(*view_->box()))
                       : tr("{}. Drag a box on the map to keep only a part.",
                            size_in_km({{}, {map->width.value, map->height.value}})));
  size_->Show(map != nullptr);
  gauge_->Show(busy);
  cancel_->Show(busy);
  keep_all_->Show(view_->box().has_value());
  const bool importing = run_ && !is_preview_;
  // The keys would go nowhere if the focus were left in something disabled.
  if (importing) cancel_->SetFocus();
  form_->Enable(!importing);
  view_->Enable(!importing);
  import_->Enable(!busy && !form_->request().files.empty());
  emphasise(import_, import_->IsEnabled());
  footing_->InvalidateBestSize();
  Layout();
  footing_->Layout();
}

}  // namespace

std::optional<MapPapers> ask_for_imported_ground(wxWindow* parent) {
  ImportWindow window(wxGetTopLevelParent(parent));
  window.ShowModal();
  return std::move(window.ground);
}

}  // namespace kriegsspiel::editor
