<!-- The victim fails on "fails-from" or more. Each attacker then counts "weight" times, for "turns". -->
<rule fails-from="4" weight="2" turns="3"/>
