class BadSheet(ValueError):
    """A sheet cannot be made as asked. The message is one line, and says what to change."""

    def __init__(self, sentence: str, option: str = "") -> None:
        super().__init__(sentence)
        #: This is the option to change, by its name on the command line.
        self.option = option
