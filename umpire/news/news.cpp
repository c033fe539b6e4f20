#include "umpire/news/news.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/ground/gazetteer.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/release.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/world/stored_form.hpp"

namespace kriegsspiel {

KRIEGSSPIEL_STORED(LastSlip, id, turn, dispatches, contacts, notices)

namespace {

/// A contact that stays in sight is news again only when this changes.
std::string gist_of(const Contact& contact, const Map& chart) {
  return fmt::format("{} {} {}{}{}", contact.label, square_name(chart, contact.at), contact.kind,
                     contact.holds, contact.gone ? " gone" : "");
}

void note_as_given(Referee& referee, const Call& call) {
  std::vector<std::string> names;
  for (const SeatId& seat : call.all<SeatId>("seat")) {
    const Picture picture = released_picture(referee, seat);
    LastSlip slip{.id = seat,
                  .turn = picture.turn,
                  .dispatches = static_cast<int>(picture.dispatches.size()),
                  .notices = picture.notices};
    for (const Contact& contact : picture.contacts) slip.contacts.push_back(gist_of(contact, *picture.chart));
    referee.change().put(std::move(slip));
    names.push_back(picture.title);
  }
  referee.log(tr("The news has been given to {}.", listed(names, "and")));
}

class NewsRule : public Rule {
 public:
  void declare_tables(World& world) const override { declare_table<LastSlip>(world); }

  std::vector<Command> commands() const override {
    return {
        {{.name = "news-given",
          .title = tr("News given"),
          .help =
              tr("Notes that these seats have had their slips, so that the next ones hold only what is new."),
          .parameters =
              {{.name = "seat", .type = ParameterType::seat, .prompt = tr("To whom?"), .repeats = true}}},
         note_as_given}};
  }
};

}  // namespace

News news_in(const Picture& picture, const LastSlip& last) {
  News news{.since = last.turn};
  news.dispatches.assign(picture.dispatches.begin() +
                             std::clamp<std::ptrdiff_t>(last.dispatches, 0, std::ssize(picture.dispatches)),
                         picture.dispatches.end());
  // What was known from the start is in the pack.
  if (!last.turn && picture.turn == Turn()) return news;
  for (const Contact& contact : picture.contacts) {
    if (contact.noticed > last.turn.value_or(Turn()) ||
        std::ranges::count(last.contacts, gist_of(contact, *picture.chart)) == 0)
      news.contacts.push_back(contact);
  }
  for (const std::string& notice : picture.notices) {
    if (std::ranges::count(last.notices, notice) == 0) news.notices.push_back(notice);
  }
  return news;
}

std::shared_ptr<const Rule> news_rule() { return std::make_shared<NewsRule>(); }

}  // namespace kriegsspiel
