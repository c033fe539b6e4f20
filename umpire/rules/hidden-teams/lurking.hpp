#pragma once

#include <optional>
#include <string>
#include <vector>

#include "umpire/referee/zones.hpp"

namespace kriegsspiel::hidden_teams {

struct Team {
  static constexpr const char* table = "hidden-teams.teams";
  UnitId id;
  /// Empty if it goes by its kind.
  std::string team_class;
  std::optional<int> training;
  std::optional<Turn> revealed;
  /// Its last training check, and the actions of that turn that it has yet to spend.
  std::optional<Turn> checked;
  bool passed = false;
  int actions = 0;
};

/// What an enemy counts as, to a team that would appear near him.
struct TeamClass {
  std::string id;
  Length beyond;
  std::vector<std::string> kinds;
  bool reveals = false;
};

/// Where hidden teams may appear.
class Lurking {
 public:
  Lurking(Reader& figures, const Setting& setting);

  /// Whatever has a place is on every map.
  bool open_table() const { return open_table_; }
  std::vector<std::string> class_names() const;
  const TeamClass& class_of(const Situation& situation, const Unit& unit) const;
  std::vector<Zone> zones_of(const SideId& side) const;

  /// The objection to the place, with its measurement. Nothing if it is legal.
  std::optional<std::string> fault_at(const Situation& situation, const Unit& team, Point point) const;
  Mask legal_ground(const Situation& situation, const Unit& team) const;
  /// The enemies who would take a check, in the order of their places.
  Blocks recon_that_sees(const Situation& situation, const Unit& team, Point point) const;

 private:
  struct Enemy {
    const Unit* unit;
    const TeamClass* team_class;
  };
  std::vector<Enemy> enemies_of(const Situation& situation, const SideId& side) const;
  bool conceals(const Situation& situation, Point point) const;

  bool open_table_;
  std::vector<Zone> zones_;
  std::vector<AreaKind> concealing_;
  std::vector<TeamClass> classes_;
};

}  // namespace kriegsspiel::hidden_teams
