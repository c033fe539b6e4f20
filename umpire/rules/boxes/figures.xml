<!-- A box moves as "moves-as" does, at "pace" times the rate. "scouts" lists the kinds that open boxes. -->
<rule curtain="true" pace="2" moves-as="infantry" scouts="patrol light-cavalry heavy-cavalry"
      opened-within="10foot" boxed-beyond="20foot"/>
