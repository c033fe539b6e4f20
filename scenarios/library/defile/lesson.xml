<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1">
  <point>
    No news is not good news. A patrol that has seen nothing has not shown that nothing is there, and an order that is
    needed within two minutes must have been given beforehand.
  </point>
  <room>Two teams of one to five, each with a projector that the other cannot see.</room>
  <victory>Blue, if at 07:20 the train is within 800 paces of Osterhag. Otherwise Red.</victory>

  <secret>Red has four half battalions in the Finstertann, and Jägers at the Stone Bridge. A patrol on the road passes them unseeing.</secret>
  <secret>The Heath Road leaves Blue less than ten minutes to spare, so any check at the Heath Ford is fatal. Red cannot bar both roads.</secret>

  <stage minutes="10">Explain turns, riders and contacts. Hand out the briefings.</stage>
  <stage minutes="10">The teams plan apart. Record each plan, and Red's ambush.</stage>
  <stage minutes="45">Play eight steps, with three minutes for orders in each.</stage>
  <stage minutes="25">Debrief: the plans, the ambush's bookmark, the questions.</stage>

  <mistake>Blue takes the patrol's silence for an empty wood.</mistake>
  <mistake>Blue tries the defile, thinks better of it, and starts on the Heath Road too late.</mistake>
  <mistake>Red springs the ambush on a patrol, or waits to give the word himself.</mistake>
  <mistake>Red fights the escort, and forgets the train.</mistake>

  <event id="mist">Twenty minutes in which nobody sees beyond 540 paces. Use it if Blue's patrols are finding too much.</event>
  <event id="charcoal-burner">Blue hears of infantry in the Köhlerholz. It is false, unless Red has moved there. Use it if Blue marches without a doubt.</event>

  <question>What had Blue's patrols actually seen, and what did Blue conclude from it?</question>
  <question>How long after the first shot did Blue's commander know of it, and who commanded meanwhile?</question>
  <question>What did Red's order assume about Blue, and what would have happened had that been wrong?</question>
</lesson>
