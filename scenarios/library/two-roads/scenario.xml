<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Two Roads to the Bridge" map="../../../maps/library/two-roads/map.xml" start="06:00"
          playing-time="45 min" summary="Six commanders, and a wooded ridge between their columns. Where does the reserve go?">
  <rules>
    <rule id="reisswitz"/>
    <rule id="couriers"/>
    <rule id="ueberfall"/>
  </rules>

  <side id="blue" name="Blue" fire="at-will">
    <seat id="blue" name="Blue" unit="blue-hq">
      <briefing>
        At 08:00 hold two of these three: Eschbach, Sulzfeld and the Wendel Bridge. A place is held by the side with
        more unbeaten infantry within 800 paces of it.

        Your brigades stand on the North Road and the South Road, with the Hochwald between them. Only the Saddle
        Track takes guns across it. The Reserve is yours to lead.

        Red is somewhat weaker, and nearer to both villages. You will know what your brigadiers see only if they write
        to you.
      </briefing>
    </seat>
    <seat id="blue-north" name="Blue North" unit="blue-north-hq" superior="blue">
      <briefing>
        You lead the 1st Brigade and two patrols on the North Road, under Blue's orders. At 08:00 the division must
        hold two of Eschbach, Sulzfeld and the Wendel Bridge.

        Eschbach is three quarters of an hour ahead of you, and the bridge as far again. The Hochwald hides the other
        brigade from you.

        Your patrols report to you alone. Pass on what Blue needs to know.
      </briefing>
    </seat>
    <seat id="blue-south" name="Blue South" unit="blue-south-hq" superior="blue">
      <briefing>
        You lead the 2nd Brigade and two patrols on the South Road, under Blue's orders. At 08:00 the division must
        hold two of Eschbach, Sulzfeld and the Wendel Bridge.

        Sulzfeld is three quarters of an hour ahead of you, and the bridge as far again. The Hochwald hides the other
        brigade from you.

        Your patrols report to you alone. Pass on what Blue needs to know.
      </briefing>
    </seat>

    <unit id="blue-hq" name="Blue's staff" kind="commander" x="1500" y="5400" facing="90"/>

    <unit id="blue-north-hq" name="Blue North's staff" kind="commander" x="2120" y="6573" facing="45"/>
    <unit id="patrol-1" name="1st Patrol" kind="patrol" x="2747" y="6927" facing="45" seat="blue-north"/>
    <unit id="patrol-2" name="2nd Patrol" kind="patrol" x="2617" y="6776" facing="40" seat="blue-north"/>
    <formation id="brigade-1" name="1st Brigade" seat="blue-north">
      <formation id="hussars" name="Hussars">
        <unit id="hussars-1" name="1st Hussars" kind="light-cavalry" x="2383" y="6590" facing="55"/>
        <unit id="hussars-2" name="2nd Hussars" kind="light-cavalry" x="2282" y="6517" facing="45"/>
      </formation>
      <formation id="fusiliers" name="Fusiliers">
        <unit id="fusiliers-1" name="1st Fusiliers" kind="infantry" x="2198" y="6424" facing="40"/>
        <unit id="fusiliers-2" name="2nd Fusiliers" kind="infantry" x="2121" y="6326" facing="40"/>
        <unit id="fusiliers-3" name="3rd Fusiliers" kind="infantry" x="2038" y="6233" facing="45"/>
        <unit id="fusiliers-4" name="4th Fusiliers" kind="infantry" x="1953" y="6141" facing="45"/>
        <unit id="fusiliers-5" name="5th Fusiliers" kind="infantry" x="1892" y="6033" facing="20"/>
        <unit id="fusiliers-6" name="6th Fusiliers" kind="infantry" x="1845" y="5917" facing="25"/>
      </formation>
      <unit id="battery-1" name="1st Battery" kind="foot-artillery" x="1783" y="5809" facing="35"/>
    </formation>

    <unit id="blue-south-hq" name="Blue South's staff" kind="commander" x="2073" y="4208" facing="135"/>
    <unit id="patrol-3" name="3rd Patrol" kind="patrol" x="2702" y="3864" facing="130" seat="blue-south"/>
    <unit id="patrol-4" name="4th Patrol" kind="patrol" x="2532" y="3967" facing="120" seat="blue-south"/>
    <formation id="brigade-2" name="2nd Brigade" seat="blue-south">
      <formation id="dragoons" name="Dragoons">
        <unit id="dragoons-1" name="1st Dragoons" kind="light-cavalry" x="2307" y="4161" facing="145"/>
        <unit id="dragoons-2" name="2nd Dragoons" kind="light-cavalry" x="2232" y="4262" facing="145"/>
      </formation>
      <formation id="musketeers" name="Musketeers">
        <unit id="musketeers-1" name="1st Musketeers" kind="infantry" x="2148" y="4353" facing="135"/>
        <unit id="musketeers-2" name="2nd Musketeers" kind="infantry" x="2059" y="4441" facing="135"/>
        <unit id="musketeers-3" name="3rd Musketeers" kind="infantry" x="1973" y="4532" facing="140"/>
        <unit id="musketeers-4" name="4th Musketeers" kind="infantry" x="1893" y="4627" facing="140"/>
        <unit id="musketeers-5" name="5th Musketeers" kind="infantry" x="1828" y="4733" facing="155"/>
        <unit id="musketeers-6" name="6th Musketeers" kind="infantry" x="1793" y="4853" facing="165"/>
      </formation>
      <unit id="battery-2" name="2nd Battery" kind="foot-artillery" x="1747" y="4969" facing="145"/>
    </formation>

    <formation id="blue-reserve" name="Blue Reserve" seat="blue">
      <formation id="cuirassiers" name="Cuirassiers">
        <unit id="cuirassiers-1" name="1st Cuirassiers" kind="heavy-cavalry" x="1037" y="5410" facing="95"/>
        <unit id="cuirassiers-2" name="2nd Cuirassiers" kind="heavy-cavalry" x="913" y="5418" facing="90"/>
      </formation>
      <formation id="grenadiers" name="Grenadiers">
        <unit id="grenadiers-1" name="1st Grenadiers" kind="infantry" x="788" y="5419" facing="90"/>
        <unit id="grenadiers-2" name="2nd Grenadiers" kind="infantry" x="663" y="5427" facing="100"/>
        <unit id="grenadiers-3" name="3rd Grenadiers" kind="infantry" x="540" y="5449" facing="100"/>
        <unit id="grenadiers-4" name="4th Grenadiers" kind="infantry" x="417" y="5469" facing="100"/>
      </formation>
      <unit id="battery-5" name="5th Battery" kind="foot-artillery" x="293" y="5486" facing="100"/>
    </formation>
  </side>

  <side id="red" name="Red" fire="at-will">
    <seat id="red" name="Red" unit="red-hq">
      <briefing>
        At 08:00 Blue must not hold two of these three: Eschbach, Sulzfeld and the Wendel Bridge. A place is held by
        the side with more unbeaten infantry within 800 paces of it.

        Your brigades stand on the North Road and the South Road, with the Hochwald between them. Only the Saddle
        Track takes guns across it. The Reserve is yours to lead.

        Blue is at Altenau and somewhat stronger, but you can be in both villages before him. You will know what your
        brigadiers see only if they write to you.
      </briefing>
    </seat>
    <seat id="red-north" name="Red North" unit="red-north-hq" superior="red">
      <briefing>
        You lead the 3rd Brigade and two vedettes on the North Road, under Red's orders. At 08:00 Blue must not hold
        two of Eschbach, Sulzfeld and the Wendel Bridge.

        Eschbach is half an hour ahead of you. The Hochwald hides the other brigade from you.

        Your vedettes report to you alone. Pass on what Red needs to know.
      </briefing>
    </seat>
    <seat id="red-south" name="Red South" unit="red-south-hq" superior="red">
      <briefing>
        You lead the 4th Brigade and two vedettes on the South Road, under Red's orders. At 08:00 Blue must not hold
        two of Eschbach, Sulzfeld and the Wendel Bridge.

        Sulzfeld is half an hour ahead of you. The Hochwald hides the other brigade from you.

        Your vedettes report to you alone. Pass on what Red needs to know.
      </briefing>
    </seat>

    <unit id="red-hq" name="Red's staff" kind="commander" x="8750" y="5300" facing="270"/>

    <unit id="red-north-hq" name="Red North's staff" kind="commander" x="8400" y="6259" facing="325"/>
    <unit id="vedette-1" name="1st Vedette" kind="patrol" x="7921" y="6765" facing="325" seat="red-north"/>
    <unit id="vedette-2" name="2nd Vedette" kind="patrol" x="8052" y="6614" facing="315" seat="red-north"/>
    <formation id="brigade-3" name="3rd Brigade" seat="red-north">
      <formation id="uhlans" name="Uhlans">
        <unit id="uhlans-1" name="1st Uhlans" kind="light-cavalry" x="8185" y="6349" facing="340"/>
        <unit id="uhlans-2" name="2nd Uhlans" kind="light-cavalry" x="8231" y="6233" facing="330"/>
      </formation>
      <unit id="jaegers" name="Jägers" kind="skirmishers" x="8298" y="6128" facing="325"/>
      <formation id="rifles" name="Rifles">
        <unit id="rifles-1" name="1st Rifles" kind="infantry" x="8363" y="6021" facing="335"/>
        <unit id="rifles-2" name="2nd Rifles" kind="infantry" x="8413" y="5907" facing="335"/>
        <unit id="rifles-3" name="3rd Rifles" kind="infantry" x="8464" y="5793" facing="330"/>
        <unit id="rifles-4" name="4th Rifles" kind="infantry" x="8539" y="5693" facing="320"/>
      </formation>
      <unit id="battery-3" name="3rd Battery" kind="foot-artillery" x="8617" y="5595" facing="325"/>
    </formation>

    <unit id="red-south-hq" name="Red South's staff" kind="commander" x="8390" y="4344" facing="210"/>
    <unit id="vedette-3" name="3rd Vedette" kind="patrol" x="7829" y="3886" facing="220" seat="red-south"/>
    <unit id="vedette-4" name="4th Vedette" kind="patrol" x="7944" y="4050" facing="215" seat="red-south"/>
    <formation id="brigade-4" name="4th Brigade" seat="red-south">
      <formation id="lancers" name="Lancers">
        <unit id="lancers-1" name="1st Lancers" kind="light-cavalry" x="8147" y="4270" facing="220"/>
        <unit id="lancers-2" name="2nd Lancers" kind="light-cavalry" x="8223" y="4369" facing="215"/>
      </formation>
      <unit id="schuetzen" name="Schützen" kind="skirmishers" x="8284" y="4478" facing="210"/>
      <formation id="landwehr" name="Landwehr">
        <unit id="landwehr-1" name="1st Landwehr" kind="infantry" strength="70" x="8343" y="4588" facing="210"/>
        <unit id="landwehr-2" name="2nd Landwehr" kind="infantry" strength="70" x="8400" y="4699" facing="205"/>
        <unit id="landwehr-3" name="3rd Landwehr" kind="infantry" strength="70" x="8455" y="4811" facing="205"/>
        <unit id="landwehr-4" name="4th Landwehr" kind="infantry" strength="70" x="8527" y="4913" facing="220"/>
      </formation>
      <unit id="battery-4" name="4th Battery" kind="foot-artillery" x="8605" y="5011" facing="220"/>
    </formation>

    <formation id="red-reserve" name="Red Reserve" seat="red">
      <formation id="carabiniers" name="Carabiniers">
        <unit id="carabiniers-1" name="1st Carabiniers" kind="heavy-cavalry" x="9449" y="5312" facing="265"/>
        <unit id="carabiniers-2" name="2nd Carabiniers" kind="heavy-cavalry" x="9574" y="5317" facing="270"/>
      </formation>
      <formation id="guards" name="Guards">
        <unit id="guards-1" name="1st Guards" kind="infantry" x="9699" y="5318" facing="270"/>
        <unit id="guards-2" name="2nd Guards" kind="infantry" x="9824" y="5319" facing="270"/>
        <unit id="guards-3" name="3rd Guards" kind="infantry" x="9949" y="5316" facing="275"/>
        <unit id="guards-4" name="4th Guards" kind="infantry" x="10074" y="5307" facing="275"/>
      </formation>
      <unit id="battery-6" name="6th Battery" kind="foot-artillery" x="10197" y="5285" facing="280"/>
    </formation>
  </side>

  <event id="rain" name="A cloudburst">
    <do>weather rain</do>
    <do>after 30min weather clear</do>
  </event>
  <event id="woodcutter" name="The woodcutter's tale">
    <do>rumour red infantry at saddle blocks 4 towards toll-house from "A woodcutter"</do>
  </event>
</scenario>
