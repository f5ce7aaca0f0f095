<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dicetray/history">
    <file>colors-legacy.css</file>
    <file>colors.css</file>
    <file>style.css</file>
    <file>tray-history-details.ui</file>
    <file>tray-history-row.ui</file>
    <file>tray-history-view.ui</file>
    <file>tray-statistics-card.ui</file>
  </gresource>
</gresources>
