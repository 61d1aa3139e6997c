"""The tutorial, practice and the Length Lab."""
