"""This feature gets the game to pupils by links, embeds, the one file and SCORM packages."""
