from builder.rules._wording import Wording

WORDING = Wording(labels={"type": "type"})
