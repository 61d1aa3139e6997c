"""These sentences say why something could not be fetched. The loader has them too."""

from dothall.core.words import phrase, say
from dothall_page.platform.downloads import FetchFailure

#: These are by `FetchFailure.kind`. Any other kind gets the sentence for "download".
SENTENCES = {
    "download": phrase("Part of the game did not arrive. Check the Wi-Fi, then try again."),
    "blocked": phrase("This network blocked part of the game. Please tell your teacher."),
    "replaced": phrase(
        "Another page came in place of part of the game. The Wi-Fi may need you to sign in, or "
        "a filter may be blocking it."
    ),
    "no-rooms": phrase(
        "The room server is not answering. If other sites work, this network may be blocking it."
    ),
}
NOT_READ = phrase("This browser would not read what it has saved. Try again.")
PASS_ON = phrase("For the school’s IT staff:")
FOR_IT = phrase(
    "Please allow everything under {site} (.js and .wasm files too), with no sign-in. It is "
    "Dot Hall, a maths game. {file} gave: {answer}."
)
FOR_IT_UNANSWERED = phrase(
    "Please allow everything under {site} (.js and .wasm files too), with no sign-in. It is "
    "Dot Hall, a maths game. {file} gave no answer."
)


def sentence_for(trouble: FetchFailure) -> str:
    return say(SENTENCES.get(trouble.kind, SENTENCES["download"]))


def line_for_it(trouble: FetchFailure) -> str:
    """Return a line for the school's IT staff, or "" if there is nothing to pass on."""
    sentence = FOR_IT if trouble.answer else FOR_IT_UNANSWERED
    return say(sentence, **trouble._asdict()) if trouble.file else ""
