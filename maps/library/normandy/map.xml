<?xml version="1.0" encoding="UTF-8"?>
<!-- The roads are drawn to give the costs of Phillip D. Gray's transit table, and not to follow the real ones. -->
<map format="1" name="Normandy, 1944" unit="hex" scale="1600" width="52" height="22" orientation="flat" naming="letters" shifted="odd"
     credit="Drawn freely, and not to be navigated by">
  <costs highway="1/4" road="1/2" track="1"/>

  <terrain kind="water" hexes="A1-A19 B1-B12 C1-C5 D1-D3 L1 M1-M2 N1-N3 O1-O3 P1-P4 Q1-Q5 R1-R5 S1-S4 T1-T4 U1-U3 V1-V3 W1-W3 X1-X3 Y1-Y3
      Z1-Z3 AA1-AA3 BB1-BB3 CC1-CC3 DD1-DD4 EE1-EE3 FF1-FF4 GG1-GG3 HH1-HH3 II1-II3 JJ1-JJ3 KK1-KK3 LL1-LL4 MM1-MM3
      NN1-NN4 OO1-OO4 PP1-PP4 QQ1-QQ4 RR1-RR4 SS1-SS4 TT1-TT4 UU1-UU4 VV1-VV4 WW1-WW4 XX1-XX4 YY1-YY3 ZZ1-ZZ3"/>
  <terrain kind="beach" hexes="N4 O4 P5 V4 W4 X4 HH4 II4 JJ4 OO5 PP5 QQ5 UU5 VV5 WW5"/>
  <terrain kind="marsh" hexes="E11 F11 J7 K7 L6-L7 M4-M7 N7 O7 S8 T9 YY5-YY6 ZZ5"/>
  <terrain kind="hedgerow" hexes="B13-B16 C6-C7 C9-C10 C13 C15-C18 D4 D7-D12 D14-D16 D18-D20 E3-E4 E6-E10 E12-E13 E15-E17 F5-F7 F10 F15-F16 F21
      G3 G5-G6 G10 G14-G19 H5-H7 H11-H12 H14-H17 H20-H21 I3 I5 I7 I11 I15-I17 I19-I20 J6 J16-J21 K11-K18 K20-K21
      L10-L12 L14-L15 L17-L19 L22 M8-M12 M14-M17 M21 N10-N12 N14-N18 O8-O11 O13-O19 O21 P9-P12 P14-P16 P18-P20
      Q8-Q18 R8-R14 S7 S9 S11-S19 T8 T10-T18 T20 U7-U11 U13-U14 U16-U20 V9-V17 V19-V20 W7-W20 X8-X10 X12-X20 Y9-Y12
      Y14-Y20 Z15-Z17 Z19-Z20 AA14 AA17-AA18 BB15 BB17-BB20 CC11-CC12 CC14-CC15 CC18-CC20 DD9-DD15 DD18-DD19
      EE8-EE15 EE18 FF10-FF12 FF14-FF15 FF18-FF20 GG8-GG18 GG20 HH9-HH10 HH12-HH19 II9-II11 II14-II16 II18 JJ10-JJ11
      JJ13-JJ15 JJ17 JJ19 KK11-KK12 KK14-KK15 KK18-KK19 LL12-LL16 LL18-LL20 MM13-MM15 MM19 NN15-NN16 NN19 OO18"/>
  <terrain kind="wood" hexes="E19-E20 F2-F4 F19-F20 G4 G8-G9 G20-G21 H8 M13 N13 O12 P13 AA8 BB8-BB10 CC8-CC10 CC21 DD20-DD21 EE19 EE21-EE22
      II12 JJ12 TT19 TT21 UU19-UU20 VV19-VV21 WW20-WW21 ZZ7-ZZ8"/>
  <terrain kind="rough" hexes="E14 F13-F14 G12-G13 H13 L20-L21 M19-M20 N19-N21 O20 P21 V21 W21 X21 Y21 Z21 AA16 AA20-AA21 BB16 BB21 CC16 DD17
      EE16-EE17 JJ18 KK16-KK17 LL17 MM16-MM18 NN17-NN18 OO16-OO17"/>
  <terrain kind="city" hexes="C8 C14 H2 J15 K10 O6 T7 T19 U12 Y8 Y13 BB4 GG7 LL11 OO14 OO19 QQ8 WW10 XX10 YY18"/>

  <place id="coutances" name="Coutances" kind="town" hex="C14"/>
  <place id="marigny" name="Marigny" kind="village" hex="J15"/>
  <place id="periers" name="Périers" kind="village" hex="K10"/>
  <place id="saint-lo" name="Saint-Lô" kind="town" hex="U12"/>
  <place id="caumont" name="Caumont" kind="village" hex="Y13"/>
  <place id="trevieres" name="Trévières" kind="village" hex="Y8"/>
  <place id="bayeux" name="Bayeux" kind="town" hex="GG7"/>
  <place id="villers-bocage" name="Villers-Bocage" kind="village" hex="OO14"/>
  <place id="caen" name="Caen" kind="town" hex="XX10"/>
  <place id="bretteville" name="Bretteville" kind="village" hex="YY18"/>
  <place id="carentan" name="Carentan" kind="village" hex="O6"/>
  <place id="isigny" name="Isigny" kind="village" hex="T7"/>
  <place id="valognes" name="Valognes" kind="village" hex="H2"/>
  <place id="lessay" name="Lessay" kind="village" hex="C8"/>
  <place id="tessy" name="Tessy" kind="village" hex="T19"/>
  <place id="tilly" name="Tilly" kind="village" hex="LL11"/>
  <place id="creully" name="Creully" kind="village" hex="QQ8"/>
  <place id="aunay" name="Aunay" kind="village" hex="OO19"/>
  <place id="port-en-bessin" name="Port-en-Bessin" kind="village" hex="BB4"/>
  <place id="utah" name="Utah" kind="locality" hex="O4"/>
  <place id="omaha" name="Omaha" kind="locality" hex="W4"/>
  <place id="gold" name="Gold" kind="locality" hex="II4"/>
  <place id="juno" name="Juno" kind="locality" hex="PP5"/>
  <place id="sword" name="Sword" kind="locality" hex="VV5"/>
  <caption text="Baie de la Seine" hexes="Z2 RR2"/>

  <river name="Vire" points="18.48,1.5 18.19,2 18.48,2.5 19.05,2.5 19.34,3 19.05,3.5 19.34,4 19.05,4.5 19.34,5 19.05,5.5 19.34,6 19.05,6.5
      18.48,6.5 18.19,7 18.48,7.5 18.19,8 17.61,8 17.32,8.5 17.61,9 17.32,9.5 16.74,9.5 16.45,10 16.74,10.5 16.45,11
      16.74,11.5 16.45,12 15.88,12 15.59,12.5 15.88,13 15.59,13.5 15.88,14 15.59,14.5 15.88,15 15.59,15.5 15.88,16
      15.59,16.5 15.88,17 15.59,17.5 15.88,18"/>
  <river name="Orne" points="37.53,1.5 37.24,2 37.53,2.5 38.11,2.5 38.39,3 38.11,3.5 38.39,4 38.97,4 39.26,4.5 38.97,5 39.26,5.5 39.84,5.5
      40.13,6 39.84,6.5 40.13,7 40.7,7 40.99,7.5 40.7,8 40.99,8.5 41.57,8.5 41.86,9 42.44,9 42.72,9.5 42.44,10
      42.72,10.5 43.3,10.5 43.59,11 43.3,11.5 43.59,12 43.3,12.5 43.59,13 44.17,13 44.46,13.5 44.17,14 44.46,14.5
      44.17,15 44.46,15.5 44.17,16 44.46,16.5 44.17,17 44.46,17.5 44.17,18 43.59,18 43.3,18.5 43.59,19"/>
  <stream name="Douve" points="5.48,17 6.06,17 6.35,16.5 6.93,16.5 7.22,17 7.79,17 8.08,16.5 8.66,16.5 8.95,17 9.53,17 9.81,16.5 10.39,16.5
      10.68,16 11.26,16 11.55,15.5 12.12,15.5 12.41,16 12.99,16 13.28,15.5 13.86,15.5 14.15,16 13.86,16.5 14.15,17
      14.72,17 15.01,17.5"/>
  <stream name="Seulles" points="28,7 28.58,7 28.87,7.5 28.58,8 28.87,8.5 29.44,8.5 29.73,9 29.44,9.5 29.73,10 30.31,10 30.6,10.5 30.31,11
      30.6,11.5 31.18,11.5 31.47,12 31.18,12.5 31.47,13 32.04,13 32.33,13.5 32.04,14 32.33,14.5 32.91,14.5 33.2,15
      32.91,15.5 33.2,16 32.91,16.5 33.2,17 33.77,17 34.06,17.5 33.77,18 34.06,18.5 33.77,19 34.06,19.5"/>
  <stream name="Odon" points="34.93,5 35.51,5 35.8,5.5 35.51,6 35.8,6.5 36.37,6.5 36.66,7 37.24,7 37.53,7.5 38.11,7.5 38.39,8 38.97,8
      39.26,8.5 38.97,9 39.26,9.5 39.84,9.5 40.13,10 40.7,10 40.99,10.5 41.57,10.5 41.86,11"/>
  <stream name="Sienne" points="8.95,2 8.66,2.5 8.08,2.5 7.79,3 7.22,3 6.93,3.5 6.35,3.5 6.06,4 6.35,4.5 6.06,5 5.48,5 5.2,5.5 4.62,5.5 4.33,6
      3.75,6 3.46,5.5 2.89,5.5 2.6,6 2.02,6 1.73,6.5 1.15,6.5"/>

  <road class="highway" hexes="C14 C13 D13 E12 F12 G11 H11 I10 J10 K9 L10"/>
  <road class="highway" hexes="L10 L11 L12 L13 L14 K14 J15"/>
  <road class="road" hexes="K10 J11 J12 J13"/>
  <road class="highway" hexes="J13 J14 J15"/>
  <road class="highway" hexes="J13 I13 I14 I15 J16 K16 L17 M17 N18 O18 P19 Q18 R19 S18 T19 U18 V19 W18 X19 Y18 Z19 AA18 BB19 CC19 DD19 EE19
      FF20 GG20 HH20 II20 JJ20 KK19 LL20"/>
  <road class="road" hexes="LL20 MM19 NN20 OO19 PP20 QQ19 RR20 SS20 TT20 UU19 VV19 WW19 XX19 YY18"/>
  <road class="road" hexes="L10 M10 N10 O10 P10 Q10 R11 S11 T12 U12"/>
  <road class="highway" hexes="L10 M9 N9 O8 P8 Q7 R7 S7 T7 U6 V7 W6 X7"/>
  <road class="road" hexes="X7 Y6 Z7 AA7"/>
  <road class="road" hexes="AA7 Z8 Y8"/>
  <road class="highway" hexes="J15 K15 L16"/>
  <road class="road" hexes="L16 M16 N16 O15 P15"/>
  <road class="road" hexes="P15 Q14 R14 S13 T13 U12"/>
  <road class="highway" hexes="P15 Q15 R16 S16 T16"/>
  <road class="road" hexes="T16 U15 V15 W14 X14 Y13"/>
  <road class="highway" hexes="U12 V12 W11"/>
  <road class="road" hexes="W11 X11"/>
  <road class="highway" hexes="Y13 X13 X12"/>
  <road class="road" hexes="X12 X11"/>
  <road class="highway" hexes="Y8 X9 X10"/>
  <road class="road" hexes="X10 X11"/>
  <road class="highway" hexes="X11 Y10 Z10 AA9 BB10 CC9 DD9"/>
  <road class="road" hexes="DD9 EE8 FF8 GG7"/>
  <road class="highway" hexes="X11 Y11 Z12 AA12 BB12 CC11 DD12 EE11 FF11 GG10 HH10 II10 JJ10 KK9"/>
  <road class="highway" hexes="KK9 LL9"/>
  <road class="highway" hexes="GG7 HH8 II8 JJ9"/>
  <road class="road" hexes="JJ9 KK9"/>
  <road class="highway" hexes="AA7 BB7 CC6 DD6 EE6 FF6 GG6 HH7 II7"/>
  <road class="road" hexes="II7 JJ8 KK8 LL9"/>
  <road class="highway" hexes="LL9 LL10 LL11 MM11 NN12"/>
  <road class="road" hexes="NN12 OO12 OO13 OO14"/>
  <road class="highway" hexes="LL9 MM8 NN9 OO8 PP9 QQ8 RR9 SS8 TT9 UU8 VV9 WW8 XX9 YY9 YY10 YY11 YY12 YY13 YY14 YY15 YY16 YY17 YY18"/>
  <road class="highway" hexes="Y13 Z14 AA14 BB14 CC14 DD15 EE14 FF14 GG14 HH14 II14 JJ14 KK14"/>
  <road class="road" hexes="KK14 LL15 MM14 NN15 OO14"/>
  <road class="highway" hexes="OO14 PP14 QQ13 RR13 SS12 TT12 UU11"/>
  <road class="road" hexes="UU11 VV11 WW10 XX10"/>
  <road class="highway" hexes="OO14 PP15 QQ15 RR16 SS16"/>
  <road class="road" hexes="SS16 TT17 UU17 VV18 WW18 XX19 YY18"/>
  <road class="highway" hexes="XX10 XX11 WW11 WW12 VV13 VV14 VV15"/>
  <road class="road" hexes="VV15 WW15 WW16 XX17 XX18 YY18"/>
  <road class="road" hexes="O4 O5 O6 P7 Q7"/>
  <road class="road" hexes="W4 W5 W6"/>
  <road class="road" hexes="BB4 CC4 CC5 DD6"/>
  <road class="road" hexes="II4 II5 HH6 HH7"/>
  <road class="road" hexes="PP5 PP6 PP7 QQ7 QQ8"/>
  <road class="road" hexes="VV5 VV6 WW6 WW7 XX8 XX9"/>
  <road class="road" hexes="O6 N6 M5 L6 K5 J5 J4 I3 I2 H2 G1 F1"/>
  <road class="road" hexes="C14 C15 C16 C17 C18 C19 C20 B21 B22"/>
  <road class="track" hexes="C13 C12 C11 C10 C9 C8 C7 D7 D6 E5 F5 F4 G3 G2 H2"/>
  <road class="road" hexes="T19 T20 S20 S21 S22"/>
  <road class="road" hexes="GG20 GG21 HH22"/>
  <road class="road" hexes="YY18 YY19 ZZ20 ZZ21"/>
  <road class="road" hexes="YY13 ZZ13"/>
  <road class="track" hexes="S16 S17 T18 T19"/>
  <road class="track" hexes="HH14 HH15 HH16 HH17 GG17 GG18 GG19 GG20"/>
  <road class="track" hexes="C19 D19 E18 F18 F17 G16 H16 I15"/>
</map>
