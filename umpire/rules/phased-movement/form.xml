<form title="Phased movement">
  <setting name="phases" label="Phases in a bound"/>
  <setting name="chart" label="Chart" choices="later earlier"/>
  <setting name="quality" label="Usual quality" of="aggressor"/>
  <setting name="morale" label="Usual morale"/>
  <troops name="quality" label="Quality" of="aggressor" on="formation unit" inherits="true"/>
  <troops name="order" label="State of order" choices="formed disordered square" usual="formed" on="formation unit"/>
  <troops name="morale" label="Morale" type="whole" on="formation unit" inherits="true"/>
  <troops name="limbered" label="Limbered" choices="true false" on="formation unit"
          kinds="foot-artillery horse-artillery"/>
</form>
