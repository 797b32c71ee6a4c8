<?xml version="1.0" encoding="UTF-8"?>
<osm version="0.6" generator="Overpass API">
<note>Made up for a test.</note>
<meta osm_base="2020-01-01T00:00:00Z"/>
  <way id="1">
    <bounds minlat="60" minlon="10" maxlat="60.001" maxlon="10.002"/>
    <nd ref="11" lat="60.0" lon="10.0"/>
    <nd ref="12" lat="60.0" lon="10.002"/>
    <nd ref="13" lat="60.001" lon="10.002"/>
    <tag k="highway" v="secondary"/>
    <tag k="ref" v="Mølle &amp; Kai"/>
  </way>
  <way id="2">
    <nd ref="13" lat="60.001" lon="10.002"/>
    <nd ref="9000000014" lat="60.002" lon="10.004"/>
    <tag k="highway" v="service"/>
    <tag k="oneway" v="yes"/>
  </way>
</osm>
