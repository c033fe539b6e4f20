#include "umpire/referee/who_sees.hpp"

#include <algorithm>

#include "umpire/referee/rule.hpp"
#include "umpire/referee/vicinity.hpp"
#include "umpire/referee/visibility.hpp"

namespace kriegsspiel {

WhoSees::WhoSees(const Situation& situation, const std::vector<Outlook>& outlooks)
    : situation_(&situation), roster_(situation.roster()) {
  for (const Unit* block : roster_) {
    places_in_roster_.emplace(block, places_in_roster_.size());
    if (!block->alive()) fallen_.push_back(block);
  }
  for (const Unit* block : situation.standing()) {
    const std::optional<bool> shown = shown_by_rules(situation, *block);
    if (shown == true) on_table_.push_back(standing_.size());
    if (shown != false) standing_.push_back(block);
  }
  const auto has_a_say = [](const auto& rule) { return rule->judges_pairs(); };
  if (situation.world().all<SightRuled>().empty() &&
      std::ranges::none_of(situation.setting().rules, has_a_say))
    judge_by_ground(outlooks);
}

void WhoSees::judge_by_ground(const std::vector<Outlook>& outlooks) {
  const Ranges ranges = ranges_now(*situation_);
  const Terrain& terrain = situation_->terrain();
  const Optics& optics = situation_->figures().optics;
  std::vector<Point> places;
  std::vector<bool> concealed;
  for (const Unit* block : standing_) {
    places.push_back(block->at);
    concealed.push_back(is_concealed(*situation_, *block));
  }
  const Vicinity vicinity(places, ranges.noticed);
  by_ground_.emplace();
  for (const Outlook& outlook : outlooks) {
    for (const Unit* observer : outlook.party) {
      std::vector<std::size_t>& seen = (*by_ground_)[observer];
      if (has_eyes(*situation_, *observer)) seen = vicinity.near(observer->at);
      std::erase_if(seen, [&](std::size_t other) {
        return standing_[other]->side == observer->side ||
               (concealed[other] && !within(distance(observer->at, places[other]), ranges.concealed)) ||
               !in_line_of_sight(terrain, optics, observer->at, places[other]);
      });
    }
  }
}

std::vector<std::size_t> WhoSees::seen_from(const Unit& observer) const {
  if (by_ground_) return by_ground_->at(&observer);
  std::vector<std::size_t> seen;
  for (std::size_t other = 0; other < standing_.size(); ++other) {
    if (standing_[other]->side != observer.side && sees(*situation_, observer, *standing_[other]))
      seen.push_back(other);
  }
  return seen;
}

std::vector<InView> WhoSees::enemies_of(const Outlook& outlook) const {
  std::map<std::size_t, InView> by_place;
  for (const Unit* observer : outlook.party) {
    for (const std::size_t place : seen_from(*observer)) by_place[place].seeing.push_back(observer);
  }
  for (const std::size_t place : on_table_) {
    if (standing_[place]->side != outlook.party.front()->side) by_place[place].on_table = true;
  }
  std::vector<InView> enemies;
  enemies.reserve(by_place.size());
  for (auto& [place, in_view] : by_place) enemies.emplace_back(std::move(in_view)).enemy = standing_[place];
  return enemies;
}

Blocks WhoSees::friends_of(const Outlook& outlook) const {
  const SideId& side = outlook.party.front()->side;
  const bool all_known = !word_travels(*situation_);
  const bool commands = !outlook.seats.empty();
  Blocks friends = all_known ? Blocks() : situation_->with_carried(outlook.party);
  for (const Unit* other : all_known || commands ? roster_ : fallen_) {
    const auto seen = [&](const Unit* block) { return sees(*situation_, *block, *other); };
    if (other->side == side &&
        (all_known || (commands && other->off_map) || std::ranges::any_of(outlook.party, seen)))
      friends.push_back(other);
  }
  if (all_known) return friends;
  std::ranges::sort(friends, {}, [&](const Unit* block) { return places_in_roster_.at(block); });
  friends.erase(std::unique(friends.begin(), friends.end()), friends.end());
  return friends;
}

}  // namespace kriegsspiel
