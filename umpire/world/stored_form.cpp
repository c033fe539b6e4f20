#include "umpire/world/stored_form.hpp"

namespace kriegsspiel::stored_form {

const std::vector<std::string>& enter_names(FieldNames& all, const std::string& place,
                                            std::string_view names) {
  std::vector<std::string>& list = all[place] = {""};
  for (const char letter : names) {
    if (letter == ',') {
      list.emplace_back();
    } else if (letter != ' ') {
      list.back() += letter;
    }
  }
  return list;
}

std::string place_within(const std::string& place, const std::string& field) { return place + "." + field; }

}  // namespace kriegsspiel::stored_form
