<!-- A stand leaves a field if a die of "faces", plus "modifier", is not above its cohesion. "attack" has no default:
     the scenario gives the points that a real field takes, for each face of a die. -->
<rule cohesion="14" faces="20" modifier="3">
  <dummies id="low" from="0" per-real="0.25"/>
  <dummies id="middle" from="12" per-real="0.5"/>
  <dummies id="high" from="15" per-real="1"/>
</rule>
