#include "umpire/console/start/import_dialog.hpp"

#include <wx/button.h>
#include <wx/dialog.h>
#include <wx/gauge.h>
#include <wx/process.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>
#include <wx/timer.h>

#include <functional>

#include "maps/text/input_error.hpp"
#include "maps/text/words.hpp"
#include "maps/xml/map_file.hpp"
#include "umpire/console/start/thumbnail.hpp"
#include "umpire/console/widgets/file_choice.hpp"
#include "umpire/console/widgets/look.hpp"
#include "umpire/game/library.hpp"

namespace kriegsspiel::console {
namespace {

constexpr int text_width = 560;
constexpr int milliseconds_between_pulses = 100;

void drain(wxInputStream* stream, std::string& text) {
  while (stream->CanRead()) {
    const int byte = stream->GetC();
    if (byte != wxEOF) text += static_cast<char>(byte);
  }
}

class ImportDialog : public wxDialog {
 public:
  explicit ImportDialog(wxWindow* parent);
  ~ImportDialog() override;

 private:
  wxTextCtrl* add_field(const char* name, const char* label, const char* hint, std::function<Paths()> choose);
  std::vector<std::wstring> words() const;
  void start();
  void listen();
  void finish(int status);
  void say(const std::string& text, Tone tone);

  wxFlexGridSizer* fields_ = new wxFlexGridSizer(3, FromDIP(wxSize(8, 8)));
  wxTextCtrl* osm_ = nullptr;
  wxTextCtrl* heights_ = nullptr;
  wxTextCtrl* bounds_ = nullptr;
  wxTextCtrl* out_ = nullptr;
  wxButton* import_ = nullptr;
  wxGauge* gauge_ = nullptr;
  wxStaticText* result_ = nullptr;
  wxWindow* thumbnail_ = nullptr;
  wxProcess* process_ = nullptr;
  wxTimer pulse_{this};
  std::filesystem::path map_file_;
  std::string printed_;
  std::string errors_;
};

ImportDialog::ImportDialog(wxWindow* parent) : wxDialog(parent, wxID_ANY, "Import real ground") {
  SetBackgroundColour(to_wx(Tone::paper));
  osm_ = add_field("osm", "OpenStreetMap", "An extract: .osm.pbf or .osm", [this] {
    return choose_files(this, "OpenStreetMap data", "OpenStreetMap|*.pbf;*.osm;*.bz2;*.gz");
  });
  heights_ = add_field("heights", "Heights", "One or more tiles, such as GeoTIFF or HGT",
                       [this] { return choose_files(this, "Height tiles", "", true); });
  bounds_ = add_field("bounds", "Bounds", "West,South,East,North in degrees, or empty for all", {});
  out_ = add_field("out", "Save the map as", "A new .xml file",
                   [this] { return choose_new_file(this, "Save the map as", "Map|*.xml", "map.xml"); });
  fields_->AddGrowableCol(1);
  gauge_ = new wxGauge(this, wxID_ANY, 1);
  gauge_->Hide();
  result_ = make_label(this, "");
  result_->SetName("import-result");
  import_ = make_button(this, "run-import", "Import", [this] { start(); });
  import_->SetDefault();
  emphasise(import_);

  auto* buttons = new wxBoxSizer(wxHORIZONTAL);
  buttons->AddStretchSpacer();
  buttons->Add(new wxButton(this, wxID_CANCEL, "Close"), wxSizerFlags().Border(wxRIGHT, FromDIP(8)));
  buttons->Add(import_);
  auto* column = new wxBoxSizer(wxVERTICAL);
  const wxSizerFlags line = wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP, FromDIP(14));
  column->SetMinSize(FromDIP(text_width + 32), -1);
  column->Add(fields_, line);
  column->Add(buttons, line);
  column->Add(gauge_, line);
  column->Add(result_, wxSizerFlags().Border(wxALL, FromDIP(14)));
  SetSizer(column);
  say("Roads, woods, villages, rivers and names come from OpenStreetMap, and the relief from the heights. "
      "Either alone will do.",
      Tone::faint);
  CentreOnParent();
  Bind(wxEVT_TIMER, [this](wxTimerEvent&) { listen(); });
  Bind(wxEVT_END_PROCESS, [this](wxProcessEvent& event) {
    finish(event.GetExitCode());
    // Left unhandled, the event makes the process object delete itself.
    event.Skip();
  });
}

ImportDialog::~ImportDialog() {
  if (!process_) return;
  process_->Detach();
  wxProcess::Kill(static_cast<int>(process_->GetPid()));
}

wxTextCtrl* ImportDialog::add_field(const char* name, const char* label, const char* hint,
                                    std::function<Paths()> choose) {
  auto* field = new wxTextCtrl(this, wxID_ANY);
  field->SetName(wxString("import/") + name);
  field->SetHint(hint);
  fields_->Add(make_label(this, label), wxSizerFlags().CentreVertical());
  fields_->Add(field, wxSizerFlags().Expand());
  if (!choose) {
    fields_->AddSpacer(0);
    return field;
  }
  fields_->Add(make_button(this, "choose", "Choose…", [field, choose = std::move(choose)] {
    wxArrayString chosen;
    for (const std::filesystem::path& file : choose()) chosen.push_back(path_text(file));
    if (!chosen.empty()) field->SetValue(wxJoin(chosen, ';', '\0'));
  }));
  return field;
}

std::vector<std::wstring> ImportDialog::words() const {
  std::vector<std::wstring> words{path_text(program_folder() / "kriegsspiel-import").ToStdWstring()};
  const auto add = [&](const char* option, wxString value) {
    if (!value.Trim().Trim(false).empty()) words.push_back((option + value).ToStdWstring());
  };
  add("", osm_->GetValue());
  for (const wxString& tile : wxSplit(heights_->GetValue(), ';', '\0')) add("--elevation=", tile);
  add("--bounds=", bounds_->GetValue());
  add("--out=", path_text(map_file_));
  return words;
}

void ImportDialog::start() {
  if (osm_->IsEmpty() && heights_->IsEmpty())
    return say("Choose OpenStreetMap data, heights, or both.", Tone::refusal);
  map_file_ = to_path(out_->GetValue().Trim().Trim(false));
  if (map_file_.empty()) return say("Choose where to save the map.", Tone::refusal);
  const std::vector<std::wstring> call = words();
  std::vector<const wchar_t*> arguments;
  for (const std::wstring& word : call) arguments.push_back(word.c_str());
  arguments.push_back(nullptr);

  auto process = std::make_unique<wxProcess>(this);
  process->Redirect();
  if (wxExecute(arguments.data(), wxEXEC_ASYNC, process.get()) <= 0) {
    return say("kriegsspiel-import could not be started.", Tone::refusal);
  }
  process_ = process.release();
  printed_.clear();
  errors_.clear();
  import_->Disable();
  gauge_->Show();
  pulse_.Start(milliseconds_between_pulses);
  say("Importing…", Tone::faint);
}

// A pipe that nobody empties would stall the importer.
void ImportDialog::listen() {
  gauge_->Pulse();
  drain(process_->GetInputStream(), printed_);
  drain(process_->GetErrorStream(), errors_);
}

void ImportDialog::finish(int status) {
  listen();
  pulse_.Stop();
  process_ = nullptr;
  gauge_->Hide();
  import_->Enable();
  if (status != 0) {
    return say(errors_.empty()
                   ? "kriegsspiel-import stopped without a reason. Is it installed beside this program?"
                   : std::string(trimmed(errors_)),
               Tone::refusal);
  }
  try {
    const auto map = std::make_shared<const Map>(read_map(map_file_));
    say(std::string(trimmed(printed_ + errors_)) + "\nTo play on it, write a scenario with map=\"" +
            to_utf8(path_text(map_file_.filename())) + "\" beside it, and choose New game.",
        Tone::ink);
    thumbnail_ = make_thumbnail(this, map, FromDIP(wxSize(text_width, 280)), 0);
    GetSizer()->Add(thumbnail_, wxSizerFlags().Expand());
    GetSizer()->Fit(this);
    CentreOnParent();
  } catch (const InputError& error) {
    say(error.what(), Tone::refusal);
  }
}

void ImportDialog::say(const std::string& text, Tone tone) {
  if (thumbnail_) std::exchange(thumbnail_, nullptr)->Destroy();
  result_->SetForegroundColour(to_wx(tone));
  set_label(result_, text, FromDIP(text_width));
  GetSizer()->Fit(this);
  Layout();
}

}  // namespace

void import_ground(wxWindow* parent) { ImportDialog(parent).ShowModal(); }

}  // namespace kriegsspiel::console
