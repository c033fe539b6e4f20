#include "umpire/editor/import/view/importer_run.hpp"

#include <fmt/core.h>
#include <wx/log.h>
#include <wx/process.h>
#include <wx/stream.h>

#include "maps/language/languages.hpp"
#include "maps/text/language.hpp"
#include "umpire/game/library.hpp"

namespace kriegsspiel::editor {
namespace {

constexpr int milliseconds_between_reports = 60;

std::string drained(wxInputStream* stream) {
  std::string text;
  while (stream != nullptr && stream->CanRead()) {
    const int byte = stream->GetC();
    if (byte != wxEOF) text += static_cast<char>(byte);
  }
  return text;
}

}  // namespace

ImporterRun::ImporterRun(const ImportRequest& request, std::function<void()> heard)
    : heard_(std::move(heard)) {
  Bind(wxEVT_TIMER, [this](wxTimerEvent&) {
    has_ended() ? listening_.Stop() : listen();
    heard_();
  });
  Bind(wxEVT_END_PROCESS, [this](wxProcessEvent& event) {
    listen();
    process_ = nullptr;
    if (event.GetExitCode() == 0) {
      refusal_.clear();
    } else if (refusal_.empty()) {
      refusal_ = tr(
          "kriegsspiel-import stopped without a reason. It may have run out of memory, or not be installed "
          "beside this program.");
    }
    // Left unhandled, the event makes the process object delete itself.
    event.Skip();
  });
  listening_.Start(milliseconds_between_reports);

  try {
    folder_.emplace("import");
  } catch (const std::filesystem::filesystem_error& error) {
    refusal_ = tr("There is no room for temporary files: {}.", error.code().message());
    return;
  }
  std::vector<std::string> words = arguments_for(request, map_file());
  words.insert(words.begin(), program_file("kriegsspiel-import").string());
  words.insert(words.begin() + 1, {"--language", chosen_language()});
  std::vector<const char*> arguments;
  for (const std::string& word : words) arguments.push_back(word.c_str());
  arguments.push_back(nullptr);

  auto process = std::make_unique<wxProcess>(this);
  process->Redirect();
  const wxLogNull quiet;
  if (wxExecute(arguments.data(), wxEXEC_ASYNC, process.get()) > 0) {
    process_ = process.release();
  } else {
    refusal_ = tr("kriegsspiel-import could not be started. Is it installed beside this program?");
  }
}

ImporterRun::~ImporterRun() {
  if (process_ != nullptr) {
    process_->Detach();
    // All that it writes is in the folder, so it need not be asked nicely.
    wxProcess::Kill(static_cast<int>(process_->GetPid()), wxSIGKILL);
  }
}

// A pipe that nobody empties would stall the importer.
void ImporterRun::listen() {
  report_.hear(drained(process_->GetInputStream()));
  refusal_ += drained(process_->GetErrorStream());
}

}  // namespace kriegsspiel::editor
