<form title="Morning mist" deploys="true">
  <setting name="attacker" label="The attacker" type="side"/>
  <setting name="attacker-edge" label="His edge" choices="north east south west"/>
  <setting name="first-bound" label="First bound" choices="attacker defender"/>
  <setting name="deployed" label="Starts already deployed"/>
  <troops name="general" label="The general" type="flag"/>
</form>
