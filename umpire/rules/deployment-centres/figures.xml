<!-- A hex holds "stack" units, and a centre "centre-stacks" times that. Units that contact brings out defend with
     "surprised" of their strength. "centres" and "air-chance" are for a side that names none of its own. -->
<rule centres="5" stack="3" centre-stacks="2" surprised="0.5" tactical="false" sight="8" air="false" air-chance="2">
  <counter id="infantry" sign="infantry" allowance="4"/>
  <counter id="skirmishers" sign="infantry" allowance="4"/>
  <counter id="picket" sign="infantry" allowance="4" zone="false"/>
  <counter id="light-cavalry" sign="scouts" allowance="8"/>
  <counter id="patrol" sign="scouts" allowance="8" zone="false"/>
  <counter id="heavy-cavalry" sign="armour" allowance="6"/>
  <counter id="foot-artillery" sign="artillery" allowance="2"/>
  <counter id="horse-artillery" sign="artillery" allowance="6"/>
  <counter id="train" sign="motorised" allowance="4" zone="false"/>
  <counter id="commander" sign="headquarters" allowance="8" zone="false"/>
</rule>
