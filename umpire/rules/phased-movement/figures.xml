<!-- A <reaction> adds to the chart, by what the target tries to do. Its "-each" figures count once for each "per" of the charge. -->
<rule phases="1" chart="later" initiative-die="6" per="1inch" meeting="0.5" unlimbering="-20" keep-off="3inch"
      quality="regular" morale="80" cavalry="light-cavalry heavy-cavalry" horse-guns="horse-artillery"
      every-phase="light-cavalry heavy-cavalry horse-artillery patrol commander">
  <aggressor id="elite" elite="70" grenadier="75" regular="85" conscript="95"/>
  <aggressor id="grenadier" elite="60" grenadier="70" regular="80" conscript="90"/>
  <aggressor id="regular" elite="55" grenadier="60" regular="70" conscript="80"/>
  <aggressor id="conscript" elite="50" grenadier="55" regular="60" conscript="70"/>

  <reaction id="rally" cavalry="15" cavalry-each="0" infantry="15" infantry-each="0" fire="10"/>
  <reaction id="square" cavalry="0" cavalry-each="-1" infantry="0" infantry-each="0" fire="0"/>
  <reaction id="cover" cavalry="10" cavalry-each="0" infantry="5" infantry-each="0" fire="10"/>
  <reaction id="reform" cavalry="0" cavalry-each="-1" infantry="0" infantry-each="-0.5" fire="0"/>
  <reaction id="move" cavalry="5" cavalry-each="0" infantry="0" infantry-each="0" fire="0"/>

  <earlier fire-first="60" disorder="-15" charged="-10" rallies="0.25"/>

  <weapon id="infantry" range="8inch"/>
  <weapon id="skirmishers" range="10inch"/>
  <weapon id="foot-artillery" range="24inch"/>
  <weapon id="horse-artillery" range="18inch"/>
</rule>
