<form title="Blind spotting">
  <setting name="counters" label="Counters with dummies"/>
  <setting name="quality" label="Usual quality" of="quality"/>
  <setting name="sensors" label="Usual sensors" of="sensors"/>
  <troops name="quality" label="Quality" of="quality" inherits="true"/>
  <troops name="sensors" label="Sensors" of="sensors" inherits="true"/>
  <troops name="in-position" label="In position" type="flag"/>
  <troops name="weapons" label="Weapons"/>
  <troops name="wounded" label="Wounded" type="whole"/>
  <troops name="medics" label="Medics" type="whole"/>
  <troops name="dummies-at" label="Its dummies" type="line"/>
</form>
