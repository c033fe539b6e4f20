#include "umpire/handouts/handout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "displays/drawing/pieces/blind.hpp"
#include "maps/ground/gazetteer.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

constexpr std::ptrdiff_t dispatches_in_a_recap = 4;

std::string moment(const Picture& picture, Turn turn) {
  return format_time(picture.timetable, picture.timetable.time_of(turn));
}

/// Gathers the things of which the same is said, in the order of their first mention.
class Gathering {
 public:
  void add(const std::string& name, const std::string& said) {
    auto group = std::ranges::find(groups_, said, &Group::said);
    if (group == groups_.end()) group = groups_.insert(group, {.said = said});
    group->names.push_back(name);
  }

  std::vector<HandoutEntry> entries() const {
    std::vector<HandoutEntry> all;
    for (const Group& group : groups_)
      all.push_back({.text = listed(group.names, "and") + ": " + group.said + "."});
    return all;
  }

 private:
  struct Group {
    std::string said;
    std::vector<std::string> names;
  };
  std::vector<Group> groups_;
};

std::string looks_of(const Contact& contact) {
  if (!contact.holds.empty()) return contact.holds;
  if (contact.kind == "unknown")
    return contact.symbol.marking == "unknown" ? "troops" : contact.symbol.marking;
  return kind_words(contact.kind) +
         (contact.size.empty() || contact.size == "full" ? "" : ", " + contact.size);
}

Section notices_section(const std::vector<std::string>& notices) {
  Section section{"Notices"};
  for (const std::string& notice : notices) section.entries.push_back({.text = notice});
  return section;
}

std::vector<Section> without_empty(std::vector<Section> sections) {
  std::erase_if(sections, [](const Section& section) { return section.entries.empty(); });
  return sections;
}

}  // namespace

std::string place_words(const Map& chart, Point point) {
  const std::string words = whereabouts(chart, point);
  const std::string square = square_name(chart, point);
  const bool names_it = words.ends_with(" " + square) || words.ends_with("(" + square + ")");
  return names_it ? words : fmt::format("{} ({})", words, square);
}

std::string kind_words(std::string kind) {
  std::ranges::replace(kind, '-', ' ');
  return kind;
}

Section dispatches_section(const Picture& picture, std::string heading,
                           const std::vector<ReceivedDispatch>& dispatches) {
  Section section{std::move(heading)};
  for (const ReceivedDispatch& dispatch : dispatches) {
    const std::string& from = dispatch.from_name.empty() ? dispatch.from : dispatch.from_name;
    std::string lead = fmt::format("{}, sent {}", from.empty() ? "Captured" : "From " + from,
                                   moment(picture, dispatch.sent));
    if (dispatch.arrived != dispatch.sent) lead += ", here " + moment(picture, dispatch.arrived);
    section.entries.push_back({lead, dispatch.text});
  }
  return section;
}

Section contacts_section(const Picture& picture, std::string heading, const std::vector<Contact>& contacts) {
  Gathering enemy;
  for (const Contact& contact : contacts) {
    std::string said = place_words(*picture.chart, contact.at);
    if (contact.gone) {
      said = "no longer " + said;
    } else {
      const char* verb = picture.chart->look() == Look::table ? "facing" : "moving";
      if (contact.heading) said += fmt::format(", {} {}", verb, compass_word(*contact.heading));
      said += contact.in_sight ? ", in sight" : ", seen " + moment(picture, contact.seen);
    }
    enemy.add(
        contact.label.empty() ? looks_of(contact) : fmt::format("{} ({})", contact.label, looks_of(contact)),
        said);
  }
  return {std::move(heading), enemy.entries()};
}

Section troops_section(const Picture& picture, bool commanded) {
  Gathering troops;
  for (const KnownUnit& unit : drawing::shown_units(picture)) {
    if (unit.commanded != commanded) continue;
    std::string said = place_words(*picture.chart, unit.at);
    if (unit.state != UnitState::ready) said = drawing::word_for(unit.state) + ", " + said;
    if (unit.as_of < picture.turn) said += ", as of " + moment(picture, unit.as_of);
    troops.add(drawing::name_of(unit), said);
  }
  return {commanded ? "Your troops" : "Under other commanders", troops.entries()};
}

Handout slip_of(const Picture& picture, const LastSlip& last) {
  const News news = news_in(picture, last);
  Handout slip{picture, "News at " + moment(picture, picture.turn),
               without_empty({notices_section(news.notices),
                              dispatches_section(picture, "Dispatches", news.dispatches),
                              contacts_section(picture, "The enemy", news.contacts)})};
  if (news.since && *news.since < picture.turn) slip.occasion += ", since " + moment(picture, *news.since);
  slip.picture.new_after = news.since.value_or(Turn());
  return slip;
}

Handout recap_of(const Picture& picture) {
  std::vector<Contact> standing = picture.contacts;
  std::erase_if(standing, [](const Contact& contact) { return contact.gone; });
  const auto& all = picture.dispatches;
  Section briefing{"Your briefing"};
  if (!picture.briefing.empty()) briefing.entries.push_back({.text = picture.briefing});
  return {picture, "Where you stand at " + moment(picture, picture.turn),
          without_empty({briefing, notices_section(picture.notices), troops_section(picture, true),
                         contacts_section(picture, "The enemy", standing),
                         dispatches_section(
                             picture, "The latest dispatches",
                             {all.end() - std::min(std::ssize(all), dispatches_in_a_recap), all.end()})})};
}

std::string as_text(const Handout& handout) {
  std::string text = fmt::format("{}\n{}\n", handout.picture.title, handout.occasion);
  if (handout.sections.empty()) text += "\nNothing new.\n";
  for (const Section& section : handout.sections) {
    text += fmt::format("\n{}\n", section.heading);
    for (const auto& [lead, words] : section.entries)
      text += fmt::format("- {}{}\n", lead.empty() ? "" : lead + ": ", words);
  }
  return text;
}

}  // namespace kriegsspiel
