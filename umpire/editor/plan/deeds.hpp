#pragma once

#include <map>

#include "umpire/editor/draft/proof.hpp"
#include "umpire/editor/plan/slots.hpp"

// What an event does and waits for is a line of a command. These are the usual ones as forms, so that troops
// and places are picked, and nobody types an id.

namespace kriegsspiel::editor {

struct DeedTerm {
  Slot slot;
  /// The word before it, if it has one.
  std::string keyword;
  bool optional = false;
};

struct DeedForm {
  std::string verb;
  std::string title;
  std::vector<DeedTerm> terms;
};

/// By each term's attribute.
using DeedValues = std::map<std::string, std::string>;

/// Those that make sense in this scenario, each with values to start from.
std::vector<DeedForm> deed_forms(const Node& scenario, const Proof& proof);
/// Of an event's `when`. It has no verb, and its terms depend on the happening that the line names.
DeedForm trigger_form(const std::string& line, const Node& scenario, const Proof& proof);

/// Nothing if the line is another command, or says more than the form can hold.
std::optional<DeedValues> read_deed(const DeedForm& form, const std::string& line);
/// A term that is needed and has no value takes its first.
std::string deed_line(const DeedForm& form, const DeedValues& values);

}  // namespace kriegsspiel::editor
