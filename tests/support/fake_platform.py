"""Each of the platform's interfaces, in a form that a test can watch and break."""

import heapq
import itertools

from dothall_host.static_site import packed_file
from dothall_page.platform.clock import Clock
from dothall_page.platform.display import Display
from dothall_page.platform.downloads import Downloads
from dothall_page.platform.history import History
from dothall_page.platform.speaker import Speaker
from dothall_page.platform.storage import Database, Storage, StorageError
from tests.support.dom import Element


class FakeStorage(Storage):
    def __init__(self, stored):
        #: None where storage is denied.
        self.stored, self.full = stored, False

    def _allowed(self):
        if self.stored is None:
            raise StorageError
        return self.stored

    def read(self, key):
        return self._allowed().get(key)

    def write(self, key, text):
        if self.full:
            raise StorageError
        self._allowed()[key] = text

    def remove(self, key):
        self._allowed().pop(key, None)

    def keys_from(self, prefix):
        return [key for key in self._allowed() if key.startswith(prefix)]


class FakeDatabase(Database):
    """It keeps its keys beside those of `disk`, and is full or denied when that is.

    As in a browser, nothing is answered, and no other tab is heard, until `settle`.
    """

    def __init__(self, disk):
        self._disk, self._followed, self._jobs = disk, {"start/"}, []
        self._changed = lambda keys: None
        self._texts = {}
        #: While it is asleep, it hears nothing of other tabs.
        self.asleep = self.unreadable = False
        self.hear()

    @property
    def available(self):
        return self._disk.stored is not None

    def listen(self, changed):
        self._changed = changed

    def hear(self):
        followed, stored = tuple(self._followed), self._disk.stored or {}
        now = {k: v for k, v in stored.items() if k in self._texts or k.startswith(followed)}
        changed = [key for key in now | self._texts if now.get(key) != self._texts.get(key)]
        self._texts = now
        if changed:
            self._changed(changed)

    def fetch(self, prefixes, then):
        def job():
            if not self.unreadable:
                self._followed.update(prefixes)
                self.hear()
            then(not self.unreadable)

        self._jobs.append(job)

    def put_now(self, key, text):
        if self.available and not self._disk.full:
            self._disk.stored[key] = text

    def soon(self, then):
        self._jobs.append(then)

    def update(self, keys, change, then):
        def job():
            stored = self._disk.stored
            texts = {key: change(key, stored.get(key)) for key in keys} if self.available else None
            refused = texts is None or (self._disk.full and any(texts.values()))
            for key, text in {} if refused else texts.items():
                for place in stored, self._texts:
                    place.pop(key, None)
                    place.update({} if text is None else {key: text})
            then(not refused)

        self._jobs.append(job)

    def catch_up(self):
        if not self.asleep:
            self.hear()

    def settle(self):
        """Answer one request. False if there was none."""
        self.catch_up()
        if not self._jobs:
            return False
        self._jobs.pop(0)()
        return True


class FakeClock(Clock):
    _stamps = itertools.count(10**12)

    def __init__(self):
        self.time, self.timers, self._order = 0, [], itertools.count()
        self._after_frame = []

    def now(self):
        self.time += 0.05
        return self.time

    def timestamp(self):
        return next(self._stamps)

    def after(self, milliseconds, then):
        heapq.heappush(self.timers, (self.time + milliseconds, next(self._order), then))

    def after_frame(self, then):
        self._after_frame.append(then)

    def draw_frame(self):
        while self._after_frame:
            self._after_frame.pop(0)()

    def from_field(self, text):
        return int(float(text or 0))

    def run_for(self, milliseconds):
        end = self.time + milliseconds
        self.draw_frame()
        while self.timers and self.timers[0][0] <= end:
            due, _, then = heapq.heappop(self.timers)
            self.time = max(self.time, due)
            then()
        self.time = max(self.time, end)


class FakeDisplay(Display):
    def __init__(self, confined):
        self.confined = confined
        self.root, self.patches, self.revealed = Element("div"), [], []
        self.tabs, self.printed_from_tabs, self.selected = [], [], None

    def apply(self, patches):
        self.patches = patches
        for patch in patches:
            self.root.apply(*patch)

    def select(self, selector, start, end):
        self.selected = start, end

    def reveal(self, selector, centred=False):
        self.revealed.append(selector)

    def decimal_mark(self, locale):
        return "." if locale.startswith(("en", "es-MX")) else ","

    def copy(self, element_id):
        return True

    def print_in_new_tab(self, advice):
        if not self.tabs_forbidden:
            self.printed_from_tabs.append(self.root.children[1].text)
        return not self.tabs_forbidden

    def open_window(self, address):
        self.tabs.append(address)
        return True

    def open_tab(self, address):
        self.tabs.append(address)


class FakeHistory(History):
    """As in a browser, going back takes effect a moment later."""

    def __init__(self, entries, at, frame):
        self.entries, self.at, self.frame = entries, at, frame
        self.asked_back = 0

    def address(self):
        return self.entries[self.at][0]

    def state(self):
        return self.entries[self.at][1]

    def push(self, address, state):
        self.entries[self.at + 1 :] = [(address, state)]
        self.at += 1
        return True

    def replace(self, address, state):
        self.entries[self.at] = address, state
        return True

    def back(self):
        self.asked_back += 1
        return False


class FakeDownloads(Downloads):
    def __init__(self, wifi):
        super().__init__()
        #: "good", "down", or "slow": then nothing arrives until `arrive` is called.
        self.wifi = wifi
        self.files, self.fetched, self._held = [], [], []

    def save_file(self, name, content, media_type):
        self.files.append((name, content))

    def packed(self, names, then):
        def arrived(_, whole):
            then({name: packed_file(name) for name in names} if whole else None)

        self._download("parts", arrived)

    def _download(self, archive, then):
        self.fetched.append(archive)
        self._held.append((archive, then))
        if self.wifi != "slow":
            self.arrive(self.wifi == "good")

    def arrive(self, whole=True):
        held, self._held = self._held, []
        for archive, then in held:
            then(archive, whole)


class FakeSpeaker(Speaker):
    def __init__(self):
        self.tunes, self.said, self.voices = [], [], {"en", "fr"}

    def play(self, tones):
        self.tunes.append(tones)

    def has_voice(self, language):
        return language in self.voices

    def read(self, words, language):
        self.said.append(words)

    def stop_reading(self):
        self.said.append(None)
