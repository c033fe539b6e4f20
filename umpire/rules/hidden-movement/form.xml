<form title="Hidden movement">
  <setting name="traits" label="Traits that can hide"/>
  <setting name="pa" label="A pā is drawn as" choices="village wood marsh rough"/>
  <troops name="traits" label="Traits" on="side formation unit"/>
  <troops name="hidden-movement" label="May move hidden" type="flag" on="side formation unit"/>
  <troops name="hidden" label="Starts hidden" type="flag" on="side formation unit"/>
</form>
