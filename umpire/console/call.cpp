#include "umpire/console/call.hpp"

#include <CLI/CLI.hpp>
#include <charconv>
#include <iostream>
#include <stdexcept>
#include <string>

#include "maps/language/languages.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel::console {
namespace {

constexpr int wrong_call = 2;

template <class Number>
std::optional<Number> whole_number(std::string_view text) {
  text = trimmed(text);
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::uint64_t read_seed(const std::string& text) {
  const auto seed = whole_number<std::uint64_t>(text);
  if (!seed)
    throw CLI::ValidationError("--seed",
                               tr("{} is no seed; give a whole number, such as 7", in_quotes(text)));
  return *seed;
}

SeatAtScreen read_screen(std::string_view text) {
  const std::size_t equals = text.rfind('=');
  const std::string seat(trimmed(text.substr(0, equals)));
  const int screen = equals == text.npos ? 0 : whole_number<int>(text.substr(equals + 1)).value_or(0);
  if (seat.empty() || screen < 1) {
    throw CLI::ValidationError("--screen",
                               tr("{} is not SEAT=N; screens count from 1, as in blue=2", in_quotes(text)));
  }
  return {SeatId(seat), screen};
}

}  // namespace

std::variant<Call, int> read_call(int argc, char** argv) {
  Call call;
  CLI::App app(tr("The umpire's console for refereed wargames. Without a file it opens the start page."),
               "kriegsspiel");
  const auto option = [&](const char* name, const char* value, const std::string& help,
                          const std::function<void(const std::string&)>& take) {
    return app.add_option_function<std::string>(name, take, help)->type_name(value);
  };
  CLI::Option* file = option("FILE", "SCENARIO|GAME", tr("A scenario to start, or a game to continue"),
                             [&](const std::string& text) { call.file = text; });
  option("--edit", "SCENARIO|MAP", tr("Opens the editor"), [&](const std::string& text) {
    call.edit = text;
  })->excludes(file);
  option("--seed", "N", tr("The seed of a new game's dice"), [&](const std::string& text) {
    call.seed = read_seed(text);
  })->needs(file);
  option("--script", "FILE", tr("Commands to run first"), [&](const std::string& text) {
    call.script = text;
  })->needs(file);
  option("--save", "GAME", tr("A new file for the game, instead of one in your data folder"),
         [&](const std::string& text) { call.save = text; })
      ->needs(file);
  std::vector<std::string> screens;
  app.add_option("--screen", screens, tr("Puts a seat's picture on screen N, counted from the left"))
      ->type_name("SEAT=N")
      ->allow_extra_args(false)
      ->needs(file);
  option("--room", "teams|umpire|turns|laptop|post", tr("How the players come by their pictures"),
         [&](const std::string& text) { call.room.set_up = read_set_up(text); })
      ->needs(file);
  option("--pace", "SPAN", tr("The real time of a step once the clock runs, such as 3min"),
         [&](const std::string& text) { call.room.pace = read_pace(text); })
      ->needs(file);
  app.add_flag("--from-desktop", call.from_desktop, tr("Explains a refused file on the start page"));
  app.add_option("--language")
      ->description(tr("Such as de or en, in place of the system's language"))
      ->type_name("CODE")
      ->check(language_complaint);
  try {
    app.parse(argc, argv);
    for (const std::string& text : screens) call.screens.push_back(read_screen(text));
    check_wishes(call.room, screens.size());
  } catch (const CLI::Success& help) {
    return app.exit(help);
  } catch (const std::runtime_error& error) {
    std::cerr << "kriegsspiel: " << error.what() << '\n'
              << tr("Run kriegsspiel --help for the ways to call it.") << '\n';
    return wrong_call;
  }
  return call;
}

}  // namespace kriegsspiel::console
