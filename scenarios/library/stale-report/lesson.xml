<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1">
  <point>
    A report says where the enemy was. Before acting on one, ask how old it is, where he can have got to since, and how
    long you can afford to wait for a better one.
  </point>
  <room>The whole class plays Blue on one projector. Name a commander, a timekeeper and a reader of reports. Red plays itself.</room>
  <victory>Blue, if at 07:00 it has more unbeaten infantry than Red within 800 paces of the ford that Red chose. Otherwise Red.</victory>

  <secret>At 06:02 a throw sends the column to the Upper Ford (06:46) or the Lower (06:52). To decide it yourself, type "choose road lower" first.</secret>
  <secret>The forester's report comes at 06:10, and points to the Upper Ford either way. A patrol sent down the right road is heard from by 06:30, which is just in time.</secret>

  <stage minutes="10">Explain turns and riders. Read the briefing aloud.</stage>
  <stage minutes="10">The class plans, and sends out its patrols. Record the plan.</stage>
  <stage minutes="30">Play six steps. Take a vote before each order.</stage>
  <stage minutes="20">Debrief, beginning at 06:10.</stage>
  <stage minutes="20">Play it again, briskly, with a new throw.</stage>

  <mistake>The class marches on the forester's word, without reading its date.</mistake>
  <mistake>It guards both fords, and is too weak at either.</mistake>
  <mistake>It waits to see the column for itself, and is late.</mistake>
  <mistake>It sends the patrols late, or so far that their news cannot come in time.</mistake>

  <event id="mist">For ten minutes the patrols see only 540 paces. At 06:10 it makes a second game harder.</event>
  <event id="shepherd">A false report of infantry making for the Lower Ford. Use it at 06:20, if the class is too sure of itself.</event>

  <question>When you gave the order to march, how old was your newest report, and where could the column have been?</question>
  <question>What was the last minute at which you could still reach either ford in time?</question>
  <question>Was the decision good or only lucky? Would it have been as good had Red taken the other road?</question>
</lesson>
