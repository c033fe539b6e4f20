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
  /// It has a curtain of its own, whatever the others do.
  bool covered_alone = false;
};

/// A column of the players' screens in small, each steering its own camera.
class Previews : public wxScrolledWindow {
 public:
  /// `assign` is called when the umpire asks to seat the players, and `cover` when he draws or lifts one
  /// screen's curtain.
  Previews(wxWindow* parent, std::function<void()> assign, std::function<void(const SeatId&)> cover);

  void show(const std::vector<Preview>& previews);
  /// A line above them, unless it is empty.
  void set_remark(const std::string& remark);

 private:
  struct Row {
    wxWindow* caption = nullptr;
    wxWindow* cover = nullptr;
    wxWindow* canvas = nullptr;
  };

  void make_remark();
  void show_none();
  void arrange();

  std::function<void()> assign_;
  std::function<void(const SeatId&)> cover_;
  std::string words_;
  wxWindow* remark_ = nullptr;
  std::vector<Row> rows_;
};

}  // namespace kriegsspiel
