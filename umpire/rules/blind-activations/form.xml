<form title="Blind activations">
  <setting name="first" label="The side that begins" type="side" first="any"/>
  <setting name="activations" label="Activations a turn"/>
  <troops name="leader" label="Leader" type="unit" on="side"/>
</form>
