"""What is still to do in a post-game. Steps suggest an order; they do not block."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from campaign.mordheim import chores
from campaign.mordheim.captives import settle_captive
from campaign.mordheim.postgame import events, exploration, income, injuries, personae, scenario_tables, searches
from campaign.mordheim.postgame.aftermath import STEPS, Aftermath
from campaign.mordheim.recruiting import roll_veterans
from campaign.mordheim.reminders import by_hand_at
from campaign.mordheim.words import listed
from campaign.play.action import Action
from campaign.play.scribe import Scribe, Steps

OPTIONAL_STEPS = (5, 6, 7)


def _captive(scribe: Scribe, after: Aftermath, warrior: str) -> Steps[None]:
    yield from settle_captive(scribe, after.warband, warrior, may_wait=True)
    after.mark(scribe, f"captive:{warrior}")


def _required(after: Aftermath) -> Iterator[Action]:
    roster = after.roster
    yield from injuries.tasks(after)
    for warrior in roster.warriors:
        if warrior.captor is not None and f"captive:{warrior.id}" not in after.done:
            yield after.action(
                1, f"captive:{warrior.id}", f"{warrior.name}: captured", partial(_captive, warrior=warrior.id)
            )
    if roster.warband.retired:
        return
    if not any(map(after.awaits_injury, roster.warriors)):
        yield from exploration.reward_tasks(after)
        yield from scenario_tables.tasks(after)
    for warrior in roster.in_order:
        if not after.awaits_injury(warrior):
            yield from (replace(each, battle=after.battle, step=2) for each in chores.advance_for(roster, warrior))
    yield from exploration.tasks(after)
    yield from events.tasks(after)
    yield from income.tasks(after)
    for chore in (*chores.items_to_read(roster), *chores.spells_to_roll(roster)):
        yield replace(chore, battle=after.battle, step=10)


def _optional(after: Aftermath) -> Iterator[Action]:
    if after.roster.warband.retired:
        return
    if "veterans" not in after.done:
        yield after.action(
            5, "veterans", "Veterans", lambda scribe, now: roll_veterans(scribe, now.warband, now.battle)
        )
    yield from searches.rare_tasks(after)
    yield from personae.tasks(after)


def _in_order(after: Aftermath, actions: Iterable[Action]) -> list[Action]:
    return [] if after.game.finished else sorted(actions, key=lambda action: action.step)


def tasks(after: Aftermath) -> list[Action]:
    return _in_order(after, chain(_required(after), _optional(after)))


def required(after: Aftermath) -> list[Action]:
    return [action for action in _in_order(after, _required(after)) if action.step not in OPTIONAL_STEPS]


def heading(task: Action) -> str:
    """What it comes under, for use in a sentence."""
    return "other rolls" if task.step == len(STEPS) else STEPS[task.step - 1].lower()


def still_to_do(after: Aftermath) -> str:
    """Those headings as a list in words; empty if nothing is owed."""
    return listed(dict.fromkeys(map(heading, required(after))))


def _finish(scribe: Scribe, after: Aftermath) -> Steps[None]:
    if steps := still_to_do(after):
        yield from scribe.override("early", f"Something is still to do under {steps}.")
    rating = after.roster.rating.value
    after.mark(scribe, "finish", rating)
    scribe.text = f"{after.roster.warband.name} finished the post-game at rating {rating}"


def finish(after: Aftermath) -> Action:
    return after.action(10, "finish", "Finish the post-game", _finish)


def reminders(after: Aftermath, step: int) -> list[str]:
    """Rules that the players must apply themselves at this step."""
    return by_hand_at(after.roster, step) + (by_hand_at(after.roster, "battle") if step == len(STEPS) else [])
