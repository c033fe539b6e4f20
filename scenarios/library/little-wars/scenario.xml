<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Little Wars on the Lawn" map="../../../maps/library/lawn/map.xml" playing-time="45 min"
          summary="Deploy behind a curtain, and march in closed boxes. One of them is empty.">
  <rules>
    <rule id="reisswitz"/>
    <rule id="boxes"/>
  </rules>

  <side id="blue" name="Blue" fire="at-will">
    <seat id="blue" name="Blue">
      <briefing>
        Take Brickfield, and keep Toytown.

        Deploy on your own side of the river while the curtain is down. You have three boxes: your main body, a
        skeleton and an empty one. They move at twice infantry's rate, and are opened ten feet from enemy cavalry.
        Troops can be boxed again with no enemy within twenty.
      </briefing>
    </seat>
    <formation id="blue-main" name="Main Body" box="true">
      <unit id="b1" name="Guards" kind="infantry" x="5" y="19" facing="90"/>
      <unit id="b2" name="1st Line" kind="infantry" x="5" y="19" facing="90"/>
      <unit id="b3" name="2nd Line" kind="infantry" x="5" y="19" facing="90"/>
      <unit id="b4" name="Guns" kind="foot-artillery" x="5" y="19" facing="90"/>
    </formation>
    <unit id="blue-skeleton" name="Skeleton" kind="skirmishers" box="true" x="5" y="28" facing="90"/>
    <unit id="blue-empty" name="Empty Box" kind="infantry" box="empty" x="5" y="13" facing="90"/>
    <unit id="blue-hussars" name="Hussars" kind="light-cavalry" x="16" y="26" facing="90"/>
    <unit id="blue-scouts" name="Scouts" kind="patrol" x="16" y="11" facing="90"/>
  </side>

  <side id="red" name="Red" fire="at-will">
    <seat id="red" name="Red">
      <briefing>
        Take Toytown, and keep Brickfield.

        Deploy on your own side of the river while the curtain is down. You have three boxes: your main body, a
        skeleton and an empty one. They move at twice infantry's rate, and are opened ten feet from enemy cavalry.
        Troops can be boxed again with no enemy within twenty.
      </briefing>
    </seat>
    <formation id="red-main" name="Main Body" box="true">
      <unit id="r1" name="Guards" kind="infantry" x="55" y="14" facing="270"/>
      <unit id="r2" name="1st Line" kind="infantry" x="55" y="14" facing="270"/>
      <unit id="r3" name="2nd Line" kind="infantry" x="55" y="14" facing="270"/>
      <unit id="r4" name="Guns" kind="foot-artillery" x="55" y="14" facing="270"/>
    </formation>
    <unit id="red-skeleton" name="Skeleton" kind="skirmishers" box="true" x="55" y="21" facing="270"/>
    <unit id="red-empty" name="Empty Box" kind="infantry" box="empty" x="55" y="29" facing="270"/>
    <unit id="red-hussars" name="Hussars" kind="light-cavalry" x="44" y="26" facing="270"/>
    <unit id="red-scouts" name="Scouts" kind="patrol" x="44" y="11" facing="270"/>
  </side>
</scenario>
