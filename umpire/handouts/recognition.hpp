#pragma once

#include <string>

#include "displays/picture/picture.hpp"

namespace kriegsspiel {

class Pages;

/// The classes of a picture's recognition sheet, each with its silhouette, from a new page.
void write_recognition_sheet(Pages& pages, const Listing& sheet);
/// The same as a PDF of its own. It names no seat, and so serves for all.
std::string recognition_sheet_as_pdf(const Listing& sheet);

}  // namespace kriegsspiel
