#include <wx/panel.h>

#include "umpire/console/widgets/look.hpp"
#include "umpire/editor/page/new_ground.hpp"
#include "umpire/editor/page/stage.hpp"

namespace kriegsspiel::editor {
namespace {

class EmptyStage : public Stage {
 public:
  explicit EmptyStage(wxWindow* parent) : panel_(console::make_panel(parent, console::Tone::paper)) {}
  wxWindow* panel() override { return panel_; }

 private:
  wxWindow* panel_;
};

}  // namespace

// Each gives way to the real one, once that is linked.
[[gnu::weak]] std::unique_ptr<Stage> make_ground_stage(Workbench&, wxWindow* parent) {
  return std::make_unique<EmptyStage>(parent);
}
[[gnu::weak]] std::unique_ptr<Stage> make_scan_stage(Workbench&, wxWindow* parent) {
  return std::make_unique<EmptyStage>(parent);
}
[[gnu::weak]] std::unique_ptr<Stage> make_forces_stage(Workbench&, wxWindow* parent) {
  return std::make_unique<EmptyStage>(parent);
}
[[gnu::weak]] std::unique_ptr<Stage> make_seats_stage(Workbench&, wxWindow* parent) {
  return std::make_unique<EmptyStage>(parent);
}
[[gnu::weak]] std::unique_ptr<Stage> make_rules_stage(Workbench&, wxWindow* parent) {
  return std::make_unique<EmptyStage>(parent);
}
[[gnu::weak]] std::unique_ptr<Stage> make_events_stage(Workbench&, wxWindow* parent) {
  return std::make_unique<EmptyStage>(parent);
}
[[gnu::weak]] std::unique_ptr<Stage> make_scenario_stage(Workbench&, wxWindow* parent) {
  return std::make_unique<EmptyStage>(parent);
}
[[gnu::weak]] std::optional<MapPapers> ask_for_imported_ground(wxWindow*) { return std::nullopt; }
[[gnu::weak]] std::optional<MapPapers> ask_for_scanned_ground(wxWindow*) { return std::nullopt; }

}  // namespace kriegsspiel::editor
