#include "umpire/console/panels/top_bar.hpp"

#include <fmt/core.h>
#include <wx/button.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include <algorithm>
#include <stdexcept>

#include "maps/text/language.hpp"
#include "umpire/referee/situation.hpp"
#include "umpire/world/post.hpp"

namespace kriegsspiel::console {
namespace {

const Action& action_named(const std::vector<ActionMenu>& menus, const std::string& name) {
  for (const ActionMenu& menu : menus) {
    for (const Action& action : menu.actions) {
      if (action.name == name) return action;
    }
  }
  throw std::logic_error("no action is named " + name);
}

std::string day_beside_clock(const Picture& truth) {
  if (truth.timetable.date) return rest_of_date(truth.timetable, truth.time());
  const std::int64_t day = truth.time().seconds / one_day.seconds + 1;
  return day > 1 && truth.timetable.turn_length < one_day ? tr("Day {}", day) : "";
}

/// A release now would show the players a time at which something happened.
bool is_in_mid_step(const Desk& desk) {
  return desk.game().situation().world().get<Postbag>().stopped_short_of.has_value();
}

std::string standing_in_words(const Desk& desk) {
  const Standing now = standing(desk.game());
  if (desk.ruling()) return tr("A ruling is waiting");
  if (is_in_mid_step(desk)) return tr("Stopped for an\norder in prose");
  if (now.unreleased)
    return now.holding ? tr("Holding: the screens\nare behind") : tr("Changes are not\non the screens yet");
  return now.holding ? tr("Holding: turns do\nnot release") : "";
}

}  // namespace

TopBar::TopBar(wxWindow* parent, const std::vector<ActionMenu>& menus, const std::function<void()>& pressed)
    : wxPanel(parent) {
  SetBackgroundColour(to_wx(Tone::panel));
  clock_ = make_label(this, "", Face::display);
  turn_ = make_label(this, "", Face::small, Tone::faint);
  standing_ = make_label(this, "", Face::small, Tone::attention);
  clock_->SetName("clock");
  turn_->SetName("turn");
  standing_->SetName("standing");

  auto* row = new wxBoxSizer(wxHORIZONTAL);
  const auto after = [&](int gap) { return wxSizerFlags().Centre().Border(wxLEFT, FromDIP(gap)); };
  const auto add_button = [&](const std::string& name, const std::string& label, int gap) {
    const Action& action = action_named(menus, name);
    wxButton* button = make_button(this, name, label, [run = action.run, pressed] {
      run();
      pressed();
    });
    button->SetToolTip(to_wx(action.help + " (" + action.keys.substr(0, action.keys.find(' ')) + ")"));
    row->Add(button, after(gap));
    controls_.emplace(name, Control{button, action});
  };
  // The buttons must not shift under the pointer as the clock's figures change.
  time_ = new wxBoxSizer(wxHORIZONTAL);
  time_->Add(clock_, after(12));
  time_->Add(turn_, after(10));
  time_->AddSpacer(FromDIP(10));
  row->Add(time_);
  add_button("next-turn", tr("Next turn"), 0);
  // Where a step has no length, it is a phase of the turn.
  const bool by_the_clock = std::ranges::any_of(menus, [](const ActionMenu& menu) {
    return std::ranges::count(menu.actions, "step-length", &Action::name) > 0;
  });
  add_button("next-step", by_the_clock ? tr("Next step") : tr("Next phase"), 4);
  if (by_the_clock) {
    add_button("step-length", "10 min", 0);
    add_button("run-on", tr("Run on"), 4);
  }
  add_button("undo", tr("Undo"), 20);
  add_button("redo", tr("Redo"), 4);
  add_button("release", tr("Release"), 20);
  row->Add(standing_, after(10).Proportion(1));

  add_button("curtain", tr("Raise curtain"), 4);
  row->AddSpacer(FromDIP(10));
  SetSizer(row);

  emphasise(controls_.at(by_the_clock ? "next-turn" : "next-step").button);
  wxButton* curtain = controls_.at("curtain").button;
  curtain->SetMinSize(curtain->GetBestSize());
}

void TopBar::refresh(const Desk& desk, bool curtain_is_down) {
  const Picture& truth = desk.truth();
  const std::string day = day_beside_clock(truth);
  set_label(clock_, desk.when(truth.time()));
  set_label(turn_, tr("Turn {}", truth.turn.number) + (day.empty() ? "" : "\n") + day);
  time_->SetMinSize(FromDIP(wxSize(truth.timetable.date ? 300 : 200, 48)));
  set_label(standing_, standing_in_words(desk));
  standing_->SetMinSize({1, standing_->GetMinHeight()});
  for (const auto& [name, control] : controls_) {
    control.button->Enable(!control.action.enabled || control.action.enabled());
  }
  const bool by_the_clock = controls_.contains("step-length");
  emphasise(controls_.at(by_the_clock ? "next-turn" : "next-step").button, !desk.ruling());
  emphasise(controls_.at("release").button,
            standing(desk.game()).unreleased && !desk.ruling() && !is_in_mid_step(desk), Tone::attention);
  if (by_the_clock) {
    controls_.at("step-length")
        .button->SetLabel(
            to_wx(describe(truth.timetable.turn_length * desk.game().situation().turns_in_step())));
  }
  wxButton* curtain = controls_.at("curtain").button;
  curtain->SetLabel(to_wx(curtain_is_down ? tr("Raise curtain") : tr("Curtain")));
  emphasise(curtain, curtain_is_down, Tone::refusal);
  Layout();
}

}  // namespace kriegsspiel::console
