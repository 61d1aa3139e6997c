"""Snakepit is "Snakes! ...to the Death", by ErikH2000 of the Caravel Games forum.

tick    every live snake moves once, in order of number
crawl   one square, onto a clear one
jump    straight over boxes, bodies and dead heads, to the first clear square
queue   a snake's pending moves: at each obstacle it spends one, B (bump) or J (jump)
"""
