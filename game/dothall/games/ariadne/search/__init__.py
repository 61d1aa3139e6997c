"""This family's exact search. The page fetches it when it is first needed."""
