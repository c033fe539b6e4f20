<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Puketutu" map="../../../maps/library/puketutu/map.xml" start="09:00" turn-length="30s" playing-time="45 min"
          summary="A pā by a lake, 1845. Neither side can see who is behind the palisade or in the bush.">
  <rules>
    <rule id="reisswitz"/>
    <rule id="ueberfall"/>
    <rule id="hidden-movement"/>
  </rules>
  <!-- Small parties, on a table of 15 m to the inch. Figures are for a turn of half a minute. -->
  <figures>
    <marching turn="30s" interval="3inch" together="8inch" arrival="3inch" touch="1.5inch"/>
    <sight noticed="30inch" arm="30inch" strength="30inch" concealed="3inch" through-cover="3inch"/>
    <clock step="30s"/>
    <kind id="skirmishers" strength="40" front="2.6inch" depth="1.2inch"/>
    <kind id="party" like="skirmishers" strength="40" front="2.6inch" depth="1.2inch" march="6inch" attack="8inch" beaten="6inch" routed="8inch"/>
  </figures>

  <side id="crown" name="The Crown" colour="red" hidden-movement="true">
    <seat id="crown" name="Colonel Hulme">
      <briefing>
        Take the pā within fifteen turns. Its palisade has one gate, but the rear face is unfinished, so a party that works round by
        the lake may get in.

        Your troops can move hidden here, and start so. A unit goes on the table when it fires, fights or is seen in the open.
        Heke has friends in the district, and nobody knows where they are.
      </briefing>
    </seat>
    <formation id="stormers" name="Storming Party" hidden="true">
      <unit id="c58" name="58th Light Company" kind="party" x="9" y="18" facing="90"/>
      <unit id="c96" name="96th Regiment" kind="party" x="7" y="16" facing="90"/>
      <unit id="seamen" name="Seamen" kind="party" x="5.5" y="18" facing="90"/>
    </formation>
    <unit id="reserve" name="58th Reserve" kind="party" x="5" y="27" facing="90" hidden="true"/>
    <unit id="marines" name="Marines" kind="party" x="20" y="26" facing="90"/>
    <unit id="nene" name="Nene's Men" kind="party" x="13" y="41" facing="90" hidden="true" traits="natives"/>
  </side>

  <side id="heke" name="Heke and Kawiti" colour="ochre" traits="natives">
    <seat id="heke" name="Hōne Heke">
      <briefing>
        Hold the pā for fifteen turns.

        Your warriors start hidden in the pā, and Kawiti's in the bush. They stay hidden in cover or out of sight, until they fire
        or fight. Let the soldiers come round the rear, and strike them from behind.
      </briefing>
    </seat>
    <formation id="garrison" name="Heke's Warriors" hidden="true">
      <unit id="h1" name="West Face" kind="party" x="41.5" y="25" facing="270"/>
      <unit id="h2" name="South Face" kind="party" x="44" y="23" facing="180"/>
      <unit id="h3" name="Rear Face" kind="party" x="46.5" y="25.5" facing="90"/>
    </formation>
    <formation id="kawiti" name="Kawiti's Warriors" hidden="true" hidden-movement="true">
      <unit id="k1" name="Kawiti's Van" kind="party" x="53" y="32" facing="180"/>
      <unit id="k2" name="Kawiti's Main Body" kind="party" x="56" y="34" facing="180"/>
    </formation>
  </side>
</scenario>
