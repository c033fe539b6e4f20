<map format="1" unit="hex" width="6" height="5" orientation="flat" naming="letters">
  <costs wood="2" road="1/3" river="barred"/>
  <terrain kind="wood" hexes="B2-B4 C3"/>
  <place name="Town" hex="A1"/>
  <road hexes="A1-E4"/>
  <road points="1,1 4,2"/>
  <river points="2,0 3,4"/>
  <area kind="marsh" points="0,0 2,0 2,2"/>
</map>
