<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1">
  <point>
    A commander who cannot see his columns leads them by what he told them beforehand. His subordinates need his purpose
    more than his orders, and he needs their news in time to use the reserve.
  </point>
  <room>Two teams of three or more, with a projector each for the commander. The brigadiers sit apart, get slips, and may only write.</room>
  <victory>
    Blue, if at 08:00 it holds two of Eschbach, Sulzfeld and the Wendel Bridge, by having more unbeaten infantry within 800
    paces. Otherwise Red.
  </victory>

  <secret>Blue has 16 half battalions and Red 12. Red can be in both villages by 06:30, and Blue by 06:46.</secret>
  <secret>Infantry needs 40 minutes from either village to the bridge, and 50 over the Saddle. A reserve that has not started by 07:10 takes no part.</secret>

  <stage minutes="10">Explain riders, slips and order forms. Hand out the pack.</stage>
  <stage minutes="10">Each team's only talk together. Record the plans.</stage>
  <stage minutes="45">Play twelve steps, with the clock running for orders.</stage>
  <stage minutes="25">Debrief: the plans, the dispatches, the reserves.</stage>

  <mistake>A brigadier supposes that his commander sees what he sees, and writes nothing.</mistake>
  <mistake>The commander stays far back, and his orders answer a state of things half an hour old.</mistake>
  <mistake>The reserve is sent at the first alarm, or never.</mistake>
  <mistake>A column walks into a village, and only its head fights.</mistake>

  <event id="rain">For half an hour sight is halved. Use it at 06:20, so that the brigades meet before their reports are read.</event>
  <event id="woodcutter">Red's commander hears of two battalions coming over the Saddle. It is false. Use it while his reserve is still free.</event>

  <question>Can each brigadier say what his commander meant to do? Compare it with the recorded plan.</question>
  <question>Which dispatch decided where the reserve went, and how old was its news?</question>
  <question>When did a brigadier know better than his orders, and what did he do?</question>
</lesson>
