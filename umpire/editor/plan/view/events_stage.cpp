#include <fmt/core.h>
#include <wx/panel.h>
#include <wx/sizer.h>

#include <algorithm>

#include "displays/drawing/pieces/block.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/console/widgets/chips.hpp"
#include "umpire/editor/plan/deeds.hpp"
#include "umpire/editor/plan/schedule.hpp"
#include "umpire/editor/plan/view/form_stage.hpp"

namespace kriegsspiel::editor {
namespace {

using namespace console;

constexpr const char* reinforcements = "reinforcements";

class EventsStage : public FormStage {
 public:
  EventsStage(Workbench& bench, wxWindow* parent) : FormStage(bench, parent) {
    wxSizer* column = panel()->GetSizer();
    column->Add(make_heading(panel(), tr("Add an event")), wxSizerFlags().Expand());
    adding_ = new Chips(panel(), "add-event", panel()->FromDIP(panel_width - 16),
                        [this](std::size_t index) { add_deed({}, deeds().at(index).value); });
    column->Add(adding_, wxSizerFlags().Border(wxALL, panel()->FromDIP(8)));
    list_ = add_list("events", 92, [this](RowClick click) {
      selected_ = children_called(scenario(), "event").at(click.index)->id();
      refresh_soon();
    });
    add_form();
  }

  std::vector<Action> actions() override {
    const auto adds = [this](const char* verb, const std::string& title, const char* keys) {
      return Action{verb,
                    title,
                    keys,
                    "",
                    [this, verb] { add_deed({}, verb); },
                    [this, verb] { return std::ranges::count(deeds(), verb, &SlotChoice::value) > 0; }};
    };
    return {adds(reinforcements, tr("Add reinforcements"), "R"),
            adds("march", tr("Add a march"), "M"),
            adds("attack", tr("Add an attack"), "A"),
            adds("place", tr("Add an appearance"), "P"),
            adds("tell", tr("Add a message"), "T"),
            adds("reveal", tr("Add intelligence"), "I"),
            adds("rumour", tr("Add a rumour"), "U"),
            adds("weather", tr("Add a change of weather"), "W"),
            adds("destroy", tr("Add the fall of a bridge"), "B"),
            adds("note", tr("Add another command"), "O"),
            {},
            {"delete", tr("Delete the event"), "Del", "", [this] { remove(selected_); },
             [this] { return scenario().find(selected_) != nullptr; }}};
  }
  void show(const Problem& problem) override {
    for (const Node* event : children_called(scenario(), "event")) {
      if (event->find(problem.node) != nullptr) selected_ = event->id();
    }
    refresh_soon();
  }
  std::string prompt() const override {
    return is_picking()
               ? FormStage::prompt()
               : tr("An event happens once, as if you had given its commands at the end of that turn.");
  }

  /// The selected event's reinforcements are shown where they will come on.
  std::vector<UnitId> arrange(Picture& troops) const override {
    Node shown = scenario();
    std::vector<UnitId> outlined;
    for (const Node* arrivals : arrivals_) {
      for (const Node* side : children_called(scenario(), "side")) {
        for (const Node& force : arrivals->children()) {
          if (side->get("id") == arrivals->get("side"))
            shown.change(side->id())->change_children().push_back(force);
        }
      }
      for (const Node* unit : units_in(*arrivals)) outlined.emplace_back(unit->get_or("id"));
    }
    troops.units = blocks_as_drafted(shown, bench().proof());
    return outlined;
  }

  void paint(cairo_t* cr, const Camera& camera) override {
    const drawing::FreshPen pen(cr);
    for (const auto& [from, to] : marches_) {
      drawing::trace(cr, {to_pixel(from, camera), to_pixel(to, camera)});
      drawing::stroke(cr, colour_of(Tone::accent), 2, {2, 6});
    }
    FormStage::paint(cr, camera);
  }

 private:
  SlotChoices deeds() const {
    SlotChoices choices{{reinforcements, tr("Reinforcements")}};
    for (const DeedForm& form : forms_) choices.push_back({form.verb, form.title});
    choices.push_back({"note", tr_in("editor", "Other")});
    return choices;
  }

