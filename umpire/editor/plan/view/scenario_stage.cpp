#include <fmt/core.h>
#include <wx/textdlg.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/console/widgets/interlude.hpp"
#include "umpire/console/widgets/look.hpp"
#include "umpire/editor/forces/deployment.hpp"
#include "umpire/editor/plan/own_kinds.hpp"
#include "umpire/editor/plan/view/figure_stage.hpp"
#include "umpire/referee/figures.hpp"
#include "umpire/referee/situation.hpp"

namespace kriegsspiel::editor {
namespace {

class ScenarioStage : public FigureStage {
 public:
  ScenarioStage(Workbench& bench, wxWindow* parent) : FigureStage(bench, parent) { add_form(); }

  std::vector<console::Action> actions() override {
    return {{"add-weather", tr("Add a change of weather"), "Ctrl+E", "", [this] { add_weather(); }},
            {"add-kind", tr("Add a kind of troops…"), "Ctrl+Shift+E", "", [this] { add_kind(); }}};
  }
  std::string prompt() const override {
    return tr("The name, the summary and the playing time are what the start page shows.");
  }

 private:
  void add_weather() {
    edit(tr("Add a change of weather"), [](Node& scenario) {
      const Nodes changes = children_called(scenario, "weather");
      const std::string start = scenario.get_or("start", "06:00");
      const ClockTime last = parse_clock_time(changes.empty() ? start : changes.back()->get_or("at", start))
                                 .value_or(ClockTime());
      const bool is_clear = changes.empty() || changes.back()->get("kind") == "clear";
      scenario.add(Node("weather",
                        {{"kind", is_clear ? "rain" : "clear"}, {"at", format_time(last + Duration{3600})}}));
    });
  }

  static void set_first_weather(Node& scenario, const std::string& kind) {
    const Node* first = scenario.child("weather");
    if (first != nullptr && !first->get("at")) scenario.remove(first->id());
    if (kind == "clear") return;
    std::vector<Node>& children = scenario.change_children();
    children.insert(
        std::ranges::find_if(
            children, [](const Node& child) { return child.name() == "weather" || child.name() == "side"; }),
        Node("weather", {{"kind", kind}}));
  }

  void add_weather_rows(FormRows& all) {
    const auto& setting = bench().proof().setting;
    const SlotChoices kinds =
        choices_of(setting ? setting->figures.weather_names() : std::vector<std::string>());
    Nodes changes = children_called(scenario(), "weather");
    std::string first = "clear";
    if (!changes.empty() && !changes.front()->get("at")) {
      first = changes.front()->get_or("kind");
      changes.erase(changes.begin());
    }
    all.push_back(
        heading_row(tr("Weather"), {{"add-weather", tr("Add a change"), [this] { add_weather(); }}}));
    all.push_back(
        field("weather", {"", tr("At the start"), SlotType::choice, "", kinds}, first, set_first_weather));
    for (int number = 1; const Node* change : changes) {
      const std::string name = fmt::format("weather-{}", number++);
      all.push_back(field(name + "-at", *change, {"at", tr_in("editor", "From"), SlotType::time}));
      // Without a time it would be the weather at the start, and its field would go from under the caret.
      all.back().change = [write = all.back().change](const std::string& time) {
        if (!time.empty()) write(time);
      };
      all.back().buttons = {{name + "-remove", tr("Remove"), [this, id = change->id()] {
                               edit(tr("Remove a change of weather"),
                                    [&](Node& scenario) { scenario.remove(id); });
                             }}};
      all.push_back(field(name + "-kind", *change, {"kind", tr("It is"), SlotType::choice, "", kinds}));
    }
  }

  // The form may be built anew while the dialog is up, so its button's event must end first.
  void add_kind() {
    console::call_when_free(*panel(), [this] { ask_for_kind(); });
  }

  void ask_for_kind() {
    wxTextEntryDialog question(panel(), console::to_wx(tr("Its name, such as Guards or Militia:")),
                               console::to_wx(tr("Umpire – A new kind of troops")));
    if (question.ShowModal() != wxID_OK) return;
    edit(tr("Add a kind of troops"), [&](Node& scenario) {
      add_own_kind(scenario, console::to_utf8(question.GetValue()), kinds_in(bench().proof()));
    });
  }

  void add_kind_rows(FormRows& all) {
    all.push_back(heading_row(tr("Own kinds of troops"), {{"add-kind", tr("Add…"), [this] { add_kind(); }}}));
    const Nodes kinds = own_kinds(scenario());
    std::vector<std::string> models;
    for (const Kind& kind : kinds_in(bench().proof())) {
      if (std::ranges::none_of(kinds, [&](const Node* own) { return own->get("id") == kind.id.text; }))
        models.push_back(kind.id.text);
    }
    for (const Node* kind : kinds) {
      const std::string name = "kind-" + kind->get_or("id");
      all.push_back(field(
          name, *kind,
          {"like", tr("{}, like", as_label(kind->get_or("id"))), SlotType::choice, "", choices_of(models)}));
      const auto remove = [this, id = kind->id()] {
        edit(tr("Remove a kind of troops"), [&](Node& scenario) { remove_own_kind(scenario, id); });
      };
      all.back().buttons = {{name + "-remove", "×", remove}};
    }
    if (!kinds.empty())
      all.push_back(note_row(tr(
          "The enemy takes each for the kind that it is like. Its own strength and pace are under Tables.")));
  }

  FormRows rows() override {
    const Node& root = scenario();
    const Slot summary{"summary", tr("In one line"), SlotType::prose};
    FormRows all{heading_row(tr("Scenario")),
                 field("scenario-name", root, {"name", tr("Name")}),
                 field("scenario-summary", summary, value_in(root, summary),
                       [summary](Node& scenario, std::string text) {
                         std::ranges::replace(text, '\n', ' ');
                         fill_slot(scenario, summary, text);
                       }),
                 field("scenario-playing-time", root, {"playing-time", tr("Playing time")}),
                 heading_row(tr_in("editor", "Clock")),
                 field("scenario-date", root, {"date", tr("Date"), SlotType::date}),
                 field("scenario-start", root, {"start", tr("Starts at"), SlotType::time, "06:00"}),
                 field("scenario-turn-length", root,
                       {"turn-length", tr("A turn lasts"), SlotType::duration, "2min"}, true)};
    add_weather_rows(all);
    add_kind_rows(all);
    add_figure_rows(all, core_lines(root), root.child("figures"),
                    [](Node& scenario) { return &scenario.change_child("figures"); });
    return all;
  }
};

}  // namespace

std::unique_ptr<Stage> make_scenario_stage(Workbench& bench, wxWindow* parent) {
  return std::make_unique<ScenarioStage>(bench, parent);
}

}  // namespace kriegsspiel::editor
