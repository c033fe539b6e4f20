<!-- Each range is the farthest at which that much of a ship is made out. Her smoke is seen as far as "noticed". The kind's
     "march" only says how far a contact can have gone unseen, and "eye" lifts a lookout clear of the sea bed. -->
<rule length="15km" funnels="11km" masts="8km" turrets="5km" rough-length="50" close-length="10">
  <class id="steamer" name="Tramp steamer" length="100" funnels="1" masts="2" turrets="0" knots="10"/>
  <class id="submarine" name="Submarine" length="60" funnels="0" masts="0" turrets="0" knots="15" on-sheet="false"/>
  <figures>
    <sight noticed="20km" arm="20km" strength="0m" eye="100" target="100"/>
    <kind id="ship" going="foot" strength="10" front="15m" depth="140m" attacks="false" march="2200m" seen-as="a ship"/>
  </figures>
</rule>
