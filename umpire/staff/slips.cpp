#include "umpire/staff/slips.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/post_seats.hpp"
#include "umpire/referee/post_slips.hpp"

namespace kriegsspiel::staff {
namespace {

/// A slip waits for its seat's screen to reach the turn of its arrival, or it would bring news early.
std::vector<const Dispatch*> due(const Situation& situation) {
  std::vector<const Dispatch*> letters;
  for (const Dispatch* letter : situation.world().live<Dispatch>()) {
    if (letter->kind == DispatchKind::order || !is_outstanding(situation, *letter)) continue;
    if (letter->lost ||
        (letter->arrived && *letter->arrived <= situation.world().get<Shown>(letter->seat).turn))
      letters.push_back(letter);
  }
  return letters;
}

const std::string& reader_of(const Situation& situation, const Dispatch& letter) {
  return situation.seat(acting_seat(situation, letter.seat)).name;
}

std::string errand_of(const Situation& situation, const Dispatch& letter) {
  return letter.lost ? tr("Withhold slip {}: it never reaches {}", letter.slip, letter.to_name)
                     : tr("Hand slip {} to {}", letter.slip, reader_of(situation, letter));
}

std::vector<Offer> offer_slips(const Situation& situation, const Wording& /*wording*/) {
  std::vector<Offer> offers;
  for (const Dispatch* letter : due(situation))
    offers.push_back({std::to_string(letter->slip), errand_of(situation, *letter)});
  return offers;
}

void handed(Referee& referee, const Call& call) {
  std::vector<std::string> numbers;
  for (const Dispatch* letter : due(referee)) {
    numbers.push_back(std::to_string(letter->slip));
    if (letter->slip != call.get<double>("slip")) continue;
    referee.change().edit<Dispatch>(letter->id).acted = referee.now();
    return referee.log(letter->lost ? tr("Slip {} is withheld.", letter->slip)
                                    : tr("{} has slip {}.", reader_of(referee, *letter), letter->slip));
  }
  throw Refused{
      tr("slip \"{}\" is not due; {}", call.wording.at("slip").front(),
         numbers.empty() ? tr("none is, so wait for the attention list") : tr("give {}", listed(numbers)))};
}

}  // namespace

std::vector<Matter> slips_due(const Situation& situation) {
  std::vector<Matter> matters;
  for (const Dispatch* letter : due(situation)) {
    matters.push_back({.text = errand_of(situation, *letter),
                       .line = fmt::format("handed {}", letter->slip),
                       .button = letter->lost ? tr("Withheld") : tr("Handed"),
                       .urgent = !letter->lost});
  }
  return matters;
}

Command handed_command() {
  return {{.name = "handed",
           .title = tr("Tick off a slip"),
           .help = tr("Ticks off a slip that you have handed over, or withheld because it was lost."),
           .parameters = {{.name = "slip",
                           .type = ParameterType::number,
                           .prompt = tr("Which slip?"),
                           .offers = offer_slips}}},
          handed};
}

}  // namespace kriegsspiel::staff
