<form title="Boxes">
  <setting name="curtain" label="Deploy behind a curtain"/>
  <setting name="moves-as" label="A box moves as" type="kind"/>
  <setting name="pace" label="Times that rate"/>
  <setting name="scouts" label="Kinds that open boxes"/>
  <troops name="box" label="In a box" choices="false true empty" usual="false" on="formation unit"/>
</form>
