import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("size", [(320, 568), (1280, 800)])
def test_the_guide_keeps_its_way_back_in_view_and_hides_no_heading_under_it(sit, size):
    page = sit(path="/how-to-play/#controls", size=size, reduced_motion="reduce").page
    heading, back = page.locator("#controls h2"), page.get_by_role("link", name="Table", exact=True)
    expect(heading).to_be_in_viewport()
    expect(back).to_be_in_viewport(ratio=1)
    masthead = page.locator(".masthead").bounding_box()
    assert heading.bounding_box()["y"] >= masthead["y"] + masthead["height"]
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]
    back.click()
    expect(page.locator("#table")).to_be_visible()
