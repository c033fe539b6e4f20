#include "tests/conformance/twins.hpp"

namespace kriegsspiel::testing::order_twins_test {
namespace {

const Layout far_off{
    .rules = couriers,
    .ground =
        R"(<river points="9000,0 9000,10000"/><bridge id="north" x="9000" y="9000"/><bridge id="south" x="9000" y="5000"/>)",
    .blue = formation("bde", unit("b1", "infantry", 8000, 9000) + unit("b2", "infantry", 7900, 9000))};

TEST(OrderTwins, AnArrowTellsNothingOfWhereTheTroopsReallyAreOrWhatBarsTheirWay) {
  EXPECT_TRUE(is_kept({.one = {far_off, ""},
                       .other = {far_off, "place b2 at 7000,3000\ndestroy north"},
                       .script = "order bde march to 10000,9000\n" + turns(3),
                       .telling = "advance 40"}));
}

TEST(OrderTwins, AnObstacleIsOnNoMapUntilItIsReported) {
  EXPECT_TRUE(is_kept({.one = {far_off, "march bde to 8800,9000"},
                       .other = {far_off, "march bde to 8800,9000\nobstacle 8300,8500 8300,9500"},
                       .script = "order bde march to 8900,9000\n" + turns(4),
                       .telling = "advance 12"}));
}

}  // namespace
}  // namespace kriegsspiel::testing::order_twins_test
