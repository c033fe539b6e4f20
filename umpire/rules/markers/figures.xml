<!-- A side may have "most-dummies" on the table. -->
<rule most-dummies="20"/>
