#include "umpire/hand/notebook.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/hand/records.hpp"
#include "umpire/hand/tidings.hpp"
#include "umpire/hand/wording.hpp"

namespace kriegsspiel::hand {
namespace {

using Type = ParameterType;

constexpr int most_dice = 20;
constexpr int most_faces = 100;
constexpr int most_added = 1000;

/// Takes the digits off the front of the text.
std::optional<int> take_number(std::string_view& text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || text.starts_with('-')) return std::nullopt;
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return number;
}

bool take_mark(std::string_view& text, char mark) {
  if (!text.starts_with(mark)) return false;
  text.remove_prefix(1);
  return true;
}

void throw_dice(Referee& referee, const Call& call) {
  Throw made{.turn = referee.now(),
             .dice = lowered(call.get<std::string>("dice")),
             .reason = call.has("reason") ? std::string(trimmed(call.get<std::string>("reason"))) : "",
             .told = readers_of(referee, call)};
  const Dice dice = dice_named(made.dice);
  // Only like throws are counted, so that one in secret never shifts one that is told.
  const auto is_like = [&](const Throw& other) {
    return other.turn == made.turn && other.dice == made.dice && other.reason == made.reason &&
           other.told == made.told;
  };
  std::string audience;
  for (const SeatId& seat : made.told) audience += seat.text + " ";
  const std::string subject = fmt::format("{}|{}|{}|{}", made.dice, made.reason, audience,
                                          std::ranges::count_if(referee.world().all<Throw>(), is_like));
  const std::string title =
      made.reason.empty() ? made.dice : tr_in("dice, and their reason", "{} for {}", made.dice, made.reason);
  const Map& map = referee.map();
  Hearing hearing(referee, "throw", tr("A throw of {}", title), {map.width.value / 2, map.height.value / 2});
  std::string sum;
  for (int die = 1; die <= dice.count; ++die) {
    const int face = hearing.throw_die("throw", subject, tr("Die {}", die), dice.faces);
    made.total += face;
    sum += fmt::format("{}{}", sum.empty() ? "" : " + ", face);
  }
  made.total += dice.added;
  if (dice.added != 0) sum += fmt::format(" {} {}", dice.added < 0 ? '-' : '+', std::abs(dice.added));
  if (dice.count > 1 || dice.added != 0) sum += fmt::format(" = {}", made.total);
  const std::string sentence = tr("A throw of {}: {}.", title, sum);
  hearing.explain(sentence);
  hearing.close();
  made.id = Id<Throw>(referee.next_serial());
  for (const SeatId& seat : referee.change().put(made).told) post_word(referee, call, seat, sentence);
}

void record_plan(Referee& referee, const Call& call) {
  const SeatEntry& seat = referee.seat(call.get<SeatId>("seat"));
  if (referee.now() > Turn())
    referee.object(tr("play has begun, and a plan is made before the first turn; use \"note\""));
  const bool again = referee.world().find<Plan>(seat.id) != nullptr;
  referee.change().put(Plan{seat.id, text_of(call)});
  referee.log(again ? tr("{}'s plan is kept for the debrief, in place of the earlier one.", seat.name)
                    : tr("{}'s plan is kept for the debrief.", seat.name));
}

void mark_moment(Referee& referee, const Call& call) {
  const std::string text = call.has("text") ? text_of(call) : tr("The umpire's bookmark.");
  referee.bookmark(BookmarkKind::umpire, text, std::nullopt);
  referee.log(call.has("text") ? tr("Bookmarked: {}", text)
                               : tr("This moment is bookmarked for the debrief."));
}

void take_note(Referee& referee, const Call& call) {
  const std::string text = text_of(call);
  referee.change().put(Note{Id<Note>(referee.next_serial()), referee.now(), text});
  referee.log(tr("Noted: {}", text));
}

}  // namespace

Dice dice_named(const std::string& word) {
  const std::string lower = lowered(word);
  std::string_view rest = lower;
  Dice dice{.count = take_number(rest).value_or(1)};
  dice.faces = take_mark(rest, 'd') ? take_number(rest).value_or(0) : 0;
  const int sign = take_mark(rest, '+') ? 1 : take_mark(rest, '-') ? -1 : 0;
  const std::optional<int> added = sign == 0 ? 0 : take_number(rest);
  if (!rest.empty() || !added || *added > most_added || dice.count < 1 || dice.count > most_dice ||
      dice.faces < 2 || dice.faces > most_faces) {
    throw Refused{tr("{} cannot be thrown; write d6, 2d6+1 or d100, with up to {} dice of 2 to {} faces",
                     in_quotes(word), most_dice, most_faces)};
  }
  dice.added = sign * *added;
  return dice;
}

std::vector<Command> notebook_commands() {
  return {
      {{.name = "throw",
        .menu = for_tr("Improvise"),
        .title = tr("Throw dice"),
        .help = tr("Throws any dice, such as 2d6+1 or d100. Real throws that wait are used first."),
        .parameters = {{"dice", Type::word, "", tr("Which dice? 2d6+1")},
                       audience_parameter("tell", tr("Who is told?"), true, true),
                       {"reason", Type::text, "for", tr("For what?"), true}}},
       throw_dice},
      {{.name = "plan",
        .menu = for_tr("Umpire"),
        .title = tr("Record a plan"),
        .help = tr("Keeps a seat's plan, made before the first turn, for the debrief."),
        .parameters = {{"seat", Type::seat, "", tr("Whose plan?")},
                       {"text", Type::text, "", tr("The plan")}}},
       record_plan},
      {{.name = "bookmark",
        .menu = for_tr("Umpire"),
        .title = tr("Bookmark this moment"),
        .help = tr("Marks this moment for the debrief."),
        .parameters = {{"text", Type::text, "", tr("What is it about?"), true}}},
       mark_moment},
      {{.name = "note",
        .menu = for_tr("Umpire"),
        .title = tr("Make a note"),
        .help = tr("Keeps a note for the umpire, who is offered it when he resumes the game."),
        .parameters = {{"text", Type::text, "", tr("The note")}}},
       take_note},
  };
}

}  // namespace kriegsspiel::hand
