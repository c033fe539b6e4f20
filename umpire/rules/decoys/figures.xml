<!-- A side may have "per-real" decoys for each real counter. -->
<rule contact="1km" per-real="1"/>
