<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology">
  <!-- What a design places. An outline keeps a bay in sight on a small map. -->
  <renderer-v2 type="categorizedSymbol" attr="element" enableorderby="1">
    <categories>
      <category value="bay" label="Parking bay" symbol="0" render="true"/>
      <category value="new_bay" label="New bay" symbol="1" render="true"/>
      <category value="given_up" label="Bay given up" symbol="2" render="true"/>
      <category value="obstacle" label="Parklet or planter" symbol="3" render="true"/>
      <category value="pavement" label="Wider pavement" symbol="4" render="true"/>
      <category value="site" label="New assembly site" symbol="5" render="true"/>
      <category value="retrofit" label="Strengthened building" symbol="6" render="true"/>
    </categories>
    <symbols>
      <symbol type="fill" name="0">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="43,58,85,255"/>
            <Option type="QString" name="outline_color" value="43,58,85,255"/>
            <Option type="QString" name="outline_width" value="0.1"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="1">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="0,114,178,255"/>
            <Option type="QString" name="outline_color" value="0,114,178,255"/>
            <Option type="QString" name="outline_width" value="0.2"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="2">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="230,110,20,255"/>
            <Option type="QString" name="outline_color" value="230,110,20,255"/>
            <Option type="QString" name="outline_width" value="0.2"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="3">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="0,158,115,255"/>
            <Option type="QString" name="outline_color" value="0,158,115,255"/>
            <Option type="QString" name="outline_width" value="0.2"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="4">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="240,228,66,255"/>
            <Option type="QString" name="outline_color" value="190,170,20,255"/>
            <Option type="QString" name="outline_width" value="0.15"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="5">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="160,140,200,255"/>
            <Option type="QString" name="outline_color" value="84,39,136,255"/>
            <Option type="QString" name="outline_width" value="0.25"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="6">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="150,200,232,255"/>
            <Option type="QString" name="outline_color" value="60,130,180,255"/>
            <Option type="QString" name="outline_width" value="0.12"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
    <orderby>
      <orderByClause asc="1" nullsFirst="0">$id</orderByClause>
    </orderby>
  </renderer-v2>
</qgis>
