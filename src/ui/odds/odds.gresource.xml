<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dicetray/odds">
    <file>odds.css</file>
    <file preprocess="xml-stripblanks">tray-odds-pin-row.ui</file>
    <file preprocess="xml-stripblanks">tray-odds-target.ui</file>
    <file preprocess="xml-stripblanks">tray-odds-view.ui</file>
  </gresource>
</gresources>
