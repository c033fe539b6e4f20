#pragma once

#include <wx/fswatcher.h>
#include <wx/timer.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "umpire/console/desk/desk.hpp"

namespace kriegsspiel::console {

/// Looks after the game's file while the console is open. When the game cannot be saved there it tells the
/// umpire, in a dialog that offers him another place.
class FileWatch : private wxTimer {
 public:
  /// `changed` is called when the file or the trouble is another.
  FileWatch(wxWindow* window, Desk& desk, std::function<void()> changed);
  ~FileWatch() override;

  /// What the umpire was last told of, while it lasts.
  const std::optional<FileTrouble>& trouble() const { return trouble_; }
  /// Moves a game that its file has lost to a refuge. False if none would take it and he is to try again.
  bool may_close();

 private:
  void look();
  void look_soon();
  /// Has the system tell of any change in the game's folder, so that an idle console need not look. False if
  /// it will not.
  bool watch_folder();
  void stop_watching();
  /// True if the game has moved, or he wants it tried again.
  bool ask(const FileTrouble& trouble, std::string failure = {});
  void note(std::optional<FileTrouble> trouble);
  void note_move();

  wxWindow* window_;
  Desk& desk_;
  std::function<void()> changed_;
  std::optional<FileTrouble> trouble_;
  bool has_held_back_ = false;
  std::unique_ptr<wxFileSystemWatcher> watcher_;
};

}  // namespace kriegsspiel::console
