<form title="Exploration">
  <setting name="explorers" label="The explorers" type="side" first="any"/>
  <setting name="cells" label="Cells of the map"/>
  <part name="sketch" label="Sketch">
    <setting name="points" label="Line or point" type="line"/>
    <setting name="text" label="Words"/>
  </part>
  <part name="table" label="Table">
    <setting name="width" label="Width" type="length" first="3000pace"/>
    <setting name="depth" label="Depth" type="length" first="2000pace"/>
    <setting name="follows" label="It follows the explorers" usual="true"/>
  </part>
</form>
