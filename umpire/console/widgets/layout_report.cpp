#include "umpire/console/widgets/layout_report.hpp"

#include <fmt/core.h>
#include <wx/accel.h>
#include <wx/app.h>
#include <wx/frame.h>
#include <wx/menu.h>
#include <wx/textentry.h>
#include <wx/window.h>

#include <algorithm>
#include <utility>

#include "maps/text/files.hpp"
#include "umpire/console/widgets/look.hpp"

namespace kriegsspiel::console {
namespace {

std::string line_for(const wxWindow& window, wxPoint origin, Landmark landmark) {
  std::ranges::replace_if(landmark.text, [](char letter) { return letter == '\n' || letter == '\t'; }, ' ');
  const double scale = window.GetContentScaleFactor();
  const wxPoint corner = origin + landmark.place.GetPosition();
  return fmt::format("{}\t{:.0f}\t{:.0f}\t{:.0f}\t{:.0f}\t{:d}\t{}\n", landmark.name, corner.x * scale,
                     corner.y * scale, landmark.place.width * scale, landmark.place.height * scale,
                     window.IsEnabled(), landmark.text);
}

void describe_menus(const wxFrame& frame, std::string& report) {
  const wxMenuBar* bar = frame.GetMenuBar();
  for (std::size_t index = 0; bar && index < bar->GetMenuCount(); ++index) {
    const std::string name = "menu/" + to_utf8(bar->GetMenuLabelText(index));
    report += line_for(frame, {}, {name, {}, to_utf8(bar->GetMenuLabel(index))});
    for (const wxMenuItem* item : bar->GetMenu(index)->GetMenuItems()) {
      if (item->IsSeparator()) continue;
      wxString label = item->GetItemLabel();
      for (const wxAcceleratorEntry& second : item->GetExtraAccels()) label += "\t" + second.ToRawString();
      label.Replace("\t", "|");
      report += line_for(frame, {}, {name + "/" + to_utf8(item->GetItemLabelText()), {}, to_utf8(label)});
    }
  }
}

void describe(const wxWindow& window, std::string& report) {
  if (!window.IsShown()) return;
  const auto* field = dynamic_cast<const wxTextEntry*>(&window);
  const wxPoint origin = window.GetScreenPosition();
  report += line_for(window, origin,
                     {to_utf8(window.GetName()), wxRect(window.GetSize()),
                      to_utf8(field ? field->GetValue() : window.GetLabel())});
  if (const auto* frame = dynamic_cast<const wxFrame*>(&window)) describe_menus(*frame, report);
  if (const auto* painted = dynamic_cast<const HasLandmarks*>(&window)) {
    for (const Landmark& landmark : painted->landmarks()) report += line_for(window, origin, landmark);
  }
  for (const wxWindow* child : window.GetChildren()) {
    if (!child->IsTopLevel()) describe(*child, report);
  }
}

}  // namespace

LayoutReport::LayoutReport(std::filesystem::path file) : file_(std::move(file)) {
  wxTheApp->Bind(wxEVT_IDLE, &LayoutReport::write, this);
}

void LayoutReport::write(wxIdleEvent& event) {
  event.Skip();
  std::string report;
  for (const wxWindow* window : wxTopLevelWindows) describe(*window, report);
  if (report == written_) return;
  write_file(file_, report);
  written_ = std::move(report);
}

}  // namespace kriegsspiel::console
