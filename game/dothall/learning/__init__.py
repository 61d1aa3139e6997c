"""What teaches: the tutorial, questions and mistakes, practice, the Length Lab, and evidence."""
