#pragma once

#include "umpire/referee/blinds.hpp"

namespace kriegsspiel {

/// A campaign of anonymous counters: they make contact along the road, show what they hold, split and merge,
/// and fight battles whose result the umpire enters. A rule on top of it says which are false, and what
/// becomes of those.
class CounterRule : public Rule {
 public:
  static constexpr const char* look = "counter";

  struct Terms {
    /// What a false counter is called, which is also its attribute in the scenario.
    std::string noun;
    Length contact;
    /// For each real counter.
    double false_allowed = 0;
    /// Patrols outside a formation are no counters, but make contact as counters do.
    bool has_scouts = false;
    /// The counters are the innermost formations, rather than the outermost.
    bool innermost = false;
  };

  explicit CounterRule(Terms terms) : terms_(std::move(terms)) {}

  void deploy(Referee& referee, Claims& claims) const override;
  std::vector<Command> commands() const override;
  void arrange(Steps& steps) const override;
  bool judges_pairs() const override { return true; }
  std::optional<Encounter> encounter(const Situation& situation, const Unit& piece,
                                     const Unit& enemy) const override;
  std::optional<bool> shows(const Situation& situation, const Unit& unit) const override;

 protected:
  /// An enemy is in contact with a false counter. Returns what the finder reports of it, or nothing if he has
  /// found out nothing. `fresh` is false if they have stood so since the last turn.
  virtual std::optional<std::string> found(Referee& referee, const Unit& piece, const Unit& finder,
                                           bool fresh) const = 0;

  const Terms& terms() const { return terms_; }
  /// The nearest enemy who is in contact with the counter, or null.
  const Unit* contact_of(const Situation& situation, const Unit& piece) const;
  /// Of the counter's own side, by road if the map has one between them. Null if there is none.
  static const Unit* nearest_real(const Situation& situation, const Unit& piece);

 private:
  bool makes_contact(const Situation& situation, const Unit& unit) const;
  void settle_contacts(Referee& referee) const;
  void enter_battle(Referee& referee, const Call& call) const;

  Terms terms_;
};

/// `split` and `merge`.
std::vector<Command> regrouping_commands();

/// The bearer of the one counter that a parameter names. Throws Refused.
const Unit& counter_named(const Situation& situation, const Call& call, const std::string& parameter);

}  // namespace kriegsspiel
