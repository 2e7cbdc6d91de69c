<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology|Labeling" labelsEnabled="1">
  <!-- The gain of each street. For wheelchairs, their fields take the place of the vehicle's. -->
  <renderer-v2 type="RuleRenderer">
    <rules key="all">
      <rule key="rule0" filter="eng_gain &gt;= 30" label="Up 30 points or more" symbol="0"/>
      <rule key="rule1" filter="eng_gain &gt;= 5 AND eng_gain &lt; 30" label="Up 5 to 30 points" symbol="1"/>
      <rule key="rule2" filter="eng_gain &lt;= -5 AND eng_gain &gt; -30" label="Down 5 to 30 points" symbol="2"/>
      <rule key="rule3" filter="eng_gain &lt;= -30" label="Down 30 points or more" symbol="3"/>
      <rule key="rule4" filter="abs(eng_gain) &lt; 5" label="Little change" symbol="4"/>
      <rule key="rule5" filter="eng_gain IS NULL" label="Not known" symbol="5"/>
    </rules>
    <symbols>
      <symbol type="line" name="0">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="8,81,156,255"/>
            <Option type="QString" name="line_width" value="0.9"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="1">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="126,184,222,255"/>
            <Option type="QString" name="line_width" value="0.7"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="2">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="250,176,110,255"/>
            <Option type="QString" name="line_width" value="0.7"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="3">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="196,78,0,255"/>
            <Option type="QString" name="line_width" value="0.9"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="4">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="176,180,186,255"/>
            <Option type="QString" name="line_width" value="0.2"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="5">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="210,213,217,255"/>
            <Option type="QString" name="line_width" value="0.2"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
            <Option type="QString" name="line_style" value="dash"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
  <labeling type="simple">
    <settings>
      <text-style fieldName="street" fontSize="6.5" fontWeight="50" textColor="40,44,52,255">
        <text-buffer bufferDraw="1" bufferSize="0.5" bufferSizeUnits="MM" bufferColor="255,255,255,255"/>
      </text-style>
      <placement placement="2" placementFlags="14" dist="0.6" distUnits="MM" priority="4" overrunDistance="4" overrunDistanceUnit="MM"/>
      <rendering drawLabels="1" mergeLines="1" obstacle="0"/>
    </settings>
  </labeling>
</qgis>
