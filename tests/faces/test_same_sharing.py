"""The club's link is shared at the host's screen, and every face lets a newcomer in."""

from cardnight.scene import routes
from tests.apps import go, offers, text_of, until
from tests.faces.reading import assert_shows
from tests.pages.test_shared_link import asking, person_of


def test_a_link_is_shared_after_a_warning_and_a_newcomer_is_let_in(
    app, client, face, kind, cloudflared
):
    app.room.open_club()
    go(client, routes.Invite())
    if kind == "phone":
        app.room.share(True)
    else:
        offer = offers(client)["Invite friends elsewhere"]
        assert (offer.confirm, "servers of Cloudflare" in offer.detail) == (True, True)
        face.press(offer.label)
    until(client, lambda screen: "tunnel.invalid" in text_of(screen.page))
    assert_shows(face, "tunnel.invalid", "needs a yes")
    new = asking(app, "Bo")
    assert_shows(face, "Let Bo in?")
    face.press("!2" if kind == "terminal" else "Yes")
    assert person_of(new).name == "Bo"
