#pragma once

#include <wx/panel.h>

#include <functional>
#include <string>

#include "umpire/editor/draft/draft_files.hpp"

class wxButton;
class wxStaticText;

namespace kriegsspiel::editor {

/// Keeps the draft on disk. It is seen only while that fails, and then offers the ways out.
class SaveBar : public wxPanel {
 public:
  struct Page {
    std::function<const Papers&()> papers;
    /// Puts the papers that are on disk in place of the draft's, as a step of undo.
    std::function<void(const Papers&)> take;
    std::function<void(const std::string&)> tell;
    /// The file, or whether it is saved, has changed.
    std::function<void()> changed;
  };

  SaveBar(wxWindow* parent, DraftFiles files, Page page);

  const std::filesystem::path& file() const { return files_.scenario_file(); }
  bool is_saved() const { return !IsShown(); }
  void save();
  /// Asks for a folder, and goes on with the draft there.
  void save_elsewhere();

 private:
  void attempt(const std::function<void()>& work);
  void show_failure(const std::string& text, bool changed_on_disk);
  void keep_mine();
  void take_theirs();

  DraftFiles files_;
  Page page_;
  wxStaticText* words_;
  wxButton* again_;
  wxButton* mine_;
  wxButton* theirs_;
};

}  // namespace kriegsspiel::editor
