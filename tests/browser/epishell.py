from builder.drawing.epishell.shapes import centre


def point_of(page, name):
    """Where a hex is on the screen, once the map takes pointers and has been scrolled to."""
    # A map shows before its script has run. The script adds the cursor.
    stage = page.locator(".hx-stage:has(.hx-cursor)")
    stage.evaluate("stage => stage.scrollIntoView({block: 'center'})")
    return page.evaluate(
        """([x, y]) => {
            const toScreen = document.querySelector(".hx-stage svg").getScreenCTM();
            const point = new DOMPoint(x, y).matrixTransform(toScreen);
            return [point.x, point.y];
        }""",
        list(centre(name)),
    )
