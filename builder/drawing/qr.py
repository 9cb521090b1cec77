import segno


def qr_svg(address: str) -> str:
    """Black on white in every theme, since many scanners cannot read the reverse. It fills its box."""
    code = segno.make(address, error="m", micro=False)
    drawn: str = code.svg_inline(border=3, light="#fff", omitsize=True, svgclass="qr", lineclass=None)
    return drawn.replace("<svg ", '<svg role="img" aria-label="QR code of the link" ', 1)
