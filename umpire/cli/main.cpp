#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <iostream>

#include "maps/language/languages.hpp"
#include "maps/text/input_error.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/cli/debrief.hpp"
#include "umpire/cli/forces.hpp"
#include "umpire/cli/handouts.hpp"
#include "umpire/cli/lesson.hpp"
#include "umpire/cli/parcel.hpp"
#include "umpire/cli/verbs.hpp"
#include "umpire/game/refuge.hpp"
#include "umpire/handouts/pack.hpp"

namespace {

using namespace kriegsspiel;

constexpr int refused_input = 1;
constexpr int wrong_call = 2;

CLI::Validator ends_in(const std::vector<std::string>& extensions) {
  const auto complaint = [extensions](const std::string& file) {
    const std::string extension = lowered(std::filesystem::path(file).extension().string());
    return std::ranges::count(extensions, extension) > 0
               ? ""
               : tr("\"{}\" must end in {}", file, listed(extensions));
  };
  return {complaint, listed(extensions)};
}

/// CLI11 by itself would read 010 as octal, and wrap a negative number round.
CLI::Validator seed_in_decimal() {
  const auto complaint = [](std::string& text) {
    if (text.empty() || text.size() > 19 || text.find_first_not_of("0123456789") != std::string::npos) {
      return tr("\"{}\" is no seed; give a whole number of up to 19 digits", text);
    }
    text = std::to_string(std::stoull(text));
    return std::string();
  };
  return {complaint, ""};
}

void add_language_option(CLI::App& app) {
  app.add_option("--language")
      ->description(tr("The language of what is printed, such as de. English unless given"))
      ->type_name("CODE")
      ->check(language_complaint);
}

void add_handout_verbs(CLI::App& app, cli::HandOut& call) {
  const auto add = [&](const char* name, const std::string& help, void (*act)(const cli::HandOut&)) {
    CLI::App* verb = app.add_subcommand(name, help)->callback([&call, act] { act(call); });
    verb->add_option("FILE", call.file, tr("A game or a scenario"))->required();
    verb->add_option("--seat", call.seats, tr("Only this seat; it may be repeated"))->allow_extra_args(false);
    verb->add_flag("--high-contrast", call.high_contrast, tr("For a plain printer"));
    verb->add_flag("--nato", call.nato, tr("NATO symbols on the blocks"));
    return verb;
  };
  CLI::App* pack =
      add("pack", tr("Write each seat's briefing, map, order of battle and order forms"), cli::pack);
  CLI::App* slips = add("slips", tr("Print the news that each seat has had since its last slip"), cli::slips);
  CLI::App* post =
      add("export", tr("Write each seat's map and news into a folder of its own"), cli::export_news);
  CLI::App* recap = add("recap", tr("Print where each seat stands"), cli::recap);
  CLI::App* ships =
      app.add_subcommand("recognition", tr("Write the recognition sheet of the ships' classes"));
  ships->callback([&call] { cli::recognition(call); });
  ships->add_option("FILE", call.file, tr("A game or a scenario"))->required();
  ships->add_option("--out", call.out, tr("The sheet"))->required()->check(ends_in({".pdf"}));
  pack->add_option("--forms", call.forms, tr("Order forms for each seat"))->check(CLI::Range(0, most_forms));
  for (CLI::App* verb : {pack, post}) verb->add_option("--out", call.out, tr("A folder"))->required();
  for (CLI::App* verb : {slips, recap})
    verb->add_option("--out", call.out, tr("With the maps"))->check(ends_in({".pdf"}));
  for (CLI::App* verb : {slips, post})
    verb->add_flag("--given", call.given, tr("Note in the game that this news is given"));
}

void add_forces_verb(CLI::App& app, cli::ReadForces& call) {
  CLI::App* verb =
      app.add_subcommand("forces", tr("Print a spreadsheet's order of battle as a scenario's sides"));
  verb->add_option("SHEET", call.sheet, tr("Saved as CSV, or with tabs"))->required();
  verb->add_option("--strengths", call.counting, tr("What a column headed only Strength counts"))
      ->check(CLI::IsMember({"men", "points"}));
  verb->add_flag("--whole", call.whole, tr("One block for each row, however many men it has"));
  verb->callback([&call] { cli::read_forces(call); });
}

/// CLI11 would only say that a subcommand is required.
std::optional<std::string> unknown_verb(CLI::App& app) {
  const std::vector<std::string> words = app.remaining();
  if (!app.get_subcommands().empty() || words.empty() || words.front().starts_with('-')) return std::nullopt;
  std::vector<std::string> verbs;
  for (const CLI::App* each : app.get_subcommands({})) verbs.push_back(each->get_name());
  return tr("there is no subcommand {}; {}", in_quotes(words.front()), suggestion(words.front(), verbs));
}

}  // namespace

