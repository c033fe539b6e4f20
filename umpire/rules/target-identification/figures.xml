<!-- "reach" and the moves are in spaces. "big-dice" gives the faces of the larger die for each face of a d6. -->
<rule reach="1" diagonals="true" faces="6" false-on="1" tons-per-pip="1000"
      big-ships="false" big-dice="8 8 10 10 12 20" big-least="6000" two-hits-from="10000"
      surface-move="2" submerged-move="1" target-move="1">
  <figures>
    <clock step="1s"/>
    <sight noticed="1000km" arm="1000km" strength="0m"/>
    <kind id="ship" going="foot" strength="0" front="15m" depth="120m" attacks="false" march="600m" seen-as="a ship"/>
    <kind id="submarine" going="foot" strength="0" front="7m" depth="60m" attacks="false" march="950m"
          seen-as="a U-boat"/>
  </figures>
</rule>
