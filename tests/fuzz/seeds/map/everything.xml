<map format="1" name="All" unit="m" width="800" height="600" look="staff" off-road="0.5">
  <elevation file="heights.asc"/>
  <georeference lat="50" lon="11" x="0" y="0"/>
  <image file="scan.png" mode="under" fade="0.2"><control column="0" row="0" x="0" y="600"/><control column="9" row="9" x="800" y="0"/></image>
  <place id="mill" name="Mill" x="120" y="80" kind="farm"/>
  <road class="track" joins="points" points="0,80 120,80 700,95"/>
  <road points="300,0 310,500"/>
  <area kind="wood" points="200,100 300,100 300,200 200,200"><hole points="220,120 240,120 240,140"/></area>
  <wall points="10,10 50,10"/>
  <river points="350,0 360,300 340,600"/>
  <stream points="0,300 360,300"/>
  <bridge x="353" y="86"/>
</map>
