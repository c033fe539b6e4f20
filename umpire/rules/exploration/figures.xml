<!-- "cells" is about how many the map is divided into, each known or not. A scenario adds "explorers". -->
<rule cells="40000"/>
