#include "umpire/rules/bushment/laying.hpp"

#include <algorithm>

#include "maps/ground/gazetteer.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/tasks.hpp"
#include "umpire/rules/bushment/wards.hpp"

namespace kriegsspiel::bushment {
namespace {

bool lies_on(const Map& map, const Array& array) {
  return std::ranges::all_of(array.corners(), [&](Point corner) { return map.contains(corner); });
}

/// An enemy who stands openly on the ward's ground. One who is hidden there is found in the first turn.
const Unit* enemy_on(const Situation& situation, const Host& host, const Array& array) {
  const Zone ground{.outline = array.corners()};
  return nearest_enemy(situation, host.side, array.centre, [&](const Unit& enemy) {
    return ground.contains(enemy.at) && !situation.kind_of(enemy).fixed && !lies_hidden(situation, enemy);
  });
}

}  // namespace

void draw_up(Referee& referee, const Blocks& blocks, const Array& array) {
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    put_on_map(referee, *blocks[i], on_the_map(referee.map(), array.places[i]));
    referee.change(*blocks[i]).facing = array.facing;
  }
}

Laying::Laying(Reader& figures, const Setting& setting)
    : field_(figures, setting),
      cards_(figures.required("cards").integer(2, 100)),
      most_(figures.required("most").integer(1, 100)),
      ranks_(figures.required("ranks").integer(1, 100)) {}

int Laying::forwardness_of(const Situation& situation, const UnitId& ward) const {
  return situation.world().get<Ward>(ward).forwardness.value_or(
      field_.host(situation.side_of(ward)).forwardness);
}

Array Laying::array_for(const Situation& situation, const UnitId& ward, const Call& call) const {
  const Bearing facing(
      call.maybe<double>("facing").value_or(field_.host(situation.side_of(ward)).forward.degrees));
  return array_of(situation, troops_of(situation, ward), call.get<Point>("point"), facing,
                  call.has("ranks") ? whole_number(call, "ranks", 0, 1, 100) : ranks_);
}

std::optional<std::string> Laying::fault_of_host(const Situation& situation, const UnitId& ward) const {
  const SideId& side = situation.side_of(ward);
  if (has_begun(situation)) return tr("the battle has begun; set a bushment before the first turn");
  if (!field_.host(side).sets_bushments)
    return tr("the commander of {} cannot set a bushment; keep the ward in reserve", situation.name_of(side));
  const auto others = std::ranges::count_if(situation.world().all<Ward>(), [&](const Ward& other) {
    return other.has_lain && other.id != ward && situation.side_of(other.id) == side;
  });
  if (others < most_) return std::nullopt;
  return tr("{} may set {} and has set {}; call one off with \"keep-back\"", situation.name_of(side),
            tr_n("{} bushment", "{} bushments", most_), others);
}

std::optional<std::string> Laying::fault_of_middle(const Situation& situation, const UnitId& ward) const {
  const Host& host = field_.host(situation.side_of(ward));
  if (const Host* rival = field_.rival_of(host)) {
    return tr(
        "the commander of {} can set a bushment; that is a secret, so tell the player only to keep to his "
        "own third",
        situation.name_of(rival->side));
  }
  for (const Ward& other : situation.world().all<Ward>()) {
    if (other.failed_card && situation.side_of(other.id) == host.side)
      return tr("{} has drawn its card, which was {}; keep to its own third", situation.name_of(host.side),
                *other.failed_card);
  }
  return std::nullopt;
}

std::vector<std::string> Laying::faults_of(const Situation& situation, const UnitId& ward,
                                           const Array& array) const {
  const Map& map = situation.map();
  const Host& host = field_.host(situation.side_of(ward));
  const std::string& name = situation.name_of(ward);
  if (!lies_on(map, array))
    throw Refused{tr("{} would hang over the table's edge; choose a point farther in", name)};
  std::vector<std::string> faults;
  if (const auto fault = fault_of_host(situation, ward)) faults.push_back(*fault);
  const Third third = field_.third_of(map, host, array);
  const Length depth = field_.third_of_table(map, host);
  const std::string reach =
      tr("{} reaches {} from the {} edge", name, situation.describe(field_.reach_of(map, host, array)),
         compass_word(Bearing(host.forward.degrees + 180)));
  if (third == Third::far)
    faults.push_back(
        tr("{}, and the far third begins at {}; choose shaded ground", reach, situation.describe(depth * 2)));
  if (const auto fault = third == Third::middle ? fault_of_middle(situation, ward) : std::nullopt)
    faults.push_back(tr("{}, its own third ends at {}, and {}", reach, situation.describe(depth), *fault));
  if (field_.hiding_of(situation, host, array).empty()) {
    faults.push_back(tr("{} is {} wide and {} deep, and {}; choose shaded ground or other ranks", name,
                        situation.describe(array.front), situation.describe(array.depth),
                        field_.exposure_of(situation, host, array)));
  }
  if (const Unit* enemy = enemy_on(situation, host, array))
    faults.push_back(tr("{} stands on that ground; choose shaded ground", enemy->name));
  return faults;
}

