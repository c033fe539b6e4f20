<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="The Stale Report" map="../../../maps/library/stale-report/map.xml" start="06:00"
          playing-time="30 min" summary="The whole class against a hidden column. Two fords, and troops enough for one.">
  <rules>
    <rule id="reisswitz"/>
    <rule id="couriers"/>
  </rules>

  <side id="blue" name="Blue" fire="at-will">
    <seat id="blue" name="Blue" unit="blue-hq">
      <briefing>
        A Red column, nearly as strong as you, is coming to seize a ford of the Orla. You win if at 07:00 you
        have more unbeaten infantry than Red within 800 paces of the ford that he has chosen.

        From Marbach your infantry reaches either ford in 20 minutes. From one ford to the other takes 35.

        The ridge hides the roads beyond it. Your patrols can look, but their news comes only as fast as a rider.
      </briefing>
    </seat>
    <unit id="blue-hq" name="Blue's staff" kind="commander" x="2060" y="2750" facing="90"/>
    <unit id="patrol-1" name="1st Patrol" kind="patrol" x="2900" y="4250" facing="60"/>
    <unit id="patrol-2" name="2nd Patrol" kind="patrol" x="3200" y="2650" facing="90"/>
    <unit id="patrol-3" name="3rd Patrol" kind="patrol" x="2900" y="1180" facing="90"/>
    <formation id="detachment" name="The Detachment">
      <formation id="fusiliers" name="Fusiliers">
        <unit id="b1" name="1st Fusiliers" kind="infantry" x="2000" y="2950" facing="90"/>
        <unit id="b2" name="2nd Fusiliers" kind="infantry" x="1860" y="2900" facing="90"/>
        <unit id="b3" name="3rd Fusiliers" kind="infantry" x="1720" y="2850" facing="90"/>
      </formation>
      <formation id="rifles" name="Rifles">
        <unit id="b4" name="1st Rifles" kind="infantry" x="2000" y="2500" facing="90"/>
        <unit id="b5" name="2nd Rifles" kind="infantry" x="1860" y="2550" facing="90"/>
        <unit id="b6" name="3rd Rifles" kind="infantry" x="1720" y="2600" facing="90"/>
      </formation>
    </formation>
  </side>

  <side id="red" name="Red" fire="at-will">
    <formation id="column" name="The Column">
      <unit id="r1" name="1st Grenadiers" kind="infantry" strength="75" x="6330" y="3517" facing="245"/>
      <unit id="r2" name="2nd Grenadiers" kind="infantry" strength="75" x="6445" y="3567" facing="245"/>
      <unit id="r3" name="3rd Grenadiers" kind="infantry" strength="75" x="6563" y="3609" facing="255"/>
      <unit id="r4" name="4th Grenadiers" kind="infantry" strength="75" x="6682" y="3645" facing="255"/>
      <unit id="r5" name="5th Grenadiers" kind="infantry" strength="75" x="6798" y="3691" facing="245"/>
      <unit id="r6" name="6th Grenadiers" kind="infantry" strength="75" x="6914" y="3739" facing="245"/>
    </formation>
  </side>

  <!-- True when it is seen, and ten minutes old when it is read. -->
  <event id="forester" name="The forester's report" at="start">
    <do>march column to crossroads via "Upper Road"</do>
    <do>reveal blue column from "A forester" after 10min that "A long column of grenadiers is on the Upper Road, which leads to the Upper Ford."</do>
  </event>

  <!-- Whatever touches a column halts it, so the march is given again every eight minutes. It forms line beyond
       the ford, and attacks if Blue is there or comes near. -->
  <event id="road" name="The column's road" at="06:02">
    <option id="upper" name="the Upper Road">
      <do>march column to 2500,4200 via "Upper Road" then form line facing oberau</do>
      <do>at 06:12 march column to 2500,4200 via "Upper Road" then form line facing oberau</do>
      <do>at 06:20 march column to 2500,4200 via "Upper Road" then form line facing oberau</do>
      <do>at 06:28 march column to 2500,4200 via "Upper Road" then form line facing oberau</do>
      <do>at 06:36 march column to 2500,4200 via "Upper Road" then form line facing oberau</do>
      <do>when column reaches upper-ford within 200 do when detachment reaches upper-ford within 600 do attack column detachment near upper-ford</do>
    </option>
    <option id="lower" name="the Lower Road">
      <do>march column to 2500,1180 via "Lower Road" then form line facing niederau</do>
      <do>at 06:12 march column to 2500,1180 via "Lower Road" then form line facing niederau</do>
      <do>at 06:20 march column to 2500,1180 via "Lower Road" then form line facing niederau</do>
      <do>at 06:28 march column to 2500,1180 via "Lower Road" then form line facing niederau</do>
      <do>at 06:36 march column to 2500,1180 via "Lower Road" then form line facing niederau</do>
      <do>when column reaches lower-ford within 200 do when detachment reaches lower-ford within 600 do attack column detachment near lower-ford</do>
    </option>
  </event>

  <event id="mist" name="Mist on the river">
    <do>weather mist</do>
    <do>after 10min weather clear</do>
  </event>
  <event id="shepherd" name="A frightened shepherd">
    <do>rumour blue infantry at kahlkopf blocks 2 towards lower-ford from "A shepherd"</do>
  </event>
</scenario>
