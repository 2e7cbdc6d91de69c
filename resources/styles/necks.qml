<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology|Labeling" labelsEnabled="1">
  <!-- A disc grows with the time that all spent in the queue. The worst come first in the table, so smaller ones lie on top.
       The worst five are large enough to hold their rank. -->
  <renderer-v2 type="categorizedSymbol" attr="cause">
    <categories>
      <category value="car" label="Car" symbol="0" render="true"/>
      <category value="rubble" label="Rubble" symbol="1" render="true"/>
      <category value="wall" label="Wall" symbol="2" render="true"/>
      <category value="crowd" label="Crowd" symbol="3" render="true"/>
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
                  <Option type="QString" name="expression" value="coalesce(clamp(if(rank &lt;= 5, 4, 1.4), 0.28 * queued_s ^ 0.3, 11), 3)"/>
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
                  <Option type="QString" name="expression" value="coalesce(clamp(if(rank &lt;= 5, 4, 1.4), 0.28 * queued_s ^ 0.3, 11), 3)"/>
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
                  <Option type="QString" name="expression" value="coalesce(clamp(if(rank &lt;= 5, 4, 1.4), 0.28 * queued_s ^ 0.3, 11), 3)"/>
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
                  <Option type="QString" name="expression" value="coalesce(clamp(if(rank &lt;= 5, 4, 1.4), 0.28 * queued_s ^ 0.3, 11), 3)"/>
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
      <text-style fieldName="if(rank &lt;= 5, rank, NULL)" isExpression="1" fontSize="8" fontWeight="75" forcedBold="1" textColor="26,26,26,255"/>
      <placement placement="1" quadOffset="4" priority="10" overlapHandling="AllowOverlapAtNoCost"/>
      <rendering drawLabels="1" obstacle="1" zIndex="2"/>
      <dd_properties>
        <Option type="Map">
          <Option type="Map" name="properties">
            <Option type="Map" name="Color">
              <Option type="bool" name="active" value="true"/>
              <Option type="int" name="type" value="3"/>
              <Option type="QString" name="expression" value="if(cause IN ('car', 'wall'), '#ffffff', '#1a1a1a')"/>
            </Option>
          </Option>
          <Option type="QString" name="type" value="collection"/>
        </Option>
      </dd_properties>
    </settings>
  </labeling>
</qgis>
