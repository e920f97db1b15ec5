from collections.abc import Iterable
from functools import lru_cache
from html import escape

from django import template
from django.urls import reverse
from django.utils.formats import number_format
from django.utils.safestring import SafeString

from solitaire.text import Message
from solitaire.text.languages import Language, spoken
from solitaire.web.scores.boards import Board, Measure, Row

register = template.Library()

MEDALS = 3


@register.filter
def points(score: int | None) -> str:
    """A score with a true minus sign, as the table writes it, or a dash for none."""
    if score is None:
        return "\N{EN DASH}"
    return number_format(score, force_grouping=True).replace("-", "\N{MINUS SIGN}")


@register.filter
def clock(seconds: int) -> str:
    """Seconds as 4:07, or 1:04:07."""
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


@register.filter
def medal(place: int, won: bool) -> str:
    """The class of a place's medal. A game that was lost earns none."""
    return f" place-{place}" if won and place <= MEDALS else ""


@register.simple_tag
def standings(board: Board, rows: Iterable[Row]) -> SafeString:
    """A board's rows. As a template, 50 of them cost more than all the rest of the page."""
    language = spoken()
    return SafeString("".join(_standing(row, board.by, board.hints, language) for row in rows))


@lru_cache(maxsize=4096)
def _standing(row: Row, by: Measure, has_hints: bool, language: Language) -> str:
    def say(id: str, **arguments: int) -> str:
        return escape(str(Message(id, **arguments).worded(language)))

    first, second = {
        Measure.SCORE: (points(row.score), clock(row.seconds)),
        Measure.TIME: (clock(row.seconds), row.moves),
        Measure.MOVES: (row.moves, clock(row.seconds)),
    }[by]
    mark, tags, name = "", "", f"<bdi>{escape(row.player)}</bdi>"
    if row.watch:
        address = reverse("watch", args=[row.watch])
        name = f'<a class="watch" rel="nofollow" href="{address}">{name}</a>'
    if row.you:
        mark = ' class="you" aria-current="true"'
        tags = f' <span class="tag own">{say("boards.you")}</span>'
    if row.won and by is Measure.SCORE:
        tags += f' <span class="tag won">{say("boards.won")}</span>'
    if row.grade:
        tags += f' <span class="tag plain">{say(f"pages.grade_{row.grade}")}</span>'
    helps = [say("boards.hints", count=row.hints)] if has_hints else []
    aside = " · ".join([*helps, say("boards.undos", count=row.undos)])
    minor = [row.hints, row.undos] if has_hints else [row.undos]
    return (
        f'<tr{mark}><td><span class="place{medal(row.place, row.won)}">{row.place}</span></td>'
        f'<th scope="row">{name}{tags} <span class="aside">{aside}</span>'
        f'</th><td class="points"><span dir="ltr">{first}</span></td><td>{second}</td>'
        + "".join(f'<td class="minor">{count}</td>' for count in minor)
        + "</tr>"
    )
