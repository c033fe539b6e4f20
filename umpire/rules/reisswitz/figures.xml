<!-- "fire" and "guns" hold for every unit that does not say otherwise. Angles are degrees off the facing. -->
<rule fire="when-told" guns="6-pounder">
  <shifts beaten="1" flank="1" rear="2" cover="1" flank-from="45" rear-from="135"/>

  <!-- A face with "!" goes against the favoured side. -->
  <die id="I" odds="1:1" excess="1/6" faces="!R !D !T R D T"/>
  <die id="II" odds="3:2" excess="1/4" faces="!R !R R D T again"/>
  <die id="III" odds="2:1" excess="1/2" faces="!R !R R R D T"/>
  <die id="IV" odds="3:1" excess="1" faces="!R R D T again again"/>
  <die id="V" odds="4:1" excess="5/3" faces="!R R D D T again"/>

  <!-- Turns until the loser can defend, and attack. -->
  <result id="repulsed" defend="2" attack="3"/>
  <result id="defeated" defend="3" attack="6"/>
  <result id="routed" defend="5" attack="10"/>

  <!-- The points that a block loses. A kind without a line goes by the kind that it is like, or else by "other". -->
  <arm id="other" weapon="none" repulsed="6" defeated="10" routed="12" winner="3"/>
  <arm id="infantry" weapon="musket" repulsed="18" defeated="25" routed="30" winner="10"/>
  <arm id="skirmishers" weapon="musket" repulsed="6" defeated="10" routed="12" winner="5"/>
  <arm id="foot-artillery" weapon="gun" repulsed="6" defeated="10" routed="12" winner="3"/>
  <arm id="horse-artillery" weapon="gun" repulsed="6" defeated="10" routed="12" winner="3"/>
  <arm id="train" weapon="none" repulsed="6" defeated="10" routed="12" winner="3" taken="true"/>

  <!-- Points by die face, from a block of "full" points. -->
  <musketry full="90" cover="1/2"/>
  <volley id="close" range="200pace" points="20 20 10 25 50 6"/>
  <volley id="middle" range="300pace" points="10 10 4 12 25 3"/>
  <volley id="far" range="400pace" points="4 4 2 6 12 3"/>

  <gunnery full="100" good="9 9 6 8 6 12" bad="3 3 5 2 1 1" aimed="2" canister="4"
           cover="1/3" canister-cover="1/2" column="5/4"/>
  <gun id="6-pounder" share="3/4" canister="800pace" aimed="1200pace" ricochet="1800pace"/>
  <gun id="12-pounder" share="1" canister="1000pace" aimed="1500pace" ricochet="2000pace"/>
</rule>
