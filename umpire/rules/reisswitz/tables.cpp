#include "umpire/rules/reisswitz/tables.hpp"

#include <algorithm>
#include <sstream>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/tasks.hpp"

namespace kriegsspiel::reisswitz {
namespace {

constexpr std::array beaten_states{UnitState::repulsed, UnitState::defeated, UnitState::routed};

double fraction(const Value& value) {
  const std::string_view text = value.text();
  const std::size_t slash = text.find('/');
  const std::optional<double> above = parse_number(text.substr(0, slash));
  const std::optional<double> below =
      slash == std::string_view::npos ? 1 : parse_number(text.substr(slash + 1));
  if (!above || !below || *above < 0 || *below <= 0 || *above / *below > 1000) {
    value.refuse(tr("is not a share; write it as 0.5 or 1/2"));
  }
  return *above / *below;
}

PointsByFace points_by_face(const Value& value) {
  const std::vector<double> numbers = value.numbers();
  if (numbers.size() != faces_of_a_die || std::ranges::min(numbers) < 0 ||
      std::ranges::max(numbers) > greatest_strength) {
    value.refuse(tr("must be six numbers of points, one for each face"));
  }
  PointsByFace points{};
  std::ranges::copy(numbers, points.begin());
  return points;
}

Die read_die(Reader& reader) {
  Die die{.name = reader.required("id").text(),
          .odds = reader.required("odds").text(),
          .excess = fraction(reader.required("excess"))};
  const Value value = reader.required("faces");
  std::istringstream words(lowered(value.text()));
  std::vector<Face> faces;
  for (std::string word; words >> word;) {
    Face& face = faces.emplace_back(Face{.against_favoured = word.starts_with('!')});
    const std::string letter = word.substr(face.against_favoured ? 1 : 0);
    const std::size_t index =
        letter.size() == 1 ? std::string_view("rdt").find(letter) : std::string_view::npos;
    if (index != std::string_view::npos) face.result = beaten_states.at(index);
    if (!face.result && word != "again")
      value.refuse(tr("has a face \"{}\"; use R, D, T, !R, !D, !T or again", word));
  }
  if (faces.size() != faces_of_a_die ||
      std::ranges::none_of(faces, [](const Face& face) { return face.result.has_value(); })) {
    value.refuse(tr("must be six faces, not all of them \"again\""));
  }
  std::ranges::copy(faces, die.faces.begin());
  return die;
}

Arm read_arm(Reader& reader) {
  reader.optional("like");
  Arm arm{.weapon = static_cast<Weapon>(reader.required("weapon").choice({"none", "musket", "gun"})),
          .winner_loss = reader.required("winner").integer(0, greatest_strength)};
  for (const UnitState state : beaten_states) {
    arm.loss[state] =
        reader.required(state_names()[static_cast<std::size_t>(state)]).integer(0, greatest_strength);
  }
  if (const auto taken = reader.optional("taken")) arm.taken_when_touched = taken->flag();
  return arm;
}

void read_each(Reader& figures, const std::string& name, const std::function<void(Reader&)>& read) {
  for (const Element* child : figures.children({name})) {
    Reader reader(*child);
    read(reader);
    reader.finish();
  }
}

void read_fire(Reader& figures, const Scale& scale, Tables& tables) {
  read_each(figures, "musketry", [&](Reader& reader) {
    tables.musketry = {reader.required("full").number(1, greatest_strength),
                       fraction(reader.required("cover"))};
  });
  read_each(figures, "volley", [&](Reader& reader) {
    reader.required("id");
    tables.musketry.volleys.push_back(
        {reader.required("range").length(scale), points_by_face(reader.required("points"))});
  });
  std::ranges::sort(tables.musketry.volleys, {}, &Volley::range);
  read_each(figures, "gunnery", [&](Reader& reader) {
    const auto share = [&](std::string_view name) { return fraction(reader.required(name)); };
    tables.gunnery = {reader.required("full").number(1, greatest_strength),
                      points_by_face(reader.required("good")),
                      points_by_face(reader.required("bad")),
                      share("aimed"),
                      share("canister"),
                      share("cover"),
                      share("canister-cover"),
                      share("column")};
  });
  read_each(figures, "gun", [&](Reader& reader) {
    const auto range = [&](std::string_view name) { return reader.required(name).length(scale); };
    reader.optional("like");
    tables.gunnery.guns[lowered(reader.required("id").id())] = {
        fraction(reader.required("share")), range("canister"), range("aimed"), range("ricochet")};
  });
}

}  // namespace

std::vector<std::string> Tables::gun_names() const {
  std::vector<std::string> names;
  for (const auto& [name, gun] : gunnery.guns) names.push_back(name);
  return names;
}

Tables read_tables(Reader& figures, const Setting& setting) {
  Tables tables;
  read_each(figures, "shifts", [&](Reader& reader) {
    const auto dice = [&](std::string_view name) { return reader.required(name).integer(0, 5); };
    const auto angle = [&](std::string_view name) { return Degrees(reader.required(name).number(0, 180)); };
    tables.shifts = {dice("beaten"), dice("flank"),       dice("rear"),
                     dice("cover"),  angle("flank-from"), angle("rear-from")};
  });
  read_each(figures, "die", [&](Reader& reader) { tables.dice.push_back(read_die(reader)); });
  std::ranges::stable_sort(tables.dice, {}, &Die::excess);
  read_each(figures, "result", [&](Reader& reader) {
    const UnitState state =
        beaten_states.at(reader.required("id").choice({"repulsed", "defeated", "routed"}));
    tables.recovery[state] = {reader.required("defend").integer(0, 1000),
                              reader.required("attack").integer(0, 1000)};
  });

  std::vector<std::string> ids = setting.figures.kind_names();
  ids.emplace_back("other");
  std::map<KindId, Arm> given;
  read_each(figures, "arm", [&](Reader& reader) {
    const KindId id(ids[reader.required("id").choice(ids)]);
    given[id] = read_arm(reader);
  });
  for (const Kind& kind : setting.figures.kinds) {
    tables.arms[kind.id] = given.at(given.contains(kind.id)    ? kind.id
                                    : given.contains(kind.arm) ? kind.arm
                                                               : KindId("other"));
  }
  read_fire(figures, setting.map->scale, tables);
  return tables;
}

bool lies_beyond(Degrees angle, const Unit& block, Point from) {
  return from != block.at && angle_between(block.facing, bearing(block.at, from)) > angle + Degrees(1e-6);
}

void lose_points(Referee& referee, const Unit& block, int points) {
  if (points >= block.strength) return destroy_block(referee, block);
  referee.change(block).strength -= points;
}

}  // namespace kriegsspiel::reisswitz
