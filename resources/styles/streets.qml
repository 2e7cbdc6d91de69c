<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology|Labeling" labelsEnabled="1">
  <renderer-v2 type="RuleRenderer">
    <rules key="root">
      <rule key="r0" symbol="0" label="Carriageway"/>
      <rule key="r1" symbol="1" label="Kerb with parking"/>
      <rule key="r2" symbol="2" label="Kerb not mapped"/>
    </rules>
    <symbols>
      <symbol type="line" name="0">
        <layer pass="1" class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="226,226,224,255"/>
            <Option type="QString" name="line_width" value="8"/>
            <Option type="QString" name="line_width_unit" value="MapUnit"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
          <data_defined_properties>
            <Option type="Map">
              <Option type="QString" name="type" value="collection"/>
              <Option type="Map" name="properties">
                <Option type="Map" name="outlineWidth">
                  <Option type="bool" name="active" value="true"/>
                  <Option type="int" name="type" value="3"/>
                  <Option type="QString" name="expression" value="width_m"/>
                </Option>
              </Option>
            </Option>
          </data_defined_properties>
        </layer>
      </symbol>
      <symbol type="line" name="1">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="230,159,0,255"/>
            <Option type="QString" name="line_width" value="0.8"/>
            <Option type="QString" name="offset_unit" value="MapUnit"/>
            <Option type="QString" name="capstyle" value="flat"/>
          </Option>
          <data_defined_properties>
            <Option type="Map">
              <Option type="QString" name="type" value="collection"/>
              <Option type="Map" name="properties">
                <Option type="Map" name="offset">
                  <Option type="bool" name="active" value="true"/>
                  <Option type="int" name="type" value="3"/>
                  <Option type="QString" name="expression" value="-width_m / 2"/>
                </Option>
                <Option type="Map" name="enabled">
                  <Option type="bool" name="active" value="true"/>
                  <Option type="int" name="type" value="3"/>
                  <Option type="QString" name="expression" value="coalesce(park_left, 'no') != 'no'"/>
                </Option>
              </Option>
            </Option>
          </data_defined_properties>
        </layer>
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="230,159,0,255"/>
            <Option type="QString" name="line_width" value="0.8"/>
            <Option type="QString" name="offset_unit" value="MapUnit"/>
            <Option type="QString" name="capstyle" value="flat"/>
          </Option>
          <data_defined_properties>
            <Option type="Map">
              <Option type="QString" name="type" value="collection"/>
              <Option type="Map" name="properties">
                <Option type="Map" name="offset">
                  <Option type="bool" name="active" value="true"/>
                  <Option type="int" name="type" value="3"/>
                  <Option type="QString" name="expression" value="width_m / 2"/>
                </Option>
                <Option type="Map" name="enabled">
                  <Option type="bool" name="active" value="true"/>
                  <Option type="int" name="type" value="3"/>
                  <Option type="QString" name="expression" value="coalesce(park_right, 'no') != 'no'"/>
                </Option>
              </Option>
            </Option>
          </data_defined_properties>
        </layer>
      </symbol>
      <symbol type="line" name="2">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="160,160,160,255"/>
            <Option type="QString" name="line_width" value="0.8"/>
            <Option type="QString" name="offset_unit" value="MapUnit"/>
            <Option type="QString" name="capstyle" value="flat"/>
          </Option>
          <data_defined_properties>
            <Option type="Map">
              <Option type="QString" name="type" value="collection"/>
              <Option type="Map" name="properties">
                <Option type="Map" name="offset">
                  <Option type="bool" name="active" value="true"/>
                  <Option type="int" name="type" value="3"/>
                  <Option type="QString" name="expression" value="-width_m / 2"/>
                </Option>
                <Option type="Map" name="enabled">
                  <Option type="bool" name="active" value="true"/>
                  <Option type="int" name="type" value="3"/>
                  <Option type="QString" name="expression" value="park_left IS NULL"/>
                </Option>
              </Option>
            </Option>
          </data_defined_properties>
        </layer>
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="160,160,160,255"/>
            <Option type="QString" name="line_width" value="0.8"/>
            <Option type="QString" name="offset_unit" value="MapUnit"/>
            <Option type="QString" name="capstyle" value="flat"/>
          </Option>
          <data_defined_properties>
            <Option type="Map">
              <Option type="QString" name="type" value="collection"/>
              <Option type="Map" name="properties">
                <Option type="Map" name="offset">
                  <Option type="bool" name="active" value="true"/>
                  <Option type="int" name="type" value="3"/>
                  <Option type="QString" name="expression" value="width_m / 2"/>
                </Option>
                <Option type="Map" name="enabled">
                  <Option type="bool" name="active" value="true"/>
                  <Option type="int" name="type" value="3"/>
                  <Option type="QString" name="expression" value="park_right IS NULL"/>
                </Option>
              </Option>
            </Option>
          </data_defined_properties>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
  <labeling type="simple">
    <settings>
      <text-style fieldName="name" fontSize="7.5" textColor="40,44,52,255" fontWeight="50">
        <text-buffer bufferDraw="1" bufferSize="0.6" bufferSizeUnits="MM" bufferColor="255,255,255,255"/>
      </text-style>
      <placement placement="2" placementFlags="9" priority="4"/>
      <rendering drawLabels="1" mergeLines="1" obstacle="0"/>
    </settings>
  </labeling>
</qgis>
