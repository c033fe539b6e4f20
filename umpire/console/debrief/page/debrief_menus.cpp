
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
    debrief =
        own ? Debrief::own_story(game, *own, headway.reporter()) : Debrief::of(game, headway.reporter());
    headway.throw_if_cancelled();
  };
  if (!desk.work(tr("Gathering the debrief"), gather)) debrief.reset();
  return debrief;
}

void take_home(wxWindow* parent, Desk& desk, const Debrief& debrief, bool as_pdf) {
  const Story& story = debrief.story();
  const std::string& owner = story.seats.front().name;
  std::filesystem::path proposed = desk.game().file().value_or("game").stem();
  proposed += "-" + (story.own ? story.own->text : "debrief");
  const std::string page = tr("Web page") + "|*.html";
  const std::string filter = as_pdf ? "PDF|*.pdf|" + page : page + "|PDF|*.pdf";
  const std::string title = story.own ? tr("Write the story of {}", owner) : tr("Write the debrief");
  for (const std::filesystem::path& file : choose_new_file(parent, title, filter, proposed)) {
    try {
      if (desk.work(tr("Writing the debrief"),
                    [&](const Game&, Headway& headway) { write_debrief(debrief, file, headway.reporter()); }))
        desk.tell({story.own ? tr("The story of {} is in {}", owner, shown_path(file))
                             : tr("The debrief is in {}", shown_path(file))});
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
  const std::string holds = is_own_story() ? tr("Only what this seat has learnt") : tr("It holds the truth");
  ActionMenu menu{tr("Debrief"),
                  {{"", tr("Write as a web page…"), "Ctrl+Shift+H", holds, writing(false)},
                   {"", tr("Write as a PDF…"), "Ctrl+Shift+P", holds, writing(true)}}};
  std::vector<Action>& actions = menu.actions;
  if (!is_own_story()) {
    actions.emplace_back();
    for (const SeatStory& seat : presenter_.story().seats) {
      actions.push_back({"", tr("Write {}'s own story…", seat.name), "", tr("Only what that seat has learnt"),
                         [this, id = seat.id] {
                           if (const auto story = gather_debrief(desk_, id))
                             take_home(this, desk_, *story, false);
                         }});
    }
    actions.emplace_back();
    actions.push_back({"", tr("End the game and show the class"), "Ctrl+Shift+Enter",
                       tr("The players' screens show the truth"), [this] { end_and_project(); },
                       [this] { return !game_has_ended(); }});
    actions.push_back({"", tr("Undo the end"), "Ctrl+Z", tr("The truth leaves the players' screens"),
                       [this] { desk_.run({"undo"}); },
                       [this] { return desk_.game().next_undo() == "end-game"; }});
    actions.push_back({"", tr("Play on"), "", tr("The truth leaves the players' screens"),
                       [this] { desk_.run({"play-on"}); }, [this] { return game_has_ended(); }});
  }
  actions.emplace_back();
  actions.push_back({"", tr("Back to the game"), "Esc", tr("The screens show their seats again"), leave_});
  return menu;
}

ActionMenu DebriefPage::go_menu() {
  ActionMenu menu{tr_in("menu", "Go")};
  for (int index = 0; const std::string& name : chapter_names()) {
    const auto chapter = static_cast<Chapter>(index++);
    menu.actions.push_back(
        steering(tr(name), std::to_string(index), "", [=, this] { presenter_.open(chapter); }));
  }
  const std::string lesson =
      tr("Plans, dispatches, pictures, then each moment worth discussing. A clicker does the same");
  const std::vector<Action> moves{
      {},
      steering(tr("On with the lesson"), "PgDn", lesson, [this] { presenter_.step_lesson(true); }),
      steering(tr("Back in the lesson"), "PgUp", lesson, [this] { presenter_.step_lesson(false); }),
      steering(tr("Next in the list"), "J", tr("Or ↓"), [this] { presenter_.step_topic(true); }),
      steering(tr("Previous in the list"), "K", tr("Or ↑"), [this] { presenter_.step_topic(false); }),
      steering(tr("Next bookmark"), "N", "", [this] { presenter_.step_landmark(true); }),
      steering(tr("Previous bookmark"), "B", "", [this] { presenter_.step_landmark(false); }),
      {},
      {"", tr("Play or pause"), "Space", "", [this] { play_or_pause(); }},
      steering(tr("One turn on"), ".", tr("Or →; with Shift, five"),
               [this] { presenter_.go_to(presenter_.turn() + 1); }),
      steering(tr("One turn back"), ",", tr("Or ←; with Shift, five"),
               [this] { presenter_.go_to(presenter_.turn() + -1); }),
      steering(tr("The start"), "Home", "", [this] { presenter_.go_to({}); }),
      steering(tr("The end"), "End", "", [this] { presenter_.go_to(presenter_.story().last); })};
  menu.actions.insert(menu.actions.end(), moves.begin(), moves.end());
  return menu;
}

ActionMenu DebriefPage::view_menu() {
  const auto styling = [this](const std::string& title, const char* keys, bool Style::* option) {
    return ticked(steering(title, keys, "", [=, this] { style_.*option = !(style_.*option); }),
                  [=, this] { return style_.*option; });
  };
  ActionMenu menu{tr("View"),
                  {steering(tr("Fit the map"), "F", "", [this] { presenter_.look_through({}); }),
                   {"", tr("Zoom in"), "+ =", "", [this] { view_->zoom(zoom_step); }},
                   {"", tr("Zoom out"), "-", "", [this] { view_->zoom(1 / zoom_step); }},
                   {"", tr("Fill this screen"), "F11", tr("For a class that gathers round it"),
                    [this] { fill_screen(bar_->IsShown()); }},
                   {},
                   styling(tr("High contrast"), "F3", &Style::high_contrast),
                   styling(tr("NATO symbols"), "F4", &Style::nato_symbols)}};
  if (is_own_story()) return menu;
  menu.actions.emplace_back();
  menu.actions.push_back(steering(tr("Hide or reveal the truth's map"), "T", tr("Let the class guess first"),
                                  [this] { presenter_.toggle_truth(); }));
  for (const SeatStory& seat : presenter_.story().seats) {
    menu.actions.push_back(
        steering(tr("Only {}", seat.name), "", "", [this, id = seat.id] { presenter_.show_only(id); }));
  }
  return menu;
}

ActionMenu DebriefPage::screens_menu() {
  ActionMenu menu{tr("Screens"),
                  {{"", tr("Put on the screens, or take off"), "S", "",
                    [this] { project(!room_.is_presenting()); }, [this] { return may_project(); }},
                   ticked(steering(tr("Each screen has its own side's maps"), "A",
                                   tr("Otherwise every screen has them all"),
                                   [this] { presenter_.deal_out(!presenter_.deals_out()); }),
                          [this] { return presenter_.deals_out(); }),
                   ticked({"", tr("Curtain"), "C F12", tr("Cover or uncover all the players' screens"),
                           [this] { room_.set_curtain(!room_.curtain_is_down()); }},
                          [this] { return room_.curtain_is_down(); }),
                   {},
                   {"", tr("Who sits at which screen…"), "P", tr("Give each projector its seat"),
                    [this] { room_.ask_for_seating(room_.curtain_is_down()); }}}};
  return menu;
}

std::vector<ActionMenu> DebriefPage::menus() {
  return {debrief_menu(), go_menu(), view_menu(), screens_menu()};
}

}  // namespace kriegsspiel::console
