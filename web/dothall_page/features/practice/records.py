from dothall_page.storage.kinds import Kind, Owner, declare, whole_number

#: A record named TOPIC/LEVEL counts how often each question was missed, by its seed.
MISSES = declare(Kind("misses", Owner.LEARNER, 1, lambda _, count: whole_number(count), max))
