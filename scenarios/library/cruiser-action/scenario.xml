<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Action in Varholm Sound" map="../../../maps/library/sound/map.xml" start="06:00"
          playing-time="45 min" summary="Two cruisers must pick out a raider from the ships in the Sound.">
  <rules>
    <rule id="naval-recognition">
      <class id="sovereign" name="Sovereign class battlecruiser" length="190" funnels="3" masts="2" turrets="4" knots="26"
             note="Outguns anything in these waters."/>
      <class id="county" name="County class cruiser" length="140" funnels="4" masts="2" turrets="2" knots="25"/>
      <class id="hansa" name="Hansa class cruiser" length="130" funnels="3" masts="2" turrets="2" knots="24"
             note="Lightly armoured."/>
      <class id="packet" name="Mail packet" length="130" funnels="2" masts="2" turrets="0" knots="17"
             note="Carries passengers."/>
      <class id="raider" name="Armed merchant cruiser" length="130" funnels="1" masts="2" turrets="4" knots="19"
             note="A fast cargo ship, with guns."/>
      <class id="river" name="River class destroyer" length="80" funnels="2" masts="1" turrets="2" knots="30"/>
    </rule>
    <rule id="submarine-plots"/>
  </rules>

  <side id="blue" name="Blue">
    <seat id="blue" name="Blue">
      <briefing>
        An armed merchant cruiser is running west through the Sound. Sink her by 07:30. A mail packet is due too:
        fire on her, and you have lost.
      </briefing>
    </seat>
    <unit id="resolute" name="Resolute" kind="ship" class="county" x="8" y="17" facing="90" speed="20"/>
    <unit id="lapwing" name="Lapwing" kind="ship" class="river" x="7" y="14" facing="90" speed="20"/>
  </side>

  <side id="red" name="Red">
    <seat id="red" name="Red">
      <briefing>
        Get Falke west of column B by 07:30. With a false funnel and her guns screened, she looks just like the packet
        Adria. Drop the disguise before she fires.
      </briefing>
    </seat>
    <unit id="falke" name="Falke" kind="ship" class="raider" x="32" y="15" facing="270" speed="12"
          disguise-funnels="2" disguise-turrets="0"/>
    <unit id="adria" name="Adria" kind="ship" class="packet" x="32" y="19.5" facing="270" speed="12"/>
    <unit id="greif" name="Greif" kind="ship" class="hansa" x="39" y="21" facing="255" speed="14"/>
  </side>

  <side id="boat" name="The submarine" colour="green">
    <seat id="boat" name="Narwal">
      <briefing>
        Torpedo a Blue warship. Neither Blue nor your Red friends know that you are here.
        Hand in your plot on paper: course, speed, depth and distance. You make 9 knots submerged, and see
        nothing below 10 m. Your torpedoes run 3 km at 30 knots.
      </briefing>
    </seat>
    <unit id="narwal" name="Narwal" kind="submarine" x="22" y="19.2" facing="180" depth="10"/>
  </side>
</scenario>
