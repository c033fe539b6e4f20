<!-- Units with one of the "traits" can move hidden. "pa" is the kind of area that stands for a pā. -->
<rule traits="scouts natives" pa="village"/>
