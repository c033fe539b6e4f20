<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Jackson in the Valley" map="../../../maps/library/shenandoah/map.xml"
          date="1862-05-20" turn-length="1d" playing-time="45 min"
          summary="Eight grey counters, of which four are decoys, against three Union armies of twice their strength.">
  <rules>
    <rule id="decoys" contact="2mile"/>
  </rules>
  <figures>
    <marching turn="1d" touch="0.1mile" together="1mile" wading="0.1" arrival="1mile"/>
    <clock step="1d" longest-run="12"/>
    <kind id="infantry" march="12mile" gallop="20mile" attack="12mile" stragglers="0.05"/>
    <kind id="foot-artillery" march="12mile" gallop="20mile" attack="12mile"/>
    <kind id="light-cavalry" march="25mile" gallop="25mile" attack="25mile"/>
    <kind id="commander" march="25mile" gallop="25mile"/>
    <kind id="patrol" march="25mile"/>
  </figures>

  <side id="confederate" name="The Confederacy" colour="grey">
    <seat id="jackson" name="Jackson" unit="jackson-hq">
      <briefing>
        Three Union armies, together twice your strength, are closing on the Valley. Keep them apart for twelve
        days. You win if they do not hold both Winchester and Harrisonburg on 1 June.

        Four of your counters are decoys. One that is touched rejoins your nearest real force, and gives its place
        away. Infantry marches 12 miles a day, or 20 at a cost in stragglers; cavalry 25.
      </briefing>
    </seat>
    <formation id="valley-army" name="Valley Army">
      <unit id="jackson-hq" name="Jackson" kind="commander" x="62.16" y="48.97"/>
      <unit id="winder" name="Winder's Brigade" kind="infantry" x="62.16" y="48.97"/>
      <unit id="campbell" name="Campbell's Brigade" kind="infantry" x="62.16" y="48.97"/>
      <unit id="taliaferro" name="Taliaferro's Brigade" kind="infantry" x="62.16" y="48.97"/>
      <unit id="valley-guns" name="Valley Artillery" kind="foot-artillery" x="62.16" y="48.97"/>
    </formation>
    <formation id="ewell" name="Ewell's Division">
      <unit id="taylor" name="Taylor's Brigade" kind="infantry" x="64.7" y="32.41"/>
      <unit id="trimble" name="Trimble's Brigade" kind="infantry" x="64.7" y="32.41"/>
      <unit id="elzey" name="Elzey's Brigade" kind="infantry" x="64.7" y="32.41"/>
    </formation>
    <unit id="johnson" name="Johnson's Brigade" kind="infantry" x="40.24" y="14.68"/>
    <unit id="ashby" name="Ashby's Cavalry" kind="light-cavalry" x="71.07" y="65.11"/>
    <unit id="decoy-1" name="Decoy 1" kind="infantry" decoy="true" x="78.97" y="72.5"/>
    <unit id="decoy-2" name="Decoy 2" kind="infantry" decoy="true" x="73.63" y="50.14"/>
    <unit id="decoy-3" name="Decoy 3" kind="infantry" decoy="true" x="17.16" y="27.06"/>
    <unit id="decoy-4" name="Decoy 4" kind="light-cavalry" decoy="true" x="48.69" y="48.65"/>
  </side>

  <side id="union" name="The Union" colour="blue">
    <seat id="banks" name="Banks" unit="banks-hq">
      <briefing>
        You hold Winchester. Move up the Valley Pike, but do not uncover the road to the Potomac.

        Jackson has half the strength of your three armies. Of his eight counters four are decoys, and only
        contact tells which. You win if the Union holds both Winchester and Harrisonburg on 1 June.
      </briefing>
    </seat>
    <seat id="fremont" name="Frémont" unit="fremont-hq">
      <briefing>
        You are at Franklin, beyond the Alleghenies. Come down on Staunton or Harrisonburg.

        Jackson has half the strength of your three armies. Of his eight counters four are decoys, and only
        contact tells which. You win if the Union holds both Winchester and Harrisonburg on 1 June.
      </briefing>
    </seat>
    <seat id="shields" name="Shields" unit="shields-hq">
      <briefing>
        You are east of the Blue Ridge. Cross by Manassas Gap, and close the Luray valley.

        Jackson has half the strength of your three armies. Of his eight counters four are decoys, and only
        contact tells which. You win if the Union holds both Winchester and Harrisonburg on 1 June.
      </briefing>
    </seat>
    <formation id="banks-corps" name="Banks's Corps" seat="banks">
      <unit id="banks-hq" name="Banks" kind="commander" x="89.46" y="86.13"/>
      <unit id="donnelly" name="Donnelly's Brigade" kind="infantry" x="89.46" y="86.13"/>
      <unit id="gordon" name="Gordon's Brigade" kind="infantry" x="89.46" y="86.13"/>
      <unit id="crawford" name="Crawford's Brigade" kind="infantry" x="89.46" y="86.13"/>
      <unit id="geary" name="Geary's Brigade" kind="infantry" x="89.46" y="86.13"/>
    </formation>
    <unit id="hatch" name="Hatch's Cavalry" kind="light-cavalry" seat="banks" x="83.16" y="75.21"/>
    <formation id="fremont-army" name="Frémont's Army" seat="fremont">
      <unit id="fremont-hq" name="Frémont" kind="commander" x="26.46" y="48.78"/>
      <unit id="milroy" name="Milroy's Brigade" kind="infantry" x="26.46" y="48.78"/>
      <unit id="schenck" name="Schenck's Brigade" kind="infantry" x="26.46" y="48.78"/>
      <unit id="stahel" name="Stahel's Brigade" kind="infantry" x="26.46" y="48.78"/>
      <unit id="bohlen" name="Bohlen's Brigade" kind="infantry" x="26.46" y="48.78"/>
      <unit id="cluseret" name="Cluseret's Brigade" kind="infantry" x="26.46" y="48.78"/>
      <unit id="fremont-guns" name="Mountain Artillery" kind="foot-artillery" x="26.46" y="48.78"/>
      <unit id="fremont-horse" name="Mountain Cavalry" kind="light-cavalry" x="26.46" y="48.78"/>
    </formation>
    <formation id="shields-division" name="Shields's Division" seat="shields">
      <unit id="shields-hq" name="Shields" kind="commander" x="106.01" y="64.09"/>
      <unit id="kimball" name="Kimball's Brigade" kind="infantry" x="106.01" y="64.09"/>
      <unit id="ferry" name="Ferry's Brigade" kind="infantry" x="106.01" y="64.09"/>
      <unit id="tyler" name="Tyler's Brigade" kind="infantry" x="106.01" y="64.09"/>
      <unit id="carroll" name="Carroll's Brigade" kind="infantry" x="106.01" y="64.09"/>
      <unit id="ricketts" name="Ricketts's Brigade" kind="infantry" x="106.01" y="64.09"/>
      <unit id="shields-guns" name="Shields's Artillery" kind="foot-artillery" x="106.01" y="64.09"/>
    </formation>
  </side>

  <event id="telegram" name="Alarm in Washington">
    <do>tell side:union from "The War Department" that "Jackson is said to be making for the Potomac with his whole army. On no account uncover Winchester."</do>
  </event>
  <event id="lawton" name="Lawton's Brigade arrives">
    <do>add lawton infantry at staunton for jackson name "Lawton's Brigade"</do>
  </event>
</scenario>
