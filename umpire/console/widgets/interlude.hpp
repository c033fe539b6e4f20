#pragma once

#include <wx/gdicmn.h>
#include <wx/modalhook.h>

#include <functional>
#include <optional>

class wxEvtHandler;
class wxMenu;
class wxWindow;

// While a modal dialog or a popup menu is up, timers and `CallAfter` go on, although the handler that opened
// it has not returned. They must not destroy that handler's window, nor read a game that long work has in
// hand.

namespace kriegsspiel::console {

/// Makes each modal dialog an interlude, for as long as it lives.
class DialogInterludes : private wxModalDialogHook {
 public:
  DialogInterludes() { Register(); }

 private:
  int Enter(wxDialog* dialog) override;
  void Exit(wxDialog* dialog) override;
};

bool is_in_interlude();
/// As `CallAfter`, but it also waits for any interlude to end. It is dropped if `owner` has gone by then.
void call_when_free(wxEvtHandler& owner, std::function<void()> call);

/// A popup menu as an interlude. Gives the id of the item chosen.
std::optional<int> choose_from(wxMenu& menu, wxWindow& window, wxPoint at = wxDefaultPosition);

}  // namespace kriegsspiel::console
