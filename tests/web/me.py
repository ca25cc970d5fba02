"""The links and forms of a player's own page, through Django's test client."""

import re


def form_in(page):
    """Its hidden fields."""
    return dict(re.findall(r'<input type="hidden"[^>]* name="(\w+)" value="([^"]*)"', page))


def short_link(client, form=None):
    page = client.post("/carry-on/", form).text
    return re.search(r'value="http://[^/]*(/carry-on/[^"]*)"', page)[1]


def personal_link(client, form=None):
    page = client.post("/me/", (form or form_in(client.get("/me/").text)) | {"do": "key"}).text
    return re.search(r'data-key-link="http://[^/]*([^"]*)"', page)[1]


def sign_outs(client):
    """The address that signs out each device, this browser's first."""
    return re.findall(r"/me/devices/\w+/sign-out/", client.get("/me/").text)
