#pragma once

#include "umpire/rules/reisswitz/tables.hpp"

namespace kriegsspiel::reisswitz {

/// What a block fires with, and when.
struct FireOrders {
  static constexpr const char* table = "reisswitz.fire";
  UnitId id;
  std::string guns;
  bool at_will = false;
  /// A unit or a formation that it has been told to fire at.
  UnitId target;
  /// In place of a target: whoever is seen about here.
  std::optional<Point> place;
};

/// How far the block's weapon carries. Nothing if it has none.
std::optional<Length> reach_of(const Situation& situation, const Tables& tables, const Unit& block);

/// The step in which all fire falls at once.
void exchange_fire(Referee& referee, const Tables& tables);

}  // namespace kriegsspiel::reisswitz
