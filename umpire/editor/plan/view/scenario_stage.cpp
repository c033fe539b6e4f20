#include <fmt/core.h>

#include <algorithm>

#include "umpire/editor/forces/deployment.hpp"
#include "umpire/editor/plan/view/figure_stage.hpp"
#include "umpire/referee/situation.hpp"

namespace kriegsspiel::editor {
namespace {

class ScenarioStage : public FigureStage {
 public:
  ScenarioStage(Workbench& bench, wxWindow* parent) : FigureStage(bench, parent) { add_form(); }

  std::vector<console::Action> actions() override {
    return {{"add-weather", "Add a change of weather", "Ctrl+E", "", [this] { add_weather(); }}};
  }
  std::string prompt() const override {
    return "The name, the summary and the playing time are what the start page shows.";
  }

 private:
  void add_weather() {
    edit("Add a change of weather", [](Node& scenario) {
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
    all.push_back(heading_row("Weather", {{"add-weather", "Add a change", [this] { add_weather(); }}}));
    all.push_back(
        field("weather", {"", "At the start", SlotType::choice, "", kinds}, first, set_first_weather));
    for (int number = 1; const Node* change : changes) {
      const std::string name = fmt::format("weather-{}", number++);
      all.push_back(field(name + "-at", *change, {"at", "From", SlotType::time}));
      // Without a time it would be the weather at the start, and its field would go from under the caret.
      all.back().change = [write = all.back().change](const std::string& time) {
        if (!time.empty()) write(time);
      };
      all.back().buttons = {{name + "-remove", "Remove", [this, id = change->id()] {
                               edit("Remove a change of weather",
                                    [&](Node& scenario) { scenario.remove(id); });
                             }}};
      all.push_back(field(name + "-kind", *change, {"kind", "It is", SlotType::choice, "", kinds}));
    }
  }

  FormRows rows() override {
    const Node& root = scenario();
    const Slot summary{"summary", "In one line", SlotType::prose};
    FormRows all{heading_row("Scenario"),
                 field("scenario-name", root, {"name", "Name"}),
                 field("scenario-summary", summary, value_in(root, summary),
                       [summary](Node& scenario, std::string text) {
                         std::ranges::replace(text, '\n', ' ');
                         fill_slot(scenario, summary, text);
                       }),
                 field("scenario-playing-time", root, {"playing-time", "Playing time"}),
                 heading_row("Clock"),
                 field("scenario-date", root, {"date", "Date", SlotType::date}),
                 field("scenario-start", root, {"start", "Starts at", SlotType::time, "06:00"}),
                 field("scenario-turn-length", root,
                       {"turn-length", "A turn lasts", SlotType::duration, "2min"}, true)};
    add_weather_rows(all);
    add_figure_rows(all, rule_form("core", root, {}).lines, root.child("figures"),
                    [](Node& scenario) { return &scenario.change_child("figures"); });
    return all;
  }
};

}  // namespace

std::unique_ptr<Stage> make_scenario_stage(Workbench& bench, wxWindow* parent) {
  return std::make_unique<ScenarioStage>(bench, parent);
}

}  // namespace kriegsspiel::editor
