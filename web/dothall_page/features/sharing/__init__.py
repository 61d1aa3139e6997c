"""Getting the game to pupils: links, embeds, the one file and SCORM packages."""
