#pragma once

#include <wx/scrolwin.h>

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "umpire/console/widgets/actions.hpp"
#include "umpire/console/widgets/sideline.hpp"
#include "umpire/editor/draft/bookshelf.hpp"
#include "umpire/game/library.hpp"

class wxStaticText;

namespace kriegsspiel::console {

class RowList;

/// The bundled scenarios and their instructor's sheets, the recent games, the umpire's own scenarios, and the
/// ways to other files.
class StartPage : public wxScrolledWindow {
 public:
  /// Opens a scenario or a game, and runs the script in it unless that is empty.
  using Open = std::function<void(const std::filesystem::path& file, const std::filesystem::path& script)>;

  using Edit = std::function<void(const std::filesystem::path& scenario)>;

  /// Each of `others` gets a button, with its help as the tip.
  StartPage(wxWindow* parent, Open open, Edit edit, std::vector<Action> others);

  void show_refusal(const std::string& reason);

 private:
  struct Shelves;

  void fill(const Shelves& shelves, const std::vector<Action>& others);
  wxSizer* make_games(const Shelves& shelves, const std::vector<Action>& others);
  wxWindow* make_example();
  wxWindow* make_own_scenarios(const Shelves& shelves);
  void list_own_scenarios();
  void remove_own_scenario(const editor::ShelvedDraft& draft);
  void choose_lesson();
  void show_lesson(const BundledScenario& scenario);
  void close_lesson();
  void lay_out();

  Open open_;
  Edit edit_;
  int width_;
  /// One of these two is on show.
  wxWindow* front_;
  wxWindow* lesson_ = nullptr;
  wxStaticText* refusal_;
  RowList* own_ = nullptr;
  std::vector<editor::ShelvedDraft> drafts_;
  Sideline sideline_;
};

}  // namespace kriegsspiel::console
