#include "umpire/editor/forces/view/carrying.hpp"

#include <wx/window.h>

#include <memory>
#include <utility>

namespace kriegsspiel::editor {

void carry_from(wxWindow* source, Carrying carrying) {
  struct Held {
    Carrying carrying;
    std::optional<wxPoint> from;
    bool has_moved = false;
  };
  const auto held = std::make_shared<Held>(Held{std::move(carrying), {}, false});
  for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK}) {
    source->Bind(type, [source, held](wxMouseEvent& event) {
      event.Skip();
      if (held->from || !held->carrying.take(event.GetPosition())) return;
      held->from = event.GetPosition();
      held->has_moved = false;
      source->CaptureMouse();
    });
  }
  source->Bind(wxEVT_MOTION, [source, held](wxMouseEvent& event) {
    if (!held->from) return;
    const wxPoint step = event.GetPosition() - *held->from;
    held->has_moved = held->has_moved || std::abs(step.x) + std::abs(step.y) > source->FromDIP(6);
    if (held->has_moved) held->carrying.carry(source->ClientToScreen(event.GetPosition()));
  });
  source->Bind(wxEVT_LEFT_UP, [source, held](wxMouseEvent& event) {
    if (!std::exchange(held->from, std::nullopt)) return;
    source->ReleaseMouse();
    if (held->has_moved) {
      held->carrying.drop(source->ClientToScreen(event.GetPosition()));
    } else {
      held->carrying.click();
    }
  });
  source->Bind(wxEVT_MOUSE_CAPTURE_LOST, [held](wxMouseCaptureLostEvent&) {
    held->from.reset();
    held->carrying.drop(std::nullopt);
  });
}

}  // namespace kriegsspiel::editor
