from builder.forms.editor import Editor
from builder.forms.epishell.catalogue import CatalogueEditor
from builder.forms.epishell.hexmap import MapEditor
from builder.forms.epishell.squad import SquadEditor

EDITORS: dict[str, type[Editor]] = {"army": SquadEditor, "catalogue": CatalogueEditor, "map": MapEditor}
