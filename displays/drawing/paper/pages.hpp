#pragma once

#include <cairo.h>

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "displays/drawing/camera.hpp"
#include "displays/drawing/style.hpp"
#include "displays/picture/picture.hpp"

namespace kriegsspiel {

enum class Orientation { upright, sideways };

/// How a paragraph is set.
enum class Voice { plain, strong, aside };

/// A PDF that is written from the top down, on A4 with margins that also suit American letter paper. Lengths
/// are in points. Whatever does not fit goes on to the next page. All words are plain text, never markup.
class Pages {
 public:
  /// Paints from the origin, and is kept within that size.
  using Drawing = std::function<void(cairo_t*, PixelSize)>;

  explicit Pages(const std::string& title);
  ~Pages();

  /// Starts a page, and numbers the pages from 1 again. `name` stands at the foot of each and in the viewer's
  /// outline, and `accent` colours the headings.
  void begin_part(const std::string& name, Colour accent, Orientation orientation = Orientation::upright);
  /// Never leaves a page blank.
  void new_page(Orientation orientation = Orientation::upright);

  void title(const std::string& words, const std::string& subtitle = "");
  /// These two stay with the first lines of what follows.
  void heading(const std::string& words);
  void subheading(const std::string& words);
  void paragraph(const std::string& words, Voice voice = Voice::plain);
  /// A paragraph of a list, with a bullet or a number before it.
  void item(const std::string& words, const std::string& mark = "•");
  /// Under its title, if it has one. The columns' headings are repeated on each page.
  void table(const Listing& listing);
  /// As wide as the text, and at most a page high.
  void figure(double height, const Drawing& draw, const std::string& caption = "");
  /// The whole map with the picture's pieces, as large as fits in that height.
  void map(const Picture& picture, double most_height, const Style& style = {},
           const std::string& caption = "");
  void space(double height);

  double width() const;
  /// The height that is left on this page.
  double room() const;

  /// The file's bytes, for `write_file`. Nothing can be added afterwards.
  std::string finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace kriegsspiel
