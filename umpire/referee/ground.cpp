#include "umpire/referee/situation.hpp"

namespace kriegsspiel {

const Map& Situation::map() const { return *setting_->map; }
const Terrain& Situation::terrain() const { return *setting_->terrain; }
const Router& Situation::router() const { return *setting_->router; }

}  // namespace kriegsspiel
