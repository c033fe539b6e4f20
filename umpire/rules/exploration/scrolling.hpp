#pragma once

#include "umpire/referee/command.hpp"

// The table, where it is a window on a larger country.

namespace kriegsspiel::exploration {

/// The blocks of all exploring sides.
Blocks explorers_in(const Situation& situation);

struct TableTerms {
  Length width;
  Length depth;
  /// It follows the column by itself.
  bool follows = true;
};

/// With the explorers in its middle, as far as the map allows. Throws InputError if they do not fit.
void lay_table(Referee& referee, const TableTerms& terms, const Where& where);
/// The step in which the table moves to keep the explorers' sight on it, as far as it can without leaving any
/// behind.
void follow_the_column(Referee& referee);
Command scroll_command();

}  // namespace kriegsspiel::exploration
