#include "tests/gui/console_class_orders.hpp"

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <utility>

#include "maps/text/words.hpp"
#include "umpire/referee/situation.hpp"

// The times come from the rates: in a minute foot makes 100 paces, a patrol 200 and a staff 300.

namespace kriegsspiel::testing {
namespace {

constexpr Point eschbach{6200, 7800}, sulzfeld{6200, 2900}, weiler{2900, 3700}, lindach{3000, 7100};
constexpr Point crown_inn{4600, 7740}, plough_inn{4600, 2950}, toll_house{8750, 5300}, sheepfold{7800, 3850};
constexpr Point saddle{5700, 5350}, wartberg{6560, 5400}, windmill_hill{4240, 8720}, gallows_hill{4280, 2120};
constexpr Point riedhof{8200, 1500}, oberrode{5000, 9600}, moosham{4700, 1000}, brickworks{7800, 6950};
constexpr Point on_north_road{3800, 7500}, on_south_road{3750, 3230}, on_south_road_further{7275, 3323};

const Unit& block(const Game& game, const std::string& id) { return game.situation().unit(UnitId(id)); }

Consequence stands(const std::string& time, const std::string& id, Point place, double within = 30) {
  return {time, id + " is at its place",
          [=](const Game& game) { return distance(block(game, id).at, place).value <= within; }};
}

Consequence faces(const std::string& time, const std::string& id, Point from, Point towards) {
  return {time, id + " faces as told", [=](const Game& game) {
            return angle_between(block(game, id).facing, bearing(from, towards)).value < 5 &&
                   !game.situation().is_busy(block(game, id));
          }};
}

Consequence logged(const std::string& time, const std::string& words) {
  return {time, words, [=](const Game& game) {
            return std::ranges::any_of(
                game.log(), [&](const LogLine& line) { return line.text.find(words) != std::string::npos; });
          }};
}

Consequence has_word(const std::string& time, const std::string& seat, const std::string& from,
                     const std::string& words) {
  return {time, seat + " has word from " + from, [=](const Game& game) {
            return std::ranges::any_of(
                game.picture(SeatId(seat)).dispatches, [&](const ReceivedDispatch& each) {
                  return each.from == from && each.text.find(words) != std::string::npos;
                });
          }};
}

Consequence dispatched(const std::string& time, const std::string& meaning,
                       std::function<bool(const Dispatch&)> test) {
  return {time, meaning, [=](const Game& game) {
            return std::ranges::any_of(game.situation().world().all<Dispatch>(), test);
          }};
}

Consequence dated(const std::string& time, const std::string& id, int turn) {
  return dispatched(time, "the order to " + id + " has its date", [=](const Dispatch& order) {
    return order.kind == DispatchKind::order && order.blocks == std::vector{UnitId(id)} &&
           order.sent == Turn{turn} && order.entered;
  });
}

struct Seat {
  std::string id;
  std::string name;
};

const Seat blue{"blue", "Blue"}, blue_north{"blue-north", "Blue North"},
    blue_south{"blue-south", "Blue South"};
const Seat red{"red", "Red"}, red_north{"red-north", "Red North"}, red_south{"red-south", "Red South"};

WrittenOrder slip(const std::string& time, const Seat& from, const Seat& to, const std::string& words,
                  const std::string& by) {
  return {time,
          from.name + " to " + to.name + ", on paper: " + words,
          [=](Tally& umpire) { umpire.pass_slip(from.name, to.name); },
          {dispatched(by, "the slip has ridden, and is handed over",
                      [=](const Dispatch& letter) {
                        return letter.slip != 0 && letter.from == from.id && letter.seat.text == to.id &&
                               letter.arrived > letter.sent && letter.acted;
                      })},
          {},
          true};
}

WrittenOrder plain_march(const std::string& time, const std::string& prose, const std::string& id, Point goal,
                         Consequence there) {
  return {time, prose, [=](Tally& umpire) { umpire.right_click(id, goal); }, {std::move(there)}};
}

/// On the contact that the seat has nearest to the place.
WrittenOrder attack(const std::string& time, const std::string& prose, const Seat& seat,
                    const std::string& id, Point place, const std::string& by) {
  const auto aim = std::make_shared<Point>();
  const auto enter = [=](Tally& umpire) {
    std::vector<Contact> contacts = umpire.game().picture(SeatId(seat.id)).contacts;
    std::erase_if(contacts, [](const Contact& each) { return each.gone; });
    if (contacts.empty()) throw std::runtime_error(seat.name + " has no contact");
    *aim = std::ranges::min(contacts, {}, [&](const Contact& each) { return distance(each.at, place); }).at;
    umpire.begin(id, "shift+k");
    umpire.click_map(*aim);
    umpire.press("Return");
  };
  const auto names_only_the_place = [=](const Dispatch& order) {
    const std::string start = "attack " + id + " near ";
    const auto near =
        order.line.starts_with(start) ? parse_point(order.line.substr(start.size())) : std::nullopt;
    return near && distance(*near, *aim).value < 1 && order.acted;
  };
  const auto has_fought = [=](const Game& game) {
    return std::ranges::any_of(game.situation().world().all<Bookmark>(), [&](const Bookmark& mark) {
      return (mark.kind == BookmarkKind::fight || mark.kind == BookmarkKind::ambush) && mark.at &&
             distance(*mark.at, *aim).value < 1000;
    });
  };
  return {time,
          prose,
          enter,
          {dispatched(by, "the order names where he believed them", names_only_the_place),
           {by, "they have fought there", has_fought}}};
}

std::vector<WrittenOrder> first_orders() {
  const auto guard_is_ahead = [](const Game& game) {
    const Point guard = block(game, "hussars-1").at;
    return distance(guard, block(game, "hussars-2").at).value > 450 &&
           distance(guard, eschbach) < distance(block(game, "hussars-2").at, eschbach);
  };
  return {
      {"06:00",
       "1st Brigade marches on Eschbach by the north road at 06:30, a squadron ahead; halt and report on "
       "sighting the enemy.",
       [](Tally& umpire) {
         umpire.begin("brigade-1", "m");
         umpire.click_map(eschbach);
         umpire.click_map(on_north_road);
         umpire.fill("start", "06:30");
         umpire.click("offer/guard/1st Hussars");
         umpire.click("field/reaction/halt");
         umpire.press("Return");
       },
       {logged("06:10", "1st Brigade has its order: March to Eschbach, by North Road, at 06:30"),
        stands("06:30", "hussars-1", {2383, 6590}),
        {"06:40", "the squadron is ahead", guard_is_ahead},
        logged("07:00", "1st Brigade sights the enemy and halts"),
        has_word("07:00", "blue-north", "brigade-1", "We have halted")}},
      {"06:00",
       "1st Patrol rides to the Crown Inn, watches for ten minutes and comes back.",
       [](Tally& umpire) {
         umpire.begin("patrol-1", "shift+p");
         umpire.click_map(crown_inn);
         umpire.fill("pause", "10min");
         umpire.press("Return");
       },
       {stands("06:20", "patrol-1", crown_inn), stands("06:40", "patrol-1", {2747, 6927})}},
      {"06:00",
       "2nd Brigade takes the south road to the Plough Inn, and there forms line towards Sulzfeld.",
       [](Tally& umpire) {
         umpire.begin("brigade-2", "m");
         umpire.click_map(plough_inn);
         umpire.click_map(on_south_road);
         umpire.then("Form line or column");
         umpire.click("field/shape/line");
         umpire.click_map(sulzfeld);
         umpire.press("Return");
       },
       {stands("06:30", "dragoons-1", plough_inn), faces("06:50", "musketeers-4", plough_inn, sulzfeld)}},
      {"06:00",
       "3rd Patrol makes for Sulzfeld, and goes no further once it sees the enemy.",
       [](Tally& umpire) {
         umpire.begin("patrol-3", "m");
         umpire.click_map(sulzfeld);
         umpire.click("field/reaction/halt");
         umpire.press("Return");
       },
       {logged("06:20", "3rd Patrol sights the enemy and halts"),
        stands("06:40", "patrol-3", plough_inn, 600)}},
      {"06:00",
       "Blue South: I ride behind my brigade.",
       [](Tally& umpire) {
         umpire.begin_by_title("blue-south-hq", "follow");
         umpire.click("roster/brigade-2");
         umpire.press("Return");
       },
       {stands("06:40", "blue-south-hq", plough_inn, 1200)}},
      plain_march("06:00", "The Blue Reserve moves up to Weiler.", "blue-reserve", weiler,
                  stands("06:30", "cuirassiers-1", weiler)),
      plain_march("06:00", "3rd Brigade occupies Eschbach.", "brigade-3", eschbach,
                  stands("06:40", "uhlans-1", eschbach)),
      {"06:00",
       "4th Brigade occupies Sulzfeld, the 1st Lancers leading by 300 paces.",
       [](Tally& umpire) {
         umpire.begin("brigade-4", "m");
         umpire.click_map(sulzfeld);
         umpire.click("offer/guard/1st Lancers");
         umpire.fill("lead", "300");
         umpire.press("Return");
       },
       {logged("06:10", "with a guard 300 paces ahead"), stands("06:30", "lancers-1", sulzfeld)}},
      plain_march("06:00", "The Red Reserve crosses the bridge and waits at the Toll House.", "red-reserve",
                  toll_house, stands("06:20", "carabiniers-1", toll_house)),
      slip("06:00", blue, blue_north, "Only make a show at Eschbach. The blow falls in the south.", "06:20")};
}

std::vector<WrittenOrder> orders_of_the_approach() {
  return {
      plain_march("06:10", "Red North: I ride ahead to Eschbach.", "red-north-hq", eschbach,
                  stands("06:30", "red-north-hq", eschbach)),
      {"06:10",
       "Red South, dated 06:04: I ride ahead to Sulzfeld.",
       [](Tally& umpire) {
         umpire.begin("red-south-hq", "m");
         umpire.click_map(sulzfeld);
         umpire.fill("written", "06:04");
         umpire.press("Return");
       },
       {dated("06:20", "red-south-hq", 2), stands("06:20", "red-south-hq", sulzfeld)}},
      {"06:10",
       "1st Vedette goes through Eschbach and over the Saddle to the Wartberg.",
       [](Tally& umpire) {
         umpire.begin("vedette-1", "m");
         for (const Point point : {wartberg, eschbach, saddle}) umpire.click_map(point);
         umpire.press("Return");
       },
       {stands("06:20", "vedette-1", eschbach, 450), stands("07:00", "vedette-1", wartberg)}},
      plain_march("06:10", "2nd Patrol is to watch from Windmill Hill.", "patrol-2", windmill_hill,
                  stands("06:30", "patrol-2", windmill_hill)),
      {"06:20",
       "4th Patrol: find high ground south of the road.",
       [](Tally& umpire) {
         umpire.begin("patrol-4", "shift+o");
         umpire.type("Find high ground south of the road.");
         umpire.press("Return");
       },
       {logged("06:30", "4th Patrol takes its order to mean"), stands("06:40", "patrol-4", gallows_hill)},
       [](Tally& umpire) { umpire.click_map(gallows_hill, Button::right); }},
      slip("06:20", red, red_south, "Hold Sulzfeld at all costs.", "06:40"),
      plain_march("06:20", "Blue North: I shall be at Lindach.", "blue-north-hq", lindach,
                  stands("06:30", "blue-north-hq", lindach)),
      {"06:30",
       "Dated 06:26: 4th Vedette watches the flank from Riedhof.",
       [](Tally& umpire) {
         umpire.press("shift+b");
         umpire.type("06:26");
         umpire.press("Return");
         umpire.begin("vedette-4", "m");
         umpire.type("Riedhof");
         umpire.press("Return");
       },
       {dated("06:40", "vedette-4", 13), stands("06:50", "vedette-4", riedhof)}},
      {"06:30",
       "Blue, dated 06:26 too: I join the Reserve at Weiler.",
       [](Tally& umpire) { umpire.right_click("blue-hq", weiler); },
       {dated("06:40", "blue-hq", 13), stands("06:40", "blue-hq", weiler)}},
      slip("06:40", red_south, red, "A whole brigade stands at the Plough Inn. Send the Reserve.", "07:00"),
      {"06:40",
       "4th Brigade forms line, facing the Plough Inn.",
       [](Tally& umpire) {
         umpire.begin("brigade-4", "shift+f");
         umpire.click("field/shape/line");
         umpire.click_map(plough_inn);
         umpire.press("Return");
       },
       {faces("06:50", "landwehr-1", sulzfeld, plough_inn)}},
      {"06:40",
       "3rd Brigade lies in wait, and falls on whatever comes within 300 paces, patrols excepted.",
       [](Tally& umpire) {
         umpire.begin("brigade-3", "ctrl+shift+b");
         umpire.fill("length", "300");
         umpire.click("field/let-patrols-pass");
         umpire.press("Return");
       },
       {logged("06:50",
               "3rd Brigade lies in wait until the enemy comes within 300 paces, letting patrols pass")}}};
}

std::vector<WrittenOrder> orders_of_the_fight() {
  return {{"06:50",
           "The Red Reserve marches to the Sheepfold, rests ten minutes, and goes on by the south road to "
           "Sulzfeld.",
           [](Tally& umpire) {
             umpire.begin("red-reserve", "m");
             umpire.click_map(sheepfold);
             umpire.then("Halt");
             umpire.fill("pause", "10min");
             umpire.then("March");
             umpire.click_map(sulzfeld);
             umpire.click_map(on_south_road_further);
             umpire.press("Return");
           },
           {stands("07:10", "carabiniers-1", sheepfold), logged("07:30", "Red Reserve marches to Sulzfeld")}},
          attack("06:50", "2nd Brigade attacks the troops that I see at Sulzfeld.", blue_south, "brigade-2",
                 sulzfeld, "07:20"),
          plain_march("07:00", "The Blue Reserve closes up to the Plough Inn.", "blue-reserve", plough_inn,
                      stands("07:30", "cuirassiers-1", plough_inn, 150)),
          {"07:00",
           "Blue North: the leading squadron leaves the brigade and gallops to Oberrode.",
           [](Tally& umpire) {
             umpire.click_map(block(umpire.game(), "hussars-1").at);
             umpire.find("detach");
             umpire.then("March");
             umpire.type("Oberrode");
             umpire.click("field/gallop");
             umpire.press("Return");
           },
           {stands("07:20", "hussars-1", oberrode),
            {"07:20", "it is on its own",
             [](const Game& game) { return block(game, "hussars-1").formation.empty(); }}}},
          slip("07:00", blue_north, blue, "Eschbach is held. I shall attack it to pin them.", "07:20"),
          attack("07:10", "1st Brigade attacks the enemy reported at Eschbach.", blue_north, "brigade-1",
                 eschbach, "07:50"),
          {"07:10",
           "Red to Red North, for his screen: Send what you can spare.",
           [](Tally& umpire) {
             umpire.press("ctrl+shift+l");
             umpire.click("field/from/Red");
             umpire.click("field/to/Red North");
             umpire.type("Send what you can spare.");
             umpire.press("Return");
           },
           {has_word("07:30", "red-north", "red", "Send what you can spare.")}},
          {"07:20",
           "Blue, over Blue South's head: 4th Patrol goes to Moosham.",
           [](Tally& umpire) {
             umpire.begin("patrol-4", "m");
             umpire.type("Moosham");
             umpire.fill("from", "Blue");
             umpire.press("Return");
           },
           {dispatched("07:40", "it is Blue's order",
                       [](const Dispatch& order) {
                         return order.from == "blue" && order.blocks == std::vector{UnitId("patrol-4")};
                       }),
            stands("07:40", "patrol-4", moosham)}},
          {"07:20",
           "Red North, on paper: 2nd Vedette is to cover my way back, wherever it thinks best.",
           [](Tally& umpire) {
             umpire.begin("vedette-2", "shift+o");
             umpire.press("Return");
           },
           {stands("07:40", "vedette-2", brickworks)},
           [](Tally& umpire) { umpire.click_map(brickworks, Button::right); }},
          {"07:30",
           "The Blue Reserve deploys towards Sulzfeld.",
           [](Tally& umpire) {
             umpire.begin("blue-reserve", "shift+f");
             umpire.click("field/shape/line");
             umpire.click_map(sulzfeld);
             umpire.press("Return");
           },
           {faces("07:50", "grenadiers-1", plough_inn, sulzfeld)}},
          slip("07:30", red, red_north, "If Eschbach goes, fall back on the bridge.", "08:00"),
          plain_march("07:40", "Blue: I come up to the Plough Inn.", "blue-hq", plough_inn,
                      stands("08:00", "blue-hq", plough_inn))};
}

}  // namespace

std::vector<WrittenOrder> orders_of_the_class() {
  std::vector<WrittenOrder> all;
  for (const auto& part : {first_orders(), orders_of_the_approach(), orders_of_the_fight()})
    all.insert(all.end(), part.begin(), part.end());
  return all;
}

}  // namespace kriegsspiel::testing
