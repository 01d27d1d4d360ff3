// The polyfill has no sidePanel.
void chrome.sidePanel.setPanelBehavior({ openPanelOnActionClick: true });
