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

void append(std::vector<Action>& actions, const std::vector<Action>& more) {
  actions.insert(actions.end(), more.begin(), more.end());
}

}  // namespace

Action GamePage::line_action(Action action, const std::string& line) {
  action.run = [this, line] {
    const wxBusyCursor busy;
    desk_.run({line});
  };
  action.enabled = [this] { return !desk_.ruling(); };
  return action;
}

Action GamePage::form_action(CommandSpec spec) {
  if (spec.title.empty()) spec.title = spec.name;
  const bool asks = !spec.parameters.empty() && !spec.title.ends_with("…");
  return {.title = spec.title + (asks ? "…" : ""),
          .keys = spec.shortcut,
          .help = spec.help,
          .run = [this, spec] { open_form(spec); },
          .enabled = [this] { return !desk_.ruling(); }};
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
       {"", "Type a command", "Ctrl+K /", "", [this] { log_->focus_command_line(); }},
       {"", "Copy the log", "Ctrl+L", "", [this] { log_->copy_to_clipboard(); }}}};
}

ActionMenu GamePage::time_menu() {
  const auto waiting = [this] { return desk_.ruling().has_value(); };
  return {"Time",
          {line_action({"next-turn", "Next turn", "N F5", "Play one turn"}, "advance"),
           line_action({"next-step", "Next step", "S F6", "Play one step of the scenario's clock"}, "step"),
           line_action({"run-on", "Run on", "R F7", "Play on until a seat has news"}, "run-on"),
           {},
           {"", "Accept the ruling", "A", "", [this] { desk_.accept(); }, waiting},
           {"", "Accept all", "Ctrl+Enter", "Accept this ruling, and the command's others as proposed",
            [this] { desk_.accept_all(); }, waiting},
           {"", "Always accept this kind of ruling", "Shift+A", "", [this] { desk_.accept_kind_always(); },
            waiting},
           {"", "Ask about every ruling again", "Shift+Q", "", [this] { desk_.ask_every_ruling(); },
            [this] { return desk_.accepts_some_kind_always(); }}}};
}

std::vector<ActionMenu> GamePage::command_menus() {
  std::vector<ActionMenu> menus{time_menu(), {"Orders"}, {"Umpire"}};
  const auto menu_named = [&](const std::string& title) -> std::vector<Action>& {
    const auto found = std::ranges::find(menus, title, &ActionMenu::title);
    return found == menus.end() ? menus.emplace_back(title).actions : found->actions;
  };
  const std::vector<CommandSpec> commands = desk_.game().commands();
  for (const CommandSpec& spec : commands) {
    if (!spec.menu.empty()) menu_named(spec.menu).push_back(form_action(spec));
  }
  const auto typed_only = [&](const char* name, const char* title, const char* keys) {
    CommandSpec spec = *std::ranges::find(commands, name, &CommandSpec::name);
    spec.title = title;
    spec.shortcut = keys;
    return form_action(spec);
  };
  std::vector<Action>& time = menu_named("Time");
  time.insert(time.begin() + 3, typed_only("advance", "Play for longer", "T"));
  append(menu_named("Orders"), {typed_only("order", "Write any order", "O"),
                                {},
                                {"", "Right-click moves units directly", "D",
                                 "No rider carries the order. Shift turns this round for one click",
                                 [this] { hand_->move_directly(!hand_->moves_directly()); },
                                 [this] { return standing(desk_.game()).orders_ride; },
                                 [this] { return hand_->moves_directly(); }}});
  append(menu_named("Umpire"), {{}, typed_only("show", "Print a picture as XML", "X")});
  return menus;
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
  all.push_back({"Help", {line_action({"", "List the commands", "F1", ""}, "help")}});
  return all;
}

}  // namespace kriegsspiel::console
