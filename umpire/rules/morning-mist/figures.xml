<!-- "light", "fast" and "mounted" list kinds; a kind that is like one of them counts too. -->
<rule attacker-edge="north" first-bound="attacker" deployed="false" scouting-dice="2" faces="6" from-centre="3bw"
      light="light-horse light-camelry psiloi" fast="light-horse light-camelry psiloi auxilia"
      mounted="light-cavalry heavy-cavalry knights light-horse light-camelry" bad-going="wood marsh rough village"
      fast-ahead="3bw" slow-ahead="2bw" slow-ahead-bad="1bw" from-enemy="1bw" surprise="1.5bw"
      shore="0.5bw" landing="4" cost="1" returns="2" command="8bw" contact="0.02bw" snap="0.3bw"/>
