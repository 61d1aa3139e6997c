"""The tutorial, the practice questions and the Length Lab."""
