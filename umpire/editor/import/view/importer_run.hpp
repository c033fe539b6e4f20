#pragma once

#include <wx/event.h>
#include <wx/timer.h>

#include <functional>
#include <memory>
#include <optional>

#include "maps/text/language.hpp"
#include "maps/text/temporary_folder.hpp"
#include "umpire/editor/import/request.hpp"

class wxProcess;

namespace kriegsspiel::editor {

/// One run of kriegsspiel-import, which is a program of its own because it links GDAL. It writes into a
/// folder of its own. To drop the run is to cancel it, and to remove that folder.
class ImporterRun : public wxEvtHandler {
 public:
  /// `heard` is called from the event loop whenever there may be news. It must not drop the run.
  ImporterRun(const ImportRequest& request, std::function<void()> heard);
  ~ImporterRun() override;

  const ImportReport& report() const { return report_; }
  bool has_ended() const { return process_ == nullptr; }
  /// Why it ended without a map. Empty if it made one.
  const std::string& refusal() const { return refusal_; }
  /// A map without places is named for its file.
  std::filesystem::path map_file() const { return folder_.value().path() / (tr("Real ground") + ".xml"); }

 private:
  void listen();

  std::optional<TemporaryFolder> folder_;
  std::function<void()> heard_;
  wxProcess* process_ = nullptr;
  wxTimer listening_{this};
  ImportReport report_;
  std::string refusal_;
};

}  // namespace kriegsspiel::editor
