#pragma once

#include <string>
#include <vector>

#include "umpire/console/panels/form_field.hpp"

namespace kriegsspiel::console {

/// The fields of one command.
class FormPage : public wxPanel {
 public:
  /// `known` is what the offers may depend on besides its own fields, such as the unit of a `then`.
  FormPage(wxWindow* parent, int width, const Game& game, CommandSpec spec, const Wording& known,
           const FormField::Listeners& listeners);

  const CommandSpec& spec() const { return spec_; }
  const std::vector<FormField*>& fields() const { return fields_; }
  /// Each gives null if there is none.
  FormField* field(const std::string& name) const;
  FormField* first(const std::function<bool(const FormField&)>& test) const;
  FormField* first_missing() const { return first(&FormField::is_missing); }
  FormField* command_field() const;

  Wording wording() const;
  void refresh_offers(const Wording& known);

 private:
  const Game& game_;
  CommandSpec spec_;
  std::vector<FormField*> fields_;
};

}  // namespace kriegsspiel::console
