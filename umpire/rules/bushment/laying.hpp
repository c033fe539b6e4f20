#pragma once

#include <optional>
#include <string>
#include <vector>

#include "umpire/referee/rule.hpp"
#include "umpire/rules/bushment/field.hpp"

namespace kriegsspiel::bushment {

void draw_up(Referee& referee, const Blocks& blocks, const Array& array);

/// Whether and where a ward may lie in a bushment, and the command that lays it there.
class Laying {
 public:
  Laying(Reader& figures, const Setting& setting);

  const Field& field() const { return field_; }
  int cards() const { return cards_; }
  int ranks() const { return ranks_; }

  /// What bars the ward from any bushment.
  std::optional<std::string> fault_of_host(const Situation& situation, const UnitId& ward) const;
  std::optional<Shading> legal_ground(const Situation& situation, const UnitId& ward,
                                      const Wording& wording) const;
  Prospect prospect(const Situation& situation, const Call& call) const;
  void lay(Referee& referee, const Call& call) const;

 private:
  int forwardness_of(const Situation& situation, const UnitId& ward) const;
  Array array_for(const Situation& situation, const UnitId& ward, const Call& call) const;
  std::optional<std::string> fault_of_middle(const Situation& situation, const UnitId& ward) const;
  std::vector<std::string> faults_of(const Situation& situation, const UnitId& ward,
                                     const Array& array) const;
  bool draws_low_enough(Referee& referee, const UnitId& ward, Point at) const;

  Field field_;
  int cards_;
  int most_;
  int ranks_;
};

}  // namespace kriegsspiel::bushment
