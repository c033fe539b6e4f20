#include "umpire/console/widgets/layout_report.hpp"

#include <fmt/core.h>
#include <wx/app.h>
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

void describe(const wxWindow& window, std::string& report) {
  if (!window.IsShown()) return;
  const auto* field = dynamic_cast<const wxTextEntry*>(&window);
  const wxPoint origin = window.GetScreenPosition();
  report += line_for(window, origin,
                     {to_utf8(window.GetName()), wxRect(window.GetSize()),
                      to_utf8(field ? field->GetValue() : window.GetLabel())});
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