  /// Without a holder it makes a new event.
  void add_deed(NodeId holder, const std::string& verb, const std::string& troops = {}) {
    const Node before = scenario();
    Nodes reserves = reserves_in(before, map());
    if (!troops.empty())
      std::erase_if(reserves, [&](const Node* force) { return force->get("id") != troops; });
    if (verb == reinforcements && reserves.empty())
      return bench().refuse(troops.empty()
                                ? tr("There are no troops to hold back. Add them under Forces first.")
                                : tr("A seat's commander cannot come later. Choose other troops."));
    if (verb == reinforcements && troops.empty() && !postings_of({reserves.front()}, map()).empty()) {
      bench().tell(tr("All troops are on the map. Click those that are to come later."));
      return pick(
          FormRow{.slot = {.type = SlotType::choice},
                  .change = [this, holder, verb](const std::string& id) { add_deed(holder, verb, id); }});
    }
    const auto form = std::ranges::find(forms_, verb, &DeedForm::verb);
    const std::string title = verb == reinforcements ? tr("Reinforcements")
                              : form != forms_.end() ? form->title
                                                     : tr("Event");
    NodeId added{};
    edit(holder == NodeId() ? tr("Add an event") : tr("Add to an event"), [&](Node& changed) {
      if (holder == NodeId()) holder = selected_ = add_event(changed, title);
      if (verb == reinforcements) {
        added = hold_back(changed, holder, reserves.front()->id(), bench().proof());
        return;
      }
      DeedValues values;
      // A march that follows reinforcements is most likely theirs.
      if (const Node* arrivals = changed.find(holder)->child(reinforcements);
          arrivals != nullptr && !forces_in(*arrivals).empty())
        values["troops"] = forces_in(*arrivals).front()->get_or("id");
      added =
          add_command(changed, holder,
                      form != forms_.end() ? deed_line(*form, values) : "note " + tr("Something happens"));
    });
    refresh_soon([this, added, troops] {
      if (names_.contains(added) && troops.empty()) pick(names_.at(added) + "place");
    });
  }

  void remove(NodeId node) {
    edit(tr("Delete from the events"), [&](Node& changed) { remove_from_schedule(changed, node); });
  }

  void refresh() override {
    kept_ = scenario();
    forms_ = deed_forms(kept_, bench().proof());
    std::vector<std::string> titles;
    for (const SlotChoice& deed : deeds()) titles.push_back(deed.label);
    adding_->set_choices(titles);
    const Nodes events = children_called(kept_, "event");
    if (kept_.find(selected_) == nullptr) selected_ = events.empty() ? NodeId() : events.back()->id();
    std::vector<Row> rows;
    for (const Node* event : events)
      rows.push_back({.key = event->get_or("id"),
                      .text = title_of(*event),
                      .aside = moment_in_words(*event),
                      .chosen = event->id() == selected_});
    list_->set_rows(std::move(rows));
    panel()->Layout();
    list_->bring_into_view(
        static_cast<std::size_t>(std::ranges::find(events, selected_, &Node::id) - events.begin()));
    FormStage::refresh();
  }

  void add_term_rows(FormRows& all, const std::string& prefix, const DeedForm& form, const DeedValues& values,
                     const std::function<void(Node&, const DeedValues&)>& write) {
    for (const DeedTerm& term : form.terms) {
      const std::string attribute = term.slot.attribute;
      const std::string name = prefix + attribute;
      all.push_back(field(name, term.slot,
                          values.contains(attribute) ? values.at(attribute) : term.slot.usual,
                          [values, attribute, write](Node& changed, const std::string& value) {
                            DeedValues next = values;
                            next[attribute] = value;
                            write(changed, next);
                          }));
      if (term.slot.refers) all.back().buttons = {{name + "-pick", tr("Pick"), [this, name] { pick(name); }}};
    }
  }

