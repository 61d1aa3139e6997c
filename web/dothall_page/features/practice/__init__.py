"""This feature has the tutorial, the practice questions and the Length Lab."""
