<?xml version="1.0" encoding="UTF-8"?>
<!-- The Stale Report with a commander for Red, so that the debrief has two beliefs to show. example.txt plays it. -->
<scenario format="1" name="An Example: The Wrong Ford" map="../../../maps/library/stale-report/map.xml" start="06:00">
  <rules>
    <rule id="reisswitz"/>
    <rule id="couriers"/>
  </rules>

  <side id="blue" name="Blue" fire="at-will">
    <seat id="blue" name="Blue" unit="blue-hq">
      <briefing>Stop a Red column at whichever ford of the Orla it makes for.</briefing>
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
    <seat id="red" name="Red" unit="red-hq">
      <briefing>Seize either ford of the Orla by 07:00.</briefing>
    </seat>
    <unit id="red-hq" name="Red's staff" kind="commander" x="6330" y="3440" facing="270"/>
    <formation id="column" name="The Column">
      <unit id="r1" name="1st Grenadiers" kind="infantry" x="6330" y="3517" facing="245"/>
      <unit id="r2" name="2nd Grenadiers" kind="infantry" x="6445" y="3567" facing="245"/>
      <unit id="r3" name="3rd Grenadiers" kind="infantry" x="6563" y="3609" facing="255"/>
      <unit id="r4" name="4th Grenadiers" kind="infantry" x="6682" y="3645" facing="255"/>
      <unit id="r5" name="5th Grenadiers" kind="infantry" x="6798" y="3691" facing="245"/>
      <unit id="r6" name="6th Grenadiers" kind="infantry" x="6914" y="3739" facing="245"/>
    </formation>
  </side>
</scenario>
