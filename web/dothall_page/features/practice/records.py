from dothall_page.storage.kinds import Kind, Owner, whole_number

#: A record named TOPIC/LEVEL counts how often each question was missed, by its seed.
MISSES = Kind("misses", Owner.LEARNER, 1, lambda _, count: whole_number(count), max)
