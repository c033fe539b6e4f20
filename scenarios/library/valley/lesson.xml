<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1">
  <point>
    A small army can be the stronger where it fights, as long as a larger one is divided and unsure. Deception need not be
    believed for long: it only has to cost the enemy days.
  </point>
  <room>Jackson's team on one projector. Banks, Frémont and Shields share the other, since all three see the same map.</room>
  <victory>The Union, if on 1 June it has more troops than Jackson within three miles of both Winchester and Harrisonburg. Otherwise Jackson.</victory>

  <secret>The decoys start at Strasburg, Luray, McDowell and Brock's Gap. Jackson has 740 points, and no Union army more than 560.</secret>
  <secret>
    You settle the battles. Each side throws a die and adds one for every full 100 points within three miles of the contact; throw
    again on a tie. The loser gives up a quarter of his points and twelve miles of the road to his base. Enter it with "battle".
  </secret>

  <stage minutes="10">Explain counters, decoys and a day's march.</stage>
  <stage minutes="10">The teams plan apart. Record the plans.</stage>
  <stage minutes="45">Play twelve days, with two minutes for orders in each.</stage>
  <stage minutes="25">Debrief: the plans, each exposed decoy, the battles.</stage>

  <mistake>The Union armies arrive one at a time, each weaker than Jackson.</mistake>
  <mistake>The Union guards against every counter, and never asks which could be real.</mistake>
  <mistake>Jackson meets each army with a part of his own.</mistake>
  <mistake>Jackson's decoys stand still, or go where no real force would.</mistake>

  <event id="telegram">The Union is warned to cover Winchester, whatever the truth. Use it when its armies begin to converge.</event>
  <event id="lawton">A brigade of 90 points joins Jackson at Staunton. Use it if he loses an early battle.</event>

  <question>On each day, how strong did the Union think Jackson was before each of its armies?</question>
  <question>Which decoy changed a Union order, and how many days did that gain?</question>
  <question>At each battle, how much of either side was there? Where was the rest, and why?</question>
</lesson>
