<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dicetray/sets">
    <file>sets.css</file>
    <file>tray-roll-buttons.ui</file>
    <file>tray-set-editor.ui</file>
    <file>tray-set-form.ui</file>
    <file>tray-set-row.ui</file>
    <file>tray-sets-view.ui</file>
  </gresource>
</gresources>
