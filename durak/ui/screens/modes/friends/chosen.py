"""The company that the pages of this folder edit."""

from msgspec.structs import replace

from durak.play.modes.friends.company import company_in
from durak.storage.settings import Company
from durak.ui.screens.nameplates import portraits_for
from durak.ui.toolkit.screen import Host


def chosen(app: Host) -> Company:
    """Return the company from the settings, with a portrait for every person."""
    company = company_in(app.settings)
    wanted = {seat: chair.face for seat, chair in enumerate(company.chairs) if chair.name is not None}
    faces = portraits_for(wanted, [chair.face for chair in company.chairs if chair.name is None])
    chairs = (replace(chair, face=faces.get(seat, chair.face)) for seat, chair in enumerate(company.chairs))
    return replace(company, chairs=tuple(chairs))


def choose(app: Host, company: Company) -> None:
    app.profile.settings.set(company=company)