  void add_moment_rows(FormRows& all, const Node& event) {
    const SlotChoices moments{{"0", tr("At the start")},
                              {"1", tr("At a time")},
                              {"2", tr("After a while")},
                              {"3", tr("On a trigger")},
                              {"4", tr("When you say")}};
    const EventMoment moment = moment_of(event);
    const NodeId id = event.id();
    all.push_back(
        field("event-moment", {"", tr("It comes"), SlotType::choice, "", moments},
              std::to_string(static_cast<int>(moment)), [this, id](Node& changed, const std::string& value) {
                set_moment(changed, id, static_cast<EventMoment>(std::stoi(value)), bench().proof());
              }));
    if (moment == EventMoment::time || moment == EventMoment::delay) {
      const Slot slot = moment == EventMoment::time
                            ? Slot{"at", tr_in("a time of day", "At"), SlotType::time}
                            : Slot{"after", tr_in("editor", "After"), SlotType::duration};
      // An empty field would be another kind of moment, and take the field away under the caret.
      all.push_back(field("event-" + slot.attribute, slot, value_in(event, slot),
                          [id, slot](Node& changed, const std::string& value) {
                            if (Node* own = changed.change(id); own != nullptr && !value.empty())
                              own->set(slot.attribute, value);
                          }));
    }
    if (moment != EventMoment::trigger) return;
    const DeedForm form = trigger_form(event.get_or("when"), kept_, bench().proof());
    if (const auto values = read_deed(form, event.get_or("when"))) {
      add_term_rows(all, "event-", form, *values, [this, id](Node& changed, const DeedValues& next) {
        const DeedForm fitting = trigger_form("x " + next.at("happening"), changed, bench().proof());
        if (Node* own = changed.change(id)) own->set("when", deed_line(fitting, next));
      });
    } else {
      all.push_back(field("event-when", event, {"when", tr_in("editor", "When")}));
    }
    all.push_back(field("event-after", event, {"after", tr("And so much later"), SlotType::duration}));
  }

  void add_reinforcement_rows(FormRows& all, const Node& arrivals, NodeId holder, const std::string& prefix) {
    arrivals_.push_back(&arrivals);
    const NodeId id = arrivals.id();
    const Nodes forces = forces_in(arrivals);
    Nodes offered = reserves_in(kept_, map());
    if (!forces.empty()) offered.insert(offered.begin(), forces.front());
    const std::string own = forces.empty() ? "" : forces.front()->get_or("id");
    all.push_back(field(prefix + "troops", {"", tr("Troops"), SlotType::choice, "", choices_of(offered)}, own,
                        [this, id, holder](Node& changed, const std::string& other) {
                          const Node* force = force_called(changed, other);
                          if (force == nullptr) return;
                          hold_back(changed, holder, force->id(), bench().proof());
                          remove_from_schedule(changed, id);
                        }));
    const Postings places = postings_of({&arrivals}, map());
    all.push_back(field(
        prefix + "place", {"", tr("They come on"), SlotType::point},
        places.empty() ? ""
                       : fmt::format("{},{}", format_number(places[0].at.x), format_number(places[0].at.y)),
        [this, id](Node& changed, const std::string& point) {
          bring_on_at(changed, id, parse_point(point).value_or(Point()), bench().proof());
        }));
    all.push_back(field(prefix + "unannounced", arrivals,
                        {"unannounced", tr("Their commander is not told"), SlotType::flag, "false"}));
    all.push_back(
        note_row(tr("They come on with the rules' usual settings, such as for their guns. To keep their own, "
                    "leave them off the map and add an Appearance.")));
  }

  void note_march(const DeedValues& values) {
    if (!values.contains("troops") || !values.contains("place")) return;
    Nodes forces = all_forces(kept_);
    for (const Node* arrivals : arrivals_)
      std::ranges::copy(forces_in(*arrivals), std::back_inserter(forces));
    std::erase_if(forces, [&](const Node* force) { return force->get("id") != values.at("troops"); });
    const Postings from = postings_of(forces, map());
    if (const auto to = parse_point(values.at("place")); to && !from.empty())
      marches_.emplace_back(from.front().at, *to);
  }

