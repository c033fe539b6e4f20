<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Relay Nine" map="../../../maps/library/relay-valley/map.xml" start="05:00" turn-length="5min"
          playing-time="90 min" summary="Drop troops feel their way up a mined valley, and nobody can count the enemy.">
  <rules>
    <!-- With counters="true" every hidden unit is a counter among dummies. -->
    <rule id="blind-spotting" counters="false"/>
    <rule id="electronic-warfare"/>
    <rule id="blind-activations" first="blue"/>
  </rules>
  <figures>
    <marching turn="5min" arrival="1.6inch" together="2inch" touch="1inch"/>
    <clock step="5min"/>
    <sight noticed="90inch" through-cover="3inch" concealed="0inch"/>
    <kind id="infantry" strength="8" march="12inch" front="2.4inch" depth="1.2inch"/>
    <kind id="skirmishers" strength="4" march="16inch" front="1.8inch" depth="1inch"/>
    <kind id="headquarters" like="infantry" strength="5"/>
    <kind id="power-armour" like="infantry" strength="5" march="24inch"/>
    <kind id="mortars" like="foot-artillery" strength="6" seen-as="a mortar section"/>
    <kind id="mass-driver" like="foot-artillery" strength="6" seen-as="a mass-driver battery"/>
    <kind id="minefield" front="4inch" depth="4inch"/>
    <kind id="booby-trap" like="minefield" front="2inch" depth="2inch" seen-as="a booby trap"/>
  </figures>

  <side id="blue" name="Blue" leader="command">
    <seat id="blue" name="Blue">
      <briefing>
        Have a squad in Relay Nine at the end of turn 8.

        The colony's militia is somewhere in the valley. Expect mines, and guns beyond the ridge. Your command squad
        has a set, which can look for them, but going active may give it away.
      </briefing>
    </seat>
    <unit id="command" name="Command" kind="headquarters" quality="veteran" sensors="enhanced" set="enhanced"
          weapons="carbines" medics="1" x="13" y="30.5" facing="90"/>
    <unit id="alpha" name="Alpha" kind="infantry" weapons="gauss rifles" x="20" y="32" facing="90"/>
    <unit id="bravo" name="Bravo" kind="infantry" weapons="gauss rifles" x="19" y="24" facing="90"/>
    <unit id="hammer" name="Hammer" kind="power-armour" quality="elite" sensors="enhanced"
          weapons="power armour and plasma guns" x="8" y="22" facing="90"/>
    <unit id="pathfinders" name="Pathfinders" kind="skirmishers" quality="veteran" sensors="superior"
          weapons="needle rifles" x="24" y="18.5" facing="90"/>
    <unit id="mortars" name="Mortars" kind="mortars" off-map="true"/>
  </side>

  <side id="red" name="Red" leader="warden">
    <seat id="red" name="Red">
      <briefing>
        Keep the enemy out of Relay Nine until the end of turn 8.

        You are outgunned, but he does not know where you are. Mines close the Narrows, and a mass driver is on call.
        The Warden's set can fend off his remote spotting while it is active.
      </briefing>
    </seat>
    <unit id="warden" name="Warden" kind="headquarters" set="basic" weapons="sidearms" medics="1"
          x="60" y="28.5" facing="270" dummies-at="67,35 57,24.5"/>
    <unit id="pickets" name="Pickets" kind="skirmishers" weapons="hunting lasers" x="36" y="35" facing="270"
          dummies-at="39,31 40,34.5"/>
    <unit id="miners" name="Miners" kind="infantry" quality="green" sensors="eyes" weapons="rifles and a rock cutter"
          in-position="true" x="45.5" y="18.5" facing="270" dummies-at="48,17 48,19.3"/>
    <unit id="constables" name="Constables" kind="infantry" weapons="rifles and a missile launcher" in-position="true"
          x="54" y="28" facing="270" dummies-at="54,25 57,30.3"/>
    <unit id="mass-driver" name="Mass Driver" kind="mass-driver" off-map="true"/>
    <unit id="road-mines" name="Road Mines" kind="minefield" x="30" y="24.6" dummies-at="29,29.5 36,20 43,27"/>
    <unit id="gap-mines" name="Gap Mines" kind="minefield" x="37" y="26" dummies-at="31,20 44,23 33,39"/>
    <unit id="trap" name="Trap" kind="booby-trap" x="39" y="18.5" dummies-at="30,12 44,38 51,21"/>
  </side>
</scenario>
