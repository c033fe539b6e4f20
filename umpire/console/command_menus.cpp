#include <algorithm>
#include <map>
#include <utility>

#include "umpire/console/desk/form_meanings.hpp"
#include "umpire/console/game_page.hpp"
#include "umpire/console/map/instruments.hpp"
#include "umpire/ending/ending.hpp"

namespace kriegsspiel::console {
namespace {

/// Commands, and the console's own actions, by name. A line parts the groups.
struct MenuPlan {
  std::string title;
  std::vector<std::vector<std::string>> groups;
};

// A command that is not named here goes at the end of the menu that it declares.
const std::vector<MenuPlan> plans{
    {"Time",
     {{"next-turn", "next-step", "run-on", "advance", "step-length"},
      {"accept-ruling", "accept-all", "accept-always", "ask-again", "accept"},
      {"end-game", "play-on"}}},
    {"Orders",
     {{"march", "patrol", "follow", "shadow", "halt", "form", "withdraw"},
      {"attack", "ambush", "fire"},
      {"detach", "attach"},
      {"instruct", "interpret", "order", "backdate", "directly"}}},
    {"Dispatches",
     {{"pass-slip", "letter", "forward", "handed"},
      {"delay-dispatch", "lose-dispatch", "capture-dispatch", "edit-dispatch", "edit-order"},
      {"merge-seat", "restore-seat"}}},
    {"Umpire",
     {{"mark-moment", "bookmark", "note", "plan"},
      {"ruler", "rings", "measure"},
      {"place", "set", "sighting", "weather", "destroy", "repair"},
      {"dice", "answer", "throw", "show"}}},
    {"Improvise",
     {{"tell", "rumour", "reveal", "identify"},
      {"draw", "write", "erase", "obstacle", "clear-obstacle"},
      {"add", "group", "remove", "pin", "unpin"},
      {"at", "after", "when", "events", "trigger", "choose", "cancel", "dismiss"}}},
    {"Mend",
     {{"mend", "report-missed", "withhold-missed", "retract"},
      {"rewind", "reenter", "leave-out", "return-to"},
      {"fork", "save-position"}}}};

/// They come before any key that the command declares.
const std::map<std::string, std::string> command_keys{
    {"march", "M"},        {"halt", "Shift+H"},        {"patrol", "Shift+P"}, {"form", "Shift+F"},
    {"attack", "Shift+K"}, {"instruct", "Shift+O"},    {"order", "O"},        {"backdate", "Shift+B"},
    {"advance", "T"},      {"step-length", "Shift+T"}, {"tell", "Shift+M"},   {"draw", "Z"},
    {"write", "Shift+Z"},  {"erase", "Shift+E"},       {"show", "X"}};

/// Of the commands that declare no menu, these have a form all the same.
const std::map<std::string, std::string> typed_titles{
    {"advance", "Play for longer"}, {"order", "Write any order"}, {"show", "Print a picture as XML"}};

void add_group(std::vector<Action>& menu, const std::vector<Action>& group) {
  if (!menu.empty() && !group.empty()) menu.emplace_back();
  menu.insert(menu.end(), group.begin(), group.end());
}

}  // namespace

Action GamePage::form_action(CommandSpec spec) {
  if (typed_titles.contains(spec.name)) spec.title = typed_titles.at(spec.name);
  const auto key = command_keys.find(spec.name);
  if (spec.name == "end-game") return debriefing_.ending(title_of(spec) + "…");
  return {.name = spec.name,
          .title = title_of(spec) + (spec.parameters.empty() ? "" : "…"),
          .keys = key == command_keys.end()
                      ? spec.shortcut
                      : key->second + (spec.shortcut.empty() ? "" : " " + spec.shortcut),
          .help = spec.help,
          .run = [this, spec] { open_form(spec); },
          .enabled =
              [this, resumes = spec.name == "play-on"] {
                return !desk_.ruling() && (!resumes || has_ended(desk_.game().situation()));
              }};
}

std::vector<Action> GamePage::own_actions() {
  const auto waiting = [this] { return desk_.ruling().has_value(); };
  const auto free = [this] { return !desk_.ruling(); };
  const auto instrument = [this](Pick (*make)(const Desk&, MapHand&, const MapView&)) {
    return [this, make] {
      if (!desk_.ruling()) close_card();
      hand_->ask(make(desk_, *hand_, *map_));
    };
  };
  return {
      line_action({"next-turn", "Next turn", "N F5", "Play one turn"}, "advance"),
      line_action({"next-step", "Next step", "S F6", "Play one step of the clock"}, "step"),
      line_action({"run-on", "Run on", "R F7", "Play on until a seat has news"}, "run-on"),
      {"accept-ruling", "Accept the ruling", "A", "", [this] { desk_.accept(); }, waiting},
      {"accept-all", "Accept all", "Ctrl+Enter", "Accept this ruling, and the command's others as proposed",
       [this] { desk_.accept_all(); }, waiting},
      {"accept-always", "Always accept this kind of ruling", "Shift+A", "",
       [this] { desk_.accept_kind_always(); }, waiting},
      {"ask-again", "Ask about every ruling again", "Shift+Q", "", [this] { desk_.ask_every_ruling(); },
       [this] { return !desk_.ruling() && desk_.accepts_some_kind_always(); }},
      {"directly", "Move units directly", "D",
       "No rider carries the order. Shift turns this round for one right-click",
       [this] { hand_->move_directly(!hand_->moves_directly()); },
       [this] { return standing(desk_.game()).orders_ride; }, [this] { return hand_->moves_directly(); }},
      {"pass-slip", "Pass a paper slip…", "E", "Send a handwritten letter from one seat to another",
       [this] { open_slips(); }, free},
      {"mark-moment", "Quick bookmark", "K", "Mark this moment for the debrief, without words",
       [this] {
         if (desk_.run({"bookmark"})) desk_.repeat_log();
       },
       free},
      {"ruler", "Ruler", "U", "Distance, marching time and riding time", instrument(ruler)},
      {"rings", "Range rings", "Y", "Rings at round distances from a point", instrument(range_rings)}};
}

std::vector<ActionMenu> GamePage::command_menus() {
  // Each is taken from here as it finds its place.
  std::vector<std::pair<std::string, Action>> left;
  for (Action& action : own_actions()) left.emplace_back("", std::move(action));
  for (const CommandSpec& spec : desk_.game().commands()) {
    if (!spec.menu.empty() || typed_titles.contains(spec.name))
      left.emplace_back(spec.menu, form_action(spec));
  }
  if (std::ranges::count(desk_.game().commands(), "run-on", &CommandSpec::name) == 0)
    std::erase_if(left, [](const auto& each) { return each.second.name == "run-on"; });
  std::vector<ActionMenu> menus;
  for (const MenuPlan& plan : plans) {
    menus.push_back({plan.title});
    for (const std::vector<std::string>& names : plan.groups) {
      std::vector<Action> group;
      for (const std::string& name : names) {
        const auto found =
            std::ranges::find_if(left, [&](const auto& each) { return each.second.name == name; });
        if (found == left.end()) continue;
        group.push_back(std::move(found->second));
        left.erase(found);
      }
      add_group(menus.back().actions, group);
    }
  }
  std::map<std::string, std::vector<Action>> others;
  for (auto& [title, action] : left) others[title].push_back(std::move(action));
  for (const auto& [title, group] : others) {
    const auto menu = std::ranges::find(menus, title, &ActionMenu::title);
    add_group(menu == menus.end() ? menus.emplace_back(title).actions : menu->actions, group);
  }
  std::erase_if(menus, [](const ActionMenu& menu) { return menu.actions.empty(); });
  return menus;
}

}  // namespace kriegsspiel::console
