#pragma once

#include <wx/event.h>
#include <wx/weakref.h>
#include <wx/window.h>

#include <functional>
#include <memory>
#include <string>

#include "displays/player/cairo_canvas.hpp"
#include "displays/player/projection.hpp"
#include "displays/player/screens.hpp"

namespace kriegsspiel {

/// A top-level window that leaves the screen with its owner. It is made hidden.
class OwnedWindow {
 public:
  OwnedWindow() = default;
  explicit OwnedWindow(wxWindow* window) : window_(window) {}
  OwnedWindow(OwnedWindow&& other) noexcept { *this = std::move(other); }
  OwnedWindow& operator=(OwnedWindow&& other) noexcept;
  ~OwnedWindow() { close(); }

  explicit operator bool() const { return window_.get() != nullptr; }
  wxWindow& operator*() const { return *window_; }
  wxWindow* operator->() const { return window_.get(); }
  void close();

 private:
  wxWeakRef<wxWindow> window_;
};

/// Fills a projector. It shows no pointer and takes no input.
OwnedWindow make_projector_window(const std::shared_ptr<Projection>& projection, const DesktopArea& area);

/// For a room without a projector. `closing` is called instead of closing it.
OwnedWindow make_ordinary_window(const std::shared_ptr<Projection>& projection,
                                 std::function<void()> closing);

/// Covers a screen with whatever `paint` draws, without a pointer.
OwnedWindow make_painted_cover(const std::string& title, const DesktopArea& area, CairoCanvas::Paint paint);

}  // namespace kriegsspiel
