#include <fmt/core.h>
#include <wx/utils.h>

#include <algorithm>
#include <utility>

#include "maps/text/language.hpp"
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
  return {tr("Edit"),
          {{"undo", tr("Undo"), "Ctrl+Z", tr("Take back the last command"), [this] { take_back(false); },
            [this] { return !desk_.ruling() && desk_.game().next_undo(); }},
           {"redo", tr("Redo"), "Ctrl+Y", tr("Repeat the command that was taken back"),
            [this] { take_back(true); }, [this] { return !desk_.ruling() && desk_.game().next_redo(); }},
           {},
           {"", tr("Select the whole formation"), "G",
            tr("Widen the selection to its formation, as a double-click does"),
            [this] { desk_.select_formations(); }, [this] { return !desk_.selection().empty(); }},
           {"", tr("Confirm the form or ruling"), "Enter KP_Enter", "", [this] { confirm(); }},
           {"", tr("Overrule the objection"), "F9", tr("Carry out the command that a rule has just refused"),
            [this] { overrule(); }, [this] { return !desk_.notice().overruling.empty(); }},
           {"", tr("Cancel, or select nothing"), "Esc", "", [this] { escape(); }},
           {},
           {"find", tr("Find a command…"), "Ctrl+F", tr("By any part of its title"),
            [this] { open_finder(); }, [this] { return !desk_.ruling(); }},
           {"", tr("Type a command"), "Ctrl+K /", "", [this] { log_->focus_command_line(); }},
           {"", tr("Copy the log"), "Ctrl+L", "", [this] { log_->copy_to_clipboard(); }}}};
}

ActionMenu GamePage::view_menu() {
  const auto style_action = [this](const std::string& title, const char* keys, bool Style::* option) {
    const auto turn_round = [this, option] {
      Style changed = style();
      changed.*option = !(changed.*option);
      set_style(changed);
    };
    return Action{"", title, keys, tr("Here and on the players' screens"), turn_round, {}, [this, option] {
                    return style().*option;
                  }};
  };
  const auto pan_action = [this](const std::string& title, const char* keys, int east, int north) {
    return Action{"", title, keys, tr("The arrow keys alone do the same on the map"),
                  [=, this] { map_->pan(-east * pan_step, north * pan_step); }};
  };
  return {tr("View"),
          {{"", tr("Briefings"), "I", tr("Read what each seat has been told"), [this] { open_briefings(); },
            [this] { return !desk_.ruling(); }},
           {"", tr("What a seat believes"), "B", tr("Lay each seat's belief over the truth in turn"),
            [this] { map_->cycle_belief(); }},
           {"", tr("Can A see B?"), "V", tr("Draw the ground between two blocks"),
            [this] { ask_who_sees_whom(); }},
           {"",
            tr("Field of view of the selected unit"),
            "W",
            tr("Tint the ground that it can see"),
            [this] { map_->show_field_of_view(!map_->shows_field_of_view()); },
            {},
            [this] { return map_->shows_field_of_view(); }},
           {"",
            tr("Only notable lines in the log"),
            "J",
            tr("Fights, surprises and lost riders"),
            [this] { log_->show_only_notable(!log_->shows_only_notable()); },
            {},
            [this] { return log_->shows_only_notable(); }},
           {},
           {"", tr("Fit the map"), "F", "", [this] { map_->fit(); }},
           {"", tr("Fit the troops"), "Shift+G", "", [this] { map_->fit_troops(); }},
           {"", tr("Zoom in"), "+ =", "", [this] { map_->zoom(zoom_step); }},
           {"", tr("Zoom out"), "-", "", [this] { map_->zoom(1 / zoom_step); }},
           pan_action(tr("Pan west"), "Alt+Left", -1, 0),
           pan_action(tr("Pan east"), "Alt+Right", 1, 0),
           pan_action(tr("Pan north"), "Alt+Up", 0, 1),
           pan_action(tr("Pan south"), "Alt+Down", 0, -1),
           {},
           style_action(tr("High contrast"), "F3", &Style::high_contrast),
           style_action(tr("NATO symbols"), "F4", &Style::nato_symbols)}};
}

ActionMenu GamePage::screens_menu() {
  const auto holding = [this] { return standing(desk_.game()).holding; };
  ActionMenu menu{
      tr("Screens"),
      {line_action({"release", tr("Release"), "L F8", tr("Put the latest pictures on the players' screens")},
                   "release"),
       {"", tr("Hold: turns do not release"), "H", tr("The screens move only when you release"),
        [this, holding] { desk_.run({holding() ? "hold off" : "hold on"}); },
        [this] { return !desk_.ruling(); }, holding},
       {"curtain",
        tr("Curtain"),
        "C F12",
        tr("Cover or uncover all the players' screens"),
        [this] { room_.set_curtain(!room_.curtain_is_down()); },
        {},
        [this] { return room_.curtain_is_down(); }},
       {},
       {"", tr("Who sits at which screen…"), "P", tr("Give each projector its seat"),
        [this] { room_.ask_for_seating(room_.curtain_is_down()); }}}};
  menu.name = "Screens";
  for (int number = 1; const Picture& picture : desk_.game().pictures()) {
    menu.actions.push_back(
        {"", tr("A window for {}", picture.title), number <= 9 ? fmt::format("Ctrl+{}", number++) : "",
         tr("For a room without a projector"), [this, seat = picture.seat] { room_.open_window(seat); }});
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
  all.push_back({tr("Help"), {line_action({"", tr("List the commands"), "Ctrl+F1", ""}, "help")}, "help"});
  return all;
}

}  // namespace kriegsspiel::console
