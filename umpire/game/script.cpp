#include "umpire/game/script.hpp"

#include <sstream>

#include "maps/text/decode.hpp"
#include "maps/text/input_error.hpp"
#include "maps/text/language.hpp"

namespace kriegsspiel {

namespace {

std::string decoded(std::string_view bytes, const std::string& file, int first_line) {
  try {
    return decode_text(bytes, file);
  } catch (const InputError&) {
    // Again behind the lines that have gone before, so that the error counts from the true start.
    decode_text(std::string(static_cast<std::size_t>(first_line - 1), '\n').append(bytes), file);
    throw;
  }
}

std::string with_advice(const Refusal& refusal) {
  if (!refusal.trouble || refusal.trouble->only_in_memory) return refusal.reason;
  return tr("{}; mend that, or go on in a copy with --save", refusal.reason);
}

}  // namespace

void run_script(Game& game, std::string_view bytes, const std::string& file,
                const std::function<void(const Done&)>& each_done, int first_line) {
  std::istringstream lines(decoded(bytes, file, first_line));
  int number = first_line;
  for (std::string line; std::getline(lines, line); ++number) {
    const Outcome outcome = game.run(line);
    if (const auto* refusal = std::get_if<Refusal>(&outcome))
      throw InputError({file, number}, with_advice(*refusal));
    each_done(std::get<Done>(outcome));
  }
}

}  // namespace kriegsspiel
