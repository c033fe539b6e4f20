<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="The Mined Gap" map="../../../maps/library/table/map.xml" playing-time="45 min"
          summary="Twelve minefields lie between Blue and Millbrook. Four are dummies.">
  <rules>
    <rule id="reisswitz"/>
    <rule id="minefields" attack="0 5 10 15 25 40"/>
  </rules>
  <figures><sight noticed="20inch"/></figures>

  <side id="blue" name="Blue" cohesion="14" fire="at-will">
    <seat id="blue" name="Blue">
      <briefing>
        Take Millbrook within twenty turns.

        Some of the enemy's minefields are dummies. A stand that enters one stops, and gets out on 11 or less of a
        d20. Only then does it learn which it was. Not all of his stands need be on the table.
      </briefing>
    </seat>
    <unit id="b1" name="A Company" kind="infantry" x="22" y="24.2" facing="90"/>
    <unit id="b2" name="B Company" kind="infantry" x="16" y="24" facing="90"/>
    <unit id="b3" name="C Company" kind="infantry" x="14" y="42" facing="90"/>
    <unit id="b4" name="D Company" kind="infantry" x="14" y="7" facing="90"/>
    <unit id="pioneers" name="Pioneers" kind="skirmishers" cohesion="17" x="10" y="23.5" facing="90"/>
    <unit id="b-guns" name="Battery" kind="foot-artillery" x="5" y="22.5" facing="90"/>
  </side>

  <side id="red" name="Red" cohesion="14" fire="at-will">
    <seat id="red" name="Red">
      <briefing>
        Hold Millbrook for twenty turns.

        Your cohesion of 14 gives you four dummies with your eight real minefields; your record sheet says which.
        Your riflemen in the Spinney are recorded in secret, and have no marker until they are seen.
      </briefing>
    </seat>
    <unit id="r1" name="1st Company" kind="infantry" x="54" y="24" facing="270"/>
    <unit id="r2" name="2nd Company" kind="infantry" x="60" y="23" facing="270"/>
    <unit id="riflemen" name="Riflemen" kind="skirmishers" recorded="true" x="49.5" y="34.5" facing="270"/>
    <unit id="field-a" name="Field A" kind="minefield" dummy="true" x="30" y="24.2"/>
    <unit id="field-b" name="Field B" kind="minefield" x="34" y="26.5"/>
    <unit id="field-c" name="Field C" kind="minefield" x="34" y="21.5"/>
    <unit id="field-d" name="Field D" kind="minefield" x="38.5" y="24.2"/>
    <unit id="field-e" name="Field E" kind="minefield" dummy="true" x="40" y="31"/>
    <unit id="field-f" name="Field F" kind="minefield" x="40" y="18"/>
    <unit id="field-g" name="Field G" kind="minefield" x="43" y="40"/>
    <unit id="field-h" name="Field H" kind="minefield" dummy="true" x="43" y="7"/>
    <unit id="field-i" name="Field I" kind="minefield" x="47" y="29.5"/>
    <unit id="field-j" name="Field J" kind="minefield" x="47" y="19.5"/>
    <unit id="field-k" name="Field K" kind="minefield" dummy="true" x="33" y="44"/>
    <unit id="field-l" name="Field L" kind="minefield" x="33" y="4"/>
  </side>
</scenario>
