#include "umpire/console/widgets/actions.hpp"

#include <wx/accel.h>
#include <wx/control.h>
#include <wx/frame.h>
#include <wx/menu.h>
#include <wx/textentry.h>

#include "maps/text/language.hpp"
#include "umpire/console/widgets/look.hpp"

namespace kriegsspiel::console {
namespace {

/// Marks a letter that is not yet taken, and takes it. The start of a word is easier to remember.
wxString with_mnemonic(const std::string& title, wxString& taken) {
  wxString label = menu_label(title);
  for (const bool starts_only : {true, false}) {
    for (std::size_t index = 0; index < label.length(); ++index) {
      const wxString letter = label.Mid(index, 1).Lower();
      if (!letter.IsAscii() || !wxIsalnum(letter[0]) || taken.Contains(letter)) continue;
      if (starts_only && index > 0 && label[index - 1] != ' ') continue;
      taken += letter;
      return label.insert(index, "&");
    }
  }
  return label;
}

wxMenuItem* append(wxMenu* menu, const Action& action, wxString& taken) {
  const wxString keys = to_wx(action.keys);
  wxString label = with_mnemonic(action.title, taken);
  if (!keys.empty()) label += "\t" + keys.BeforeFirst(' ');
  auto* item = new wxMenuItem(menu, wxID_ANY, label, to_wx(action.help),
                              action.checked ? wxITEM_CHECK : wxITEM_NORMAL);
  if (wxAcceleratorEntry second; keys.Contains(" ") && second.FromString(keys.AfterFirst(' '))) {
    item->AddExtraAccel(second);
  }
  return menu->Append(item);
}

}  // namespace

Menus::Menus(wxFrame* frame) : frame_(frame) { wxEvtHandler::AddFilter(this); }

Menus::~Menus() { wxEvtHandler::RemoveFilter(this); }

// Windows asks the menu bar's table before the field that has the keyboard, so the C of a word would lift the
// curtain. This event comes before both.
void Menus::leave_typing_to_fields(const wxKeyEvent& key) {
  wxMenuBar* bar = frame_->GetMenuBar();
  if (bar == nullptr) return;
  const bool is_text = key.GetUnicodeKey() >= WXK_SPACE || key.GetKeyCode() == WXK_RETURN;
  const bool is_typed = is_text && !key.HasModifiers() && dynamic_cast<wxTextEntry*>(key.GetEventObject());
  bar->SetAcceleratorTable(is_typed ? wxAcceleratorTable() : shortcuts_);
}

// Under GTK a window that paints itself takes every plain letter as typing, and the menus never hear of it.
int Menus::FilterEvent(wxEvent& event) {
  if (event.GetEventType() == wxEVT_CHAR_HOOK) leave_typing_to_fields(static_cast<const wxKeyEvent&>(event));
  if (event.GetEventType() != wxEVT_CHAR) return Event_Skip;
  const auto& key = static_cast<const wxKeyEvent&>(event);
  auto* window = dynamic_cast<wxWindow*>(event.GetEventObject());
  if (key.HasModifiers() || key.GetUnicodeKey() <= WXK_SPACE || dynamic_cast<wxTextEntry*>(window) ||
      wxGetTopLevelParent(window) != frame_) {
    return Event_Skip;
  }
  const wxString letter = wxString(key.GetUnicodeKey()).Upper();
  const wxString pressed = (key.ShiftDown() && wxIsalpha(letter[0]) ? "Shift+" : "") + letter;
  for (const auto& [item, action] : items_) {
    if (!item->IsEnabled() || wxSplit(to_wx(action.keys), ' ').Index(pressed) == wxNOT_FOUND) continue;
    action.run();
    update();
    return Event_Processed;
  }
  return Event_Skip;
}

void Menus::set(const std::vector<ActionMenu>& menus) {
  menus_ = menus;
  if (attached_) attach();
}

void Menus::attach() {
  attached_ = true;
  items_.clear();
  auto* bar = new wxMenuBar;
  wxString taken_in_bar;
  for (const auto& [title, actions, name] : menus_) {
    auto* menu = new wxMenu;
    wxString taken;
    for (const Action& action : actions) {
      if (!action.run) {
        menu->AppendSeparator();
        continue;
      }
      items_.push_back({append(menu, action, taken), action});
      const auto run = [this, act = action.run](wxCommandEvent&) {
        act();
        update();
      };
      menu->Bind(wxEVT_MENU, run, items_.back().item->GetId());
    }
    bar->Append(menu, with_mnemonic(title, taken_in_bar));
  }
  wxMenuBar* old = frame_->GetMenuBar();
  frame_->SetMenuBar(bar);
  shortcuts_ = *bar->GetAcceleratorTable();
  delete old;
  update();
}

void Menus::update() {
  for (const auto& [item, action] : items_) {
    if (action.enabled) item->Enable(action.enabled());
    if (action.checked) item->Check(action.checked());
  }
}

}  // namespace kriegsspiel::console
