<form title="Hidden teams" deploys="true">
  <setting name="concealing" label="Ground that conceals"/>
  <setting name="open-table" label="All on the table is seen"/>
  <troops name="class" label="Class" of="class" on="formation unit"/>
  <troops name="training" label="Training" type="whole" on="formation unit" inherits="true"/>
  <part name="zone" label="Deployment zone">
    <setting name="points" label="Outline" type="area"/>
    <setting name="side" label="Side" type="side" first="any"/>
    <setting name="name" label="Name"/>
  </part>
</form>
