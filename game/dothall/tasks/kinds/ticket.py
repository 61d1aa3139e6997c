"""An exit ticket asks six mixed questions, with one try at each and no feedback."""

from dothall.core.words import phrase
from dothall.tasks.kinds.practice import QuestionsTask


class TicketTask(QuestionsTask):
    kind, label = "ticket", phrase("Exit ticket")
    topics = "count", "sum", "sum", "longer", "longer", "beat"
    one_try = True
