<form title="Submarine plots">
  <troops name="depth" label="Depth in metres" type="number" kinds="submarine"/>
</form>
