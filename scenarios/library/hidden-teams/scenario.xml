<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="The Guns of Sainte-Aubine" map="../../../maps/library/bocage/map.xml" playing-time="45 min"
          date="June 1944" start="07:00"
          summary="Infantry, tanks and an armoured car close on a Norman village whose defenders are nowhere yet.">
  <rules>
    <rule id="hidden-teams">
      <zone side="german" name="German deployment zone" points="36,0.5 71.5,0.5 71.5,47.5 36,47.5"/>
    </rule>
  </rules>
  <figures>
    <clock step="2min"/>
    <sight through-cover="2inch"/>
    <kind id="infantry" front="2.4inch" depth="1.3inch" strength="10" march="6inch"/>
    <kind id="tank" going="mounted" front="1.9inch" depth="2.6inch" strength="1" march="10inch" seen-as="a tank"/>
    <kind id="half-track" going="mounted" front="1.6inch" depth="2.4inch" strength="1" march="10inch" seen-as="a half-track"/>
    <kind id="armoured-car" going="wheeled" front="1.6inch" depth="2.1inch" strength="1" march="12inch" scouts="true"
          seen-as="an armoured car"/>
    <kind id="anti-tank-gun" going="foot" front="1.9inch" depth="2.1inch" strength="1" march="2inch" attacks="false"
          seen-as="an anti-tank gun"/>
  </figures>

  <side id="british" name="British" colour="blue">
    <seat id="british" name="British">
      <briefing>
        Take Sainte-Aubine within twelve turns.

        Most of its defenders are hidden, and can appear anywhere east of the stream that none of you can see. In a
        wood, a hedge or the village they can appear in your sight too, but not within 8 inches of a tank, 16 of
        infantry or 24 of your Humber.

        When one appears in the Humber's sight, it throws a die, and on 3 or more acts again.
      </briefing>
    </seat>
    <unit id="humber" name="Humber" kind="armoured-car" training="3" x="9" y="25.2" facing="90"/>
    <formation id="troop" name="Sherman Troop">
      <unit id="sherman-1" name="Sherman 1" kind="tank" x="18" y="15" facing="90"/>
      <unit id="sherman-2" name="Sherman 2" kind="tank" x="16" y="19.5" facing="90"/>
      <unit id="firefly" name="Firefly" kind="tank" x="9" y="17" facing="90"/>
    </formation>
    <formation id="platoon" name="Rifle Platoon">
      <unit id="section-1" name="1 Section" kind="infantry" x="10" y="30" facing="90"/>
      <unit id="section-2" name="2 Section" kind="infantry" x="7" y="34" facing="90"/>
      <unit id="section-3" name="3 Section" kind="infantry" x="3" y="30" facing="90"/>
    </formation>
  </side>

  <side id="german" name="German" colour="grey">
    <seat id="german" name="German">
      <briefing>
        Hold Sainte-Aubine for twelve turns.

        Your hidden teams have no position. Reveal one whenever you like, for no order point, in your zone: where
        no enemy sees, or in a wood, a hedge or the village more than 8 inches from tanks, 16 from infantry and 24
        from his armoured car.

        The longer you wait, the less ground is left.
      </briefing>
    </seat>
    <unit id="outpost" name="Outpost" kind="infantry" x="47" y="26.5" facing="270"/>
    <unit id="pak" name="PaK 40" kind="anti-tank-gun" off-map="true" facing="270"/>
    <unit id="panzer" name="Panzer IV" kind="tank" off-map="true" facing="270"/>
    <formation id="grenadiers" name="Grenadiers">
      <unit id="squad-1" name="1st Squad" kind="infantry" off-map="true" facing="270"/>
      <unit id="squad-2" name="2nd Squad" kind="infantry" off-map="true" facing="270"/>
      <unit id="hanomag" name="Hanomag" kind="half-track" off-map="true" facing="270"/>
    </formation>
  </side>
</scenario>
