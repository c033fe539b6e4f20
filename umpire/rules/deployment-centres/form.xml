<form title="Deployment centres" deploys="true">
  <setting name="centres" label="Centres a side"/>
  <setting name="stack" label="Units in a hex"/>
  <setting name="centre-stacks" label="Stacks in a centre"/>
  <setting name="surprised" label="Strength when surprised"/>
  <setting name="tactical" label="Centres can be seen into"/>
  <setting name="sight" label="From so many hexes"/>
  <setting name="air" label="Air reconnaissance"/>
  <setting name="air-chance" label="It flies on up to"/>
  <troops name="centres" label="Centres" type="whole" on="side" inherits="true"/>
  <troops name="air-chance" label="Aircraft fly on up to" type="whole" on="side" inherits="true"/>
  <troops name="invades-from" label="Invades from hexes" on="side"/>
  <troops name="centre" label="Starts in the centre at" type="hex"/>
  <troops name="enters" label="Enters at" type="hex"/>
  <troops name="turn" label="Enters on turn" type="whole"/>
</form>