int main(int argc, char** argv) try {
  outlive_file_size_limit();
  // Scripts read what is printed, so the system's language is not followed.
  choose_language(language_in_call(argc, argv).value_or(english_code));
  CLI::App app(
      tr("Kriegsspiel without windows: plays scripts, checks files, and answers questions about a map."),
      "kriegsspiel-cli");
  app.require_subcommand(1);
  app.set_version_flag("--version", KRIEGSSPIEL_VERSION);

  cli::Play play;
  CLI::App* verb = app.add_subcommand(
      "play", tr("Run commands from a script or standard input, and print the umpire's log"));
  verb->add_option("FILE", play.file, tr("A scenario, or a game to go on with"))->required();
  verb->add_option("--script", play.script, tr("The commands, one a line"));
  verb->add_option("--seed", play.seed, tr("The seed of a new game's dice"))->transform(seed_in_decimal());
  verb->add_option("--save", play.save, tr("Keep the game in this new file"));
  verb->add_flag("--quiet", play.quiet, tr("Print no log, but only what commands such as \"show\" ask for"));
  verb->callback([&] { cli::play(play); });

  std::string checked;
  verb = app.add_subcommand("check", tr("Validate a map, a scenario or a game"));
  verb->add_option("FILE", checked)->required();
  verb->callback([&] { cli::check(checked); });

  cli::MakeParcel parcel;
  verb = app.add_subcommand("parcel", tr("Pack a scenario with its map and images into one file"));
  verb->add_option("SCENARIO", parcel.scenario)->required();
  verb->add_option("--out", parcel.out, tr("Such as NAME.kriegsspiel-scenario"))->required();
  verb->callback([&] { cli::make_parcel(parcel); });

  cli::ShowLesson lesson;
  verb = app.add_subcommand("lesson", tr("Print an instructor's sheet, or write it as a PDF"));
  verb->add_option("FILE", lesson.file, tr("A sheet, or the folder that holds lesson.xml"))->required();
  verb->add_option("--out", lesson.out)->check(ends_in({".pdf"}));
  verb->callback([&] { cli::show_lesson(lesson); });

  cli::FindRoute route;
  verb = app.add_subcommand("route", tr("Print the length of infantry's fastest way"));
  verb->add_option("MAP", route.map)->required();
  verb->add_option("FROM", route.from, tr("x,y, a place, a grid square or geo:LAT,LON"))->required();
  verb->add_option("TO", route.to)->required();
  verb->add_flag("--roads-only", route.roads_only, tr("The shortest way by roads of every class"));
  verb->callback([&] { cli::find_route(route); });

  cli::ShowSight sight;
  verb = app.add_subcommand("sight", tr("Write where a man can be seen from a point"));
  verb->add_option("MAP", sight.map)->required();
  verb->add_option("POINT", sight.point)->required();
  verb->add_option("--range", sight.range, tr("In the map's unit; 2,700 paces unless given"));
  verb->add_option("--out", sight.out)->required()->check(ends_in({".asc", ".png"}));
  verb->callback([&] { cli::show_sight(sight); });

  cli::Render render;
  verb = app.add_subcommand("render", tr("Write a map sheet of what a seat knows, or of the truth"));
  verb->add_option("GAME", render.game)->required();
  verb->add_option("--seat", render.seat, tr("A seat, or truth"))->required();
  verb->add_option("--out", render.out)->required()->check(ends_in({".png", ".pdf", ".svg"}));
  verb->add_flag("--high-contrast", render.high_contrast,
                 tr("For a washed-out projector or a plain printer"));
  verb->add_flag("--nato", render.nato, tr("NATO symbols on the blocks"));
  verb->callback([&] { cli::render(render); });

  cli::WriteDebrief debrief;
  verb =
      app.add_subcommand("debrief", tr("Write what each seat believed beside what was true, to take home"));
  verb->add_option("GAME", debrief.game)->required();
  verb->add_option("--out", debrief.out)->required()->check(ends_in({".html", ".pdf"}));
  verb->add_option("--seat", debrief.seat, tr("Only this seat's own story, which he may see in mid-game"));
  verb->callback([&] { cli::debrief(debrief); });
  cli::HandOut hand_out;
  add_handout_verbs(app, hand_out);
  cli::ReadForces forces;
  add_forces_verb(app, forces);

  app.add_subcommand("rules", tr("List the rules that a scenario can switch on"))->callback(cli::list_rules);

  add_language_option(app);
  for (CLI::App* each : app.get_subcommands({})) add_language_option(*each);

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    const std::optional<std::string> unknown = unknown_verb(app);
    if (!unknown) return app.exit(error) == 0 ? 0 : wrong_call;
    std::cerr << app.get_name() << ": " << *unknown << '\n';
    return wrong_call;
  }
  if (!std::cout.flush() || std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
    throw InputError({"<stdout>"}, tr("cannot be written; the disk may be full"));
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return refused_input;
}
