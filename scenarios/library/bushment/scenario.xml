<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="The Bushment on Harrow Moor" map="../../../maps/library/moor/map.xml" playing-time="45 min"
          date="March 1461" start="09:00"
          summary="Two medieval hosts of three wards. One of those Reserve chits may be lying in a wood.">
  <rules>
    <rule id="bushment">
      <host side="york" edge="west" sets-bushments="false" wary-eye="true"/>
      <host side="lancaster" edge="east" forwardness="6"/>
      <hollow name="deep hollow" points="
        47.3,9.5 47.1,11 46.5,12.4 45.5,13.6 44.1,14.4 42.5,14.6 40.9,14.3 39.6,13.6 38.4,12.4 37.7,11 37.5,9.5 37.9,8
        38.6,6.7 39.6,5.5 40.9,4.7 42.5,4.3 44.1,4.5 45.5,5.3 46.5,6.6 47.1,8"/>
    </rule>
  </rules>
  <figures>
    <clock step="2min"/>
    <kind id="billmen" like="infantry" front="3inch" depth="1.5inch" strength="24"/>
    <kind id="infantry" front="3inch" depth="1.5inch" strength="24"/>
    <kind id="archers" going="foot" front="3inch" depth="1.5inch" strength="24" march="6inch" seen-as="archers"/>
    <kind id="knights" going="mounted" front="3inch" depth="1.8inch" strength="12" march="10inch" seen-as="knights"/>
  </figures>

  <side id="york" name="York" colour="blue">
    <seat id="york" name="York">
      <briefing>
        Cross the moor from the west, and break two of Lancaster's three wards.

        He shows two Reserve chits, and either may stand for a ward that lies in a wood, in the Dene or behind Harrow.
        If it is sprung within 12 inches of a ward of yours, that ward takes a Falter check.

        You have A Wary Eye: a card is drawn for you each turn, and 8 or more finds a bushment. You cannot set one
        yourself. Keep that from him.
      </briefing>
    </seat>
    <formation id="y-van" name="York’s Vaward">
      <unit id="yv1" name="Vaward Bows" kind="archers" x="19" y="31.8" facing="90"/>
      <unit id="yv2" name="Vaward Bills" kind="billmen" x="19" y="28.2" facing="90"/>
      <unit id="yv3" name="Vaward Levy" kind="billmen" x="16" y="31.8" facing="90"/>
      <unit id="yv4" name="Vaward Knights" kind="knights" x="16" y="28.2" facing="90"/>
    </formation>
    <formation id="y-main" name="York’s Main Battle">
      <unit id="ym1" name="Bows" kind="archers" x="15" y="20.8" facing="90"/>
      <unit id="ym2" name="Bills" kind="billmen" x="15" y="17.2" facing="90"/>
      <unit id="ym3" name="Household" kind="knights" x="12" y="20.8" facing="90"/>
      <unit id="ym4" name="Knights" kind="knights" x="12" y="17.2" facing="90"/>
    </formation>
    <formation id="y-rear" name="York’s Rearward" reserve="true">
      <unit id="yr1" name="Rear Bows" kind="archers" x="6" y="31.8" facing="90"/>
      <unit id="yr2" name="Rear Bills" kind="billmen" x="6" y="28.2" facing="90"/>
      <unit id="yr3" name="Rear Levy" kind="billmen" x="3" y="31.8" facing="90"/>
      <unit id="yr4" name="Rear Knights" kind="knights" x="3" y="28.2" facing="90"/>
    </formation>
  </side>

  <side id="lancaster" name="Lancaster" colour="red">
    <seat id="lancaster" name="Lancaster">
      <briefing>
        Hold the moor against York, and break two of his three wards.

        Before the first turn, show the umpire where one ward is to lie in a bushment. All of it must fit in a wood,
        in the Dene or behind Harrow. Your own third is free. For the middle third York must be unable to set one,
        and you need a card no higher than your Forwardness, which is 6.

        He sees only its Reserve chit. Spring it within 12 inches of a ward, and that ward takes a Falter check.
      </briefing>
    </seat>
    <formation id="l-van" name="Lancaster’s Vaward" reserve="true">
      <unit id="lv1" name="Vaward Bows" kind="archers" x="65" y="29.2" facing="270"/>
      <unit id="lv2" name="Vaward Bills" kind="billmen" x="65" y="32.8" facing="270"/>
      <unit id="lv3" name="Vaward Levy" kind="billmen" x="68" y="29.2" facing="270"/>
      <unit id="lv4" name="Vaward Knights" kind="knights" x="68" y="32.8" facing="270"/>
    </formation>
    <formation id="l-main" name="Lancaster’s Main Battle">
      <unit id="lm1" name="Bows" kind="archers" x="55" y="21.2" facing="270"/>
      <unit id="lm2" name="Bills" kind="billmen" x="55" y="24.8" facing="270"/>
      <unit id="lm3" name="Household" kind="knights" x="58" y="21.2" facing="270"/>
      <unit id="lm4" name="Knights" kind="knights" x="58" y="24.8" facing="270"/>
    </formation>
    <formation id="l-rear" name="Lancaster’s Rearward" reserve="true">
      <unit id="lr1" name="Rear Bows" kind="archers" x="65" y="16.2" facing="270"/>
      <unit id="lr2" name="Rear Bills" kind="billmen" x="65" y="19.8" facing="270"/>
      <unit id="lr3" name="Rear Levy" kind="billmen" x="68" y="16.2" facing="270"/>
      <unit id="lr4" name="Rear Knights" kind="knights" x="68" y="19.8" facing="270"/>
    </formation>
  </side>
</scenario>
