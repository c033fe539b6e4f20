#include <fmt/args.h>
#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <array>

#include "umpire/debrief/page/parts.hpp"
#include "umpire/debrief/phrasing.hpp"
#include "umpire/debrief/take_home.hpp"

namespace kriegsspiel::debriefing {
namespace {

Datum turn_or_null(std::optional<Turn> turn) { return turn ? number(turn->number) : Datum(); }
Datum sentences(const std::vector<std::string>& all) { return each(all, words); }

Datum seat_in(const Story& story, const SeatId& seat) {
  return number(
      static_cast<double>(std::ranges::find(story.seats, seat, &SeatStory::id) - story.seats.begin()));
}

Datum seat_datum(const SeatStory& seat) {
  const auto ages = [&](std::optional<Duration> Accuracy::* age) {
    return each(seat.accuracy, [&](const Accuracy& turn) {
      return turn.*age ? number(static_cast<double>((turn.*age)->seconds)) : Datum();
    });
  };
  const auto errors = [&](std::optional<Length> Accuracy::* error) {
    return each(seat.accuracy, [&](const Accuracy& turn) {
      return turn.*error ? number((turn.*error)->value, 2) : Datum();
    });
  };
  const auto counts = [&](int Accuracy::* count) {
    return each(seat.accuracy, [&](const Accuracy& turn) { return number(turn.*count); });
  };
  return object({{"name", words(seat.name)},
                 {"side", words(seat.side)},
                 {"ink", ink_of(seat.livery)},
                 {"briefing", words(seat.briefing)},
                 {"plan", words(seat.plan)},
                 {"onPicture", words(seat.on_picture)},
                 {"onDispatches", words(seat.on_dispatches)},
                 {"enemyAge", ages(&Accuracy::enemy_age)},
                 {"ownAge", ages(&Accuracy::own_age)},
                 {"enemyError", errors(&Accuracy::enemy_error)},
                 {"ownError", errors(&Accuracy::own_error)},
                 {"contacts", counts(&Accuracy::contacts)},
                 {"enemies", counts(&Accuracy::enemies)},
                 {"unknown", counts(&Accuracy::unknown)},
                 {"phantoms", counts(&Accuracy::phantoms)}});
}

Datum story_datum(const Story& story, const Map& map) {
  std::vector<std::string> times;
  for (Turn turn; turn <= story.last; turn = turn + 1) times.push_back(story.when(turn));
  const std::string some_length = describe(Length(2), story.scale);
  const auto landmark = [&](const Landmark& it) {
    return object({{"turn", number(it.turn.number)},
                   {"kind", words(it.kind)},
                   {"text", words(it.text)},
                   {"at", spot(map, it.at)}});
  };
  const auto passage = [&](const Passage& it) {
    return object({{"kind", words(it.kind)},
                   {"seat", seat_in(story, it.seat)},
                   {"from", words(it.from)},
                   {"to", words(it.to)},
                   {"text", words(it.text)},
                   {"written", number(it.written.number)},
                   {"arrived", turn_or_null(it.arrived)},
                   {"acted", turn_or_null(it.acted)},
                   {"lost", turn_or_null(it.lost)},
                   {"fate", words(it.fate)}});
  };
  const auto order = [&](const OrderReview& it) {
    return object({{"seat", seat_in(story, it.seat)},
                   {"turn", number(it.written.number)},
                   {"to", words(it.to)},
                   {"text", words(it.text)},
                   {"at", spot(map, it.at)},
                   {"knew", sentences(it.knew)},
                   {"wasTrue", sentences(it.was_true)},
                   {"onItsWay", sentences(it.on_its_way)},
                   {"fate", words(it.fate)}});
  };
  const auto point = [&](const TalkingPoint& it) {
    return object({{"seat", seat_in(story, it.seat)},
                   {"turn", number(it.turn.number)},
                   {"title", words(it.title)},
                   {"text", words(it.text)},
                   {"question", words(it.question)},
                   {"at", spot(map, it.at)},
                   {"order", it.order ? number(static_cast<double>(*it.order)) : Datum()}});
  };
  return object({{"own", {story.own ? "true" : "false"}},
                 {"times", sentences(times)},
                 {"turnSeconds", number(static_cast<double>(story.timetable.turn_length.seconds))},
                 {"lengths", words(some_length.substr(some_length.find(' ') + 1))},
                 {"outcome", sentences(story.outcome)},
                 {"seats", each(story.seats, seat_datum)},
                 {"landmarks", each(story.landmarks, landmark)},
                 {"passages", each(story.passages, passage)},
                 {"orders", each(story.orders, order)},
                 {"points", each(story.points, point)}});
}

std::string escaped(const std::string& text) {
  std::string markup;
  for (const char letter : text) {
    const bool special = std::string_view("<>&\"'").find(letter) != std::string_view::npos;
    markup += special ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
  }
  return markup;
}

/// By this the page's policy allows its own script and style, and no other.
std::string digest_of(const std::string& text) {
  const std::unique_ptr<GChecksum, decltype(&g_checksum_free)> sum(g_checksum_new(G_CHECKSUM_SHA256),
                                                                   g_checksum_free);
  g_checksum_update(sum.get(), reinterpret_cast<const guchar*>(text.data()), std::ssize(text));
  std::array<guint8, 32> digest{};
  gsize size = digest.size();
  g_checksum_get_digest(sum.get(), digest.data(), &size);
  return base64({reinterpret_cast<const char*>(digest.data()), size});
}

}  // namespace

std::string as_web_page(const Debrief& debrief, const ShareDone& report) {
  const Story& story = debrief.story();
  const std::string style = page_file("page.css");
  const std::string script =
      page_file("parts.js") + page_file("maps.js") + page_file("charts.js") + page_file("page.js");
  const std::map<std::string, std::string> all_words = page_words();
  std::vector<std::pair<std::string_view, Datum>> phrases;
  fmt::dynamic_format_arg_store<fmt::format_context> fields;
  const auto fill = [&](const char* name, const std::string& markup) {
    fields.push_back(fmt::arg(name, markup));
  };
  for (const auto& [name, text] : all_words) {
    phrases.emplace_back(name, words(text));
    fill(name.c_str(), escaped(text));
  }
  fill("language", escaped(language_tag()));
  fill("title", escaped(story.title));
  fill("subtitle", escaped(subtitle_of(story)));
  fill("style", style);
  fill("style_digest", digest_of(style));
  fill("script", script);
  fill("script_digest", digest_of(script));
  fill("data", object({{"story", story_datum(story, *chart_of(debrief))},
                       {"maps", maps_of(debrief, report)},
                       {"phrases", object(phrases)}})
                   .json);
  return fmt::vformat(page_file("page.html"), fields);
}

}  // namespace kriegsspiel::debriefing
