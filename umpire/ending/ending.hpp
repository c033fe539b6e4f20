#pragma once

#include <memory>

namespace kriegsspiel {

class Rule;
class Situation;

/// The standing rule with `end-game` and `play-on`.
std::shared_ptr<const Rule> ending_rule();

/// The umpire has ended the game, so the players may be shown the truth.
bool has_ended(const Situation& situation);

}  // namespace kriegsspiel
