"""While the teacher is in her class, these hooks keep her browser's copy of its marks fresh."""

from typing import TYPE_CHECKING

from dothall_page.routing import Hooks, SharedState

if TYPE_CHECKING:
    from dothall.reports.paper import PaperSheet
    from dothall_page.features.reports.mark_keeper import MarkKeeper
    from dothall_page.features.reports.paper_book import Writer


class ReportHooks(Hooks):
    def __init__(self, shared: SharedState) -> None:
        super().__init__(shared)
        self._jobs = shared.new_jobs()
        self._keeper: MarkKeeper | None = None
        #: A sheet that was just removed waits here for the list of names, which offers Undo.
        self.removed_sheet: tuple[Writer, PaperSheet] | None = None

    @property
    def mark_keeper(self) -> "MarkKeeper":
        """The keeper of the open class's marks. The archive `classes` must have been fetched."""
        from dothall_page.features.reports.mark_keeper import MarkKeeper

        assert self._shared.session
        if not self._keeper:
            self._keeper = MarkKeeper(self._shared.session, self._shared.store, self._jobs)
        return self._keeper

    def class_changed(self) -> None:
        if self._shared.session and self._shared.session.teaching:
            self._jobs.fetch(
                "keeper", ("classes",), lambda: self.mark_keeper.follow(), lambda: None
            )

    def room_left(self) -> None:
        self._jobs.cancel_all()
        self._keeper = None
