<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="The Misty Shore" map="../../../maps/library/misty-shore/map.xml" start="05:00" turn-length="15min" playing-time="1 h"
          summary="Twelve elements a side, between the sea and a ridge. What the scouts have not seen comes out of the mist.">
  <rules>
    <rule id="morning-mist" attacker="greeks" attacker-edge="south"/>
  </rules>
  <!-- A turn is one bound, and "march" is an element's move. -->
  <figures>
    <marching turn="15min" touch="0.1bw" arrival="0.6bw" together="2bw" interval="1bw"/>
    <kind id="spears" like="infantry" strength="4" front="1bw" depth="0.5bw" march="2bw"/>
    <kind id="auxilia" like="infantry" strength="3" front="1bw" depth="0.5bw" march="3bw"/>
    <kind id="psiloi" like="skirmishers" strength="2" front="1bw" depth="0.5bw" march="3bw"/>
    <kind id="cavalry" like="heavy-cavalry" strength="3" front="1bw" depth="0.75bw" march="4bw"/>
    <kind id="light-horse" like="light-cavalry" strength="2" front="1bw" depth="0.75bw" march="4bw"/>
  </figures>

  <side id="greeks" name="Athens" colour="blue">
    <seat id="greeks" name="Athens">
      <briefing>
        You attack from the south. Destroy four elements, or the king, before you lose as many or your general.

        Your hoplites are slow: they come out of the mist no more than 2 BW ahead of your line, and 1 BW in bad going. Your ships
        can land four elements a bound anywhere on the shore. Beware of the ridge and the wood.
      </briefing>
    </seat>
    <unit id="strategos" name="Strategos" kind="spears" off-map="true" general="true"/>
    <unit id="h1" name="Hoplites 1" kind="spears" off-map="true"/>
    <unit id="h2" name="Hoplites 2" kind="spears" off-map="true"/>
    <unit id="h3" name="Hoplites 3" kind="spears" off-map="true"/>
    <unit id="h4" name="Hoplites 4" kind="spears" off-map="true"/>
    <unit id="h5" name="Hoplites 5" kind="spears" off-map="true"/>
    <unit id="h6" name="Hoplites 6" kind="spears" off-map="true"/>
    <unit id="p1" name="Peltasts 1" kind="auxilia" off-map="true"/>
    <unit id="p2" name="Peltasts 2" kind="auxilia" off-map="true"/>
    <unit id="archers" name="Archers" kind="psiloi" off-map="true"/>
    <unit id="horse" name="Horse" kind="cavalry" off-map="true"/>
    <unit id="scouts" name="Scouts" kind="light-horse" off-map="true"/>
  </side>

  <side id="thracians" name="Thrace" colour="red">
    <seat id="thracians" name="Thrace">
      <briefing>
        You defend from the north. Destroy four elements, or the general, before you lose as many or your king.

        All but the king are fast, and come out of the mist up to 3 BW ahead of your line. From bad going or over the ridge they
        can fall straight on the enemy. Two can slip away again after each of your bounds.
      </briefing>
    </seat>
    <unit id="king" name="King" kind="cavalry" off-map="true" general="true"/>
    <unit id="t1" name="Warriors 1" kind="auxilia" off-map="true"/>
    <unit id="t2" name="Warriors 2" kind="auxilia" off-map="true"/>
    <unit id="t3" name="Warriors 3" kind="auxilia" off-map="true"/>
    <unit id="t4" name="Warriors 4" kind="auxilia" off-map="true"/>
    <unit id="t5" name="Warriors 5" kind="auxilia" off-map="true"/>
    <unit id="t6" name="Warriors 6" kind="auxilia" off-map="true"/>
    <unit id="slingers" name="Slingers" kind="psiloi" off-map="true"/>
    <unit id="javelins" name="Javelins" kind="psiloi" off-map="true"/>
    <unit id="r1" name="Riders 1" kind="light-horse" off-map="true"/>
    <unit id="r2" name="Riders 2" kind="light-horse" off-map="true"/>
    <unit id="r3" name="Riders 3" kind="light-horse" off-map="true"/>
  </side>
</scenario>
