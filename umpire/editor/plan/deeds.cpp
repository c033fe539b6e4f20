#include "umpire/editor/plan/deeds.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/editor/forces/deployment.hpp"
#include "umpire/editor/forces/references.hpp"
#include "umpire/referee/command_spec.hpp"
#include "umpire/referee/situation.hpp"

namespace kriegsspiel::editor {
namespace {

DeedTerm one_of(const std::string& name, const std::string& label, SlotChoices choices,
                const std::string& keyword = {}, bool last = false) {
  const std::string first = choices.empty() ? "" : (last ? choices.back() : choices.front()).value;
  return {{.attribute = name,
           .label = label,
           .type = SlotType::choice,
           .choices = std::move(choices),
           .first = first},
          keyword};
}

DeedTerm of_troops(DeedTerm term) {
  term.slot.refers = true;
  return term;
}

DeedTerm place(const std::string& label, const std::string& keyword, const Map& map) {
  const auto half = [&](Length length) { return format_number(length.value / 2, decimals_for(map)); };
  return {{.attribute = "place",
           .label = label,
           .type = SlotType::point,
           .first = half(map.width) + "," + half(map.height)},
          keyword};
}

DeedTerm extra(const std::string& keyword, const std::string& label, SlotType type,
               const std::string& usual = {}, SlotChoices choices = {}) {
  return {{keyword, label, type, usual, std::move(choices)}, keyword, true};
}

/// Formations come before their units, and the troops that events bring come last.
SlotChoices troops_of(const Node& scenario) {
  SlotChoices choices;
  const auto add = [&](const Node& holder, const std::string& whose) {
    for (const Node* force : forces_in(holder))
      choices.push_back({force->get_or("id"), fmt::format("{} ({})", title_of(*force), whose)});
  };
  for (const Node* side : children_called(scenario, "side")) add(*side, title_of(*side));
  for (const Node* event : children_called(scenario, "event")) {
    Nodes holders = children_called(*event, "option");
    holders.push_back(event);
    for (const Node* holder : holders) {
      for (const Node* arrivals : children_called(*holder, "reinforcements")) add(*arrivals, tr("to come"));
    }
  }
  return choices;
}

SlotChoices audiences_of(const Node& scenario) {
  SlotChoices choices;
  for (const Node* side : children_called(scenario, "side")) {
    const Nodes seats = children_called(*side, "seat");
    std::ranges::copy(choices_of(seats), std::back_inserter(choices));
    if (seats.size() > 1) choices.push_back({"side:" + side->get_or("id"), tr("All of {}", title_of(*side))});
  }
  return choices;
}

SlotChoices bridges_of(const Map& map) {
  SlotChoices choices;
  for (const Crossing& crossing : map.crossings) {
    if (crossing.kind == CrossingKind::bridge && !crossing.id.empty())
      choices.push_back({crossing.id.text, crossing.name.empty() ? crossing.id.text : crossing.name});
  }
  return choices;
}

}  // namespace

std::vector<DeedForm> deed_forms(const Node& scenario, const Proof& proof) {
  const Map& map = *proof.map;
  const DeedTerm troops = of_troops(one_of("troops", tr("Troops"), troops_of(scenario), "", true));
  const DeedTerm seat = one_of("seat", tr("Who is told"), audiences_of(scenario));
  DeedTerm anybody = seat;
  anybody.slot.choices.push_back({"all", tr("Everybody")});
  const DeedTerm from = extra("from", tr("By whom"), SlotType::text);
  const DeedTerm words = extra("that", tr("In these words"), SlotType::prose);
  DeedTerm message = words;
  message.optional = false;
  message.slot.first = tr("Hold your ground.");
  std::vector<std::string> kinds{"unknown"};
  for (const Kind& kind : kinds_in(proof)) kinds.push_back(kind.id.text);
  DeedTerm kind = one_of("kind", tr_in("editor", "Of"), choices_of(kinds));
  kind.slot.first = "infantry";
  const std::vector<std::string> weathers =
      proof.setting ? proof.setting->figures.weather_names() : std::vector<std::string>();

  std::vector<DeedForm> forms{
      {"march",
       tr_in("editor", "March"),
       {troops, place(tr_in("editor", "To"), "to", map),
        extra("on-sight", tr("On seeing the enemy"), SlotType::choice, "continue",
              choices_of(std::vector<std::string>{"continue", "halt", "attack", "withdraw"}))}},
      {"attack",
       tr_in("editor", "Attack"),
       {troops, of_troops(one_of("enemy", tr("Enemy"), troops_of(scenario)))}},
      {"place", tr("Appearance"), {troops, place(tr_in("editor", "At"), "at", map)}},
      {"tell", tr("Message"), {anybody, from, message}},
      {"reveal",
       tr_in("editor", "Intelligence"),
       {seat, of_troops(one_of("enemy", tr("Truly of"), troops_of(scenario), "", true)), from, words}},
      {"rumour",
       tr("Rumour"),
       {seat, kind, place(tr_in("editor", "At"), "at", map),
        extra("blocks", tr_in("editor", "Blocks"), SlotType::whole, "1"), from, words}},
      {"weather", tr("Weather"), {one_of("weather", tr("It becomes"), choices_of(weathers), "", true)}},
      {"destroy", tr("Bridge down"), {one_of("bridge", tr("Bridge"), bridges_of(map))}},
  };
  std::erase_if(forms, [](const DeedForm& form) {
    return std::ranges::any_of(
        form.terms, [](const DeedTerm& term) { return !term.optional && term.slot.first.empty(); });
  });
  return forms;
}

DeedForm trigger_form(const std::string& line, const Node& scenario, const Proof& proof) {
  const std::vector<std::string> words = command_words(line);
  const std::string happening = words.size() > 1 ? lowered(words[1]) : "sights";
  SlotChoices subjects;
  for (const Node* side : children_called(scenario, "side"))
    subjects.push_back({side->get_or("id"), tr("Any of {}", title_of(*side))});
  std::ranges::copy(troops_of(scenario), std::back_inserter(subjects));
  SlotChoices happenings{{"sights", tr("Sees the enemy")},
                         {"reaches", tr("Reaches a place")},
                         {"fights", tr_in("editor", "Fights")},
                         {"beaten", tr("Is beaten")},
                         {"destroyed", tr("Is destroyed")}};
  if (!bridges_of(*proof.map).empty()) happenings.push_back({"down", tr("A bridge is down")});
  DeedForm form{.terms = {happening == "down"
                              ? one_of("bridge", tr("Bridge"), bridges_of(*proof.map))
                              : of_troops(one_of("subject", tr_in("editor", "Who"), subjects)),
                          one_of("happening", tr_in("editor", "What"), happenings)}};
  if (happening == "reaches") {
    form.terms.push_back(place(tr("The place"), "", *proof.map));
    form.terms.push_back(extra("within", tr_in("editor", "Within"), SlotType::length));
  } else if (happening == "sights" || happening == "fights") {
    subjects.insert(subjects.begin(), {"", tr_in("editor", "Any")});
    form.terms.push_back({{"enemy", tr("Which enemy"), SlotType::choice, "", subjects, "", true}, "", true});
  }
  return form;
}

std::optional<DeedValues> read_deed(const DeedForm& form, const std::string& line) {
  const std::vector<std::string> words = command_words(line);
  auto word = words.begin();
  if (!form.verb.empty() && (word == words.end() || !same_word(*word++, form.verb))) return std::nullopt;
  DeedValues values;
  for (const DeedTerm& term : form.terms) {
    if (term.keyword.empty() && word != words.end()) values[term.slot.attribute] = *word++;
  }
  while (word != words.end()) {
    const auto term = std::ranges::find(form.terms, lowered(*word), &DeedTerm::keyword);
    if (term == form.terms.end() || values.contains(term->slot.attribute) || ++word == words.end())
      return std::nullopt;
    std::string& value = values[term->slot.attribute] = *word++;
    while (term->slot.type == SlotType::prose && word != words.end()) value += " " + *word++;
  }
  const auto is_missing = [&](const DeedTerm& term) {
    return !term.optional && !values.contains(term.slot.attribute);
  };
  return std::ranges::any_of(form.terms, is_missing) ? std::nullopt : std::optional(values);
}

std::string deed_line(const DeedForm& form, const DeedValues& values) {
  std::string line = form.verb;
  for (const DeedTerm& term : form.terms) {
    const auto given = values.find(term.slot.attribute);
    const std::string value = given != values.end() ? given->second : term.optional ? "" : term.slot.first;
    if (term.optional && (value.empty() || value == term.slot.usual)) continue;
    line += (term.keyword.empty() ? " " : " " + term.keyword + " ") + as_word(value);
  }
  return std::string(trimmed(line));
}

}  // namespace kriegsspiel::editor
