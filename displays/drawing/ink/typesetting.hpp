#pragma once

#include <pango/pangocairo.h>

#include "displays/drawing/ink/text.hpp"

namespace kriegsspiel::drawing {

struct Unref {
  void operator()(gpointer object) const { g_object_unref(object); }
};
template <class Object>
using Owned = std::unique_ptr<Object, Unref>;

/// Every text is set at this size and scaled, so that each face is loaded only once.
inline constexpr double master_size = 32;

/// At the master size.
Owned<PangoLayout> laid_out(const std::string& words, const Font& font, const Wrap& wrap);

/// Every text is set and drawn afresh when it is next wanted. The fonts stay loaded.
void forget_texts();

}  // namespace kriegsspiel::drawing
