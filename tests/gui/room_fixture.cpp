#include "tests/gui/room_fixture.hpp"

#include <algorithm>

#include "displays/drawing/sheet.hpp"

namespace kriegsspiel::testing {
namespace {

Shot painted(Rect screen, const std::function<void(cairo_t*, PixelSize)>& paint) {
  Shot shot{screen.width, screen.height};
  shot.pixels.resize(static_cast<std::size_t>(shot.width) * shot.height);
  cairo_surface_t* surface =
      cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(shot.pixels.data()),
                                          CAIRO_FORMAT_RGB24, shot.width, shot.height, shot.width * 4);
  cairo_t* cr = cairo_create(surface);
  paint(cr, {shot.width, shot.height});
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
  for (std::uint32_t& pixel : shot.pixels) pixel &= 0xffffff;
  return shot;
}

::testing::AssertionResult same(const Shot& shown, const Shot& expected) {
  const int differing = pixels_differing(shown, expected);
  if (differing == 0) return ::testing::AssertionSuccess();
  shown.keep("room-shown");
  expected.keep("room-expected");
  return ::testing::AssertionFailure()
         << differing << " pixels differ between room-shown.png and room-expected.png";
}

bool is_coloured(Rgb pixel) {
  const auto [least, most] = std::minmax({pixel.red, pixel.green, pixel.blue});
  return most - least > 36;
}

}  // namespace

std::string RoomTest::scenario() { return source_folder() / "scenarios/library/defile/scenario.xml"; }

void RoomTest::start(const std::vector<std::string>& options, const std::vector<std::string>& environment) {
  std::vector<std::string> arguments{scenario(), "--seed", "1"};
  arguments.insert(arguments.end(), options.begin(), options.end());
  umpire.start(arguments, environment);
}

void RoomTest::start_seated(const std::vector<std::string>& environment) {
  start({"--screen", "blue=2", "--screen", "red=3"}, environment);
  room.wait_for_window("Red – ");
}

void RoomTest::confirm() {
  const ShownWindow question = room.wait_for_window(question_title);
  room.wait_until("the question to take the keyboard by itself", [&] { return room.has_focus(question); });
  room.press("Return");
  room.wait_until_gone(question_title);
  room.wait_for_window(console_title);
}

void RoomTest::choose(const std::string& seat, int screen) {
  umpire.click("screen-" + std::to_string(screen) + "-" + seat);
}

std::vector<std::string> RoomTest::titles() const {
  std::vector<std::string> found;
  for (const ShownWindow& window : room.windows())
    found.push_back(window.title.substr(0, window.title.find(" – ")));
  std::ranges::sort(found);
  return found;
}

::testing::AssertionResult RoomTest::shows_sheet(Rect screen, const std::string& seat) {
  const Shot shown = room.steady_shot(screen);
  const Picture picture = umpire.game().picture(SeatId(seat));
  MapPainter painter;
  return same(shown, painted(screen, [&](cairo_t* cr, PixelSize size) {
                paint_sheet(cr, painter, picture, size, camera_on(*picture.chart, map_area(size)), {});
              }));
}

::testing::AssertionResult RoomTest::shows_curtain(Rect screen, const std::string& name,
                                                   const std::string& note) {
  return same(room.steady_shot(screen),
              painted(screen, [&](cairo_t* cr, PixelSize size) { paint_curtain(cr, size, name, note); }));
}

::testing::AssertionResult RoomTest::shows_no_map(Rect area) {
  Shot shot = room.shot(area);
  if (const auto question = room.find_window(question_title)) {
    // With the window manager's title bar and borders.
    const Rect framed{question->area.x - 2, question->area.y - 24, question->area.width + 4,
                      question->area.height + 32};
    for (int y = std::max(framed.y, area.y); y < std::min(framed.y + framed.height, area.y + area.height);
         ++y) {
      for (int x = std::max(framed.x, area.x); x < std::min(framed.x + framed.width, area.x + area.width);
           ++x) {
        shot.pixels[static_cast<std::size_t>(y - area.y) * area.width + x - area.x] = 0;
      }
    }
  }
  const int coloured = shot.count(is_coloured);
  return coloured == 0 ? ::testing::AssertionSuccess()
                       : ::testing::AssertionFailure() << coloured << " pixels are coloured";
}

}  // namespace kriegsspiel::testing
