<!-- In "concealing" ground a team may appear "beyond" that far from each class of enemy. A unit whose kind no class
     lists is infantry. Those of a class that "reveals" take a check, against "training" unless they have their own. -->
<rule concealing="wood village" training="4" open-table="true">
  <class id="infantry" beyond="16inch" kinds="infantry"/>
  <class id="gun" beyond="16inch" kinds="anti-tank-gun foot-artillery horse-artillery"/>
  <class id="open-topped" beyond="16inch" kinds="half-track train"/>
  <class id="vehicle" beyond="8inch" kinds="tank"/>
  <class id="recon" beyond="24inch" kinds="armoured-car patrol picket" reveals="true"/>
</rule>
