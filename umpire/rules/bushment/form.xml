<form title="Bushment" deploys="true">
  <setting name="cards" label="The highest card"/>
  <setting name="found-on" label="Found on a card from"/>
  <setting name="most" label="Bushments a host"/>
  <troops name="reserve" label="Starts as a Reserve chit" type="flag" on="formation"/>
  <troops name="chit" label="Its chit" type="point" on="formation"/>
  <troops name="lies" label="Lies hidden, in words" on="formation"/>
  <troops name="forwardness" label="Forwardness" type="whole" on="formation"/>
  <part name="host" label="Host" each="side">
    <setting name="side" label="Side" type="side" first="any"/>
    <setting name="edge" label="Its edge" choices="west east south north" first="any"/>
    <setting name="forwardness" label="Forwardness" type="whole"/>
    <setting name="sets-bushments" label="Can set a bushment" usual="true"/>
    <setting name="wary-eye" label="Has a Wary Eye" type="flag"/>
  </part>
  <part name="hollow" label="Hollow">
    <setting name="points" label="Outline" type="area"/>
    <setting name="name" label="Name"/>
  </part>
</form>
