#include <fmt/core.h>

#include "maps/text/language.hpp"
#include "maps/text/parcel.hpp"
#include "umpire/console/widgets/file_choice.hpp"
#include "umpire/console/widgets/long_work.hpp"
#include "umpire/console/widgets/look.hpp"
#include "umpire/editor/page/draft_view.hpp"
#include "umpire/editor/page/editor_page.hpp"
#include "umpire/editor/page/new_ground.hpp"
#include "umpire/editor/page/problem_list.hpp"
#include "umpire/editor/page/save_bar.hpp"
#include "umpire/editor/page/stage_tabs.hpp"

namespace kriegsspiel::editor {

using namespace console;

void EditorPage::send() {
  view_->SetFocus();
  for (const std::filesystem::path& file :
       choose_new_file(this, tr("Send as one file"), tr("Scenarios as one file") + "|*" + parcel_extension,
                       file_name_for(papers()) + parcel_extension)) {
    // Cancel cannot stop a file that is being written, so the teacher is told whenever it is there.
    bool is_written = false;
    run_long_work(this, tr("Packing the scenario"), [&, sent = papers()](Headway&) {
      send_as_parcel(sent, file);
      is_written = true;
    });
    if (is_written) tell(tr("The scenario, its map and its images are in {}", shown_path(file)));
  }
}

void EditorPage::replace_ground(std::optional<MapPapers> (*ask)(wxWindow*), StageName next) {
  const std::optional<MapPapers> ground = ask(this);
  if (!ground) return;
  edit(tr("Replace the ground"), [&](Papers& papers) { replace_map(papers, *ground); });
  go_to(next);
  fit();
}

std::vector<Action> EditorPage::file_actions() {
  return {{"", tr("Rehearse"), "F5", tr("Try it out. Nothing is kept, and you come back here"),
           [this] { if_playable(frame_.rehearse); }},
          {"", tr("Play"), "Ctrl+P", tr("Start a game of it, on the projectors"),
           [this] { if_playable(frame_.play); }},
          {},
          {"", tr("Send as one file…"), "Ctrl+S",
           tr("The scenario with its map and images, for a colleague or as a copy"), [this] { send(); }},
          {"", tr("Save elsewhere…"), "Ctrl+Shift+S",
           tr("Go on with a copy in another folder. Every edit is saved by itself"),
           [this] { saving_->save_elsewhere(); }}};
}

ActionMenu EditorPage::edit_menu() {
  const std::string help = tr("The troops keep their places on the sheet. Undo brings the old ground back");
  return {tr("Edit"),
          {{"", tr("Undo"), "Ctrl+Z", "", [this] { take_back(false); }},
           {"", tr("Redo"), "Ctrl+Y Ctrl+Shift+Z", "", [this] { take_back(true); },
            [this] { return edits_.next_redo().has_value(); }},
           {},
           {"", tr("Go to the next problem"), "F8", "", [this] { problems_->show_next(); },
            [this] { return !proof().problems.empty(); }},
           {},
           {"", tr("Replace the ground with blank ground…"), "Ctrl+Alt+B", help,
            [this] { replace_ground(ask_for_blank_ground, StageName::ground); }},
           {"", tr("Replace the ground with an import…"), "Ctrl+Alt+I", help,
            [this] { replace_ground(ask_for_imported_ground, StageName::ground); }},
           {"", tr("Replace the ground with a scan…"), "Ctrl+Alt+N", help,
            [this] { replace_ground(ask_for_scanned_ground, StageName::scan); }},
           {"", tr("Replace the ground with another map…"), "Ctrl+Alt+M", help,
            [this] { replace_ground(ask_for_existing_ground, StageName::ground); }}}};
}

ActionMenu EditorPage::view_menu() {
  constexpr double zoom_step = 1.4;
  ActionMenu menu{tr("View"), {}};
  for (const StageTitle& each : stage_titles) {
    menu.actions.push_back({"",
                            tr(each.title),
                            fmt::format("Ctrl+{}", menu.actions.size() + 1),
                            tr(each.help),
                            [this, stage = each.stage] { go_to(stage); },
                            {},
                            [this, stage = each.stage] { return current_ == stage; }});
  }
  const auto option = [this](const std::string& title, const char* keys, bool Style::* member) {
    const auto toggle = [this, member] {
      Style changed = style();
      changed.*member = !(changed.*member);
      view_->set_style(changed);
    };
    return Action{"", title, keys, "", toggle, {}, [this, member] { return style().*member; }};
  };
  const auto toggle_problems = [this] {
    problems_->Show(!problems_->IsShown());
    Layout();
  };
  menu.actions.insert(
      menu.actions.end(),
      {{},
       {"", tr("Fit the map"), "Ctrl+0 Home", "", [this] { fit(); }},
       {"", tr("Zoom in"), "Ctrl++ Ctrl+=", "", [this] { view_->zoom(zoom_step); }},
       {"", tr("Zoom out"), "Ctrl+-", "", [this] { view_->zoom(1 / zoom_step); }},
       {},
       {"", tr("Problems"), "Shift+F8", "", toggle_problems, {}, [this] { return problems_->IsShown(); }},
       option(tr("High contrast"), "F3", &Style::high_contrast),
       option(tr("NATO symbols"), "F4", &Style::nato_symbols)});
  return menu;
}

std::vector<ActionMenu> EditorPage::menus() {
  std::vector<ActionMenu> all{edit_menu(), view_menu()};
  std::vector<Action> actions = stage().actions();
  for (Action& action : actions) {
    if (!action.run) continue;
    action.run = [this, run = action.run] {
      run();
      repaint();
    };
  }
  if (!actions.empty())
    all.push_back({tr(stage_titles[static_cast<std::size_t>(current_)].title), std::move(actions)});
  return all;
}

}  // namespace kriegsspiel::editor
