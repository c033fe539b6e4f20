<form title="Decoys">
  <setting name="contact" label="Contact within"/>
  <setting name="per-real" label="Decoys per real counter"/>
  <troops name="decoy" label="A decoy" type="flag" on="formation unit"/>
</form>
