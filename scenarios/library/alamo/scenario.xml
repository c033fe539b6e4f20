<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="The Alamo" map="../../../maps/library/alamo/map.xml" start="05:30" turn-length="30s" playing-time="45 min"
          summary="The mission is stormed before dawn, 1836. Only the Texian knows whether Bowie can fight, and where he is.">
  <rules>
    <rule id="reisswitz"/>
    <rule id="secret-setup">
      <zone name="the mission" points="20,9 20,41 48,41 48,20 50,20 50,19 56,19 56,24.5 63,24.5 63,12 50,12 41,9"/>
      <throw id="bowie" name="Bowie's fever" side="texian">
        <entry from="1" to="4" text="Bowie lies ill in the room that you choose, and cannot move.">
          <effect unit="bowie" kind="invalid" fixed="true" hidden="true" starts-in="rooms"/>
        </entry>
        <entry from="5" to="6" text="Bowie is on his feet, and a hero. He starts where you choose in the mission.">
          <effect unit="bowie" kind="hero" starts-in="the mission"/>
        </entry>
      </throw>
    </rule>
  </rules>
  <!-- Figures are for a turn of half a minute. In the dark and the smoke, nobody sees far into the mission. -->
  <figures>
    <marching turn="30s" interval="3inch" together="8inch" arrival="2inch" touch="1.5inch" guard="6inch" shadow="8inch"/>
    <sight noticed="20inch" arm="20inch" strength="10inch" concealed="5inch" through-cover="7inch"/>
    <clock step="30s"/>
    <going id="foot" village="1"/>
    <kind id="infantry" strength="60" front="2.6inch" depth="1.2inch" march="6inch" attack="8inch" beaten="4inch" routed="6inch"/>
    <kind id="skirmishers" strength="30" front="2.4inch" depth="1.1inch" march="6inch" attack="8inch" beaten="4inch" routed="6inch"/>
    <kind id="hero" like="skirmishers" strength="40"/>
    <kind id="invalid" like="skirmishers" strength="2" attacks="false"/>
  </figures>

  <side id="texian" name="Texas" colour="blue">
    <seat id="texian" name="Colonel Travis">
      <briefing>
        Keep a unit fighting in the mission for twenty turns, or Bowie alive for as long.

        Throw for Bowie's fever first. On 5 or 6 he is a hero. Otherwise he lies in the room that you choose, and cannot move.
        The Mexicans learn neither the throw nor the room.
      </briefing>
    </seat>
    <unit id="travis" name="Travis" kind="skirmishers" x="25" y="38.5" facing="0"/>
    <unit id="greys" name="Greys" kind="skirmishers" x="37" y="38.5" facing="0"/>
    <unit id="gonzales" name="Gonzales Men" kind="skirmishers" x="30.75" y="17" facing="180"/>
    <unit id="crockett" name="Crockett" kind="skirmishers" x="45.5" y="14" facing="160"/>
    <unit id="bowie" name="Bowie" kind="skirmishers" off-map="true"/>
  </side>

  <side id="mexican" name="Mexico" colour="red">
    <seat id="mexican" name="General Santa Anna">
      <briefing>
        Clear the mission within twenty turns, and account for Bowie. The ways in are the breach, the gate and a gap in the palisade.

        Bowie is said to be ill. If so he lies in one of the seven rooms, and you will find him only by entering it.
      </briefing>
    </seat>
    <formation id="cos" name="Cos's Column">
      <unit id="aldama" name="Aldama" kind="infantry" x="16" y="45" facing="90"/>
      <unit id="san-luis" name="San Luis" kind="infantry" x="12" y="45" facing="90"/>
    </formation>
    <formation id="duque" name="Duque's Column">
      <unit id="toluca" name="Toluca" kind="infantry" x="46" y="46" facing="270"/>
      <unit id="zapadores" name="Zapadores" kind="infantry" x="50" y="46" facing="270"/>
    </formation>
    <formation id="romero" name="Romero's Column">
      <unit id="matamoros" name="Matamoros" kind="infantry" x="57" y="7.5" facing="270"/>
      <unit id="jimenez" name="Jiménez" kind="infantry" x="61" y="7.5" facing="270"/>
    </formation>
    <unit id="cazadores" name="Cazadores" kind="infantry" x="22" y="3" facing="90"/>
  </side>
</scenario>
