#pragma once

#include <wx/scrolwin.h>

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "displays/player/projection.hpp"

namespace kriegsspiel {

struct Preview {
  std::shared_ptr<Projection> projection;
  /// "screen 2", or "window".
  std::string where;
};

/// A column of the players' screens in small, each steering its own camera.
class Previews : public wxScrolledWindow {
 public:
  /// `assign` is called when the umpire asks to seat the players.
  Previews(wxWindow* parent, std::function<void()> assign);

  void show(const std::vector<Preview>& previews);

 private:
  struct Row {
    wxWindow* caption = nullptr;
    wxWindow* canvas = nullptr;
  };

  void show_none();
  void arrange();

  std::function<void()> assign_;
  std::vector<Row> rows_;
};

}  // namespace kriegsspiel
