<form title="Secret set-up">
  <part name="zone" label="Zone">
    <setting name="points" label="Outline" type="area"/>
    <setting name="name" label="Name" first="the zone"/>
  </part>
  <part name="throw" label="Throw">
    <setting name="id" label="Short name" first="unique"/>
    <setting name="name" label="Name"/>
    <setting name="side" label="Side" type="side" first="any"/>
    <part name="entry" label="Outcome">
      <setting name="from" label="From a throw of" type="whole" first="1"/>
      <setting name="to" label="Up to" type="whole" first="6"/>
      <setting name="text" label="The side reads" type="prose" first="Nothing has changed."/>
      <part name="effect" label="Effect">
        <setting name="unit" label="Unit" type="unit" first="any"/>
        <setting name="kind" label="Becomes" type="kind"/>
        <setting name="strength" label="Strength" type="whole"/>
        <setting name="fixed" label="Cannot move" type="flag"/>
        <setting name="hidden" label="Is hidden" type="flag"/>
        <setting name="starts-in" label="Starts in the zone"/>
      </part>
    </part>
  </part>
</form>
