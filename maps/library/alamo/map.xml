<?xml version="1.0" encoding="UTF-8"?>
<!-- A table of our own drawing for the storming of 6 March 1836. The plan is simplified, and the rooms are enlarged. -->
<map format="1" name="The Alamo" unit="inch" scale="4" width="72" height="48">
  <wall points="29,41 20,41 20,9 29,9 29,14 26.5,14"/>
  <wall points="20,14 23,14"/>
  <wall points="20,33 28,33 28,31.2"/>
  <wall points="20,26 28,26 28,27.8"/>
  <wall points="33,41 48,41 48,20 41,20 41,21.8"/>
  <wall points="41,25.2 41,32"/>
  <wall points="41,35.5 41,41"/>
  <wall points="41,27 48,27"/>
  <wall points="35,14 32.5,14 32.5,9 41,9 41,14 38.5,14"/>
  <wall points="41,9 44,10"/>
  <wall points="47.5,11.2 50,12"/>
  <wall points="50,13.8 50,12 63,12 63,24.5 56,24.5 56,19"/>
  <wall points="50,17.2 50,20 48,20"/>
  <wall points="50,19 57.8,19"/>
  <wall points="61.2,19 63,19"/>
  <wall points="48,38 57,38 57,34.5"/>
  <wall points="48,28 57,28 57,31"/>

  <!-- The yards, and then the rooms. -->
  <area kind="village" points="20,9 20,41 41,41 41,20 50,20 50,12 41,9"/>
  <area kind="village" points="48,28 57,28 57,38 48,38"/>
  <area name="Guardroom" kind="village" points="20,9 29,9 29,14 20,14"/>
  <place id="guardroom" name="Guardroom" kind="locality" x="24.5" y="11.5"/>
  <area name="Low Barracks" kind="village" points="32.5,9 41,9 41,14 32.5,14"/>
  <place id="low-barracks" name="Low Barracks" kind="locality" x="36.75" y="11.5"/>
  <area name="Headquarters" kind="village" points="20,26 28,26 28,33 20,33"/>
  <place id="headquarters" name="Headquarters" kind="locality" x="24" y="29.5"/>
  <area name="Long Barracks" kind="village" points="41,27 48,27 48,41 41,41"/>
  <place id="long-barracks" name="Long Barracks" kind="locality" x="44.5" y="34"/>
  <area name="Hospital" kind="village" points="41,20 48,20 48,27 41,27"/>
  <place id="hospital" name="Hospital" kind="locality" x="44.5" y="23.5"/>
  <area name="Church" kind="village" points="50,12 63,12 63,19 50,19"/>
  <place id="church" name="Church" kind="locality" x="56.5" y="15.5"/>
  <area name="Sacristy" kind="village" points="56,19 63,19 63,24.5 56,24.5"/>
  <place id="sacristy" name="Sacristy" kind="locality" x="59.5" y="21.75"/>

  <place id="plaza" name="Plaza" kind="locality" x="32" y="22"/>
  <place id="breach" name="Breach" kind="locality" x="31" y="42.3"/>
  <place id="gate" name="Gate" kind="locality" x="30.75" y="7.6"/>
  <place id="palisade" name="Palisade" kind="locality" x="47" y="8.8"/>
  <place id="pen" name="Cattle Pen" kind="locality" x="52.5" y="33"/>
  <river name="San Antonio River" points="4,48 5.5,42 3.5,35 2.5,28 4.5,21 7,15 6,8 3,0"/>
  <stream name="Acequia" points="66,48 67.5,40 68.5,30 68,20 69,10 68,0"/>
  <bridge id="footbridge" x="6" y="8"/>
  <road class="track" points="0,8.6 6,8 13,5.6 22,4 31,4 42,3.5 56,4 72,5.5"/>
  <area kind="village" points="9,0.5 19,0.3 19,6.5 10,9"/>
  <area name="Alameda" kind="wood" points="51,0.5 66,0.5 66,8 53,7"/>
  <area kind="wood" points="7,30 10,31 11,36 9.5,40 7.5,39 6,34"/>
  <area kind="rough" points="56,42 60,41 64,42.5 64,46 59,47 55,45"/>
</map>
