<!-- A set that goes active gets "markers". Against remote spotting a unit throws "open-die" or "cover-die", shifted up
     by "unseen" if no enemy has a line of sight to it. An inactive set's die is shifted down by "inactive".
     "no-set-die" is thrown against a task when no enemy set is active. -->
<rule markers="3" open-die="4" cover-die="6" unseen="1" inactive="1" no-set-die="4">
  <grade id="basic" die="6"/>
  <grade id="enhanced" die="8"/>
  <grade id="superior" die="10"/>
</rule>
