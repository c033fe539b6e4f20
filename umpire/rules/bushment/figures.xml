<!-- Cards run from 1 to "cards". A host has "most" bushments, each drawn up in "ranks". Buildings hide the ground for
     "behind-buildings" to their rear. A <host> without a Forwardness of its own has "forwardness". -->
<rule cards="10" found-on="8" falter-within="12inch" most="1" ranks="2" behind-buildings="6inch" forwardness="5"/>
