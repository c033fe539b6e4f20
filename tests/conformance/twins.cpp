#include "tests/conformance/twins.hpp"

#include <sstream>

#include "displays/drawing/sheet.hpp"

namespace kriegsspiel::testing {
namespace {

using Forms = std::map<std::string, std::string>;

/// A game with Blue's projector, whose painter lives on from release to release as a real one does.
class Table {
 public:
  Table(const Twin& twin, const std::function<void(Game&)>& tamper) : game_(twin.layout) {
    if (tamper) tamper(game_.game());
    game_.play(twin.secret);
  }

  void play(const std::string& script) { game_.play(script); }

  Forms on_screen() {
    constexpr PixelSize size{1280, 720};
    constexpr int stride = size.width * 4;
    const Picture picture = game_.picture();
    std::string pixels(std::size_t{stride} * size.height, '\0');
    cairo_surface_t* surface =
        cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(pixels.data()),
                                            CAIRO_FORMAT_ARGB32, size.width, size.height, stride);
    cairo_t* cr = cairo_create(surface);
    paint_sheet(cr, painter_, picture, size, camera_on(*picture.chart, map_area(size)), {});
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return {{"XML", game_.show("blue")}, {"pixels", pixels}};
  }

  Forms with_exports() {
    Forms forms = on_screen();
    const Scratch folder;
    for (const char* name : {"sheet.png", "sheet.pdf", "sheet.svg"}) {
      write_sheet(game_.picture(), folder / name);
      forms[name] = contents(folder / name);
    }
    return forms;
  }

 private:
  Sandbox game_;
  MapPainter painter_;
};

::testing::AssertionResult compare(const Forms& one, const Forms& other, bool same, const std::string& when) {
  for (const auto& [name, bytes] : one) {
    if ((bytes == other.at(name)) == same) continue;
    return ::testing::AssertionFailure()
           << name << (same ? " differs " : " is still the same ") << when << "\n"
           << one.at("XML") << other.at("XML");
  }
  return ::testing::AssertionSuccess();
}

}  // namespace

std::string turns(int count) {
  std::string script;
  for (int turn = 0; turn < count; ++turn) script += "advance\n";
  return script;
}

::testing::AssertionResult is_kept(const Secret& secret, const std::function<void(Game&)>& tamper) {
  Table first(secret.one, tamper);
  Table second(secret.other, tamper);
  std::istringstream lines("# the start\n" + secret.script);
  for (std::string line; std::getline(lines, line);) {
    first.play(line);
    second.play(line);
    if (auto result = compare(first.on_screen(), second.on_screen(), true, "after " + line); !result)
      return result;
  }
  if (auto result = compare(first.with_exports(), second.with_exports(), true, "at the end"); !result)
    return result;
  first.play(secret.telling);
  second.play(secret.telling);
  return compare(first.with_exports(), second.with_exports(), false, "in the control");
}

}  // namespace kriegsspiel::testing
