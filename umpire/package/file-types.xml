<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kriegsspiel-game">
    <comment>Kriegsspiel game</comment>
    <comment xml:lang="de">Kriegsspiel-Partie</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="kriegsspiel"/>
    <glob pattern="*.kriegsspiel"/>
    <!-- SQLite's application id. -->
    <magic priority="80">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="Krie"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-kriegsspiel-scenario">
    <comment>Kriegsspiel scenario</comment>
    <comment xml:lang="de">Kriegsspiel-Szenario</comment>
    <sub-class-of type="application/zip"/>
    <icon name="kriegsspiel"/>
    <glob pattern="*.kriegsspiel-scenario"/>
  </mime-type>
</mime-info>
