<form title="Campaign dummies">
  <setting name="scouting" label="Scouting within"/>
  <setting name="per-brigade" label="Dummies per brigade"/>
  <setting name="season-starts" label="Season starts, month-day"/>
  <troops name="dummy" label="A dummy" type="flag" on="formation unit"/>
</form>
