<form title="Couriers">
  <setting name="capture" label="Riders can be captured"/>
  <setting name="capture-within" label="Captured within"/>
  <setting name="taken-up-to" label="On a throw up to"/>
  <setting name="fresh-rate" label="A fresh horse, a turn"/>
  <setting name="fresh-for" label="It is fresh for"/>
  <setting name="tired-rate" label="A tired horse, a turn"/>
  <setting name="at-once" label="No rider within"/>
  <setting name="again-after" label="Report again after turns"/>
  <setting name="again-moved" label="If the enemy has moved"/>
  <setting name="own-units" label="Own troops are shown" choices="as-reported always"/>
  <setting name="going" label="A rider goes as" choices="foot mounted wheeled"/>
</form>
