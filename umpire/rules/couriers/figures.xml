<!-- Rates are for the core's turn. A rider is taken on "taken-up-to" or less, if "capture" is on. -->
<rule going="mounted" fresh-rate="900pace" fresh-for="2000pace" tired-rate="700pace" at-once="100pace"
      again-after="5" again-moved="400pace" own-units="as-reported"
      capture="false" capture-within="100pace" taken-up-to="3"/>
