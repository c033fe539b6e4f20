
#include <utility>

#include "maps/text/input_error.hpp"
#include "maps/text/language.hpp"
#include "umpire/console/debrief/page/debrief_page.hpp"
#include "umpire/console/debrief/page/slide_view.hpp"
#include "umpire/console/desk/desk.hpp"
#include "umpire/console/room/room.hpp"
#include "umpire/console/widgets/file_choice.hpp"
#include "umpire/console/widgets/look.hpp"

namespace kriegsspiel::console {
namespace {

constexpr double zoom_step = 1.4;

Action ticked(Action action, std::function<bool()> checked) {
  action.checked = std::move(checked);
  return action;
}

}  // namespace

std::optional<Debrief> gather_debrief(Desk& desk, const std::optional<SeatId>& own) {
  std::optional<Debrief> debrief;
  const auto gather = [&](const Game& game, Headway& headway) {
    debrief = own ? Debrief::own_story(game, *own) : Debrief::of(game);
    headway.throw_if_cancelled();
  };
  if (!desk.work(tr("Gathering the debrief"), gather)) debrief.reset();
  return debrief;
}

void take_home(wxWindow* parent, Desk& desk, const Debrief& debrief, bool as_pdf) {
  const Story& story = debrief.story();
  const std::string what = story.own ? "story of " + story.seats.front().name : "debrief";
  std::filesystem::path proposed = desk.game().file().value_or("game").stem();
  proposed += "-" + (story.own ? story.own->text : "debrief");
  const char* filter = as_pdf ? "PDF|*.pdf|Web page|*.html" : "Web page|*.html|PDF|*.pdf";
  for (const std::filesystem::path& file : choose_new_file(parent, "Write the " + what, filter, proposed)) {
    try {
      if (desk.work(tr("Writing the debrief"), [&](const Game&, Headway&) { write_debrief(debrief, file); }))
        desk.tell({"The " + what + " is in " + shown_path(file)});
    } catch (const InputError& error) {
      desk.tell({error.what(), true});
    }
  }
}

Action DebriefPage::steering(const std::string& title, const std::string& keys, const std::string& help,
                             std::function<void()> steer) {
  return {"", title, keys, help, [this, steer = std::move(steer)] {
            steer();
            steered();
          }};
}

ActionMenu DebriefPage::debrief_menu() {
  const auto writing = [this](bool as_pdf) {
    return [this, as_pdf] { take_home(this, desk_, presenter_.debrief(), as_pdf); };
  };
  const char* holds = is_own_story() ? "Only what this seat has learnt" : "It holds the truth";
  ActionMenu menu{"Debrief",
                  {{"", "Write as a web page…", "Ctrl+Shift+H", holds, writing(false)},
                   {"", "Write as a PDF…", "Ctrl+Shift+P", holds, writing(true)}}};
  std::vector<Action>& actions = menu.actions;
  if (!is_own_story()) {
    actions.emplace_back();
    for (const SeatStory& seat : presenter_.story().seats) {
      actions.push_back({"", "Write the own story of " + seat.name + "…", "",
                         "Only what that seat has learnt", [this, id = seat.id] {
                           if (const auto story = gather_debrief(desk_, id))
                             take_home(this, desk_, *story, false);
                         }});
    }
    actions.emplace_back();
    actions.push_back({"", "End the game and show the class", "Ctrl+Shift+Enter",
                       "The players' screens show the truth", [this] { end_and_project(); },
                       [this] { return !game_has_ended(); }});
    actions.push_back({"", "Undo the end", "Ctrl+Z", "The truth leaves the players' screens",
                       [this] { desk_.run({"undo"}); },
                       [this] { return desk_.game().next_undo() == "end-game"; }});
    actions.push_back({"", "Play on", "", "The truth leaves the players' screens",
                       [this] { desk_.run({"play-on"}); }, [this] { return game_has_ended(); }});
  }
  actions.emplace_back();
  actions.push_back({"", "Back to the game", "Esc", "The screens show their seats again", leave_});
  return menu;
}

ActionMenu DebriefPage::go_menu() {
  ActionMenu menu{"Go"};
  for (int index = 0; const std::string& name : chapter_names()) {
    const auto chapter = static_cast<Chapter>(index++);
    menu.actions.push_back(
        steering(name, std::to_string(index), "", [=, this] { presenter_.open(chapter); }));
  }
  const char* lesson =
      "Plans, dispatches, pictures, then each moment worth discussing. A clicker does the same";
  const std::vector<Action> moves{
      {},
      steering("On with the lesson", "PgDn", lesson, [this] { presenter_.step_lesson(true); }),
      steering("Back in the lesson", "PgUp", lesson, [this] { presenter_.step_lesson(false); }),
      steering("Next in the list", "J", "Or ↓", [this] { presenter_.step_topic(true); }),
      steering("Previous in the list", "K", "Or ↑", [this] { presenter_.step_topic(false); }),
      steering("Next bookmark", "N", "", [this] { presenter_.step_landmark(true); }),
      steering("Previous bookmark", "B", "", [this] { presenter_.step_landmark(false); }),
      {},
      {"", "Play or pause", "Space", "", [this] { play_or_pause(); }},
      steering("One turn on", ".", "Or →; with Shift, five",
               [this] { presenter_.go_to(presenter_.turn() + 1); }),
      steering("One turn back", ",", "Or ←; with Shift, five",
               [this] { presenter_.go_to(presenter_.turn() + -1); }),
      steering("The start", "Home", "", [this] { presenter_.go_to({}); }),
      steering("The end", "End", "", [this] { presenter_.go_to(presenter_.story().last); })};
  menu.actions.insert(menu.actions.end(), moves.begin(), moves.end());
  return menu;
}

ActionMenu DebriefPage::view_menu() {
  const auto styling = [this](const char* title, const char* keys, bool Style::* option) {
    return ticked(steering(title, keys, "", [=, this] { style_.*option = !(style_.*option); }),
                  [=, this] { return style_.*option; });
  };
  ActionMenu menu{"View",
                  {steering("Fit the map", "F", "", [this] { presenter_.look_through({}); }),
                   {"", "Zoom in", "+ =", "", [this] { view_->zoom(zoom_step); }},
                   {"", "Zoom out", "-", "", [this] { view_->zoom(1 / zoom_step); }},
                   {"", "Fill this screen", "F11", "For a class that gathers round it",
                    [this] { fill_screen(bar_->IsShown()); }},
                   {},
                   styling("High contrast", "F3", &Style::high_contrast),
                   styling("NATO symbols", "F4", &Style::nato_symbols)}};
  if (is_own_story()) return menu;
  menu.actions.emplace_back();
  menu.actions.push_back(steering("Hide or reveal the truth's map", "T", "Let the class guess first",
                                  [this] { presenter_.toggle_truth(); }));
  for (const SeatStory& seat : presenter_.story().seats) {
    menu.actions.push_back(
        steering("Only " + seat.name, "", "", [this, id = seat.id] { presenter_.show_only(id); }));
  }
  return menu;
}

ActionMenu DebriefPage::screens_menu() {
  ActionMenu menu{
      "Screens",
      {{"", "Put on the screens, or take off", "S", "", [this] { project(!room_.is_presenting()); },
        [this] { return may_project(); }},
       ticked(steering("Each screen has its own side's maps", "A", "Otherwise every screen has them all",
                       [this] { presenter_.deal_out(!presenter_.deals_out()); }),
              [this] { return presenter_.deals_out(); }),
       ticked({"", "Curtain", "C F12", "Cover or uncover all the players' screens",
               [this] { room_.set_curtain(!room_.curtain_is_down()); }},
              [this] { return room_.curtain_is_down(); }),
       {},
       {"", "Who sits at which screen…", "P", "Give each projector its seat",
        [this] { room_.ask_for_seating(room_.curtain_is_down()); }}}};
  return menu;
}

std::vector<ActionMenu> DebriefPage::menus() {
  return {debrief_menu(), go_menu(), view_menu(), screens_menu()};
}

}  // namespace kriegsspiel::console
