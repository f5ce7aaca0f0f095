<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dicetray/notes">
    <file>tray-notes.css</file>
    <file>tray-notes-view.ui</file>
  </gresource>
</gresources>
