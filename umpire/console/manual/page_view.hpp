#pragma once

#include <wx/html/htmlwin.h>

#include <functional>
#include <string>

#include "umpire/console/widgets/layout_report.hpp"

namespace kriegsspiel::console {

/// One page of the manual, as a column of text.
class ManualPageView : public wxHtmlWindow, public HasLandmarks {
 public:
  ManualPageView(wxWindow* parent, std::function<void(const std::string& link)> follow);

  /// With that heading at the top, if there is one.
  void show(const std::string& markup, const std::string& anchor);
  /// The first word of each link in view.
  std::vector<Landmark> landmarks() const override;

 private:
  void set_margins();

  std::function<void(const std::string&)> follow_;
};

}  // namespace kriegsspiel::console
