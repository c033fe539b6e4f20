#pragma once

#include <wx/accel.h>
#include <wx/eventfilter.h>

#include <functional>
#include <string>
#include <vector>

class wxFrame;
class wxKeyEvent;
class wxMenuItem;

namespace kriegsspiel::console {

/// Something the umpire can do, declared once for its menu, its key and its button.
struct Action {
  /// For a button to ask for. An action with no `run` is a line between groups.
  std::string name;
  std::string title;
  /// As menus write it. A second may follow after a space.
  std::string keys;
  std::string help;
  std::function<void()> run;
  /// Always, if not given.
  std::function<bool()> enabled;
  /// Given only for a check item.
  std::function<bool()> checked;
};

struct ActionMenu {
  std::string title;
  std::vector<Action> actions;
  /// For others to add to it by. Unlike the title, it is the same in every language.
  std::string name;
};

/// A window's menus, and their keys.
class Menus : private wxEventFilter {
 public:
  explicit Menus(wxFrame* frame);
  ~Menus() override;

  /// Replaces the menu bar, so no action may call it directly.
  void set(const std::vector<ActionMenu>& menus);
  const std::vector<ActionMenu>& all() const { return menus_; }
  /// Puts the menus into the frame, and from then on those that replace them.
  void attach();
  /// Enables and checks the items as their actions now say. A disabled item's key is dead, so this cannot
  /// wait until a menu opens.
  void update();

 private:
  struct Item {
    wxMenuItem* item;
    Action action;
  };

  int FilterEvent(wxEvent& event) override;
  void leave_typing_to_fields(const wxKeyEvent& key);

  wxFrame* frame_;
  bool attached_ = false;
  std::vector<ActionMenu> menus_;
  std::vector<Item> items_;
  /// As the menu bar made it. Only Windows fills it.
  wxAcceleratorTable shortcuts_;
};

}  // namespace kriegsspiel::console