void Laying::lay(Referee& referee, const Call& call) const {
  const UnitId ward = ward_in(referee, call);
  const Host& host = field_.host(referee.side_of(ward));
  const Array array = array_for(referee, ward, call);
  for (const std::string& fault : faults_of(referee, ward, array)) referee.object(fault);
  keep_back(referee, ward);
  if (field_.third_of(referee.map(), host, array) != Third::own && !fault_of_middle(referee, ward) &&
      !draws_low_enough(referee, ward, array.centre))
    return;
  draw_up(referee, troops_of(referee, ward), array);
  Ward& record = referee.change().edit<Ward>(ward);
  record.hiding = field_.hiding_of(referee, host, array);
  if (record.hiding.empty()) record.hiding = tr("in hiding");
  record.has_lain = true;
  const std::string sentence =
      tr("{} lies {}, {}.", referee.name_of(ward), record.hiding, referee.whereabouts(array.centre));
  referee.log(tr("{} The enemy sees a Reserve chit.", sentence), true);
  referee.bookmark(BookmarkKind::sighting, sentence, array.centre);
}

/// The throw's subject is the host's edge, so that trying another place does not draw a better card.
bool Laying::draws_low_enough(Referee& referee, const UnitId& ward, Point at) const {
  const std::string& name = referee.name_of(ward);
  const int most = forwardness_of(referee, ward);
  if (referee.world().get<Ward>(ward).passed_card) return true;
  Hearing hearing(referee, for_tr("bushment card"), tr("{} would lie in the middle third", name), at);
  const int card = hearing.throw_die("bushment", field_.host(referee.side_of(ward)).edge, tr("Card"), cards_);
  hearing.explain(tr("{} draws {}, against a Forwardness of {}: {}.", name, card, most,
                     card <= most ? tr("it may lie in the middle third")
                                  : tr("it stays in reserve, or lies in its own third")));
  Ward& record = referee.change().edit<Ward>(ward);
  record.passed_card = card <= most;
  if (card > most) record.failed_card = card;
  hearing.close();
  return card <= most;
}

std::optional<Shading> Laying::legal_ground(const Situation& situation, const UnitId& ward,
                                            const Wording& wording) const {
  const Blocks blocks = troops_of(situation, ward);
  if (blocks.empty()) return std::nullopt;
  const Host& host = field_.host(situation.side_of(ward));
  const auto typed = [&](const std::string& name, double otherwise) {
    const auto found = wording.find(name);
    return found == wording.end() || found->second.empty()
               ? otherwise
               : parse_number(found->second.front()).value_or(otherwise);
  };
  Array array = array_of(situation, blocks, {}, Bearing(typed("facing", host.forward.degrees)),
                         static_cast<int>(std::clamp(typed("ranks", ranks_), 1.0, 100.0)));
  const std::optional<std::string> barred = fault_of_host(situation, ward);
  const Third farthest = fault_of_middle(situation, ward) ? Third::own : Third::middle;
  const auto legal = [&](Point point) {
    array.centre = point;
    return !barred && field_.third_of(situation.map(), host, array) <= farthest &&
           lies_on(situation.map(), array) && !field_.hiding_of(situation, host, array).empty() &&
           enemy_on(situation, host, array) == nullptr;
  };
  const std::string free = tr("{} can lie here: free in its own third", situation.name_of(ward));
  return Shading{mask_where(situation.map(), legal),
                 barred                   ? tr("nothing, since {}", barred->substr(0, barred->find(';')))
                 : farthest == Third::own ? free
                                          : tr("{}, and in the middle on a card of {} or less", free,
                                               forwardness_of(situation, ward))};
}

Prospect Laying::prospect(const Situation& situation, const Call& call) const {
  const UnitId ward = ward_in(situation, call);
  const Host& host = field_.host(situation.side_of(ward));
  const Array array = array_for(situation, ward, call);
  const std::vector<std::string> faults = faults_of(situation, ward, array);
  if (!faults.empty()) throw Refused{faults.front().substr(0, faults.front().find(';'))};
  return Prospect{{outline_mark(situation, {host.side, "", array.corners()})},
                  tr("{} lies {}, {}", situation.name_of(ward), field_.hiding_of(situation, host, array),
                     field_.third_of(situation.map(), host, array) == Third::own
                         ? tr_in("without a card", "free")
                         : tr("on a card of {} or less", forwardness_of(situation, ward)))};
}

}  // namespace kriegsspiel::bushment
