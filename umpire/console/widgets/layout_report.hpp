#pragma once

#include <wx/event.h>
#include <wx/gdicmn.h>

#include <filesystem>
#include <string>
#include <vector>

namespace kriegsspiel::console {

/// Something that a window paints itself, and a hand may want to find.
struct Landmark {
  std::string name;
  wxRect place;  ///< In the window's own coordinates.
  std::string text;
};

class HasLandmarks {
 public:
  virtual ~HasLandmarks() = default;
  virtual std::vector<Landmark> landmarks() const = 0;
};

/// Keeps a file up to date with where everything on show is, so that a test can click it. Each line holds,
/// between tabs: name, x, y, width and height in the screen's own pixels, 1 if enabled, and the text.
class LayoutReport : public wxEvtHandler {
 public:
  explicit LayoutReport(std::filesystem::path file);

 private:
  void write(wxIdleEvent& event);

  std::filesystem::path file_;
  std::string written_;
};

}  // namespace kriegsspiel::console
