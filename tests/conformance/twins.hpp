#pragma once

#include "tests/sandbox/sandbox.hpp"

namespace kriegsspiel::testing {

/// One of two games that are played side by side.
struct Twin {
  Layout layout;
  /// Run first, without comparing.
  std::string secret;
};

/// Two games that differ only in what Blue has not learnt, a script for both, and the control that tells him.
struct Secret {
  Twin one;
  Twin other;
  std::string script;
  std::string telling;
};

struct Twins {
  std::string rule;
  std::string name;
  Secret (*secret)();
};

#define KRIEGSSPIEL_TWINS(rule, function) \
  Twins { rule, #function, function }

std::vector<Twins> twins_of_the_field();
std::vector<Twins> twins_at_sea();
std::vector<Twins> twins_of_hidden_teams();
std::vector<Twins> twins_of_declarations();
std::vector<Twins> twins_of_centres();
std::vector<Twins> twins_of_false_pieces();
std::vector<Twins> twins_of_the_skirmish();
std::vector<Twins> twins_of_mist_and_setup();
std::vector<Twins> twins_of_unseen_ground();

/// So many lines of `advance`, so that every release is compared.
std::string turns(int count);

/// Passes if Blue has the same XML and pixels after every line of the script, and the same exports at its
/// end, and if after the control the XML, the pixels and every export differ. `tamper` can spoil both games
/// first.
::testing::AssertionResult is_kept(const Secret& secret, const std::function<void(Game&)>& tamper = {});

}  // namespace kriegsspiel::testing
