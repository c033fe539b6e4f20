<!-- The core's figures. A scenario overrides any of them in its own <figures>. Rates are for one "turn". -->
<figures>
  <marching turn="2min" touch="50pace" together="500pace" interval="125pace" wading="0.5"
            slopes="5 10 15 20" slope-shares="1 0.75 0.5 0.25" arrival="100pace"
            guard="500pace" shadow="1000pace"/>
  <sight eye="2.5" target="2" wood="15" village="8" through-cover="100pace" concealed="100pace"
         noticed="2700pace" arm="1500pace" strength="750pace" guns="8000pace"/>
  <clock step="10min" longest-run="12"/>

  <weather id="clear" share="1"/>
  <weather id="rain" share="0.5"/>
  <weather id="mist" share="0.2"/>
  <weather id="night" share="0.1"/>

  <going id="foot" wood="0.5" village="0.5" rough="0.5" marsh="0" water="0" paths="true"/>
  <going id="mounted" wood="0.25" village="0.5" rough="0.5" marsh="0" water="0" paths="true"/>
  <going id="wheeled" wood="0" village="0.5" rough="0.5" marsh="0" water="0" paths="false"/>

  <kind id="commander" going="mounted" strength="0" front="40pace" depth="40pace" attacks="false"
        march="600pace" gallop="800pace" seen-as="a party of officers"/>
  <kind id="infantry" going="foot" strength="90" front="125pace" depth="50pace"
        march="200pace" attack="250pace" beaten="250pace" routed="500pace"
        seen-as="infantry" body="battalion" bodies="battalions" blocks-in-body="2"/>
  <kind id="skirmishers" going="foot" strength="30" front="100pace" depth="30pace"
        march="200pace" attack="250pace" beaten="250pace" routed="500pace"
        seen-as="skirmishers" body="company of skirmishers" bodies="companies of skirmishers"/>
  <kind id="light-cavalry" going="mounted" strength="60" front="100pace" depth="60pace"
        march="600pace" gallop="800pace" attack="900pace" routed="800pace"
        seen-as="light cavalry" body="light squadron" bodies="light squadrons"/>
  <kind id="heavy-cavalry" going="mounted" strength="60" front="100pace" depth="60pace"
        march="600pace" gallop="800pace" attack="800pace" routed="800pace"
        seen-as="heavy cavalry" body="heavy squadron" bodies="heavy squadrons"/>
  <kind id="foot-artillery" going="wheeled" strength="50" front="80pace" depth="60pace"
        march="200pace" attack="250pace"
        seen-as="foot artillery" body="foot battery" bodies="foot batteries" blocks-in-body="2"/>
  <kind id="horse-artillery" going="wheeled" strength="50" front="80pace" depth="60pace"
        march="600pace" gallop="800pace" attack="800pace" routed="800pace"
        seen-as="horse artillery" body="horse battery" bodies="horse batteries" blocks-in-body="2"/>
  <kind id="patrol" going="mounted" strength="5" front="35pace" depth="35pace" attacks="false" scouts="true"
        march="400pace" seen-as="a mounted patrol"/>
  <kind id="picket" going="foot" strength="5" front="35pace" depth="35pace" attacks="false" scouts="true"
        march="200pace" seen-as="a picket"/>
  <kind id="train" going="wheeled" strength="0" front="50pace" depth="110pace" attacks="false"
        march="200pace" attack="250pace" seen-as="a train of wagons"/>
  <kind id="minefield" going="foot" strength="0" front="130pace" depth="130pace" attacks="false" fixed="true"
        march="1pace" seen-as="a minefield"/>
</figures>
