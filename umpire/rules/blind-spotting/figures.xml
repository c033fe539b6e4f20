<!-- A target throws "target-die", shifted up once for each full "range-step", and by "soft-cover", "hard-cover" and
     "in-position". "area" is across. A unit has "quality" and "sensors" unless it names its own. With "counters",
     a hidden unit has "dummies" and a mine "mine-dummies". -->
<rule area="6inch" range-step="12inch" target-die="4" soft-cover="1" hard-cover="2" in-position="1"
      most-suppression="3" actions="2" quality="regular" sensors="basic"
      counters="false" dummies="2" mine-dummies="3">
  <quality id="untrained" die="4"/>
  <quality id="green" die="6"/>
  <quality id="regular" die="8"/>
  <quality id="veteran" die="10"/>
  <quality id="elite" die="12"/>
  <sensors id="eyes" die="4"/>
  <sensors id="basic" die="6"/>
  <sensors id="enhanced" die="8"/>
  <sensors id="superior" die="10"/>
</rule>
