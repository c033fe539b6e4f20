<!-- A side may have "per-brigade" dummies for each brigade. A season begins each year on "season-starts". -->
<rule scouting="1km" per-brigade="0.5" season-starts="04-01"/>
