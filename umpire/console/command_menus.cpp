#include <algorithm>
#include <map>
#include <utility>

#include "maps/text/language.hpp"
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
    {for_tr("Time"),
     {{"next-turn", "next-step", "run-on", "advance", "step-length"},
      {"accept-ruling", "accept-all", "accept-always", "ask-again", "accept"},
      {"end-game", "play-on"}}},
    {for_tr("Orders"),
     {{"march", "patrol", "follow", "shadow", "halt", "form", "withdraw"},
      {"attack", "ambush", "fire"},
      {"detach", "attach"},
      {"instruct", "interpret", "order", "backdate", "directly"}}},
    {for_tr("Dispatches"),
     {{"pass-slip", "letter", "forward", "handed"},
      {"delay-dispatch", "lose-dispatch", "capture-dispatch", "edit-dispatch", "edit-order"},
      {"merge-seat", "restore-seat"}}},
    {for_tr("Umpire"),
     {{"mark-moment", "bookmark", "note", "plan"},
      {"ruler", "rings", "measure"},
      {"place", "set", "sighting", "weather", "destroy", "repair"},
      {"dice", "answer", "throw", "show"}}},
    {for_tr("Improvise"),
     {{"tell", "rumour", "reveal", "identify"},
      {"draw", "write", "erase", "obstacle", "clear-obstacle"},
      {"add", "group", "remove", "pin", "unpin"},
      {"at", "after", "when", "events", "trigger", "choose", "cancel", "dismiss"}}},
    {for_tr("Mend"),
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
const std::map<std::string, std::string> typed_titles{{"advance", for_tr("Play for longer")},
                                                      {"order", for_tr("Write any order")},
                                                      {"show", for_tr("Print a picture as XML")}};

void add_group(std::vector<Action>& menu, const std::vector<Action>& group) {
  if (!menu.empty() && !group.empty()) menu.emplace_back();
  menu.insert(menu.end(), group.begin(), group.end());
}

}  // namespace

Action GamePage::form_action(CommandSpec spec) {
  if (typed_titles.contains(spec.name)) spec.title = tr(typed_titles.at(spec.name));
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
      line_action({"next-turn", tr("Next turn"), "N F5", tr("Play one turn")}, "advance"),
      line_action({"next-step", tr("Next step"), "S F6", tr("Play one step of the clock")}, "step"),
      line_action({"run-on", tr("Run on"), "R F7", tr("Play on until a seat has news")}, "run-on"),
      {"accept-ruling", tr("Accept the ruling"), "A", "", [this] { desk_.accept(); }, waiting},
      {"accept-all", tr("Accept all"), "Ctrl+Enter",
       tr("Accept this ruling, and the command's others as proposed"), [this] { desk_.accept_all(); },
       waiting},
      {"accept-always", tr("Always accept this kind of ruling"), "Shift+A", "",
       [this] { desk_.accept_kind_always(); }, waiting},
      {"ask-again", tr("Ask about every ruling again"), "Shift+Q", "", [this] { desk_.ask_every_ruling(); },
       [this] { return !desk_.ruling() && desk_.accepts_some_kind_always(); }},
      {"directly", tr("Move units directly"), "D",
       tr("No rider carries the order. Shift turns this round for one right-click"),
       [this] { hand_->move_directly(!hand_->moves_directly()); },
       [this] { return standing(desk_.game()).orders_ride; }, [this] { return hand_->moves_directly(); }},
      {"pass-slip", tr("Pass a paper slip…"), "E", tr("Send a handwritten letter from one seat to another"),
       [this] { open_slips(); }, free},
      {"mark-moment", tr("Quick bookmark"), "K", tr("Mark this moment for the debrief, without words"),
       [this] {
         if (desk_.run({"bookmark"})) desk_.repeat_log();
       },
       free},
      {"ruler", tr("Ruler"), "U", tr("Distance, marching time and riding time"), instrument(ruler)},
      {"rings", tr("Range rings"), "Y", tr("Rings at round distances from a point"),
       instrument(range_rings)}};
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
    menus.push_back({.title = tr(plan.title), .name = plan.title});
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
    const auto menu = std::ranges::find(menus, title, &ActionMenu::name);
    add_group(menu == menus.end() ? menus.emplace_back(ActionMenu{.title = tr(title), .name = title}).actions
                                  : menu->actions,
              group);
  }
  std::erase_if(menus, [](const ActionMenu& menu) { return menu.actions.empty(); });
  return menus;
}

}  // namespace kriegsspiel::console
