#include "umpire/rules/catalogue.hpp"

#include <algorithm>

#include "umpire/ending/ending.hpp"
#include "umpire/hand/hand.hpp"
#include "umpire/mending/mending.hpp"
#include "umpire/news/news.hpp"
#include "umpire/rules/blind-activations/blind_activations.hpp"
#include "umpire/rules/blind-spotting/blind_spotting.hpp"
#include "umpire/rules/boxes/boxes.hpp"
#include "umpire/rules/bushment/bushment.hpp"
#include "umpire/rules/campaign-dummies/campaign_dummies.hpp"
#include "umpire/rules/couriers/couriers.hpp"
#include "umpire/rules/decoys/decoys.hpp"
#include "umpire/rules/deployment-centres/deployment_centres.hpp"
#include "umpire/rules/electronic-warfare/electronic_warfare.hpp"
#include "umpire/rules/exploration/exploration.hpp"
#include "umpire/rules/hidden-movement/hidden_movement.hpp"
#include "umpire/rules/hidden-teams/hidden_teams.hpp"
#include "umpire/rules/markers/markers.hpp"
#include "umpire/rules/minefields/minefields.hpp"
#include "umpire/rules/morning-mist/morning_mist.hpp"
#include "umpire/rules/naval-recognition/naval_recognition.hpp"
#include "umpire/rules/phased-movement/phased_movement.hpp"
#include "umpire/rules/reisswitz/reisswitz.hpp"
#include "umpire/rules/secret-setup/secret_setup.hpp"
#include "umpire/rules/submarine-plots/submarine_plots.hpp"
#include "umpire/rules/target-identification/target_identification.hpp"
#include "umpire/rules/ueberfall/ueberfall.hpp"
#include "umpire/staff/staff.hpp"

namespace kriegsspiel {

const std::vector<RuleListing>& catalogue() {
  // clang-format off
  static const std::vector<RuleListing> rules{
      reisswitz::listing(),
      couriers::listing(),
      ueberfall::listing(),
      decoys::listing(),
      campaign_dummies::listing(),
      markers::listing(),
      boxes::listing(),
      minefields::listing(),
      exploration::listing(),
      hidden_movement::listing(),
      deployment_centres::listing(),
      naval_recognition::listing(),
      submarine_plots::listing(),
      target_identification::listing(),
      hidden_teams::listing(),
      bushment::listing(),
      secret_setup::listing(),
      morning_mist::listing(),
      phased_movement::listing(),
      blind_spotting::listing(),
      electronic_warfare::listing(),
      blind_activations::listing(),
  };
  // clang-format on
  return rules;
}

bool combine(std::string_view one, std::string_view other) {
  static const std::vector<std::vector<std::string_view>> companies{
      {"reisswitz", "ueberfall", "couriers", "decoys"},
      {"reisswitz", "ueberfall", "couriers", "campaign-dummies"},
      {"reisswitz", "ueberfall", "couriers", "secret-setup"},
      {"reisswitz", "ueberfall", "minefields", "markers"},
      {"reisswitz", "ueberfall", "minefields", "boxes"},
      {"reisswitz", "ueberfall", "minefields", "secret-setup"},
      {"reisswitz", "ueberfall", "exploration", "secret-setup"},
      {"reisswitz", "ueberfall", "hidden-movement", "secret-setup"},
      {"hidden-teams", "minefields"},
      {"bushment", "minefields"},
      {"blind-spotting", "electronic-warfare", "blind-activations"},
      {"naval-recognition", "submarine-plots"},
  };
  return std::ranges::any_of(companies, [&](const std::vector<std::string_view>& company) {
    return std::ranges::count(company, one) > 0 && std::ranges::count(company, other) > 0;
  });
}

std::vector<std::shared_ptr<const Rule>> standing_rules() {
  std::vector<std::shared_ptr<const Rule>> rules;
  rules.push_back(hand::standing_rule());
  rules.push_back(mending_rule());
  rules.push_back(news_rule());
  rules.push_back(ending_rule());
  rules.push_back(staff::rule());
  return rules;
}

}  // namespace kriegsspiel
