<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Markers at Millbrook" map="../../../maps/library/table/map.xml" playing-time="45 min"
          summary="An encounter on the table. Until it is sighted, every unit is only a number.">
  <rules>
    <rule id="reisswitz"/>
    <rule id="markers" most-dummies="4"/>
  </rules>
  <!-- The table is short, and the morning hazy. -->
  <figures><sight noticed="20inch"/></figures>

  <side id="blue" name="Blue" fire="at-will">
    <seat id="blue" name="Blue">
      <briefing>
        Take Millbrook within fifteen turns.

        Your units stand as numbered markers until an enemy sights them, within 20 inches. Three are dummies, which
        see nothing, and go when they are seen. Your key tells you which.
      </briefing>
    </seat>
    <unit id="b1" name="1st Line" kind="infantry" x="6" y="24" facing="90"/>
    <unit id="b2" name="2nd Line" kind="infantry" x="5" y="18" facing="90"/>
    <unit id="b3" name="3rd Line" kind="infantry" x="8" y="43" facing="90"/>
    <unit id="b-guns" name="Foot Battery" kind="foot-artillery" x="3" y="29" facing="90"/>
    <unit id="b-horse" name="Hussars" kind="light-cavalry" x="14" y="24" facing="90"/>
    <unit id="b-dummy-1" name="Dummy" kind="infantry" dummy="true" x="12" y="6" facing="90"/>
    <unit id="b-dummy-2" name="Dummy" kind="infantry" dummy="true" x="13" y="31" facing="90"/>
    <unit id="b-dummy-3" name="Dummy" kind="light-cavalry" dummy="true" x="4" y="6" facing="90"/>
  </side>

  <side id="red" name="Red" fire="at-will">
    <seat id="red" name="Red">
      <briefing>
        Hold Millbrook for fifteen turns against a stronger enemy.

        Your units stand as numbered markers until an enemy sights them, within 20 inches. Lying still in a wood or
        the village they are seen only from 3. Three are dummies; your key tells you which.
      </briefing>
    </seat>
    <unit id="r1" name="Grenadiers" kind="infantry" x="54" y="24" facing="270"/>
    <unit id="r2" name="Fusiliers" kind="infantry" x="51.5" y="14" facing="270"/>
    <unit id="r-jaegers" name="Jägers" kind="skirmishers" x="49.5" y="34.5" facing="270"/>
    <unit id="r-horse" name="Dragoons" kind="heavy-cavalry" x="67" y="23" facing="270"/>
    <unit id="r-dummy-1" name="Dummy" kind="infantry" dummy="true" x="42" y="24" facing="270"/>
    <unit id="r-dummy-2" name="Dummy" kind="infantry" dummy="true" x="62" y="40" facing="270"/>
    <unit id="r-dummy-3" name="Dummy" kind="light-cavalry" dummy="true" x="63" y="8" facing="270"/>
  </side>
</scenario>
