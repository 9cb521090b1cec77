"""Pages that a print may include or leave out."""

from builder.forms.printing import Choice

YES_OR_NO = {"yes": "Include", "no": "Leave out"}
REFERENCE = Choice("reference", "Rules reference", YES_OR_NO, default="no")
DIFFERENCES = Choice("differences", "House rules page", YES_OR_NO)
BLANK = Choice("blank", "Blank sheet under these rules", YES_OR_NO, default="no")
