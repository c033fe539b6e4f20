#include <fmt/core.h>
#include <wx/utils.h>

#include <algorithm>
#include <utility>

#include "umpire/console/game_page.hpp"
#include "umpire/console/panels/log_panel.hpp"

namespace kriegsspiel::console {
namespace {

constexpr double zoom_step = 1.4;
constexpr double pan_step = 160;

}  // namespace

Action GamePage::line_action(Action action, const std::string& line) {
  action.run = [this, line] { desk_.run({line}); };
  action.enabled = [this] { return !desk_.ruling(); };
  return action;
}

ActionMenu GamePage::edit_menu() {
  return {
      "Edit",
      {{"undo", "Undo", "Ctrl+Z", "Take back the last command", [this] { take_back(false); },
        [this] { return !desk_.ruling() && desk_.game().next_undo(); }},
       {"redo", "Redo", "Ctrl+Y", "Repeat the command that was taken back", [this] { take_back(true); },
        [this] { return !desk_.ruling() && desk_.game().next_redo(); }},
       {},
       {"", "Select the whole formation", "G", "Widen the selection to its formation, as a double-click does",
        [this] { desk_.select_formations(); }, [this] { return !desk_.selection().empty(); }},
       {"", "Confirm the form or ruling", "Enter KP_Enter", "", [this] { confirm(); }},
       {"", "Overrule the objection", "F9", "Carry out the command that a rule has just refused",
        [this] { overrule(); }, [this] { return !desk_.notice().overruling.empty(); }},
       {"", "Cancel, or select nothing", "Esc", "", [this] { escape(); }},
       {},
       {"find", "Find a command…", "Ctrl+F", "By any part of its title", [this] { open_finder(); },
        [this] { return !desk_.ruling(); }},
       {"", "Type a command", "Ctrl+K /", "", [this] { log_->focus_command_line(); }},
       {"", "Copy the log", "Ctrl+L", "", [this] { log_->copy_to_clipboard(); }}}};
}

ActionMenu GamePage::view_menu() {
  const auto style_action = [this](const char* title, const char* keys, bool Style::* option) {
    const auto turn_round = [this, option] {
      Style changed = style();
      changed.*option = !(changed.*option);
      set_style(changed);
    };
    return Action{"", title, keys, "Here and on the players' screens", turn_round, {}, [this, option] {
                    return style().*option;
                  }};
  };
  const auto pan_action = [this](const char* title, const char* keys, int east, int north) {
    return Action{"", title, keys, "The arrow keys alone do the same on the map",
                  [=, this] { map_->pan(-east * pan_step, north * pan_step); }};
  };
  return {"View",
          {{"", "Briefings", "I", "Read what each seat has been told", [this] { open_briefings(); },
            [this] { return !desk_.ruling(); }},
           {"", "What a seat believes", "B", "Lay each seat's belief over the truth in turn",
            [this] { map_->cycle_belief(); }},
           {"", "Can A see B?", "V", "Draw the ground between two blocks", [this] { ask_who_sees_whom(); }},
           {"",
            "Field of view of the selected unit",
            "W",
            "Tint the ground that it can see",
            [this] { map_->show_field_of_view(!map_->shows_field_of_view()); },
            {},
            [this] { return map_->shows_field_of_view(); }},
           {"",
            "Only notable lines in the log",
            "J",
            "Fights, surprises and lost riders",
            [this] { log_->show_only_notable(!log_->shows_only_notable()); },
            {},
            [this] { return log_->shows_only_notable(); }},
           {},
           {"", "Fit the map", "F", "", [this] { map_->fit(); }},
           {"", "Fit the troops", "Shift+G", "", [this] { map_->fit_troops(); }},
           {"", "Zoom in", "+ =", "", [this] { map_->zoom(zoom_step); }},
           {"", "Zoom out", "-", "", [this] { map_->zoom(1 / zoom_step); }},
           pan_action("Pan west", "Alt+Left", -1, 0),
           pan_action("Pan east", "Alt+Right", 1, 0),
           pan_action("Pan north", "Alt+Up", 0, 1),
           pan_action("Pan south", "Alt+Down", 0, -1),
           {},
           style_action("High contrast", "F3", &Style::high_contrast),
           style_action("NATO symbols", "F4", &Style::nato_symbols)}};
}

ActionMenu GamePage::screens_menu() {
  const auto holding = [this] { return standing(desk_.game()).holding; };
  ActionMenu menu{
      "Screens",
      {line_action({"release", "Release", "L F8", "Put the latest pictures on the players' screens"},
                   "release"),
       {"", "Hold: turns do not release", "H", "The screens move only when you release",
        [this, holding] { desk_.run({holding() ? "hold off" : "hold on"}); },
        [this] { return !desk_.ruling(); }, holding},
       {"curtain",
        "Curtain",
        "C F12",
        "Cover or uncover all the players' screens",
        [this] { room_.set_curtain(!room_.curtain_is_down()); },
        {},
        [this] { return room_.curtain_is_down(); }},
       {},
       {"", "Who sits at which screen…", "P", "Give each projector its seat",
        [this] { room_.ask_for_seating(room_.curtain_is_down()); }}}};
  for (int number = 1; const Picture& picture : desk_.game().pictures()) {
    menu.actions.push_back(
        {"", "A window for " + picture.title, number <= 9 ? fmt::format("Ctrl+{}", number++) : "",
         "For a room without a projector", [this, seat = picture.seat] { room_.open_window(seat); }});
  }
  return menu;
}

std::vector<ActionMenu> GamePage::menus() {
  std::vector<ActionMenu> all = command_menus();
  all.insert(all.begin(), edit_menu());
  all.push_back(view_menu());
  all.push_back(screens_menu());
  duties_.add_to(all);
  all.push_back(debriefing_.menu());
  all.push_back({"Help", {line_action({"", "List the commands", "Ctrl+F1", ""}, "help")}});
  return all;
}

}  // namespace kriegsspiel::console
