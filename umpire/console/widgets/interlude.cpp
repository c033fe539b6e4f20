#include "umpire/console/widgets/interlude.hpp"

#include <wx/weakref.h>
#include <wx/window.h>

#include <list>
#include <utility>

namespace kriegsspiel::console {
namespace {

struct HeldCall {
  wxWeakRef<wxEvtHandler> owner;
  std::function<void()> call;
};

int interludes = 0;
std::list<HeldCall> held_calls;

void end_interlude() {
  if (--interludes > 0) return;
  for (HeldCall& held : std::exchange(held_calls, {})) {
    if (held.owner) call_when_free(*held.owner, std::move(held.call));
  }
}

}  // namespace

int DialogInterludes::Enter(wxDialog* /*dialog*/) {
  ++interludes;
  return wxID_NONE;
}

void DialogInterludes::Exit(wxDialog* /*dialog*/) { end_interlude(); }

bool is_in_interlude() { return interludes > 0; }

void call_when_free(wxEvtHandler& owner, std::function<void()> call) {
  owner.CallAfter([&owner, call = std::move(call)] {
    if (!is_in_interlude()) return call();
    held_calls.push_back({&owner, call});
  });
}

std::optional<int> choose_from(wxMenu& menu, wxWindow& window, wxPoint at) {
  ++interludes;
  const int id = window.GetPopupMenuSelectionFromUser(menu, at);
  end_interlude();
  return id == wxID_NONE ? std::nullopt : std::optional(id);
}

}  // namespace kriegsspiel::console
