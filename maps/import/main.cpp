#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "maps/import/command.hpp"
#include "maps/language/languages.hpp"

namespace kriegsspiel {
namespace {

constexpr int refused_input = 1;
constexpr int wrong_call = 2;

int run(int count, char** words) {
  // Scripts read what is printed, so the system's language is not followed.
  choose_language(language_in_call(count, words).value_or(english_code));
  CLI::App app("Turns OpenStreetMap data and heights into a Kriegsspiel map, in metres.",
               "kriegsspiel-import");
  ImportCall call;
  ImportWishes& wishes = call.wishes;
  const auto take_bounds = [&](const std::string& text) {
    try {
      wishes.bounds = parse_bounds(text);
    } catch (const std::invalid_argument& error) {
      throw CLI::ValidationError("--bounds", error.what());
    }
  };
  const auto take_unit = [&](const std::string& text) {
    const std::string unit = CLI::detail::to_lower(text);
    const bool feet = unit == "foot" || unit == "feet" || unit == "ft";
    if (!feet && unit != "m" && !unit.starts_with("met"))
      throw CLI::ValidationError("--height-unit", "\"" + text + "\" is no unit of heights; use m or foot");
    wishes.metres_a_height_unit = feet ? 0.3048 : 1;
  };
  std::vector<std::string> files;
  std::vector<std::string> rasters;
  std::string out;
  bool period = false;
  app.add_option("OSM", files, "An extract as PBF, XML or Overpass JSON. Several are merged")->type_name("");
  app.add_option("--elevation", rasters,
                 "Heights: an SRTM tile, a GeoTIFF or an ESRI ASCII grid. Once for each file")
      ->type_name("RASTER")
      ->allow_extra_args(false);
  app.add_option_function<std::string>("--bounds", take_bounds, "The ground to keep, in degrees")
      ->type_name("W,S,E,N");
  app.add_flag("--period", period, "A period look: both of the next two");
  app.add_flag("--no-motorways", wishes.period.without_motorways, "Leave out motorways and their links");
  app.add_flag("--no-sprawl", wishes.period.without_sprawl, "Leave out industry, car parks and suburbs");
  app.add_option_function<std::string>("--height-unit", take_unit,
                                       "The heights' unit, if their file does not say")
      ->type_name("m|foot");
  app.add_option("--projection", wishes.projection, "The heights' projection, if their file does not say")
      ->type_name("EPSG:N");
  app.add_option("--credit", wishes.heights_credit, "Who made the heights")->type_name("TEXT");
  app.add_option("--name", call.name, "The map's title")->type_name("TEXT");
  app.add_flag("--preview", wishes.is_preview, "Leave level the ground that the heights do not cover");
  app.add_flag("--report", call.reports, "Print progress and results for another program to read");
  app.add_option("--language")
      ->description(tr("The language of what is printed, such as de. English unless given"))
      ->type_name("CODE")
      ->check(language_complaint);
  app.add_option("--out", out, "The map to write. Its heights go beside it")
      ->type_name("MAP.xml")
      ->required();
  try {
    app.parse(count, words);
    if (files.empty() && rasters.empty()) throw CLI::RequiredError("An OSM file or --elevation");
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : wrong_call;
  }
  wishes.files.assign(files.begin(), files.end());
  wishes.files.insert(wishes.files.end(), rasters.begin(), rasters.end());
  if (period) wishes.period = {.without_motorways = true, .without_sprawl = true};
  call.out = out;
  carry_out(call);
  return 0;
}

}  // namespace
}  // namespace kriegsspiel

int main(int count, char** words) {
  try {
    return kriegsspiel::run(count, words);
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return kriegsspiel::refused_input;
  }
}
