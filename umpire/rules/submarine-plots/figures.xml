<!-- Depths are in metres and speeds in knots. A boat is at periscope depth down to "periscope-depth", and blind below it. -->
<rule surface-speed="15" submerged-speed="9" periscope-depth="10" deepest="50"
      periscope-sees="8km" hull-seen="6km" periscope-seen="600m" track-seen="1km" signs-last="30min"
      torpedoes="6" torpedo-speed="30" torpedo-range="3km" hits-within="70m">
  <figures>
    <kind id="submarine" going="foot" strength="10" front="7m" depth="60m" attacks="false" march="950m" seen-as="a ship"/>
  </figures>
</rule>
