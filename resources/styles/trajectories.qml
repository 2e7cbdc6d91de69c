<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology">
  <renderer-v2 type="categorizedSymbol" attr="cohort">
    <categories>
      <category value="1" label="Cohort 1" symbol="0" render="true"/>
      <category value="2" label="Cohort 2" symbol="1" render="true"/>
      <category value="3" label="Cohort 3" symbol="2" render="true"/>
      <category value="4" label="Cohort 4" symbol="3" render="true"/>
      <category value="5" label="Cohort 5" symbol="4" render="true"/>
      <category value="6" label="Cohort 6" symbol="5" render="true"/>
      <category value="7" label="Cohort 7" symbol="6" render="true"/>
      <category value="8" label="Cohort 8" symbol="7" render="true"/>
      <category value="9" label="Cohort 9" symbol="8" render="true"/>
      <category value="10" label="Cohort 10" symbol="9" render="true"/>
      <category value="11" label="Cohort 11" symbol="10" render="true"/>
      <category value="12" label="Cohort 12" symbol="11" render="true"/>
      <category value="13" label="Cohort 13" symbol="12" render="true"/>
    </categories>
    <symbols>
      <symbol type="line" name="0">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="51,34,136,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="1">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="204,102,119,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="2">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="0,119,187,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="3">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="153,153,51,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="4">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="136,34,85,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="5">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="51,187,238,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="6">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="238,119,51,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="7">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="17,119,51,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="8">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="170,68,153,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="9">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="85,85,85,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="10">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="204,51,17,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="11">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="204,170,34,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="12">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="0,153,136,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
</qgis>
