"""Practice keeps one kind of record, besides the stars that it gives."""

from dothall_page.storage.kinds import Kind, Owner, declare, whole_number

#: How often each practice question was missed, by seed, in a record named TOPIC/LEVEL.
MISSES = declare(Kind("misses", Owner.LEARNER, 1, lambda _, count: whole_number(count), max))
