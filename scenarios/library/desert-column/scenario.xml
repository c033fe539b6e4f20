<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="The Desert Column" map="../../../maps/library/desert/map.xml" start="06:00" playing-time="45 min"
          summary="March to the Nile with a blank map. The Mahdists know every gully.">
  <rules>
    <rule id="reisswitz"/>
    <rule id="ueberfall"/>
    <rule id="exploration" explorers="column">
      <table width="6000pace" depth="4400pace"/>
      <sketch points="2400,2300 4200,2500 5800,2300 7300,2600" text="track, says the guide"/>
      <sketch points="7500,2700" text="wells?"/>
      <sketch points="12000,500 12200,2200 12000,4000" text="the Nile"/>
    </rule>
  </rules>
  <figures>
    <sight noticed="1800pace" arm="1200pace"/>
    <kind id="camelry" like="light-cavalry" march="350pace" gallop="450pace" attack="450pace" routed="450pace"/>
    <kind id="staff" like="commander" march="350pace" gallop="450pace"/>
  </figures>

  <side id="column" name="The Column" colour="red" fire="at-will">
    <seat id="column" name="The Column" unit="general">
      <briefing>
        Reach the Nile at El Marsa, some 11,000 paces to the east, by 09:00, with your water camels. You must drink at the wells
        on the way.

        Your map is a guide's sketch. The ground appears as your men see it, so send the scouts up whatever hill you come to.
        The table moves on with you, and what falls behind it is gone.
      </briefing>
    </seat>
    <formation id="square" name="Desert Column">
      <unit id="c1" name="Guards Camel Regiment" kind="infantry" x="1300" y="2190" facing="90"/>
      <unit id="c2" name="Mounted Infantry" kind="infantry" x="1175" y="2170" facing="90"/>
      <unit id="guns" name="Screw Guns" kind="foot-artillery" x="1050" y="2150" facing="90"/>
      <unit id="general" name="The General" kind="staff" x="925" y="2130" facing="90"/>
      <unit id="water" name="Water Camels" kind="train" x="800" y="2115" facing="90"/>
      <unit id="c3" name="Naval Brigade" kind="infantry" x="675" y="2100" facing="90"/>
    </formation>
    <unit id="camelry" name="Camel Corps" kind="camelry" x="1700" y="2260" facing="90"/>
    <unit id="scouts" name="Scouts" kind="patrol" x="1900" y="2650" facing="90"/>
  </side>

  <side id="ansar" name="The Mahdists" colour="green">
    <seat id="ansar" name="The Emir" unit="emir">
      <briefing>
        Keep the column from the Nile until 09:00, or take its water camels.

        You know all the ground, and the enemy knows none of it. In the open his rifles will break you, so lie still in the
        scrub or behind a ridge until he is close.
      </briefing>
    </seat>
    <unit id="emir" name="The Emir" kind="commander" x="7750" y="2330" facing="270"/>
    <formation id="black-flag" name="Black Flag">
      <unit id="m1" name="Black Flag Spears" kind="infantry" x="6420" y="2560" facing="180"/>
      <unit id="m2" name="Black Flag Swords" kind="infantry" x="6540" y="2580" facing="180"/>
    </formation>
    <formation id="green-flag" name="Green Flag">
      <unit id="m3" name="Green Flag Spears" kind="infantry" x="10500" y="2100" facing="270"/>
      <unit id="m4" name="Green Flag Swords" kind="infantry" x="10520" y="2230" facing="270"/>
      <unit id="m5" name="Riflemen" kind="skirmishers" x="10480" y="1980" facing="270"/>
    </formation>
    <unit id="horse" name="Baggara Horse" kind="light-cavalry" x="8600" y="3100" facing="270"/>
  </side>
</scenario>
