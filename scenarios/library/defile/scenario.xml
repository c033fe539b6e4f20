<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Überfall in the Defile" map="../../../maps/library/defile/map.xml" start="06:00"
          playing-time="45 min" summary="A brigade must bring its train past three woods. One of them is not empty.">
  <rules>
    <rule id="reisswitz"/>
    <rule id="couriers"/>
    <rule id="ueberfall"/>
  </rules>

  <side id="blue" name="Blue" fire="at-will">
    <seat id="blue" name="Blue" unit="blue-hq">
      <briefing>
        You win if at 07:20 the train is within 800 paces of Osterhag.

        The Post Road through the defile takes three quarters of an hour and passes under three woods. The Heath Road is
        open ground, but only just gets you there in time if you take it at once.

        A weak enemy detachment is somewhere ahead. Your patrols' news comes only as fast as a rider.
      </briefing>
    </seat>
    <unit id="blue-hq" name="Blue's staff" kind="commander" x="560" y="2400" facing="90"/>
    <unit id="patrol-1" name="1st Patrol" kind="patrol" x="900" y="2400" facing="90"/>
    <unit id="patrol-2" name="2nd Patrol" kind="patrol" x="900" y="2170" facing="90"/>
    <formation id="hussars" name="Hussars">
      <unit id="h1" name="1st Hussars" kind="light-cavalry" x="760" y="2620" facing="90"/>
      <unit id="h2" name="2nd Hussars" kind="light-cavalry" x="560" y="2620" facing="90"/>
    </formation>
    <formation id="brigade" name="The Brigade">
      <formation id="fusiliers" name="Fusiliers">
        <unit id="b1" name="1st Fusiliers" kind="infantry" x="1100" y="2285" facing="90"/>
        <unit id="b2" name="2nd Fusiliers" kind="infantry" x="975" y="2290" facing="90"/>
        <unit id="b3" name="3rd Fusiliers" kind="infantry" x="850" y="2295" facing="90"/>
        <unit id="b4" name="4th Fusiliers" kind="infantry" x="725" y="2300" facing="90"/>
      </formation>
      <unit id="train" name="Train" kind="train" x="600" y="2300" facing="90"/>
      <formation id="musketeers" name="Musketeers">
        <unit id="b5" name="1st Musketeers" kind="infantry" x="475" y="2300" facing="90"/>
        <unit id="b6" name="2nd Musketeers" kind="infantry" x="350" y="2300" facing="90"/>
        <unit id="b7" name="3rd Musketeers" kind="infantry" x="225" y="2300" facing="90"/>
        <unit id="b8" name="4th Musketeers" kind="infantry" x="100" y="2300" facing="90"/>
      </formation>
    </formation>
  </side>

  <side id="red" name="Red" fire="at-will">
    <seat id="red" name="Red" unit="red-hq">
      <briefing>
        A Blue brigade of twice your strength is bringing a train from Westheim to Osterhag. Take the train, or
        keep it out of Osterhag until 07:20.

        You cannot win in the open. Lying still in a wood, you are seen only from 100 paces. You are in the
        Finstertann; before the first turn the umpire will move you to either of the other woods if you ask. If Blue takes
        the Heath Road instead, a short check at its ford would make him late.

        Tell him how near the enemy is to come. An order to attack would arrive too late.
      </briefing>
    </seat>
    <unit id="red-hq" name="Red's staff" kind="commander" x="2830" y="2090" facing="315"/>
    <formation id="grenadiers" name="Grenadiers">
      <unit id="r1" name="1st Grenadiers" kind="infantry" x="2890" y="2107" facing="0"/>
      <unit id="r2" name="2nd Grenadiers" kind="infantry" x="2765" y="2100" facing="0"/>
      <unit id="r3" name="3rd Grenadiers" kind="infantry" x="3015" y="2100" facing="0"/>
      <unit id="r4" name="4th Grenadiers" kind="infantry" x="2890" y="2045" facing="0"/>
    </formation>
    <unit id="jaegers" name="Jägers" kind="skirmishers" x="4400" y="2235" facing="270"/>
  </side>

  <event id="mist" name="Mist in the defile">
    <do>weather mist</do>
    <do>after 20min weather clear</do>
  </event>
  <event id="charcoal-burner" name="The charcoal burner's tale">
    <do>rumour blue infantry at charcoal-kiln blocks 2 from "A charcoal burner"</do>
  </event>
</scenario>
