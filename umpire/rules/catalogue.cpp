#include "umpire/rules/catalogue.hpp"

#include "umpire/rules/couriers/couriers.hpp"
#include "umpire/rules/reisswitz/reisswitz.hpp"
#include "umpire/rules/ueberfall/ueberfall.hpp"

namespace kriegsspiel {

const std::vector<RuleListing>& catalogue() {
  static const std::vector<RuleListing> rules{reisswitz::listing(), couriers::listing(),
                                              ueberfall::listing()};
  return rules;
}

}  // namespace kriegsspiel
