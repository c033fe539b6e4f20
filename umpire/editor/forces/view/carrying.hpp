#pragma once

#include <wx/gdicmn.h>

#include <functional>
#include <optional>

class wxWindow;

namespace kriegsspiel::editor {

/// A drag that starts in one window and may end in any. The system's drag and drop would hide the troops
/// under its own icon, and cannot show them as they will stand.
struct Carrying {
  /// In the window's own coordinates. Whether there is something to take.
  std::function<bool(wxPoint position)> take;
  /// These two are in the screen's coordinates, and come only once the pointer has really moved.
  std::function<void(wxPoint position)> carry;
  std::function<void(std::optional<wxPoint> position)> drop;
  /// The button came up where it went down.
  std::function<void()> click;
};

/// The window's own handlers still get the press.
void carry_from(wxWindow* source, Carrying carrying);

}  // namespace kriegsspiel::editor
