<?xml version="1.0" encoding="UTF-8"?>
<!-- One bundle, because GTK searches each for every folder of the icon theme. -->
<gresources>
  <gresource prefix="/dicetray">
    <file preprocess="xml-stripblanks">app/tray-banner.ui</file>
    <file preprocess="xml-stripblanks">app/tray-window.ui</file>
    <file preprocess="xml-stripblanks">entry/tray-entry.ui</file>
    <file preprocess="xml-stripblanks">entry/tray-reading.ui</file>
    <file>games/games.css</file>
    <file>games/new.game</file>
    <file preprocess="xml-stripblanks">games/tray-game-editor.ui</file>
    <file preprocess="xml-stripblanks">games/tray-games-view.ui</file>
    <file preprocess="xml-stripblanks">games/tray-pad.ui</file>
    <file>history/colors-legacy.css</file>
    <file>history/colors.css</file>
    <file>history/style.css</file>
    <file preprocess="xml-stripblanks">history/tray-history-details.ui</file>
    <file preprocess="xml-stripblanks">history/tray-history-row.ui</file>
    <file preprocess="xml-stripblanks">history/tray-history-view.ui</file>
    <file preprocess="xml-stripblanks">history/tray-statistics-card.ui</file>
    <file>notes/tray-notes.css</file>
    <file preprocess="xml-stripblanks">notes/tray-notes-view.ui</file>
    <file>odds/odds.css</file>
    <file preprocess="xml-stripblanks">odds/tray-odds-pin-row.ui</file>
    <file preprocess="xml-stripblanks">odds/tray-odds-target.ui</file>
    <file preprocess="xml-stripblanks">odds/tray-odds-view.ui</file>
    <file preprocess="xml-stripblanks">presets/tray-presets-view.ui</file>
    <file>result/result.css</file>
    <file preprocess="xml-stripblanks">result/tray-add-popover.ui</file>
    <file preprocess="xml-stripblanks">result/tray-amend-button.ui</file>
    <file preprocess="xml-stripblanks">result/tray-board.ui</file>
    <file preprocess="xml-stripblanks">result/tray-drawn-view.ui</file>
    <file preprocess="xml-stripblanks">result/tray-result-card.ui</file>
    <file preprocess="xml-stripblanks">result/tray-tile.ui</file>
    <file>sets/sets.css</file>
    <file preprocess="xml-stripblanks">sets/tray-roll-buttons.ui</file>
    <file preprocess="xml-stripblanks">sets/tray-set-editor.ui</file>
    <file preprocess="xml-stripblanks">sets/tray-set-form.ui</file>
    <file preprocess="xml-stripblanks">sets/tray-set-row.ui</file>
    <file preprocess="xml-stripblanks">sets/tray-sets-view.ui</file>
    <file>style/tray-colors-legacy.css</file>
    <file>style/tray-colors.css</file>
    <file>style/tray.css</file>
    <file preprocess="xml-stripblanks">widgets/tray-search-list.ui</file>
    <file preprocess="xml-stripblanks">widgets/tray-stepper.ui</file>
  </gresource>
  <gresource prefix="/dicetray/icons/scalable/actions">
    <file alias="tray-die-symbolic.svg">style/icons/tray-die-symbolic.svg</file>
    <file alias="tray-help-symbolic.svg">style/icons/tray-help-symbolic.svg</file>
    <file alias="tray-notes-symbolic.svg">style/icons/tray-notes-symbolic.svg</file>
    <file alias="tray-odds-symbolic.svg">style/icons/tray-odds-symbolic.svg</file>
  </gresource>
  <!-- The same, rendered in black by rsvg-convert. On GTK 4.8 the first SVG loads librsvg, which
       slows the start and takes 12 MB. -->
  <gresource prefix="/dicetray/icons/16x16/actions">
    <file alias="tray-die-symbolic.symbolic.png">style/icons/tray-die-symbolic.symbolic.png</file>
    <file alias="tray-help-symbolic.symbolic.png">style/icons/tray-help-symbolic.symbolic.png</file>
    <file alias="tray-notes-symbolic.symbolic.png">style/icons/tray-notes-symbolic.symbolic.png</file>
    <file alias="tray-odds-symbolic.symbolic.png">style/icons/tray-odds-symbolic.symbolic.png</file>
  </gresource>
  <gresource prefix="/dicetray/icons/72x72/actions">
    <file alias="tray-die-symbolic.symbolic.png">style/icons/tray-die-72-symbolic.symbolic.png</file>
  </gresource>
</gresources>
