<form title="Naval recognition">
  <setting name="length" label="Length is told within"/>
  <setting name="funnels" label="Funnels within"/>
  <setting name="masts" label="Masts within"/>
  <setting name="turrets" label="Turrets within"/>
  <troops name="class" label="Class" of="class" kinds="ship submarine"/>
  <troops name="speed" label="Speed in knots" type="number" kinds="ship"/>
  <troops name="disguise-funnels" label="Funnels in disguise" type="whole" kinds="ship"/>
  <troops name="disguise-masts" label="Masts in disguise" type="whole" kinds="ship"/>
  <troops name="disguise-turrets" label="Turrets in disguise" type="whole" kinds="ship"/>
  <part name="class" label="Class of ship">
    <setting name="id" label="Short name" first="unique"/>
    <setting name="name" label="Name" first="Cruiser"/>
    <setting name="length" label="Length in metres" type="number" first="130"/>
    <setting name="funnels" label="Funnels" type="whole" first="2"/>
    <setting name="masts" label="Masts" type="whole" first="2"/>
    <setting name="turrets" label="Turrets" type="whole" first="2"/>
    <setting name="knots" label="Knots" type="number" first="24"/>
    <setting name="note" label="Note"/>
  </part>
</form>
