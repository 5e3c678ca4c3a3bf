"""The names of months and weekdays, and a date in figures."""

from datetime import date, datetime

from durak.text import N_, _

_MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June"), N_("July"), N_("August")),
    *(N_("September"), N_("October"), N_("November"), N_("December")),
)
WEEKDAYS = (N_("Mo"), N_("Tu"), N_("We"), N_("Th"), N_("Fr"), N_("Sa"), N_("Su"))


def month_name(day: date) -> str:
    return _(_MONTHS[day.month - 1])


def tell_day(day: date) -> str:
    figures = _("{year}-{month}-{day}").format(year=day.year, month=f"{day.month:02}", day=f"{day.day:02}")
    return {0: _("Today"), 1: _("Yesterday")}.get((date.today() - day).days, figures)


def tell_time(seconds_since_1970: float) -> str:
    moment = datetime.fromtimestamp(seconds_since_1970)
    return f"{tell_day(moment.date())}, {moment:%H:%M}"
