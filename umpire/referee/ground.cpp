#include "umpire/referee/ground.hpp"

namespace kriegsspiel {

const Map& Situation::map() const {
  return setting_->grounds ? *setting_->grounds->truth(*world_).map : *setting_->map;
}

const Terrain& Situation::terrain() const {
  return setting_->grounds ? *setting_->grounds->truth(*world_).terrain : *setting_->terrain;
}

const Router& Situation::router() const {
  return setting_->grounds ? *setting_->grounds->truth(*world_).router : *setting_->router;
}

const Router& Situation::router(const SideId& side) const {
  return setting_->grounds ? setting_->grounds->router(*world_, side) : *setting_->router;
}

std::shared_ptr<const Map> Situation::chart() const {
  return setting_->grounds ? setting_->grounds->truth(*world_).map : setting_->map;
}

std::shared_ptr<const Map> Situation::chart(const SeatId& seat) const {
  return setting_->grounds ? setting_->grounds->chart(*world_, world_->get<Shown>(seat).chart)
                           : setting_->map;
}

}  // namespace kriegsspiel
