#pragma once

#include <wx/window.h>

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "umpire/console/widgets/layout_report.hpp"

namespace kriegsspiel::console {

/// A few choices side by side. Each takes one click, where a drop-down list would take two.
class Chips : public wxWindow, public HasLandmarks {
 public:
  /// The chips wrap within `width`.
  Chips(wxWindow* parent, const std::string& name, int width, std::function<void(std::size_t)> picked);

  void set_width(int width) { width_ = width; }
  void set_choices(std::vector<std::string> labels, std::optional<std::size_t> chosen = {});
  void set_chosen(std::optional<std::size_t> chosen);
  void set_all_chosen(std::set<std::size_t> chosen);
  /// The first, if there are several.
  std::optional<std::size_t> chosen() const;

  std::vector<Landmark> landmarks() const override;

 private:
  void paint();
  void press_key(wxKeyEvent& event);

  int width_;
  std::function<void(std::size_t)> picked_;
  std::vector<std::string> labels_;
  std::vector<wxRect> places_;
  std::set<std::size_t> chosen_;
  /// The chip that the arrow keys have reached, and Space would pick.
  std::size_t cursor_ = 0;
};

}  // namespace kriegsspiel::console
