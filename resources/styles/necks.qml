<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology|Labeling" labelsEnabled="1">
  <!-- A disc grows with the time that all spent in the queue. The worst come first in the table, so smaller ones lie on top. -->
  <renderer-v2 type="categorizedSymbol" attr="cause">
    <categories>
      <category value="car" label="A parked car" symbol="0" render="true"/>
      <category value="rubble" label="Rubble" symbol="1" render="true"/>
      <category value="wall" label="Walls or obstacles" symbol="2" render="true"/>
      <category value="crowd" label="A corner or a crossing" symbol="3" render="true"/>
    </categories>
    <symbols>
      <symbol type="marker" name="0">
        <layer class="SimpleMarker">
          <Option type="Map">
            <Option type="QString" name="name" value="circle"/>
            <Option type="QString" name="color" value="204,0,51,225"/>
            <Option type="QString" name="size" value="3"/>
            <Option type="QString" name="outline_color" value="255,255,255,255"/>
            <Option type="QString" name="outline_width" value="0.25"/>
          </Option>
          <data_defined_properties>
            <Option type="Map">
              <Option type="Map" name="properties">
                <Option type="Map" name="size">
                  <Option type="bool" name="active" value="true"/>
                  <Option type="int" name="type" value="3"/>
                  <Option type="QString" name="expression" value="coalesce(clamp(1.4, 0.28 * queued_s ^ 0.3, 11), 3)"/>
                </Option>
              </Option>
              <Option type="QString" name="type" value="collection"/>
            </Option>
          </data_defined_properties>
        </layer>
      </symbol>
      <symbol type="marker" name="1">
        <layer class="SimpleMarker">
          <Option type="Map">
            <Option type="QString" name="name" value="circle"/>
            <Option type="QString" name="color" value="230,159,0,225"/>
            <Option type="QString" name="size" value="3"/>
            <Option type="QString" name="outline_color" value="255,255,255,255"/>
            <Option type="QString" name="outline_width" value="0.25"/>
          </Option>
          <data_defined_properties>
            <Option type="Map">
              <Option type="Map" name="properties">
                <Option type="Map" name="size">
                  <Option type="bool" name="active" value="true"/>
                  <Option type="int" name="type" value="3"/>
                  <Option type="QString" name="expression" value="coalesce(clamp(1.4, 0.28 * queued_s ^ 0.3, 11), 3)"/>
                </Option>
              </Option>
              <Option type="QString" name="type" value="collection"/>
            </Option>
          </data_defined_properties>
        </layer>
      </symbol>
      <symbol type="marker" name="2">
        <layer class="SimpleMarker">
          <Option type="Map">
            <Option type="QString" name="name" value="circle"/>
            <Option type="QString" name="color" value="0,60,120,225"/>
            <Option type="QString" name="size" value="3"/>
            <Option type="QString" name="outline_color" value="255,255,255,255"/>
            <Option type="QString" name="outline_width" value="0.25"/>
          </Option>
          <data_defined_properties>
            <Option type="Map">
              <Option type="Map" name="properties">
                <Option type="Map" name="size">
                  <Option type="bool" name="active" value="true"/>
                  <Option type="int" name="type" value="3"/>
                  <Option type="QString" name="expression" value="coalesce(clamp(1.4, 0.28 * queued_s ^ 0.3, 11), 3)"/>
                </Option>
              </Option>
              <Option type="QString" name="type" value="collection"/>
            </Option>
          </data_defined_properties>
        </layer>
      </symbol>
      <symbol type="marker" name="3">
        <layer class="SimpleMarker">
          <Option type="Map">
            <Option type="QString" name="name" value="circle"/>
            <Option type="QString" name="color" value="66,160,215,225"/>
            <Option type="QString" name="size" value="3"/>
            <Option type="QString" name="outline_color" value="255,255,255,255"/>
            <Option type="QString" name="outline_width" value="0.25"/>
          </Option>
          <data_defined_properties>
            <Option type="Map">
              <Option type="Map" name="properties">
                <Option type="Map" name="size">
                  <Option type="bool" name="active" value="true"/>
                  <Option type="int" name="type" value="3"/>
                  <Option type="QString" name="expression" value="coalesce(clamp(1.4, 0.28 * queued_s ^ 0.3, 11), 3)"/>
                </Option>
              </Option>
              <Option type="QString" name="type" value="collection"/>
            </Option>
          </data_defined_properties>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
  <labeling type="simple">
    <settings>
      <text-style fieldName="if(rank &lt;= 5, concat(rank, ' ' || street, if(quakes_pct &lt; 100, concat(' (', round(quakes_pct), ' %)'), '')), NULL)" isExpression="1" fontSize="7" fontWeight="75" forcedBold="1" textColor="26,26,26,255">
        <text-buffer bufferDraw="1" bufferSize="0.7" bufferSizeUnits="MM" bufferColor="255,255,255,255"/>
      </text-style>
      <placement placement="6" offsetType="1" dist="0.5" distUnits="MM" priority="10"/>
      <rendering drawLabels="1" obstacle="1" zIndex="2"/>
    </settings>
  </labeling>
</qgis>
