#include "umpire/game/script.hpp"

#include <sstream>

#include "maps/text/decode.hpp"
#include "maps/text/input_error.hpp"

namespace kriegsspiel {

void run_script(Game& game, std::string_view bytes, const std::string& file,
                const std::function<void(const Done&)>& each_done, int first_line) {
  std::istringstream lines(decode_text(bytes, file));
  int number = first_line;
  for (std::string line; std::getline(lines, line); ++number) {
    const Outcome outcome = game.run(line);
    if (const auto* refusal = std::get_if<Refusal>(&outcome))
      throw InputError({file, number}, refusal->reason);
    each_done(std::get<Done>(outcome));
  }
}

}  // namespace kriegsspiel
