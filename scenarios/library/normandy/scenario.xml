<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Normandy" map="../../../maps/library/normandy/map.xml" date="1944-06-05" turn-length="1d"
          playing-time="90 min" summary="A board game of June 1944. The panzers are in ten centres, or somewhere between them.">
  <rules>
    <rule id="deployment-centres" air="true">
      <counter id="airborne" sign="airborne" allowance="3"/>
      <counter id="static" sign="infantry" allowance="2"/>
      <counter id="armour" sign="armour" allowance="6"/>
      <counter id="motorised" sign="motorised" allowance="6"/>
    </rule>
  </rules>
  <figures>
    <kind id="airborne" like="infantry" strength="4"/>
    <kind id="static" like="infantry" strength="3"/>
    <kind id="armour" like="heavy-cavalry" strength="8"/>
    <kind id="motorised" like="infantry" strength="6"/>
  </figures>

  <side id="allies" name="Allies" colour="blue" centres="5" air-chance="4" invades-from="O4 W4 II4 PP5 VV5">
    <seat id="allies" name="Allies">
      <briefing>
        Hold two of Carentan, Saint-Lô, Bayeux and Caen at the end of turn 6, and all five beaches.

        The red hexagons are German centres: each may be empty, or hold six divisions. Attack one, or move onto it, to
        find out. A unit on or beside a road cuts the lines that use it. Place your fifth centre anywhere; each serves
        once you have taken it and have a line to a beach.
      </briefing>
    </seat>
    <centre hex="W4"/>
    <centre hex="II4"/>
    <centre hex="O6"/>
    <centre hex="BB4"/>
    <unit id="us4" name="4th US" kind="infantry" strength="6" hex="O4"/>
    <unit id="us82" name="82nd Airborne" kind="airborne" hex="K3"/>
    <unit id="us101" name="101st Airborne" kind="airborne" hex="M5"/>
    <unit id="us1" name="1st US" kind="infantry" strength="7" hex="W4"/>
    <unit id="us29" name="29th US" kind="infantry" strength="6" hex="W4"/>
    <unit id="br50" name="50th British" kind="infantry" strength="6" hex="II4"/>
    <unit id="can3" name="3rd Canadian" kind="infantry" strength="6" hex="PP5"/>
    <unit id="br3" name="3rd British" kind="infantry" strength="6" hex="VV5"/>
    <unit id="br6" name="6th Airborne" kind="airborne" hex="ZZ5"/>
    <unit id="br7" name="7th Armoured" kind="armour" off-map="true" enters="II4" turn="2"/>
    <unit id="us2" name="2nd Armored" kind="armour" off-map="true" enters="W4" turn="3"/>
  </side>

  <side id="germans" name="Germans" colour="red" centres="10">
    <seat id="germans" name="Germans">
      <briefing>
        Hold three of Carentan, Saint-Lô, Bayeux and Caen at the end of turn 6, or take a beach.

        The pale counters are in your centres, and the Allies cannot see them. A transfer takes the table's cost, divided
        by the counter's second figure, in movement phases. Troops that are caught in a centre defend at half strength.
      </briefing>
    </seat>
    <centre hex="C14"/>
    <centre hex="J15"/>
    <centre hex="K10"/>
    <centre hex="U12"/>
    <centre hex="Y13"/>
    <centre hex="Y8"/>
    <centre hex="GG7"/>
    <centre hex="OO14"/>
    <centre hex="XX10"/>
    <centre hex="YY18"/>
    <unit id="g709" name="709th" kind="static" hex="H2"/>
    <unit id="g91" name="91st" kind="infantry" strength="4" hex="O6"/>
    <unit id="g711" name="711th" kind="static" hex="ZZ9"/>
    <unit id="g352" name="352nd" kind="infantry" strength="6" off-map="true" centre="Y8"/>
    <unit id="g716" name="716th" kind="static" off-map="true" centre="GG7"/>
    <unit id="g243" name="243rd" kind="static" off-map="true" centre="J15"/>
    <unit id="ss17" name="17th SS" kind="motorised" off-map="true" centre="C14"/>
    <unit id="pz21" name="21st Panzer" kind="armour" strength="7" off-map="true" centre="XX10"/>
    <unit id="ss12" name="12th SS" kind="armour" off-map="true" centre="YY18"/>
    <unit id="lehr" name="Panzer Lehr" kind="armour" strength="9" off-map="true" centre="YY18"/>
    <unit id="pz2" name="2nd Panzer" kind="armour" off-map="true" enters="ZZ21" turn="2"/>
  </side>
</scenario>
