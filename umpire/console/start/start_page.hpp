#pragma once

#include <wx/scrolwin.h>

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "umpire/console/widgets/actions.hpp"
#include "umpire/game/library.hpp"

class wxStaticText;

namespace kriegsspiel::console {

/// The bundled scenarios, the recent games, and the ways to other files.
class StartPage : public wxScrolledWindow {
 public:
  using Open = std::function<void(const std::filesystem::path&)>;

  /// Each of `others` gets a button, with its help beneath.
  StartPage(wxWindow* parent, Open open, const std::vector<Action>& others);

  void show_refusal(const std::string& reason);

 private:
  wxWindow* make_scenario(const BundledScenario& scenario, wxSize picture, int earlier_views);
  wxSizer* make_scenarios();
  wxSizer* make_games(const std::vector<Action>& others);

  Open open_;
  wxStaticText* refusal_;
};

}  // namespace kriegsspiel::console
