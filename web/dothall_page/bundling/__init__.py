"""The one file and the SCORM package. The page and `dothall bundle` both make them with this."""
