<form title="Minefields">
  <setting name="attack" label="Losses by die face" first="0 5 10 15 25 40"/>
  <setting name="faces" label="Faces of the cohesion die"/>
  <troops name="dummy" label="A dummy" type="flag" kinds="minefield"/>
  <troops name="cohesion" label="Cohesion" type="whole" on="side unit" inherits="true"
          kinds="commander infantry skirmishers light-cavalry heavy-cavalry foot-artillery horse-artillery patrol picket train"/>
  <troops name="recorded" label="Recorded in secret" type="flag"
          kinds="commander infantry skirmishers light-cavalry heavy-cavalry foot-artillery horse-artillery patrol picket train"/>
</form>
