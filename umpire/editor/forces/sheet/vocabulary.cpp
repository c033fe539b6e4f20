#include "umpire/editor/forces/sheet/vocabulary.hpp"

#include <glib.h>

#include <algorithm>
#include <array>

#include "maps/text/words.hpp"

namespace kriegsspiel::editor {
namespace {

using Words = std::vector<std::string>;

/// A star stands for any letters, since German joins its words: `*husar*` is in "Leibhusaren".
bool fits(std::string_view word, std::string_view pattern) {
  const bool any_start = pattern.starts_with('*');
  const bool any_end = pattern.ends_with('*');
  pattern = pattern.substr(any_start ? 1 : 0, pattern.size() - (any_start ? 1 : 0) - (any_end ? 1 : 0));
  if (any_start && any_end) return word.find(pattern) != std::string_view::npos;
  return any_start ? word.ends_with(pattern) : any_end ? word.starts_with(pattern) : word == pattern;
}

bool has(const Words& words, std::string_view patterns) {
  return std::ranges::any_of(split_at_spaces(patterns), [&](std::string_view pattern) {
    return std::ranges::any_of(words, [&](const std::string& word) { return fits(word, pattern); });
  });
}

constexpr std::string_view echelons =
    "army armee corps korps armeekorps wing fluegel division brigade regiment battalion bataillon";
constexpr std::string_view bodies = "battalion* *bataillon* bn btn btl company kompanie";

/// The first that fits decides, so "Unit type" is a kind and "Strength (men)" counts men.
constexpr std::array<std::pair<Heading, std::string_view>, 12> headings{{
    {Heading::points, "points pts punkte pkt staerkepunkte sp"},
    {Heading::guns, "guns cannon cannons geschuetze kanonen rohre"},
    {Heading::men,
     "men soldiers manpower headcount effectives personnel mann soldaten kopfstaerke mannstaerke"},
    {Heading::strength, "strength str size *staerke starke"},
    {Heading::blocks, "blocks count quantity qty anzahl bloecke steine"},
    {Heading::kind, "kind type arm branch class category art typ *gattung truppenart waffe einheitentyp"},
    {Heading::side, "side faction team seite partei"},
    {Heading::parent, "parent superior belongs part reports under higher unterstellt uebergeordnet* gehoert"},
    {Heading::level, "level depth tier ebene stufe"},
    {Heading::number, "no nr number num id ref code outline nummer gliederung pos"},
    {Heading::parent, "formation verband group gruppe"},
    {Heading::name,
     "name unit units designation troops einheit einheiten einheitenname bezeichnung truppenteil truppe"},
}};

/// Takes out the marks between thousands, and makes a decimal comma a point. A strength has no three
/// decimals.
std::optional<double> number_in(std::string digits) {
  const std::size_t last = digits.find_last_of(".,");
  std::string decimals;
  if (last != std::string::npos) {
    const bool mixed = digits.find(digits[last] == '.' ? ',' : '.') != std::string::npos;
    if (mixed || digits.size() - last != 4 || digits.find_first_of(".,") > 3 || digits[0] == '0') {
      decimals = "." + digits.substr(last + 1) + "0";
      digits.resize(last);
    }
  }
  for (std::size_t mark = 0; (mark = digits.find_first_of("., '")) != std::string::npos;) {
    if (std::min(digits.find_first_of("., '", mark + 1), digits.size()) != mark + 4) return std::nullopt;
    digits.erase(mark, 1);
  }
  return parse_number(digits + decimals);
}

/// In lower case, with wide letters and special spaces as plain ones, and accents joined to their letters.
std::string folded(std::string_view text) {
  if (text.empty()) return {};
  gchar* normal = g_utf8_normalize(text.data(), static_cast<gssize>(text.size()), G_NORMALIZE_NFKC);
  std::string plain = lowered(normal != nullptr ? normal : text);
  g_free(normal);
  return plain;
}

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
}

}  // namespace

Words plain_words(std::string_view text) {
  std::string plain = folded(text);
  static const std::vector<std::pair<std::string_view, std::string_view>> spellings{
      {"ä", "ae"}, {"ö", "oe"}, {"ü", "ue"}, {"ß", "ss"}, {"é", "e"}, {"è", "e"}, {"à", "a"},    {"–", " "},
      {"—", " "},  {"’", ""},   {"'", ""},   {"“", " "},  {"”", " "}, {"„", " "}, {"\u200b", ""}};
  for (const auto& [from, to] : spellings) replace_all(plain, from, to);
  for (char& letter : plain) {
    if (static_cast<unsigned char>(letter) < 128 && !is_digit(letter) && (letter < 'a' || letter > 'z'))
      letter = ' ';
  }
  const std::vector<std::string_view> words = split_at_spaces(plain);
  return {words.begin(), words.end()};
}

Heading heading_of(std::string_view cell) {
  if (trimmed(cell) == "#") return Heading::number;
  const Words words = plain_words(cell);
  if (words.empty() || words.size() > 4) return Heading::unknown;
  if (words.size() == 2 && words[0] == "level" && is_digit(words[1][0])) return Heading::echelon;
  if (std::ranges::any_of(words, [](const std::string& word) { return is_digit(word[0]); }))
    return Heading::unknown;
  if (words.size() == 1 && has(words, echelons)) return Heading::echelon;
  if (has(words, "commander commanders officer kommandeur")) return Heading::unknown;
  for (const auto& [heading, patterns] : headings) {
    if (has(words, patterns)) return heading;
  }
  return Heading::unknown;
}

std::size_t headings_in(const CellRow& row) {
  return static_cast<std::size_t>(std::ranges::count_if(
      row.cells, [](const std::string& cell) { return heading_of(cell) != Heading::unknown; }));
}

