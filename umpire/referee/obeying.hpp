#pragma once

#include "umpire/referee/command.hpp"

// Carrying out commands, now and when their time comes.

namespace kriegsspiel {

/// Runs a call. For a unit command, its blocks must be set.
void perform(Referee& referee, const Call& call);

/// Carries out a unit command that was written earlier, and came as that order if as any. If it cannot be
/// done the unit says so, and play goes on.
void obey(Referee& referee, const std::string& line, ClockTime written, const std::vector<UnitId>& ids,
          const DispatchId& order);

/// The step in which commands whose time has come are carried out.
void set_off(Referee& referee);

}  // namespace kriegsspiel
