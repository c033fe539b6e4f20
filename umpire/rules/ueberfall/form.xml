<form title="Überfall">
  <setting name="fails-from" label="The victim fails from"/>
  <setting name="weight" label="Attackers count times"/>
  <setting name="turns" label="For so many turns"/>
</form>
