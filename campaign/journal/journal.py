"""The fold, with corrections, and undo and redo by scope."""

from bisect import insort
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from campaign.errors import Refused
from campaign.journal.entry import Entry, Link, scopes_of
from campaign.model.campaign import Campaign

_CHECKPOINT_EVERY = 50  # entries; and each of the latest so many has one
_Instead = dict[str, Entry | None]
"""By an entry's id: what counts in its place, or None if nothing does."""


def _overlap(one: Entry, other: Entry) -> bool:
    return not set(one.scopes).isdisjoint(other.scopes)


def _applied(entry: Entry, campaign: Campaign) -> Campaign:
    campaign = campaign.copy()
    for fact in entry.facts:
        fact.apply(campaign)
    return campaign


class Journal:
    """Entries in order, and the campaign that those still standing add up to."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.entries: list[Entry] = []
        self._positions: dict[str, int] = {}
        self._in_scope: defaultdict[str, list[Entry]] = defaultdict(list)  # or whose replacement may be
        self._undone: set[str] = set()
        self._rewrites: list[Entry] = []
        self._redoable: list[Entry] = []
        self._checkpoints = {0: Campaign()}  # the state before an entry, so that an undo refolds little
        for entry in entries:
            self._note(entry)
        self._instead = self._amendments(self._undone, self._rewrites)
        self.campaign, self._checkpoints = self._fold(0, self._instead)

    def standing(self, scope: str | None = None, newest_first: bool = False) -> Iterator[Entry]:
        """The entries that count. A replacement has the place, the id and the time of what it replaced."""
        entries = self._concerning(scope)
        for written in reversed(entries) if newest_first else entries:
            entry = self._counting(written, self._instead)
            if entry and (scope is None or scope in entry.scopes):
                yield entry

    def gestures(self, scope: str | None = None) -> Iterator[Entry]:
        """What was done and not undone, as it was written, newest first: mistakes and their corrections too."""
        for entry in reversed(self._concerning(scope)):
            if (entry.link and entry.retraces) or entry.id in self._undone:
                continue
            if scope is None or scope in entry.scopes:
                yield entry

    def revision(self, scope: str) -> int:
        """It rises with every change in the scope, undo included."""
        return len(self._concerning(scope))

    def _concerning(self, scope: str | None) -> list[Entry]:
        return self.entries if scope is None else self._in_scope.get(scope, [])

    def entry(self, entry: str) -> Entry:
        """As it was written."""
        if entry not in self._positions:
            raise Refused("That entry is not in this campaign's history.")
        return self.entries[self._positions[entry]]

    def corrected(self, entry: str) -> Entry | None:
        """As it reads today; None if it is undone or void."""
        return self._instead.get(entry, self.entry(entry))

    @property
    def amended(self) -> Collection[str]:
        """The ids of the entries that do not count as they were written."""
        return self._instead.keys()

    def position(self, entry: Entry) -> int:
        return self._positions[entry.id]

    def states(self, entries: Iterable[str]) -> Iterator[Campaign]:
        """The campaign just before each of these entries."""
        for entry in entries:
            end = self.position(self.entry(entry))
            yield self._fold(end, self._instead, end)[0]

    def undoable(self, scope: str | None) -> Entry | None:
        """The scope's latest entry. The first of all, which names the campaign, stays."""
        entry = next(self.gestures(scope), None)
        return entry if entry and self.position(entry) else None

    def redoable(self, scope: str | None) -> Entry | None:
        return next((entry for entry in reversed(self._redoable) if scope is None or scope in entry.scopes), None)

    def append(self, entry: Entry, save: Callable[[], None]) -> None:
        """Work out the new state, save, and only then adopt it: a failure of either changes nothing."""
        instead, checkpoints = self._instead, self._checkpoints
        if entry.link and entry.retraces:
            self._check_order(self.entry(entry.link.entry), entry.link.kind)
            instead = self._amendments(self._undone ^ {entry.link.entry}, self._rewrites)
        elif entry.rewrites:
            instead = self._amendments(self._undone, [*self._rewrites, entry])
        if instead is self._instead:
            campaign = _applied(entry, self.campaign)
        else:
            campaign, checkpoints = self._fold(self._first_change(instead), instead)
        save()
        self._note(entry)
        self.campaign, self._checkpoints, self._instead = campaign, checkpoints, instead
        self._checkpoints[len(self.entries)] = campaign
        if (stale := len(self.entries) - _CHECKPOINT_EVERY) % _CHECKPOINT_EVERY:
            self._checkpoints.pop(stale, None)

    def foresee(self, correction: Entry, lapses: Callable[[Entry, Campaign], bool]) -> tuple[Campaign, list[Entry]]:
        """The campaign after a correction, and the later entries that could no longer stand. Changes nothing."""
        if not correction.rewrites:
            return _applied(correction, self.campaign), []
        instead = self._amendments(self._undone, [*self._rewrites, correction])
        start = self._first_change(instead)
        campaign, dependents = self._fold(start, instead, start)[0], []
        for entry in filter(None, (self._counting(each, instead) for each in self.entries[start:])):
            try:
                if lapses(entry, campaign):
                    dependents.append(entry)
                else:
                    campaign = _applied(entry, campaign)
            except Refused:
                if correction.link and entry.id == correction.link.entry:
                    raise
                dependents.append(entry)
        return campaign, dependents

    def _amendments(self, undone: set[str], rewrites: Sequence[Entry]) -> _Instead:
        """The latest correction of an entry wins, unless it is itself undone or void."""
        instead: _Instead = dict.fromkeys(undone)
        for correction in reversed(rewrites):
            if correction.link and correction.id not in instead:
                instead.setdefault(correction.link.entry, self._replacement(correction, correction.link))
                for dependent in correction.link.dependents or ():
                    instead.setdefault(dependent, None)
        return instead

    def _replacement(self, correction: Entry, link: Link) -> Entry | None:
        if link.kind == "void":
            return None
        return self.entry(link.entry).but(
            text=correction.text, lines=correction.lines, facts=correction.facts, scopes=scopes_of(correction.facts)
        )

    @staticmethod
    def _counting(entry: Entry, instead: _Instead) -> Entry | None:
        return None if entry.link and entry.link.kind != "adjust" else instead.get(entry.id, entry)

    def _first_change(self, instead: _Instead) -> int:
        changed = instead.keys() ^ self._instead.keys()
        changed |= {key for key, entry in instead.items() if entry != self._instead.get(key)}
        return min((self._positions[key] for key in changed), default=len(self.entries))

    def _check_order(self, target: Entry, kind: str) -> None:
        """An entry shared by several scopes waits for whatever followed it in any of them."""
        for other in self.gestures() if kind == "undo" else reversed(self._redoable):
            if other is target:
                return
            if _overlap(other, target):
                raise Refused(f"To {kind} “{target.title}”, first {kind} “{other.title}”.")

    def _note(self, entry: Entry) -> None:
        self._positions[entry.id] = len(self.entries)
        self.entries.append(entry)
        for scope in entry.scopes:
            self._in_scope[scope].append(entry)
        if entry.link and entry.rewrites:
            self._rewrites.append(entry)
            target = self.entry(entry.link.entry)
            for own in (self._in_scope[scope] for scope in scopes_of(entry.facts)):
                if all(each is not target for each in own):
                    insort(own, target, key=self.position)
        if not (entry.link and entry.retraces):
            self._forget_redos(entry)
            return
        target = self.entry(entry.link.entry)
        self._undone ^= {target.id}
        if entry.link.kind == "undo":
            self._redoable.append(target)
        else:
            self._redoable.remove(target)

    def _forget_redos(self, entry: Entry) -> None:
        """A new entry ends redo in its scopes, and for whatever was built on those entries."""
        overtaken = [entry]
        for undone in self._redoable[::-1]:
            if any(_overlap(undone, other) for other in overtaken):
                overtaken.append(undone)
                self._redoable.remove(undone)

    def _fold(self, changed_at: int, instead: _Instead, end: int | None = None) -> tuple[Campaign, dict[int, Campaign]]:
        checkpoints = {at: state for at, state in self._checkpoints.items() if at <= changed_at}
        start = max(checkpoints)
        campaign = checkpoints[start].copy()
        for position in range(start, len(self.entries) if end is None else end):
            if position % _CHECKPOINT_EVERY == 0:
                checkpoints[position] = campaign.copy()
            if entry := self._counting(self.entries[position], instead):
                for fact in entry.facts:
                    fact.apply(campaign)
        return campaign, checkpoints
