<!-- Each side has "activations" in a turn. "first" has no default: the scenario names the side that begins. -->
<rule activations="24"/>
