<form title="Markers">
  <setting name="most-dummies" label="Most dummies a side"/>
  <troops name="dummy" label="A dummy" type="flag"/>
</form>
