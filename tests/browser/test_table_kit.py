from pytest import approx

from builder.models.stowing import stow
from tests.paper import pages_of
from tests.table_kit import longest_named

FACES = """pieces => pieces.flatMap(piece => [...piece.querySelectorAll('.cutout-face')].map(face => {
    const box = face.getBoundingClientRect(), whole = piece.getBoundingClientRect();
    const flap = Math.min(box.top - whole.top, whole.bottom - box.bottom);
    return [whole.width, flap].map(pixels => pixels * 25.4 / 96);
}))"""


def test_the_printable_page_keeps_its_scale_and_its_names_off_the_bases(new_page, hangar, assert_accessible):
    page = new_page(hangar=hangar)
    url = stow(hangar, longest_named("epishell")).get_absolute_url()
    page.goto(f"{url}print/?layout=standees&paper=letter&output=page")
    assert_accessible(page)
    page.emulate_media(media="print")
    faces = page.locator(".cutout-piece").evaluate_all(FACES)
    assert len(faces) == 8 and max(each for each, _ in faces) == approx(28, abs=0.05)
    assert min(each for _, each in faces) > 12
    assert len(pages_of(page.pdf(prefer_css_page_size=True))) == page.locator(".sheet").count()
