<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="A Season in the Valley" map="../../../maps/library/shenandoah/map.xml"
          date="1863-05-04" turn-length="1d" playing-time="60 min"
          summary="Seven brigades and three dummies a side. A dummy that is scouted is lost for the season.">
  <rules>
    <rule id="campaign-dummies" scouting="3mile"/>
  </rules>
  <figures>
    <marching turn="1d" touch="0.1mile" together="1mile" wading="0.1" arrival="1mile"/>
    <clock step="1d" longest-run="12"/>
    <kind id="infantry" march="12mile" gallop="20mile" attack="12mile" stragglers="0.05"/>
    <kind id="foot-artillery" march="12mile" gallop="20mile" attack="12mile"/>
    <kind id="light-cavalry" march="25mile" gallop="25mile" attack="25mile"/>
    <kind id="commander" march="25mile" gallop="25mile"/>
    <kind id="patrol" march="25mile"/>
  </figures>

  <side id="south" name="The South" colour="grey">
    <seat id="south" name="The South">
      <briefing>
        Take Winchester by 18 May, and do not lose Staunton.

        Each side has seven brigades and three dummies. A counter that your scouts or a real brigade come within
        three miles of shows what it is. A dummy that is scouted is gone until next April.
      </briefing>
    </seat>
    <unit id="s1" name="1st Brigade" kind="infantry" x="40.24" y="14.68"/>
    <unit id="s2" name="2nd Brigade" kind="infantry" x="51.41" y="35.33"/>
    <unit id="s3" name="3rd Brigade" kind="infantry" x="62.16" y="48.97"/>
    <unit id="s4" name="4th Brigade" kind="infantry" x="73.63" y="50.14"/>
    <unit id="s5" name="5th Brigade" kind="infantry" x="55.51" y="24.97"/>
    <unit id="s6" name="6th Brigade" kind="infantry" x="17.16" y="27.06"/>
    <unit id="s7" name="7th Brigade" kind="infantry" x="50.24" y="8.99"/>
    <unit id="s-dummy-1" name="Dummy 1" kind="infantry" dummy="true" x="71.07" y="65.11"/>
    <unit id="s-dummy-2" name="Dummy 2" kind="infantry" dummy="true" x="64.7" y="32.41"/>
    <unit id="s-dummy-3" name="Dummy 3" kind="infantry" dummy="true" x="48.69" y="48.65"/>
    <unit id="s-scouts" name="Scouts" kind="patrol" x="63.73" y="55.72"/>
  </side>

  <side id="north" name="The North" colour="blue">
    <seat id="north" name="The North">
      <briefing>
        Take Staunton by 18 May, and do not lose Winchester.

        Each side has seven brigades and three dummies. A counter that your scouts or a real brigade come within
        three miles of shows what it is. A dummy that is scouted is gone until next April.
      </briefing>
    </seat>
    <unit id="n1" name="1st Brigade" kind="infantry" x="89.46" y="86.13"/>
    <unit id="n2" name="2nd Brigade" kind="infantry" x="100.01" y="104.82"/>
    <unit id="n3" name="3rd Brigade" kind="infantry" x="99.19" y="83.84"/>
    <unit id="n4" name="4th Brigade" kind="infantry" x="57.59" y="96.84"/>
    <unit id="n5" name="5th Brigade" kind="infantry" x="46.16" y="77.56"/>
    <unit id="n6" name="6th Brigade" kind="infantry" x="106.01" y="64.09"/>
    <unit id="n7" name="7th Brigade" kind="infantry" x="105.67" y="93.34"/>
    <unit id="n-dummy-1" name="Dummy 1" kind="infantry" dummy="true" x="87.88" y="67.64"/>
    <unit id="n-dummy-2" name="Dummy 2" kind="infantry" dummy="true" x="64.39" y="78.49"/>
    <unit id="n-dummy-3" name="Dummy 3" kind="infantry" dummy="true" x="112.61" y="95.75"/>
    <unit id="n-scouts" name="Scouts" kind="patrol" x="78.97" y="72.5"/>
  </side>
</scenario>
