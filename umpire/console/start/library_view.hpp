#pragma once

#include <wx/panel.h>

#include <functional>
#include <string>
#include <vector>

#include "umpire/game/library.hpp"

class wxFlexGridSizer;

namespace kriegsspiel::console {

class Chips;
class Sideline;

/// The bundled scenarios: the lessons first, then the rest by kind of game. A row of rules filters them.
class LibraryView : public wxPanel {
 public:
  using Choose = std::function<void(const BundledScenario&)>;

  /// The lessons' pictures are as high as `room` allows.
  LibraryView(wxWindow* parent, Sideline& sideline, std::vector<BundledScenario> scenarios, wxSize room,
              Choose play, Choose read, Choose edit);

 private:
  struct Card {
    const BundledScenario* scenario;
    wxWindow* window;
  };
  struct Group {
    wxWindow* heading;
    wxFlexGridSizer* grid;
    std::vector<Card> cards;
  };

  void add_group(const std::string& heading, const std::vector<const BundledScenario*>& members, wxSize room);
  wxWindow* make_picture(wxWindow* card, const BundledScenario& scenario, wxSize size);
  wxWindow* make_lesson_card(const BundledScenario& scenario, wxSize picture);
  wxWindow* make_small_card(const BundledScenario& scenario, int width);
  wxWindow* make_edit_link(wxWindow* card, const BundledScenario& scenario);
  void filter(std::size_t choice);

  Sideline& sideline_;
  std::vector<BundledScenario> scenarios_;
  Choose play_;
  Choose read_;
  Choose edit_;
  /// The first lets all through.
  /// The id of the rule on each chip after the first.
  std::vector<std::string> filters_;
  Chips* chips_;
  std::vector<Group> groups_;
};

}  // namespace kriegsspiel::console
