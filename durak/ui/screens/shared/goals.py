"""The career's goals in words, for the first screen, the career's own screens and the table."""

from durak.engine import OPTIONS
from durak.play.modes.career.places import CareerTable, Goal, place_of
from durak.play.modes.career.progress import MatchScore
from durak.play.progress.achievements import Achievements
from durak.play.progress.feats import Feat
from durak.text import _, names, ngettext


def _tell_feat(goal: Goal) -> str:
    count = goal.times
    once = {Feat.TRANSFERS: _("Win, and transfer an attack."), Feat.CATCHES: _("Win, and catch a false card.")}
    if count == 1 and goal.feat in once:
        return once[goal.feat]
    return {
        Feat.DEFENCES: ngettext("Win, and repel {count} attack.", "Win, and repel {count} attacks.", count),
        Feat.FORCED_TAKES: ngettext("Win, and force {count} pick-up.", "Win, and force {count} pick-ups.", count),
        Feat.THROW_INS: ngettext("Win, and throw in {count} card.", "Win, and throw in {count} cards.", count),
        Feat.SETS_LED: _("Win, and lead two or more cards at once."),
        Feat.LONGEST_DEFENCE: ngettext(
            "Win, and repel an attack of {count} card.", "Win, and repel an attack of {count} cards.", count
        ),
        Feat.FIRST_OUT: _("Win, and be the first to go out."),
        Feat.TRANSFERS: ngettext("Win, and transfer {count} attack.", "Win, and transfer {count} attacks.", count),
        Feat.SHOWS: _("Win, and transfer by showing a trump."),
        Feat.CATCHES: ngettext("Win, and catch {count} false card.", "Win, and catch {count} false cards.", count),
        Feat.FALSE_CARDS: _("Win, and get a false card through."),
        Feat.CARDS_LEFT: ngettext(
            "Win, and leave the durak {count} card.", "Win, and leave the durak {count} cards.", count
        ),
        Feat.TRUMP_FINISH: _("Win with a trump as your last card."),
        Feat.TRUMPS_DRAWN: ngettext(
            "Win, and make your rival defend with {count} trump.",
            "Win, and make your rival defend with {count} trumps.",
            count,
        ),
        Feat.BIGGEST_LOAD: ngettext(
            "Win, and make your rival take {count} card at once.",
            "Win, and make your rival take {count} cards at once.",
            count,
        ),
    }[goal.feat].format(count=count)


def tell_goal(table: CareerTable) -> str:
    if table.goal:
        return _tell_feat(table.goal)
    return _("A match: you and {name}, first to three wins.").format(name=_(names.FACES[table.opponents[0]]))


def tell_rules(table: CareerTable) -> str:
    """Say the place's house rules and the table's own. Where others may call a cheat too, say who comes first."""
    rules = [_(place_of(table).house_rules), *(_(OPTIONS[key].summary) for key in table.own_rules)]
    if table.rules.cheating and table.rules.players > 2:
        rules.append(_("The others may call too, once you have moved or your time to look is up."))
    return " ".join(rules)


def tell_score(score: MatchScore) -> str:
    return f"{score.wins} : {score.losses}"


def tell_next_goal(table: CareerTable) -> str:
    return f"{_(place_of(table).name)} · {tell_goal(table)}"


def tell_next_achievement(achievements: Achievements) -> str:
    achievement = achievements.nearest()
    return _(achievement.text) if achievement else _("Nothing is left to win. Play for the joy of it.")
