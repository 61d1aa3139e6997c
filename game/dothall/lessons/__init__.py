"""Lessons, what pupils do in them, and what that shows. See docs/developers/formats.md.

lesson    a title, settings and tasks
task      one activity with a goal
round     one question, puzzle or board of a task, as the answers or moves that were given
work      a pupil's rounds, task by task. It holds no question and no verdict.
seed      what gives each pupil questions of their own
shift     -1 for an easier version of a task, and 1 for a harder one
summary   what marking makes of some work, small enough to add up for a year
"""
