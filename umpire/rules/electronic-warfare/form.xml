<form title="Electronic warfare">
  <troops name="set" label="Its set" of="grade"/>
  <troops name="set-active" label="The set is active" type="flag"/>
</form>
