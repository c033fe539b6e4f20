#pragma once

#include <wx/scrolwin.h>

#include <functional>

#include "umpire/editor/plan/slots.hpp"

class wxTextCtrl;

namespace kriegsspiel::editor {

struct FormButton {
  std::string name;
  std::string label;
  std::function<void()> pressed;
};

enum class FormRole { heading, note, field, buttons };

struct FormRow {
  FormRole role = FormRole::field;
  /// Of its control. It also tells whether a row is still the same one.
  std::string name;
  /// A heading and a note have only its label.
  Slot slot;
  std::string value;
  /// Gets an empty value for the usual one.
  std::function<void(const std::string&)> change;
  /// Beside a heading or a field, or in a row of their own.
  std::vector<FormButton> buttons;
  /// It is marked when it differs from the usual, and a button puts it back.
  bool resets = false;
};

using FormRows = std::vector<FormRow>;

FormRow heading_row(std::string text, std::vector<FormButton> buttons = {});
FormRow note_row(std::string text);
FormRow button_row(std::vector<FormButton> buttons);

/// What a form needs of its stage.
struct FormSurroundings {
  std::function<const Map&()> map;
  std::function<void(const std::string& reason)> refuse;
  /// The button of a point, a line, an area or a hex was pressed.
  std::function<void(const FormRow&)> pick;
};

/// Labelled fields that scroll. What is typed counts at once, as soon as it makes sense.
class SlotForm : public wxScrolledWindow {
 public:
  SlotForm(wxWindow* parent, FormSurroundings surroundings);

  /// Keeps the controls, and so the caret, unless the rows are others. Never call it from a row's own event.
  void set(FormRows rows);
  const FormRows& rows() const { return rows_; }
  void focus(const std::string& name);
  void scroll_to(const std::string& name);
  int whole_height() const;

 private:
  struct Controls {
    wxWindow* value = nullptr;
    wxWindow* reset = nullptr;
  };

  void build();
  void add_field(std::size_t index);
  void add_buttons(wxWindow* parent, wxSizer* line, std::size_t index);
  wxWindow* make_text(std::size_t index);
  wxWindow* make_choice(std::size_t index);
  void show_value(std::size_t index);
  /// Whether the value is only its own typing come back, which must not move the caret.
  bool is_echo(std::size_t index) const;
  void change(std::size_t index, const std::string& value);
  void type(std::size_t index, bool finished);

  FormSurroundings surroundings_;
  FormRows rows_;
  std::vector<Controls> controls_;
  /// What the field that is being typed in held before.
  std::optional<std::string> before_typing_;
};

}  // namespace kriegsspiel::editor
