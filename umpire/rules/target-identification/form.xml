<form title="Target identification">
  <setting name="reach" label="Reach in spaces"/>
  <setting name="diagonals" label="Diagonal moves"/>
  <setting name="false-on" label="False contact up to"/>
  <troops name="depth" label="Depth" choices="surface periscope deep" usual="surface" kinds="submarine"/>
  <troops name="under-way" label="Under way" type="flag" kinds="ship"/>
</form>
