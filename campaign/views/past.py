"""The history as a list to search: what counts, what was put right, and why."""

from dataclasses import dataclass

from campaign.journal.card_facts import card_scope
from campaign.journal.entry import Entry
from campaign.journal.fact import warband_scope
from campaign.journal.journal import Journal
from campaign.journal.match_facts import match_scope


@dataclass(frozen=True)
class Happening:
    entry: Entry  # as it reads today, or as it was written if it is void
    who: str
    mark: str  # empty for an ordinary entry
    remarks: tuple[str, ...]

    @property
    def words(self) -> str:
        """What a search looks through."""
        lines = (line.text for line in self.entry.lines)
        return " ".join((self.who, self.mark, self.entry.title, *self.remarks, *lines))


def happenings(journal: Journal, scope: str | None = None, moves: bool = False) -> list[Happening]:
    """Newest first. The `moves` of live games are many, so they are left out unless asked for."""
    names = {warband_scope(band.id): band.name for band in journal.campaign.warbands.values()}
    games = {match_scope(match.id): match.name for match in journal.campaign.matches.values()}
    remarks: dict[str, list[str]] = {}
    found = []
    for written in journal.gestures():
        current, link = journal.corrected(written.id), written.link
        own = remarks.pop(written.id, [])
        mark = "Void" if not current else "Corrected" if current is not written else "Adjusted" if own else ""
        if current and current is not written:
            own.append(f"It first read “{written.text}”.")
        if link:
            mark = "Correction" if current else "Taken back"
            own.append(f"Reason: {link.reason}")
            for changed in (link.entry, *(link.dependents or ())) if current else ():
                remarks.setdefault(changed, []).append(f"{written.at:%d %b %Y}: {link.reason}")
        entry = current or written
        if (scope is None or scope in entry.scopes) and (moves or not _is_move(entry)):
            bands, played = ([table[each] for each in entry.scopes if each in table] for table in (names, games))
            found.append(Happening(entry, ", ".join(bands or played), mark, tuple(own)))
    return found


def _is_move(entry: Entry) -> bool:
    return all(scope.startswith((match_scope(""), card_scope(""))) for scope in entry.scopes)
