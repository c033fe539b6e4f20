#include "umpire/referee/figure_words.hpp"

#include <utility>

#include "maps/text/language.hpp"

namespace kriegsspiel {

Element in_chosen_language(Element figures) {
  for (Attribute& attribute : figures.attributes) {
    const std::string& name = attribute.name;
    const bool is_words = figures.name == "kind" ? name == "seen-as" || name == "body" || name == "bodies"
                                                 : figures.name == "class" && name == "name";
    if (is_words) attribute.value = tr(attribute.value);
  }
  for (Element& child : figures.children) child = in_chosen_language(std::move(child));
  return figures;
}

}  // namespace kriegsspiel
