#include "umpire/handouts/handout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "displays/drawing/pieces/blind.hpp"
#include "displays/picture/silhouette.hpp"
#include "displays/picture/terms.hpp"
#include "maps/ground/gazetteer.hpp"
#include "maps/text/language.hpp"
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
  if (!contact.holds.empty()) return as_read(contact.holds);
  if (contact.kind == "unknown")
    return contact.symbol.marking == "unknown" ? tr("troops") : term_for(contact.symbol.marking);
  return term_for(contact.kind) +
         (contact.size.empty() || contact.size == "full" ? "" : ", " + term_for(contact.size));
}

Section notices_section(const std::vector<std::string>& notices) {
  Section section{tr("Notices")};
  for (const std::string& notice : notices) section.entries.push_back({.text = notice});
  return section;
}

std::vector<Section> without_empty(std::vector<Section> sections) {
  std::erase_if(sections, [](const Section& section) { return section.entries.empty(); });
  return sections;
}

}  // namespace

std::string place_words(const Map& chart, Point point) {
  return with_square(locality_of(chart, point), square_name(chart, point));
}

Section dispatches_section(const Picture& picture, std::string heading,
                           const std::vector<ReceivedDispatch>& dispatches) {
  Section section{std::move(heading)};
  for (const ReceivedDispatch& dispatch : dispatches) {
    const std::string& from = dispatch.from_name.empty() ? dispatch.from : dispatch.from_name;
    const std::string sent = moment(picture, dispatch.sent);
    std::string lead = from.empty() ? tr("Captured, sent {}", sent) : tr("From {}, sent {}", from, sent);
    if (dispatch.arrived != dispatch.sent)
      lead += ", " + tr_in("time of arrival", "here {}", moment(picture, dispatch.arrived));
    section.entries.push_back({lead, dispatch.text});
  }
  return section;
}

Section contacts_section(const Picture& picture, std::string heading, const std::vector<Contact>& contacts) {
  Gathering enemy;
  for (const Contact& contact : contacts) {
    std::string said = place_words(*picture.chart, contact.at);
    if (contact.gone) {
      said = tr_in("at a place", "no longer {}", said);
    } else {
      if (contact.heading) {
        const std::string towards(compass_word(*contact.heading));
        said += ", " +
                (picture.chart->look() == Look::table ? tr("facing {}", towards) : tr("moving {}", towards));
      }
      said += ", " +
              (contact.in_sight ? tr("in sight") : tr_in("time", "seen {}", moment(picture, contact.seen)));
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
    if (unit.state != UnitState::ready) said = term_for(unit.state) + ", " + said;
    if (unit.as_of < picture.turn) said += ", " + tr("as of {}", moment(picture, unit.as_of));
    troops.add(drawing::name_of(unit), said);
  }
  return {commanded ? tr("Your troops") : tr("Under other commanders"), troops.entries()};
}

Handout slip_of(const Picture& picture, const LastSlip& last) {
  const News news = news_in(picture, last);
  Handout slip{picture, tr("News at {}", moment(picture, picture.turn)),
               without_empty({notices_section(news.notices),
                              dispatches_section(picture, tr("Dispatches"), news.dispatches),
                              contacts_section(picture, tr("The enemy"), news.contacts)})};
  if (news.since && *news.since < picture.turn)
    slip.occasion += ", " + tr("since {}", moment(picture, *news.since));
  slip.picture.new_after = news.since.value_or(Turn());
  return slip;
}

Handout recap_of(const Picture& picture) {
  std::vector<Contact> standing = picture.contacts;
  std::erase_if(standing, [](const Contact& contact) { return contact.gone; });
  const auto& all = picture.dispatches;
  Section briefing{tr("Your briefing")};
  if (!picture.briefing.empty()) briefing.entries.push_back({.text = picture.briefing});
  return {picture, tr("Where you stand at {}", moment(picture, picture.turn)),
          without_empty({briefing, notices_section(picture.notices), troops_section(picture, true),
                         contacts_section(picture, tr("The enemy"), standing),
                         dispatches_section(
                             picture, tr("The latest dispatches"),
                             {all.end() - std::min(std::ssize(all), dispatches_in_a_recap), all.end()})})};
}

std::string as_text(const Handout& handout) {
  std::string text = fmt::format("{}\n{}\n", handout.picture.title, handout.occasion);
  if (handout.sections.empty()) text += fmt::format("\n{}\n", tr("Nothing new."));
  for (const Section& section : handout.sections) {
    text += fmt::format("\n{}\n", section.heading);
    for (const auto& [lead, words] : section.entries)
      text += fmt::format("- {}{}\n", lead.empty() ? "" : lead + ": ", words);
  }
  return text;
}

}  // namespace kriegsspiel