  void add_deed_rows(FormRows& all, const Node& holder, const std::string& outer) {
    for (int number = 1; const Node& deed : holder.children()) {
      if (deed.name() != "do" && deed.name() != reinforcements) continue;
      const NodeId id = deed.id();
      const std::string prefix = names_[id] = fmt::format("{}deed-{}-", outer, number++);
      const auto form = std::ranges::find_if(
          forms_, [&](const DeedForm& each) { return read_deed(each, deed.text()).has_value(); });
      // A command that is being typed stays a line, even when it comes to fit a form.
      const bool is_line = form == forms_.end() || id == typed_;
      all.push_back(heading_row(deed.name() == reinforcements ? tr("Reinforcements")
                                : is_line                     ? tr_in("editor", "Command")
                                                              : form->title,
                                {{prefix + "remove", tr("Remove"), [this, id] { remove(id); }}}));
      const auto write = [id](Node& changed, const std::string& line) {
        if (Node* command = changed.change(id)) command->set_text(line);
      };
      if (deed.name() == reinforcements) {
        add_reinforcement_rows(all, deed, holder.id(), prefix);
      } else if (is_line) {
        all.push_back(field(prefix + "line", {"", tr("Any of the umpire's commands"), SlotType::prose},
                            std::string(trimmed(deed.text())),
                            [this, id, write](Node& changed, const std::string& line) {
                              typed_ = id;
                              write(changed, line);
                            }));
      } else {
        const DeedValues values = read_deed(*form, deed.text()).value_or(DeedValues());
        note_march(values);
        add_term_rows(all, prefix, *form, values,
                      [write, own = *form](Node& changed, const DeedValues& next) {
                        write(changed, deed_line(own, next));
                      });
      }
    }
    SlotChoices more = deeds();
    more.insert(more.begin(), {"", tr("Add…")});
    all.push_back({.name = outer + "add-deed",
                   .slot = {"", tr("And also"), SlotType::choice, "", more},
                   .change = [this, id = holder.id()](const std::string& verb) {
                     if (!verb.empty()) add_deed(id, verb);
                   }});
  }

  FormRows rows() override {
    names_.clear();
    arrivals_.clear();
    marches_.clear();
    const Node* event = kept_.find(selected_);
    if (event == nullptr)
      return {note_row(
          tr("Events bring reinforcements, pass on news, or move an enemy whom nobody plays. There are "
             "none yet."))};
    FormRows all{heading_row(tr("Event"), {{"delete-event", tr("Delete"), [this] { remove(selected_); }}}),
                 field("event-name", *event, {"name", tr("Name")})};
    add_moment_rows(all, *event);
    add_deed_rows(all, *event, "");
    for (int number = 1; const Node* option : children_called(*event, "option")) {
      const std::string prefix = fmt::format("option-{}-", number);
      all.push_back(
          heading_row(tr("Way {} that it may go", number++),
                      {{prefix + "remove", tr("Remove"), [this, id = option->id()] { remove(id); }}}));
      all.push_back(field(prefix + "name", *option, {"name", tr("Name")}));
      all.push_back(field(prefix + "weight", *option, {"weight", tr("Its chances"), SlotType::whole, "1"}));
      add_deed_rows(all, *option, prefix);
    }
    all.push_back(button_row({{"add-option", tr("+ A way that it may go, by a secret throw"), [this] {
                                 edit(tr("Add an option"),
                                      [&](Node& changed) { add_option(changed, selected_); });
                               }}}));
    return all;
  }

  Chips* adding_;
  RowList* list_;
  NodeId selected_{};
  NodeId typed_{};
  /// The scenario as the form shows it, which `arrivals_` points into.
  Node kept_{"scenario"};
  std::vector<DeedForm> forms_;
  Nodes arrivals_;
  std::vector<std::pair<Point, Point>> marches_;
  /// How the controls of each deed begin their names.
  std::map<NodeId, std::string> names_;
};

}  // namespace

std::unique_ptr<Stage> make_events_stage(Workbench& bench, wxWindow* parent) {
  return std::make_unique<EventsStage>(bench, parent);
}

}  // namespace kriegsspiel::editor
