#pragma once

#include <wx/frame.h>

#include <functional>
#include <memory>
#include <vector>

#include "displays/player/projection.hpp"

namespace kriegsspiel {

/// Fills the laptop's screen while the players take turns at it. It shows one seat's projection, or a curtain
/// that calls the umpire. No key or button that brings a curtain down also lifts it, so a finger that lingers
/// uncovers nothing.
class Booth : public wxFrame {
 public:
  struct Wishes {
    /// These three come while a seat is called.
    std::function<void(bool down)> curtain;
    std::function<void()> next;
    std::function<void()> call_umpire;
    /// These two come while the umpire is.
    std::function<void()> first;
    std::function<void()> leave;
  };

  explicit Booth(Wishes wishes);

  /// Null calls the umpire.
  void put_up(const std::shared_ptr<Projection>& projection);

 private:
  enum class Wish { look, cover, next, umpire, console };

  bool can(Wish wish) const;
  void grant(Wish wish);
  void press(wxKeyEvent& event);
  void enable_buttons();

  Wishes wishes_;
  std::shared_ptr<Projection> projection_;
  CairoCanvas* canvas_ = nullptr;
  std::vector<std::pair<Wish, wxWindow*>> buttons_;
};

}  // namespace kriegsspiel
