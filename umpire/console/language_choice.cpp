#include "umpire/console/language_choice.hpp"

#include <glib.h>
#include <wx/msgdlg.h>
#include <wx/translation.h>

#include <clocale>
#include <fstream>

#include "maps/language/languages.hpp"
#include "maps/text/files.hpp"
#include "umpire/console/widgets/look.hpp"

namespace kriegsspiel::console {
namespace {

std::filesystem::path language_file() {
  return std::filesystem::path(g_get_user_config_dir()) / "kriegsspiel/language.txt";
}

std::optional<std::string> remembered_language() {
  std::string name;
  std::ifstream(language_file()) >> name;
  return language_for(name);
}

/// GTK's words come through the C library's gettext, which obeys LANGUAGE in any locale but "C".
void pass_language_to_gtk() {
#ifdef LC_MESSAGES
  if (chosen_language() == english_code) return;
  g_setenv("LANGUAGE", chosen_language().c_str(), TRUE);
  const char* users = std::setlocale(LC_MESSAGES, "");
  if (users == nullptr || std::string_view(users) == "C") std::setlocale(LC_MESSAGES, "C.UTF-8");
#endif
}

/// In that language, whichever is spoken now.
std::string said_in(const std::string& code, const char* english) {
  const std::shared_ptr<const Phrasebook> phrasebook = phrasebook_of(code);
  return phrasebook ? phrasebook->find({}, english, {}).value_or(english) : english;
}

std::string own_name(const std::string& code) {
  const char* english = for_tr("The name of this language, in itself");
  const std::string name = said_in(code, english);
  return code == english_code ? "English" : name == english ? code : name;
}

/// With no code, the system's language is followed again.
void remember_language(wxWindow* console, const std::optional<std::string>& code) {
  std::error_code ignored;
  std::filesystem::create_directories(language_file().parent_path(), ignored);
  write_file(language_file(), code.value_or("") + "\n");
  const std::string next = code.value_or(system_language());
  if (next == chosen_language()) return;
  wxMessageBox(to_wx(said_in(next, for_tr("Kriegsspiel will use this language from its next start."))),
               to_wx(own_name(next)), wxOK | wxICON_INFORMATION, console);
}

}  // namespace

void choose_consoles_language(int argc, char** argv) {
  // wxWidgets reads the environment in the C library's locale. In "C" one accent empties the whole PATH.
  std::setlocale(LC_CTYPE, "C.UTF-8");
  std::optional<std::string> code = language_in_call(argc, argv);
  if (!code) code = remembered_language();
  choose_language(code.value_or(system_language()));
  pass_language_to_gtk();
}

void translate_stock_words() {
  if (chosen_language() == english_code) return;
  auto* translations = new wxTranslations;
  wxTranslations::Set(translations);
  translations->SetLanguage(to_wx(chosen_language()));
  // Debian puts the version into the catalogue's name.
  if (!translations->AddStdCatalog())
    translations->AddCatalog(wxString::Format("wxstd-%d.%d", wxMAJOR_VERSION, wxMINOR_VERSION));
}

ActionMenu language_menu(wxWindow* console) {
  ActionMenu menu{tr("Language")};
  const auto add = [&](const std::string& title, const std::optional<std::string>& code) {
    menu.actions.push_back({.title = title,
                            .help = tr("From the next start"),
                            .run = [console, code] { remember_language(console, code); },
                            .checked = [code] { return remembered_language() == code; }});
  };
  add(tr("The system's language"), std::nullopt);
  for (const std::string& code : language_codes()) add(own_name(code), code);
  return menu;
}

}  // namespace kriegsspiel::console
