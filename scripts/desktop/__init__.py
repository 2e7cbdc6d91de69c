"""Works the QGIS desktop as a user would, for the desktop tests and the tutorial's screenshots."""
