<form title="Reisswitz's combat">
  <setting name="fire" label="Troops fire" choices="when-told at-will"/>
  <setting name="guns" label="Guns" of="gun"/>
  <troops name="fire" label="Fires" choices="when-told at-will" on="side formation unit" inherits="true"
          kinds="infantry skirmishers foot-artillery horse-artillery"/>
  <troops name="guns" label="Guns" of="gun" on="side formation unit" inherits="true"
          kinds="foot-artillery horse-artillery"/>
</form>
