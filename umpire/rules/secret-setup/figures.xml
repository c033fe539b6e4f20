<!-- The scenario supplies each <throw>, which has these dice unless it says otherwise. -->
<rule dice="1" faces="6"/>