std::optional<std::size_t> find_header(const std::vector<CellRow>& rows) {
  constexpr std::size_t longest_title = 25;
  std::optional<std::size_t> header;
  std::size_t most = 0;
  for (std::size_t i = 0; i < std::min(rows.size(), longest_title); ++i) {
    const std::vector<std::string>& cells = rows[i].cells;
    if (std::ranges::any_of(cells, [](const std::string& cell) { return parse_headcount(cell).has_value(); }))
      continue;
    const std::size_t found = headings_in(rows[i]);
    // One heading alone must be just that, or "Guard Units" would be a header.
    const bool alone = std::ranges::any_of(cells, [](const std::string& cell) {
      return heading_of(cell) == Heading::name && plain_words(cell).size() == 1;
    });
    if (found <= most || (found == 1 && !alone)) continue;
    most = found;
    header = i;
  }
  return header;
}

std::optional<std::string> arm_in(std::string_view text) {
  const Words words = plain_words(text);
  const bool mounted = has(words, "horse reitend* berittene* pferde rha cheval");
  if (has(words, "hq headquarters staff commander *stab hauptquartier kommandeur befehlshaber"))
    return "commander";
  if (has(words, "train baggage wagon* supply pontoon* tross* bagage *kolonne nachschub")) {
    if (!has(words, "*kolonne") || has(words, "munition* proviant* train*")) return "train";
  }
  if (has(words, "*artiller* arty art battery batteries *batterie* bty guns howitzer* geschuetz* rha"))
    return mounted ? "horse-artillery" : "foot-artillery";
  if (has(words, "patrol* scout* vedette* *patrouille* spaeh*")) return "patrol";
  if (has(words, "picket* piquet* outpost* feldwache* *posten")) return "picket";
  if (has(words, "minefield* minenfeld*")) return "minefield";
  if (has(words, "cuirassier* *kuerassier* carabinier* karabinier*")) return "heavy-cavalry";
  const bool heavy = has(words, "heavy hvy schwer*");
  if (has(words, "dragoon* *dragoner*"))
    return has(words, "light leicht*") ? "light-cavalry" : "heavy-cavalry";
  if (mounted || has(words,
                     "cavalry cav *kavallerie* kav *hussar* *husar* lancer* uhlan* *ulan* cossack* kosak* "
                     "*reiter* chevau* yeomanry squadron* sqn *eskadron* *schwadron*"))
    return heavy ? "heavy-cavalry" : "light-cavalry";
  if (has(words,
          "skirmisher* rifle* sharpshooter* *jaeger* jager* *schuetzen* plaenkler* tirailleur* voltigeur*"))
    return "skirmishers";
  if (has(words,
          "*infant* inf foot line fusilier* *fuesilier* *grenadier* *musketier* musketeer* landwehr* militia "
          "highlander* volunteers pioneer* pionier* fussvolk"))
    return "infantry";
  if (has(words, "general* gen marshal *marschall colonel oberst command leader")) return "commander";
  if (has(words, bodies)) return "infantry";
  return std::nullopt;
}

bool names_only_a_body(std::string_view text) {
  std::string rest;
  for (const std::string& word : plain_words(text)) {
    if (!has({word}, bodies) && !has({word}, "squadron sqn eskadron schwadron")) rest += word + " ";
  }
  return !arm_in(rest);
}

bool names_a_formation(std::string_view text) {
  return has(plain_words(text),
             "army *armee corps *korps wing *fluegel *division *brigade bde reserve vanguard "
             "rearguard advance avantgarde vorhut nachhut gros detachment column");
}

bool names_a_total(std::string_view text) {
  const Words words = plain_words(text);
  constexpr std::string_view totals = "total totals subtotal sum *summe gesamt* insgesamt zusammen";
  return !words.empty() && (has({words.front()}, totals) || has({words.back()}, totals));
}

std::optional<Headcount> parse_headcount(std::string_view cell) {
  std::string text = folded(trimmed(cell));
  replace_all(text, "’", "'");
  if (text.starts_with("=\"") && text.ends_with('"')) text = text.substr(2, text.size() - 3);
  const std::size_t start = text.find_first_of("0123456789");
  if (start == std::string::npos || text.find('-') < start || text.find("−") < start) return std::nullopt;
  for (const std::string& word : plain_words(text.substr(0, start))) {
    if (!has({word}, "c ca circa about approx etwa rund ≈")) return std::nullopt;
  }
  if (text.find("e+") != std::string::npos) {
    std::ranges::replace(text, ',', '.');
    const std::optional<double> number = parse_number(text.substr(start));
    return number ? std::optional(Headcount{*number}) : std::nullopt;
  }
  const std::size_t end = std::min(text.find_first_not_of("0123456789., '", start), text.size());
  const std::optional<double> number = number_in(std::string(trimmed(text.substr(start, end - start))));
  if (!number) return std::nullopt;
  const Words after = plain_words(text.substr(end));
  if (after.empty())
    return text.find('%') == std::string::npos ? std::optional(Headcount{*number}) : std::nullopt;
  if (after.size() > 1) return std::nullopt;
  if (has(after, "men man mann soldiers soldaten sabres riders reiter muskets"))
    return Headcount{*number, Heading::men};
  if (has(after, "point points pt pts p punkt punkte pkt")) return Headcount{*number, Heading::points};
  if (has(after, "gun guns cannon geschuetz geschuetze kanonen")) return Headcount{*number, Heading::guns};
  return std::nullopt;
}

bool says_nothing(std::string_view cell) {
  std::string joined;
  for (const std::string& word : plain_words(cell)) joined += word;
  return joined.empty() || has({joined}, "na nan null none unknown ka unbekannt");
}

}  // namespace kriegsspiel::editor
