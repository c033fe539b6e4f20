<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Options at Sainte-Odile" map="../../../maps/library/sainte-odile/map.xml" start="14:00"
          turn-length="5min" playing-time="60 min"
          summary="A Napoleonic table, a dozen units a side. Say what you may do, hear the answer, and choose.">
  <rules>
    <rule id="phased-movement" phases="3"/>
  </rules>
  <figures>
    <marching turn="5min" touch="2inch"/>
    <clock step="5min"/>
    <kind id="infantry" march="4inch" attack="7inch" routed="8inch"/>
    <kind id="skirmishers" march="6inch" attack="7inch" routed="8inch"/>
    <kind id="foot-artillery" march="3inch" attack="3inch"/>
    <kind id="horse-artillery" march="6inch" gallop="6inch" attack="6inch" routed="8inch"/>
    <kind id="light-cavalry" march="7inch" gallop="7inch" attack="14inch" routed="12inch"/>
    <kind id="heavy-cavalry" march="6inch" gallop="6inch" attack="12inch" routed="12inch"/>
  </figures>

  <side id="french" name="French" colour="blue">
    <seat id="french" name="French">
      <briefing>Have a formed battalion in Sainte-Odile by 16:00, the end of the eighth bound.</briefing>
    </seat>
    <formation id="horse" name="Cavalry">
      <unit id="hussars" name="Hussars" kind="light-cavalry" x="24" y="41" facing="90"/>
      <unit id="cuirassiers" name="Cuirassiers" kind="heavy-cavalry" quality="elite" morale="95" x="25" y="35.5" facing="90"/>
      <unit id="horse-guns" name="Horse Guns" kind="horse-artillery" limbered="true" x="18" y="31" facing="90"/>
      <unit id="lancers" name="Lancers" kind="light-cavalry" x="24" y="7" facing="90"/>
    </formation>
    <formation id="first-brigade" name="1st Brigade">
      <unit id="ligne-4" name="4e Ligne" kind="infantry" x="28" y="30.5" facing="90"/>
      <unit id="ligne-18" name="18e Ligne" kind="infantry" x="28" y="25.5" facing="90"/>
      <unit id="ligne-57" name="57e Ligne" kind="infantry" x="27" y="20" facing="90"/>
      <unit id="foot-guns" name="Foot Guns" kind="foot-artillery" x="20" y="17" facing="90"/>
    </formation>
    <formation id="second-brigade" name="2nd Brigade">
      <unit id="grenadiers" name="Grenadiers" kind="infantry" quality="grenadier" morale="90" x="28" y="15.5" facing="90"/>
      <unit id="voltigeurs" name="Voltigeurs" kind="skirmishers" x="30" y="10.5" facing="90"/>
      <unit id="conscrits" name="Conscrits" kind="infantry" quality="conscript" morale="65" x="17" y="11" facing="90"/>
      <unit id="garde" name="Garde" kind="infantry" quality="elite" morale="100" x="17" y="24" facing="90"/>
    </formation>
  </side>

  <side id="austrian" name="Austrian" colour="red">
    <seat id="austrian" name="Austrian">
      <briefing>Keep every formed French battalion out of Sainte-Odile until 16:00, the end of the eighth bound.</briefing>
    </seat>
    <formation id="right-wing" name="Right Wing">
      <unit id="uhlans" name="Uhlans" kind="light-cavalry" x="35" y="41" facing="270"/>
      <unit id="kaiser" name="Kaiser" kind="infantry" x="34" y="35.5" facing="270"/>
      <unit id="zach" name="Zach" kind="infantry" order="disordered" morale="95" x="34" y="28" facing="270"/>
      <unit id="landwehr" name="Landwehr" kind="infantry" quality="conscript" morale="60" x="40" y="32" facing="270"/>
    </formation>
    <formation id="centre" name="Centre">
      <unit id="stein" name="Stein" kind="infantry" x="34.5" y="22.5" facing="270"/>
      <unit id="erbach" name="Erbach" kind="infantry" x="34.5" y="17.5" facing="270"/>
      <unit id="battery" name="Battery" kind="foot-artillery" x="42" y="20" facing="270"/>
      <unit id="leib" name="Leib" kind="infantry" quality="grenadier" morale="90" x="45" y="26.5" facing="270"/>
    </formation>
    <formation id="light-troops" name="Light Troops">
      <unit id="jaegers" name="Jägers" kind="skirmishers" quality="elite" x="37" y="12" facing="270"/>
      <unit id="grenzer" name="Grenzer" kind="infantry" quality="conscript" morale="70" x="36" y="7" facing="330"/>
      <unit id="dragoons" name="Dragoons" kind="heavy-cavalry" x="45" y="36" facing="270"/>
      <unit id="cavalry-guns" name="Light Guns" kind="horse-artillery" limbered="true" x="44" y="42" facing="270"/>
    </formation>
  </side>
</scenario>
