<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Patrol in the Approaches" map="../../../maps/library/approaches/map.xml" start="04:00"
          turn-length="4h" playing-time="30 min"
          summary="Two U-boats and nine contacts. Nobody knows which are ships, or how large.">
  <rules>
    <rule id="target-identification" big-ships="true"/>
  </rules>

  <side id="boats" name="The U-boats" colour="blue">
    <seat id="boats" name="U-boats">
      <briefing>
        Sink 25,000 tons in eight turns.

        A boat moves two squares a turn on the surface and one below it. Once a turn, unless she is deep, she can
        identify a contact in her own square or the next. From 10,000 tons a ship takes two hits.
      </briefing>
    </seat>
    <unit id="otter" name="Otter" kind="submarine" x="225" y="175" facing="270" depth="periscope"/>
    <unit id="marder" name="Marder" kind="submarine" x="275" y="75" facing="300"/>
  </side>

  <side id="convoy" name="The shipping" colour="red">
    <seat id="convoy" name="Shipping">
      <briefing>
        Bring your ships to column I, and lose less than 25,000 tons.

        Each goes a square ahead in every turn, unless you send it to another. You see a boat only on the surface, and
        no more than a square away.
      </briefing>
    </seat>
    <unit id="t1" name="Ship 1" kind="ship" x="163" y="187" facing="90" under-way="true"/>
    <unit id="t2" name="Ship 2" kind="ship" x="183" y="163" facing="90" under-way="true"/>
    <unit id="t3" name="Ship 3" kind="ship" x="113" y="187" facing="90" under-way="true"/>
    <unit id="t4" name="Ship 4" kind="ship" x="133" y="163" facing="90" under-way="true"/>
    <unit id="t5" name="Ship 5" kind="ship" x="125" y="125" facing="90" under-way="true"/>
    <unit id="t6" name="Ship 6" kind="ship" x="75" y="238" facing="90" under-way="true"/>
    <unit id="t7" name="Ship 7" kind="ship" x="175" y="75" facing="45" under-way="true"/>
    <unit id="t8" name="Ship 8" kind="ship" x="25" y="135" facing="90" under-way="true"/>
    <unit id="t9" name="Ship 9" kind="ship" x="225" y="275" facing="135" under-way="true"/>
  </side>
</scenario>
