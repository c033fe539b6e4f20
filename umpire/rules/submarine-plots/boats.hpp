#pragma once

#include "umpire/referee/ships.hpp"

namespace kriegsspiel::submarine_plots {

struct Limits {
  Knots surface_speed;
  Knots submerged_speed;
  Height periscope_depth;
  Height deepest;
  Length periscope_sees;
  Length hull_seen;
  Length periscope_seen;
  Length track_seen;
  Duration signs_last;
  int torpedoes = 0;
  Knots torpedo_speed;
  Length torpedo_range;
  Length hits_within;
};

struct PlotLeg {
  Bearing course;
  Knots speed;
  Height depth;
  /// What is left of it to run.
  Length distance;
  /// The course of the torpedo that is fired at its end.
  std::optional<Bearing> fire;
};

struct Boat {
  static constexpr const char* table = "submarine-plots.boats";
  UnitId id;
  Height depth;
  /// That of her latest leg, which the next keeps unless it says otherwise.
  Knots speed;
  int fired = 0;
  std::vector<PlotLeg> plot;
};

struct Torpedo {
  static constexpr const char* table = "submarine-plots.torpedoes";
  Id<Torpedo> id;
  UnitId boat;
  Point at;
  Bearing course;
  Length left;
  /// The share of the coming turn that passes before it leaves the tube.
  double delay = 0;
};

/// A periscope, a track or a hit that one side has seen. It does not say whose, and its key is made of what
/// was seen.
struct Sign {
  static constexpr const char* table = "submarine-plots.signs";
  Id<Sign> id;
  SideId side;
  Turn turn;
  std::string what;
  Polyline points;
};

/// The latest torpedo to have hit a ship, for the umpire to settle.
struct Hit {
  static constexpr const char* table = "submarine-plots.hits";
  UnitId id;
  Turn turn;
};

/// From where she is to the end of each leg.
Polyline plotted_way(const Situation& situation, const Unit& boat);
/// "090° at 5 knots and 10 m for 2 km".
std::string leg_words(const Situation& situation, const PlotLeg& leg);
std::string depth_words(Height depth);
/// Those that are neither fired nor plotted to be.
int torpedoes_free(const Limits& limits, const Boat& boat);
/// The water at a point. A chart without heights is deep enough for anything.
std::optional<Height> sounding_at(const Situation& situation, Point point);
/// How far she sees at her present depth, in this weather. Nothing if she is blind.
std::optional<Length> range_of_sight(const Limits& limits, const Situation& situation, const Unit& boat);

/// They refer to the limits, which must outlive them.
std::vector<Command> plotting_commands(const Limits& limits);
/// The step, after the ships have moved, in which boats and torpedoes do. It asks for no ruling, since a
/// pause would tell.
void run_plots(const Limits& limits, Referee& referee);

}  // namespace kriegsspiel::submarine_plots
