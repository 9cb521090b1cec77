"""Workbooks made for tests."""

import io
import zipfile
from pathlib import Path

from openpyxl import Workbook

CASES = Path(__file__).with_name("cases")


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def repacked(content, name, change):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part == name else old.read(part))
    return out.getvalue()


def edited(content, old, new, part="xl/worksheets/sheet1.xml"):
    def change(xml):
        assert old.encode() in xml
        return xml.replace(old.encode(), new.encode())

    return repacked(content, part, change)
