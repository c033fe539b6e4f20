#pragma once

#include "displays/picture/silhouette.hpp"
#include "umpire/referee/ships.hpp"

namespace kriegsspiel::naval_recognition {

inline constexpr int most_fittings = 8;
inline constexpr double most_knots = 100;

struct ShipClass {
  std::string id;
  std::string name;
  Silhouette silhouette;
  Knots best_speed;
  std::string note;
  bool on_sheet = true;
};

/// A ship's course is her unit's facing.
struct Ship {
  static constexpr const char* table = "naval-recognition.ships";
  UnitId id;
  /// Empty for one that joined in play, which is of the plainest class.
  std::string of_class;
  Knots speed;
  /// What her recorded disguise shows in place of her own fittings. It has no length.
  Silhouette disguise;
  bool disguised = false;

  bool has_disguise() const { return disguise != Silhouette(); }
};

/// What a seat has written on one of its contacts.
struct Guess {
  static constexpr const char* table = "naval-recognition.guesses";
  Id<Guess> id;
  std::string text;
};

inline Id<Guess> guess_key(const SeatId& seat, const std::string& label) {
  return Id<Guess>(seat.text + " " + label);
}

/// The scenario's classes.
class Register {
 public:
  explicit Register(Reader& figures);

  const std::vector<ShipClass>& all() const { return classes_; }
  std::vector<std::string> ids() const;
  const ShipClass& class_of(const Situation& situation, const Unit& ship) const;
  /// As she looks from close by, with any disguise that she wears.
  Silhouette looks_of(const Situation& situation, const Unit& ship) const;

 private:
  std::vector<ShipClass> classes_;
};

/// "4 funnels and 1 mast".
std::string disguise_words(const Silhouette& disguise);
/// Where she will be at the end of the step, if there is no land in her way.
Point reckoning_of(const Situation& situation, const Unit& ship);

/// They refer to the register, which must outlive them.
std::vector<Command> fleet_commands(const Register& classes);
/// The step that takes the place of marching.
void steam(Referee& referee);

}  // namespace kriegsspiel::naval_recognition
